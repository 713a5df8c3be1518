"""Tachos Rivales: cross one of your numbers to eliminate a greater one of your opponent's."""
