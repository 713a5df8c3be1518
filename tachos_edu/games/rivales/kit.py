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
            case "board" | "picker" | "sums":
                from . import board, picker, sums

                self.board, self.picker = board, picker.RivalesPicker
                self.sums = sums.RivalesSums()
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
