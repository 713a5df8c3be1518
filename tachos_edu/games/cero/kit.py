"""What Tachos en Cero hands to the machinery."""

from __future__ import annotations

from collections.abc import Mapping

from tachos_edu.core import parts
from tachos_edu.core.options import Options
from tachos_edu.games.cero.rules import DIGITS, PLAYERS, CeroMove, TachosEnCero
from tachos_edu.games.plain.kit import PlainKit


class CeroKit(PlainKit[TachosEnCero, TachosEnCero, CeroMove]):
    slug = printable = "cero"
    classes = (TachosEnCero,)
    players, options = PLAYERS, (DIGITS,)

    def new_game(self, players: int, options: Options, seed: int) -> TachosEnCero:
        return TachosEnCero(players, DIGITS.chosen(options), build=True)

    @property
    def board(self) -> parts.BoardPart[TachosEnCero, CeroMove]:
        from . import board

        return board

    @property
    def picker(self) -> parts.PickerPart:
        from . import picker

        return picker.CeroPicker

    @property
    def solver(self) -> parts.SolverPart[TachosEnCero, CeroMove]:
        from . import solver

        return solver

    @property
    def opponent(self) -> parts.OpponentPart[TachosEnCero, TachosEnCero, CeroMove]:
        from . import opponent

        return opponent

    @property
    def explain(self) -> parts.ExplainPart[TachosEnCero, CeroMove]:
        from . import explain

        return explain

    @property
    def hints(self) -> parts.HintsPart[TachosEnCero, CeroMove]:
        from . import hints

        return hints

    @property
    def reasons(self) -> parts.ReasonsPart[TachosEnCero, CeroMove]:
        from . import reasons

        return reasons

    @property
    def review(self) -> parts.ReviewPart[TachosEnCero, CeroMove]:
        from . import review

        return review

    @property
    def sums(self) -> parts.SumsPart[TachosEnCero, CeroMove]:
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
