"""What Tachos hands to the machinery."""

from __future__ import annotations

from collections.abc import Mapping

from tachos_edu.core import parts
from tachos_edu.core.options import Options
from tachos_edu.games.plain.kit import PlainKit
from tachos_edu.games.tachos.rules import PLAYERS, SHEET, ZEROS, Tachos, Take


class TachosKit(PlainKit[Tachos, Tachos, Take]):
    slug = printable = "tachos"
    classes = (Tachos,)
    players, options = PLAYERS, (ZEROS, SHEET)

    def new_game(self, players: int, options: Options, seed: int) -> Tachos:
        return Tachos(players, ZEROS.chosen(options), SHEET.chosen(options))

    @property
    def board(self) -> parts.BoardPart[Tachos, Take]:
        from . import board

        return board

    @property
    def picker(self) -> parts.PickerPart:
        from . import picker

        return picker.TachosPicker

    @property
    def solver(self) -> parts.SolverPart[Tachos, Take]:
        from . import solver

        return solver

    @property
    def opponent(self) -> parts.OpponentPart[Tachos, Tachos, Take]:
        from . import opponent

        return opponent

    @property
    def explain(self) -> parts.ExplainPart[Tachos, Take]:
        from . import explain

        return explain

    @property
    def hints(self) -> parts.HintsPart[Tachos, Take]:
        from . import hints

        return hints

    @property
    def reasons(self) -> parts.ReasonsPart[Tachos, Take]:
        from . import reasons

        return reasons

    @property
    def sums(self) -> parts.SumsPart[Tachos, Take]:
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
