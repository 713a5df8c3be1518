"""Tachos: two numbers of the sheet, and one from the centre."""

from tachos_edu.games.tachos.board import ZERO
from tachos_edu.games.tachos.rules import Tachos, Take
from tachos_edu.i18n.messages import Message
from tachos_edu.render.board_context import Spot
from tachos_edu.screens.picker import Picker

Part = tuple[str, int]


class TachosPicker(Picker[Tachos, Take]):
    demonstration = Tachos(), "3+5>8"

    def pieces(self) -> dict[Spot, Part]:
        rows = {"sheet": self.view.sheet_rows[self.view.turn], "centre": self.view.centre_row}
        pieces = {
            Spot(zone, place): (zone, written.number)
            for zone, row in rows.items()
            for place, written in enumerate(row)
            if written.crossed_by is None
        }
        return {**pieces, ZERO: ("centre", 0)}

    @staticmethod
    def parts(move: Take) -> list[Part]:
        return [("sheet", move.low), ("sheet", move.high), ("centre", move.taken)]

    def touch(self, spot: Spot) -> Take | None:
        # A new wish, or a change to a refused move, lets go of the centre number.
        if spot.zone != "sheet" or len(self.picked) == 3:
            self.picked = [p for p in self.picked if p.zone == "sheet" or p == spot]
        self.toggle(spot, 2)
        if len(self.picked) < 3:
            return None
        (_, taken), (_, low), (_, high) = sorted(self.pieces()[p] for p in self.picked)
        return Take(low, high, taken, self.places("sheet"))

    def prompt(self) -> Message:
        return Message(f"tachos.prompt.{('two', 'another', 'centre')[len(self.in_zone('sheet'))]}")
