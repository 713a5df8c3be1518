"""A move acted out on a board, one tap at a time, slowly enough for a child to follow."""

from collections.abc import Callable

from tachos_edu.core.game import Move, View
from tachos_edu.core.kit import kit_of
from tachos_edu.render.controls import after
from tachos_edu.render.scene import Node, tap
from tachos_edu.screens.board import Board

TAP_MS = 700
# The whole sum stays in sight this long before the move is made.
SUM_MS = 1400


class MoveAnimation:
    def __init__(self, board: Board, view: View, move: Move, then: Callable[[Move], None]) -> None:
        """`view` is the mover's, which may hide more than the board's."""
        self.board, self.move, self.then = board, move, then
        board.picker = kit_of(view).picker(view, move)
        self.route = board.picker.route(move)
        self.made = 0

    def act(self, made: int) -> None:
        if made == len(self.route):
            self.then(self.move)
            return
        spot = self.route[made]
        # Turning a line round and round would be slow, and would teach nothing.
        while self.made < len(self.route) and self.route[self.made] == spot:
            self.board.picker.touch(spot)
            self.made += 1
        self.board.pointer = spot

    def timer(self) -> Node:
        whole = self.made == len(self.route) and len(self.route) > 1
        return after(SUM_MS if whole else TAP_MS, tap(self.act, self.made))
