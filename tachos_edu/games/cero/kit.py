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
            case "board":
                from . import board

                self.board = board
            case "picker":
                from . import picker

                self.picker = picker.CeroPicker
            case "solver":
                from . import solver

                self.solver = solver
            case "opponent":
                from . import opponent

                self.opponent = opponent
            case "explain":
                from . import explain

                self.explain = explain
            case "hints":
                from . import hints

                self.hints = hints
            case "reasons":
                from . import reasons

                self.reasons = reasons
            case "review":
                from . import review

                self.review = review
            case "sums":
                from . import sums

                self.sums = sums
            case "puzzles":
                from . import puzzles

                self.puzzles = puzzles.MAKERS
            case "walkthrough":
                from . import walkthrough

                self.walkthrough = walkthrough.RULES
            case "sheet":
                from . import sheet

                self.sheet = sheet
            case _:
                super().load(part)
