"""A memoised search through the public game API: the solver's baseline, and its check in tests.

It shares nothing with the solver. Its one short cut is to stop at a winning move.
"""

import math
import time
from random import Random

from tachos_edu import Tachos, TachosEnCero, TachosRivales
from tachos_edu.core.game import AnyGame, Move

OPENINGS: dict[str, AnyGame] = {
    "tachos-0": Tachos(zeros=0),
    "tachos-1": Tachos(zeros=1),
    "tachos-2": Tachos(zeros=2),
    "cero-sums": TachosEnCero(digits="sums", build=True),
    "cero-crossed": TachosEnCero(digits="crossed", build=True),
    "rivales": TachosRivales(),
}


class PlainSearch:
    """Raises TimeoutError once it has used `seconds` of CPU time."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._known: dict[AnyGame, int] = {}
        self._deadline = time.process_time() + seconds

    def move_values(self, state: AnyGame) -> dict[Move, int]:
        return {move: self._after(state, move) for move in state.legal_moves()}

    def value(self, state: AnyGame) -> int:
        if state not in self._known:
            if len(self._known) % 256 == 0 and time.process_time() > self._deadline:
                raise TimeoutError
            self._known[state] = self._search(state)
        return self._known[state]

    def _search(self, state: AnyGame) -> int:
        if state.is_over:
            winners = state.winners
            return 0 if len(winners) == 2 else 1 if state.turn in winners else -1
        best = -1
        for move in state.legal_moves():
            best = max(best, self._after(state, move))
            if best == 1:
                break
        return best

    def _after(self, state: AnyGame, move: Move) -> int:
        child = state.play(move)
        return self.value(child) if child.turn == state.turn else -self.value(child)


def random_game(state: AnyGame, random: Random) -> list[AnyGame]:
    """The positions of one game of random moves, the last one included."""
    states = [state]
    while not state.is_over:
        state = state.play(random.choice(state.legal_moves()))
        states.append(state)
    return states
