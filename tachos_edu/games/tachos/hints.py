"""Hints for Tachos, by way of what the sheet should add up to."""

from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.sums import frames
from tachos_edu.games.plain import hints as plain
from tachos_edu.games.tachos.reasons import effect
from tachos_edu.games.tachos.rules import Tachos, Take
from tachos_edu.i18n.messages import Message, Sum
from tachos_edu.solver import can_solve, solution_of

suggest = plain.suggest


def rungs(state: Tachos, move: Take) -> list[Step]:
    sheet, pair = state.sheets[state.turn], (move.low, move.high)
    total, lost = sum(sheet), sum(pair) - move.taken
    # A forced or hopeless move is not held up as something to look for.
    hopeless = len(state.legal_moves()) == 1 or (can_solve(state) and solution_of(state).value < 0)
    how = "aim_same" if not lost else "aim_lost" if hopeless else "aim"
    aim = Message(f"tachos.coach.{how}", total=total, aim=total - lost)
    answer = "answer" if move.taken else "answer_zero"
    return [
        Step(Message("tachos.coach.question")),
        Step(
            aim,
            claims.makes(Sum((total,), (lost,)) if lost else sheet),
            picture=frames(*sheet, struck=lost),
        ),
        Step(
            Message("tachos.coach.first", low=move.low, total=sum(pair)),
            claims.missing((move.low,), sum(pair)),
            picture=frames(move.low, missing=move.high),
        ),
        Step(
            Message(f"tachos.coach.{answer}", low=move.low, high=move.high, taken=move.taken),
            claims.at_least(pair, move.taken) if move.taken else claims.less(pair, state.centre[0]),
            substeps=tuple(effect(state, move, "you")),
            picture=frames(*pair),
        ),
    ]
