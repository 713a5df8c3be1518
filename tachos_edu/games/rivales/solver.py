"""Tachos Rivales: the table holds every position, so nothing is searched.

Each number has 2, 1 or 0 crossings left; spent and eliminated are the same thing. A position is
nine base-9 digits, from the 1s to the 9s: three times the mover's crossings left, plus the other's.
"""

from pathlib import Path

from tachos_edu.games.rivales.rules import Mark, Strike, TachosRivales
from tachos_edu.solver import table
from tachos_edu.solver.work import Work

TABLES = Path(__file__).with_name("tables")
_TABLE = TABLES / "rivales.bin"
_LEFT = {Mark.CLEAN: 2, Mark.CROSSED: 1, Mark.SPENT: 0, Mark.ELIMINATED: 0}


def is_quick(state: TachosRivales) -> bool:
    return True


def move_values(state: TachosRivales, work: Work) -> dict[Strike, int]:
    sheets = zip(state.marks[state.turn], state.marks[1 - state.turn], strict=True)
    passed = [3 * _LEFT[theirs] + _LEFT[mine] for mine, theirs in sheets]
    # A shorter sheet is a whole one whose highest numbers are gone.
    passed += [0] * (9 - len(passed))
    values = {}
    for move in state.legal_moves():
        after = passed.copy()
        after[move.mine - 1] -= 1
        after[move.theirs - 1] %= 3
        values[move] = -table.diagram(_TABLE).get(after)
    return values
