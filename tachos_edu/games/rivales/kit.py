"""What Tachos Rivales hands to the machinery."""

from __future__ import annotations

from collections.abc import Mapping

from tachos_edu.core import parts
from tachos_edu.core.options import Options
from tachos_edu.games.plain.kit import PlainKit
from tachos_edu.games.rivales.rules import PLAYERS, TOP, Strike, TachosRivales


class RivalesKit(PlainKit[TachosRivales, TachosRivales, Strike]):
    slug = printable = "rivales"
    classes = (TachosRivales,)
    players, options = PLAYERS, (TOP,)

    def new_game(self, players: int, options: Options, seed: int) -> TachosRivales:
        return TachosRivales(players, TOP.chosen(options))

    @property
    def board(self) -> parts.BoardPart[TachosRivales, Strike]:
        from . import board

        return board

    @property
    def picker(self) -> parts.PickerPart:
        from . import picker

        return picker.RivalesPicker

    @property
    def solver(self) -> parts.SolverPart[TachosRivales, Strike]:
        from . import solver

        return solver

    @property
    def opponent(self) -> parts.OpponentPart[TachosRivales, TachosRivales, Strike]:
        from . import opponent

        return opponent

    @property
    def explain(self) -> parts.ExplainPart[TachosRivales, Strike]:
        from . import explain

        return explain

    @property
    def hints(self) -> parts.HintsPart[TachosRivales, Strike]:
        from . import hints

        return hints

    @property
    def reasons(self) -> parts.ReasonsPart[TachosRivales, Strike]:
        from . import reasons

        return reasons

    @property
    def sums(self) -> parts.SumsPart[TachosRivales, Strike]:
        from . import sums

        return sums

    @property
    def puzzles(self) -> Mapping[str, parts.PuzzleMaker]:
        from . import puzzles

        return puzzles.MAKERS

    @property
    def walkthrough(self) -> Mapping[str, parts.Rule]:
        from . import walkthrough

        return walkthrough.RULES

    @property
    def sheet(self) -> parts.SheetPart:
        from . import sheet

        return sheet
