"""Why a move wins, ties or loses. A reason is given only when it is the whole reason."""

from dataclasses import dataclass

from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.explain.scores import compared
from tachos_edu.i18n.messages import Message
from tachos_edu.solver import LOSS, TIE, WIN, solution_of

RESULTS = {WIN: "win", TIE: "tie", LOSS: "loss"}


@dataclass(frozen=True)
class Reason:
    # For the player who makes the move: 1 wins, 0 ties, -1 loses.
    value: int
    steps: tuple[Step, ...]
    # The rival's best answer; None if the move settles the game or keeps the turn.
    reply: Move | None
    # The steps do not reach the end of the game: play `reply` and see.
    deep: bool


def why(state: AnyGame, move: Move | str) -> Reason:
    """The reason, spoken to the player who makes the move. Raises IllegalMove or NotSolvable."""
    move = state.read_move(move)
    after, me, own = state.play(move), state.turn, kit_of(state).reasons
    solution = solution_of(state)
    value, steps = solution.move_values[move], own.effect(state, move, "you")
    if _settled(after):
        steps += [own.standing(after, 1 - me, "rival"), _closing(after, me, value)]
        return Reason(value, tuple(steps), None, deep=False)
    deep = Step(Message(f"coach.why.deep_{RESULTS[value]}"))
    if after.turn == me:
        return Reason(value, (*steps, deep), None, deep=True)

    best = best_moves(after)
    # One answer shows why a move falls short. That none is better takes all of them.
    one_is_enough = value == LOSS or value < solution.value
    answers = Step(Message(f"coach.why.reply_{RESULTS[value]}"))
    if one_is_enough or _all_settle(after):
        for reply in best:
            if _settled(end := after.play(reply)):
                steps += [answers, *own.effect(after, reply, "rival"), _closing(end, me, value)]
                return Reason(value, tuple(steps), reply, deep=False)
    for reply in best if one_is_enough else ():
        if (last := after.play(reply)).turn == me and _all_settle(last):
            mine = best_moves(last)[0]
            steps += [answers, *own.effect(after, reply, "rival"), Step(Message("coach.why.last"))]
            steps += [*own.effect(last, mine, "you"), _closing(last.play(mine), me, value)]
            return Reason(value, tuple(steps), reply, deep=False)
    sample = Step(Message("coach.why.try"), substeps=tuple(own.effect(after, best[0], "rival")))
    return Reason(value, (*steps, deep, sample), best[0], deep=True)


def best_moves(state: AnyGame) -> list[Move]:
    """Those that look best at a glance first."""
    best: list[Move] = kit_of(state).opponent.by_appeal(state, list(solution_of(state).best_moves))
    return best


def _settled(state: AnyGame) -> bool:
    return kit_of(state).reasons.final_scores(state) is not None


def _all_settle(state: AnyGame) -> bool:
    return all(_settled(state.play(move)) for move in state.legal_moves())


def _closing(end: AnyGame, me: int, value: int) -> Step:
    scores = kit_of(end).reasons.final_scores(end) or end.scores
    mine, theirs = scores[me], scores[1 - me]
    claim = compared(mine, theirs)
    key = f"coach.why.{'end' if end.is_over else 'at_best'}_{RESULTS[value]}"
    return Step(Message(key, mine=mine, theirs=theirs), claim, () if claim is None else (1,))
