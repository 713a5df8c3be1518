"""One button for each legal move."""

from tachos_edu.core.game import AnyGame, Move, moves_of
from tachos_edu.games.plain.board import spot_of
from tachos_edu.i18n.messages import Message
from tachos_edu.render.board_context import Spot
from tachos_edu.screens.picker import Picker


class PlainPicker(Picker[AnyGame, Move]):
    def pieces(self) -> dict[Spot, Move]:
        return {spot_of(place): move for place, move in enumerate(moves_of(self.view))}

    @staticmethod
    def parts(move: Move) -> list[Move]:
        return [move]

    def touch(self, spot: Spot) -> Move:
        move = self.pieces()[spot]
        # From a picker, None means that the move is not whole yet.
        return str(move) if move is None else move

    def prompt(self) -> Message:
        return Message("plain.prompt")
