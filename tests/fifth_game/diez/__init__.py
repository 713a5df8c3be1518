"""A sample game."""
