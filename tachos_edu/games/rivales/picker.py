"""Tachos Rivales: one of my numbers, and one of theirs."""

from tachos_edu.games.rivales.rules import Strike, TachosRivales
from tachos_edu.i18n.messages import Message
from tachos_edu.render.board_context import Spot
from tachos_edu.screens.picker import Picker


class RivalesPicker(Picker[TachosRivales, Strike]):
    demonstration = TachosRivales(), "2x7"

    def pieces(self) -> dict[Spot, Spot]:
        sides = {"mine": self.view.turn, "theirs": 1 - self.view.turn}
        spots = (Spot(zone, n) for zone, player in sides.items() for n in self.view.alive(player))
        return {spot: spot for spot in spots}

    @staticmethod
    def parts(move: Strike) -> list[Spot]:
        return [Spot("mine", move.mine), Spot("theirs", move.theirs)]

    def touch(self, spot: Spot) -> Strike | None:
        # A change to a refused move lets go of their number.
        if spot.zone == "mine" and len(self.picked) == 2:
            self.picked = self.in_zone("mine")
        self.toggle(spot, 1)
        if len(self.picked) < 2:
            return None
        return Strike(*self.places("mine"), *self.places("theirs"))

    def prompt(self) -> Message:
        if mine := self.places("mine"):
            return Message("rivales.prompt.theirs", number=mine[0])
        return Message("rivales.prompt.mine")
