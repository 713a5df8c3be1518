"""What a pupil sees: signing in, the menu, and whatever they chose or were sent."""
