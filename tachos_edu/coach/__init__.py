"""Opponents, hints, reasons, reviews and puzzles. Each takes one seat's view."""
