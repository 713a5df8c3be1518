"""What Tachos hands to the machinery."""

from tachos_edu.core.options import Options
from tachos_edu.games.plain.kit import PlainKit
from tachos_edu.games.tachos.rules import PLAYERS, SHEET, ZEROS, Tachos, Take


class TachosKit(PlainKit[Tachos, Tachos, Take]):
    slug = printable = "tachos"
    classes = (Tachos,)
    players, options = PLAYERS, (ZEROS, SHEET)

    def new_game(self, players: int, options: Options, seed: int) -> Tachos:
        return Tachos(players, ZEROS.chosen(options), SHEET.chosen(options))

    def load(self, part: str) -> None:
        match part:
            case "board" | "picker" | "sums":
                from . import board, picker, sums

                self.board, self.picker = board, picker.TachosPicker
                self.sums = sums.TachosSums()
            case "solver" | "opponent":
                from . import opponent, solver

                self.solver, self.opponent = solver, opponent
            case "explain" | "hints" | "reasons" | "puzzles":
                from . import explain, hints, puzzles, reasons

                self.explain, self.hints, self.reasons = explain, hints, reasons
                self.puzzles = puzzles.MAKERS
            case "walkthrough":
                from . import walkthrough

                self.walkthrough = walkthrough.RULES
            case "sheet":
                from . import sheet

                self.sheet = sheet
            case _:
                super().load(part)
