"""A search through the public game API."""

from functools import lru_cache

from tachos_edu.games import AnyGame, Move


def after(state: AnyGame, move: Move) -> int:
    child = state.play(move)
    return value(child) if child.turn == state.turn else -value(child)


@lru_cache(200_000)
def value(state: AnyGame) -> int:
    if state.is_over:
        lead = state.scores[state.turn] - state.scores[1 - state.turn]
        return (lead > 0) - (lead < 0)
    best = -1
    for move in reversed(state.legal_moves()):
        best = max(best, after(state, move))
        if best == 1:
            break
    return best
