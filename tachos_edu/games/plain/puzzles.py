"""Rules alone make no puzzles."""

from tachos_edu.coach.one_move import Makers

MAKERS: Makers = {}
