"""What Hacer 10 y 20 hands to the machinery."""

from types import MappingProxyType

from tachos_edu.core.options import Options
from tachos_edu.games.hacer.moves import DRAW, TIMEOUT, HacerMove
from tachos_edu.games.hacer.rules import HOUSE_RULES, PLAYERS, Hacer10y20
from tachos_edu.games.hacer.view import HacerView
from tachos_edu.games.plain.kit import PlainKit


class HacerKit(PlainKit[Hacer10y20, HacerView, HacerMove]):
    slug, printable = "hacer", "tiles"
    classes = (Hacer10y20, HacerView)
    players, options = PLAYERS, HOUSE_RULES
    first_options = MappingProxyType({"short": True})
    hides_hands = timed = True

    def new_game(self, players: int, options: Options, seed: int) -> Hacer10y20:
        house = {rule.name: rule.chosen(options) for rule in HOUSE_RULES}
        return Hacer10y20(players, seed, None, **house)

    def dealt_again(self, state: Hacer10y20, seed: int) -> Hacer10y20:
        return state.dealt_again(seed)

    def is_final(self, move: HacerMove) -> bool:
        return move in (DRAW, TIMEOUT)

    def load(self, part: str) -> None:
        match part:
            case "board" | "picker" | "sums":
                from . import board, picker, sums

                self.board, self.picker = board, picker.HacerPicker
                self.sums = sums.HacerSums()
            case "opponent":
                from . import opponent

                self.opponent = opponent
            case "explain" | "hints" | "review" | "puzzles":
                from . import explain, hints, puzzles, review

                self.explain, self.hints, self.review = explain, hints, review
                self.puzzles = puzzles.MAKERS
            case "walkthrough":
                from . import walkthrough

                self.walkthrough = walkthrough.RULES
            case "sheet":
                from . import sheet

                self.sheet = sheet
            case _:
                super().load(part)
