"""Hints for a game whose arithmetic the coach does not know."""

from functools import lru_cache
from typing import cast

from tachos_edu.coach.opponents import choose_move
from tachos_edu.core.game import Game, M, Move, View
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.match import LEVELS

# A whole class asks about the same opening.
_remembered = lru_cache(maxsize=64)(choose_move)


def suggest(state: Game[M]) -> M:
    # The rules of a notebook's own game may change between two hints.
    choose = _remembered if kit_of(state).is_listed else choose_move
    return cast(M, choose(state, LEVELS[-1], seed=0))


def rungs(view: View, move: Move) -> list[Step]:
    others = [other for other in view.legal_moves() if other != move][:2]
    few = tuple(sorted(map(str, (move, *others))))
    return [
        Step(Message("plain.hint.question")),
        Step(Message("plain.hint.reply")),
        Step(Message("plain.hint.compare", moves=few, count=len(few))),
        Step(Message("plain.hint.answer", move=str(move))),
    ]
