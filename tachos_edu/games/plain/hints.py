"""Hints for a game whose arithmetic the coach does not know."""

from typing import Any

from tachos_edu.coach.opponents import LEVELS, choose_move
from tachos_edu.core.game import Move
from tachos_edu.explain import Step
from tachos_edu.explain.sums import frames
from tachos_edu.i18n.messages import Message


def suggest(view: Any) -> Move:
    return choose_move(view, LEVELS[-1], seed=0)


def count_parts(move: Move) -> int:
    return 0


def rungs(view: Any, move: Move) -> list[Step]:
    score = view.scores[view.turn]
    others = [other for other in view.legal_moves() if other != move][:2]
    few = tuple(sorted(map(str, (move, *others))))
    return [
        Step(Message("coach.hint.question")),
        Step(Message("coach.hint.score", score=score), picture=frames(max(score, 0))),
        Step(Message("coach.hint.compare", moves=few, count=len(few))),
        Step(Message("coach.hint.answer", move=str(move))),
    ]
