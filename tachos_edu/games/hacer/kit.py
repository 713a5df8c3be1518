"""What Hacer 10 y 20 hands to the machinery."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from tachos_edu.core import parts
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

    @property
    def board(self) -> parts.BoardPart[HacerView, HacerMove]:
        from . import board

        return board

    @property
    def picker(self) -> parts.PickerPart:
        from . import picker

        return picker.HacerPicker

    @property
    def opponent(self) -> parts.OpponentPart[Hacer10y20, HacerView, HacerMove]:
        from . import opponent

        return opponent

    @property
    def explain(self) -> parts.ExplainPart[HacerView, HacerMove]:
        from . import explain

        return explain

    @property
    def hints(self) -> parts.HintsPart[HacerView, HacerMove]:
        from . import hints

        return hints

    @property
    def review(self) -> parts.ReviewPart[Hacer10y20, HacerMove]:
        from . import review

        return review

    @property
    def sums(self) -> parts.SumsPart[HacerView, HacerMove]:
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
