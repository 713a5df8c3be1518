"""What Tachos en Cero hands to the machinery."""

from tachos_edu.core.options import Options
from tachos_edu.games.cero.rules import DIGITS, PLAYERS, CeroMove, TachosEnCero
from tachos_edu.games.plain.kit import PlainKit


class CeroKit(PlainKit[TachosEnCero, TachosEnCero, CeroMove]):
    slug = printable = "cero"
    classes = (TachosEnCero,)
    players, options = PLAYERS, (DIGITS,)

    def new_game(self, players: int, options: Options, seed: int) -> TachosEnCero:
        return TachosEnCero(players, DIGITS.chosen(options), build=True)

    def load(self, part: str) -> None:
        match part:
            case "board" | "picker" | "sums":
                from . import board, picker, sums

                self.board, self.picker = board, picker.CeroPicker
                self.sums = sums.CeroSums()
            case "solver" | "opponent":
                from . import opponent, solver

                self.solver, self.opponent = solver, opponent
            case "explain" | "hints" | "reasons" | "review" | "puzzles":
                from . import explain, hints, puzzles, reasons, review

                self.explain, self.hints, self.reasons = explain, hints, reasons
                self.review, self.puzzles = review, puzzles.MAKERS
            case "walkthrough":
                from . import walkthrough

                self.walkthrough = walkthrough.RULES
            case "sheet":
                from . import sheet

                self.sheet = sheet
            case _:
                super().load(part)
