"""Tachos en Cero: numbers from the centre, and later digits with their signs."""

from tachos_edu.games.cero.board import DONE, MINUS, PLUS, SumSoFar
from tachos_edu.games.cero.rules import PICK_SIZES, CeroMove, Done, Pick, TachosEnCero, Zero
from tachos_edu.i18n.messages import Message, Sum
from tachos_edu.render.board_context import PLAY, Spot
from tachos_edu.screens.picker import Picker


class CeroPicker(Picker[TachosEnCero, CeroMove]):
    demonstration = TachosEnCero(), "2+4+6"

    def __init__(self, view: TachosEnCero, last: CeroMove | None = None) -> None:
        super().__init__(view, last)
        self.subtracting = False
        self.taken_away: set[Spot] = set()

    def pieces(self) -> dict[Spot, int]:
        if self.view.building:
            return {Spot("digit", p): n for p, n in enumerate(self.view.unused(self.view.turn))}
        row = enumerate(self.view.centre_row)
        return {Spot("centre", place): number for place, (number, by) in row if by is None}

    @staticmethod
    def parts(move: CeroMove) -> tuple[int, ...]:
        if isinstance(move, Zero):
            return move.sum.terms + move.sum.minus
        return move.numbers if isinstance(move, Pick) else ()

    def buttons(self) -> list[Spot]:
        play = [PLAY] if len(self.picked) > 1 else []
        return [PLUS, MINUS, DONE, *play] if self.view.building else play

    def draft(self) -> SumSoFar:
        pieces = self.pieces()
        plus = tuple(pieces[spot] for spot in self.picked if spot not in self.taken_away)
        minus = tuple(pieces[spot] for spot in self.picked if spot in self.taken_away)
        return SumSoFar(Sum(plus, minus), self.subtracting)

    def route(self, move: CeroMove) -> list[Spot]:
        spots = self.spots_of(move)
        if isinstance(move, Zero):
            spots.insert(len(move.sum.terms), MINUS)
        return [*spots, PLAY] if spots else [DONE]

    def touch(self, spot: Spot) -> CeroMove | None:
        drafted, self.then = self.draft().sum, None
        if spot == DONE:
            if len(self.picked) < 2 or sum(drafted.terms) != sum(drafted.minus):
                return Done()
            # A zero that is showing counts.
            self.then = Done()
            return Zero(drafted)
        if spot == PLAY:
            if self.view.building:
                return Zero(drafted)
            return Pick(tuple(sorted(drafted.terms)), self.places("centre"))
        if spot in (PLUS, MINUS):
            self.subtracting = spot == MINUS
        else:
            self._pick(spot)
        return None

    def _pick(self, spot: Spot) -> None:
        self.toggle(spot, len(self.pieces()) if self.view.building else max(PICK_SIZES))
        if self.subtracting:
            self.taken_away.add(spot)
        self.taken_away &= set(self.picked)
        # Additions come first, so a sum never starts by taking away.
        if self.picked and self.taken_away == set(self.picked):
            self.taken_away.remove(self.picked[0])
        if not self.picked:
            self.subtracting = False

    def prompt(self) -> Message:
        if not self.view.building:
            return Message("cero.prompt.pick")
        if len(self.pieces()) < 2:
            return Message("cero.prompt.no_digits")
        if not self.picked:
            return Message("cero.prompt.build")
        return Message(f"cero.prompt.{'subtract' if self.subtracting else 'add'}")
