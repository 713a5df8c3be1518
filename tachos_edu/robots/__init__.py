"""Whole games and tournaments between robots, for a notebook."""
