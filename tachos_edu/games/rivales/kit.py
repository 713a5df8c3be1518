"""What Tachos Rivales hands to the machinery."""

from tachos_edu.core.options import Options
from tachos_edu.games.plain.kit import PlainKit
from tachos_edu.games.rivales.rules import PLAYERS, TOP, Strike, TachosRivales


class RivalesKit(PlainKit[TachosRivales, TachosRivales, Strike]):
    slug = printable = "rivales"
    classes = (TachosRivales,)
    players, options = PLAYERS, (TOP,)

    def new_game(self, players: int, options: Options, seed: int) -> TachosRivales:
        return TachosRivales(players, TOP.chosen(options))

    def load(self, part: str) -> None:
        match part:
            case "board":
                from . import board

                self.board = board
            case "picker":
                from . import picker

                self.picker = picker.RivalesPicker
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
