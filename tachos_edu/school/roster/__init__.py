"""Reads a class list from the file that a school already has, or from pasted text.

The format is told from the bytes (`formats`), every format becomes sheets of rows (`sheets`), and
a sheet is read by its header (`header`, `tables`) or, without one, by its content (`lists`).
"""

from tachos_edu.school.roster.reading import read_roster
from tachos_edu.school.roster.result import Roster
from tachos_edu.school.roster.sheets import MAX_BYTES, RosterError

__all__ = ["MAX_BYTES", "Roster", "RosterError", "read_roster"]
