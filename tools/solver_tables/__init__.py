"""Builds each game's solver tables. It needs NumPy, which the solver itself does not."""
