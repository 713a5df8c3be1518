"""What a child does in one step of a lesson."""
