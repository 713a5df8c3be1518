"""A search of any game for two, through its own rules alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from tachos_edu.core.errors import quoted
from tachos_edu.core.game import AnyGame, Move, advance, bad_game, moves_of
from tachos_edu.solver import LOSS, WIN, NotSolvable, result
from tachos_edu.solver.work import OutOfWork, Work

# What a screen can wait for, and what fits in a few hundred megabytes.
_QUICK_WORK = 20_000
_MOST_KNOWN = 500_000
_LONGEST_GAME = 50_000

# Each position's value for its mover. A match asks about the same ones again and again.
_known: dict[AnyGame, int] = {}
_slow: set[AnyGame] = set()


def forget() -> None:
    _known.clear()
    _slow.clear()


def is_quick(state: AnyGame) -> bool:
    if len(_known) + len(_slow) > _MOST_KNOWN // 2:
        forget()
    if state not in _slow:
        try:
            move_values(state, Work(_QUICK_WORK))
        except (OutOfWork, NotSolvable):
            _slow.add(state)
    return state not in _slow


def move_values(state: AnyGame, work: Work) -> dict[Move, int]:
    children = {move: advance(state, move) for move in moves_of(state)}
    return {move: _for_mover(state, c, _value(c, work)) for move, c in children.items()}


def _for_mover(state: AnyGame, child: AnyGame, value: int) -> int:
    return value if child.turn == state.turn else -value


@dataclass(slots=True)
class _Visit:
    state: AnyGame
    untried: Iterator[Move]
    best: int = LOSS


def _lookup(state: AnyGame) -> int | None:
    try:
        value = _known.get(state)
    except TypeError as error:
        raise bad_game(state, "unhashable_state", detail=str(error)) from None
    if value is None and state.turn not in (0, 1):
        raise bad_game(state, "turn", value=quoted(state.turn), last=1)
    if value is None and state.is_over:
        return result(state.winners, state.turn)
    return value


def _value(start: AnyGame, work: Work) -> int:
    """Depth first, on a list of its own: a game may be longer than Python's stack."""
    if (value := _lookup(start)) is not None:
        return value
    path, on_path = [_Visit(start, iter(moves_of(start)))], {start}
    while True:
        visit = path[-1]
        for move in visit.untried if visit.best != WIN else ():
            work.spend()
            child = advance(visit.state, move)
            if (value := _lookup(child)) is None:
                if child in on_path:
                    raise NotSolvable("solver.repeats", position=quoted(child))
                if len(_known) > _MOST_KNOWN or len(path) > _LONGEST_GAME:
                    raise OutOfWork
                path.append(_Visit(child, iter(moves_of(child))))
                on_path.add(child)
                break
            visit.best = max(visit.best, _for_mover(visit.state, child, value))
            if visit.best == WIN:
                break
        else:
            _known[visit.state] = visit.best
            on_path.remove(path.pop().state)
            if not path:
                return visit.best
            path[-1].best = max(path[-1].best, _for_mover(path[-1].state, visit.state, visit.best))
