"""A game as a table plays it: seats, history, undo, the clock and saved games."""

from tachos_edu.match.match import LEVELS, History, Match, RobotFunction, Seat, clean_name

__all__ = ["LEVELS", "History", "Match", "RobotFunction", "Seat", "clean_name"]
