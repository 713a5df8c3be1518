"""Tachos: cross two of your numbers to take one from the centre."""
