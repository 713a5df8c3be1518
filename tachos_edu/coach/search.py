"""Looking ahead without a solver. Work is counted in moves tried, never in seconds."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

from tachos_edu.core.dice import Dice
from tachos_edu.core.game import AnyGame

P = TypeVar("P", bound=Hashable)
WIN, TIE, LOSS = 1, 0, -1
# Keeps a game that can go round in circles from being followed for ever.
_LONGEST_LINE = 100


class Model(ABC, Generic[P]):
    """The rules as a search needs them. A game may keep lighter positions than its states."""

    start: P

    @abstractmethod
    def moves(self, position: P) -> Sequence[Any]: ...

    @abstractmethod
    def after(self, position: P, move: Any) -> P: ...

    @abstractmethod
    def turn(self, position: P) -> int: ...

    @abstractmethod
    def winners(self, position: P) -> tuple[int, ...]:
        """Empty while the game goes on."""

    def likely(self, position: P, dice: Dice) -> Any:
        """The move played in an imagined game."""
        return dice.pick(self.moves(position))


class Rules(Model[AnyGame]):
    """Any game, through its own states."""

    def __init__(self, state: AnyGame) -> None:
        self.start = state

    def moves(self, position: AnyGame) -> Sequence[Any]:
        return position.legal_moves()

    def after(self, position: AnyGame, move: Any) -> AnyGame:
        return position.play(move)

    def turn(self, position: AnyGame) -> int:
        return position.turn

    def winners(self, position: AnyGame) -> tuple[int, ...]:
        return position.winners


def result(winners: Sequence[int], player: int) -> int:
    return LOSS if player not in winners else WIN if len(winners) == 1 else TIE


def highest(scores: Sequence[int]) -> tuple[int, ...]:
    best = max(scores)
    return tuple(player for player, score in enumerate(scores) if score == best)


class OutOfWork(Exception):
    """The proof is longer than the work allowed."""


class Prover(Generic[P]):
    """What the player to move can be sure of, even if all the others gang up."""

    def __init__(self, model: Model[P], work: int) -> None:
        self._model, self._work = model, work
        self._player = model.turn(model.start)
        self._known: dict[tuple[P, int], bool] = {}

    def secures(self, move: Any, goal: int = WIN) -> bool:
        """Whether a move makes sure of `goal` or better. Raises OutOfWork."""
        return self._holds(self._model.after(self._model.start, move), goal, 0)

    def _holds(self, position: P, goal: int, depth: int) -> bool:
        model = self._model
        self._work -= 1
        if self._work < 0 or depth > _LONGEST_LINE:
            raise OutOfWork
        if winners := model.winners(position):
            return result(winners, self._player) >= goal
        if (position, goal) not in self._known:
            moves = model.moves(position)
            # Listing moves is work too, even when the first of them settles the matter.
            self._work -= len(moves) // 4
            lines = (self._holds(model.after(position, move), goal, depth + 1) for move in moves)
            mine = model.turn(position) == self._player
            self._known[position, goal] = any(lines) if mine else all(lines)
        return self._known[position, goal]


def look_ahead(model: Model[P], candidates: Sequence[Any], dice: Dice, work: int) -> Any:
    """A proved win if there is one in reach, or else the best move in imagined games."""
    prover = Prover(model, work // 2)
    with suppress(OutOfWork):
        for move in candidates:
            if prover.secures(move):
                return move
    return _best_sampled(model, candidates, dice, work)


def _best_sampled(model: Model[P], candidates: Sequence[Any], dice: Dice, work: int) -> Any:
    """Each round imagines games after every move left, and drops the worse half."""
    player = model.turn(model.start)
    points = dict.fromkeys(candidates, 0.0)
    left = list(candidates)
    rounds = (len(left) - 1).bit_length()
    for _ in range(rounds):
        spent = 0
        while spent < work / rounds:
            for move in left:
                winners, length = _imagine(model, model.after(model.start, move), dice)
                points[move] += (player in winners) / max(len(winners), 1)
                spent += 1 + length
        left = sorted(left, key=lambda move: -points[move])[: (len(left) + 1) // 2]
    return left[0]


def _imagine(model: Model[P], position: P, dice: Dice) -> tuple[tuple[int, ...], int]:
    for length in range(_LONGEST_LINE):
        if winners := model.winners(position):
            return winners, length
        position = model.after(position, model.likely(position, dice))
    return (), _LONGEST_LINE
