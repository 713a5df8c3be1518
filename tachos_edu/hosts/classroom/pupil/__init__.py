"""What a pupil sees: the door, the menu, and whatever they chose or were sent."""
