"""The kit of a game that is only rules, such as one written in a notebook."""

from functools import lru_cache
from typing import Any

from tachos_edu.core.game import AnyGame
from tachos_edu.core.kit import GAMES, AnyKit, G, Kit, M, V
from tachos_edu.core.options import Options
from tachos_edu.i18n.messages import Message


class PlainKit(Kit[G, V, M]):
    """Its parts suit any game, which is what their `Any` says."""

    def new_game(self, players: int, options: Options, seed: int) -> G:
        state: G = self.classes[0](**options)
        return state

    def as_text(self, state: Any, lang: str) -> str:
        from tachos_edu.render.still import as_text

        return as_text(state, lang)

    def as_html(self, state: Any, lang: str) -> str:
        from tachos_edu.render.still import as_html

        return as_html(state, lang)

    def forget(self) -> None:
        from . import solver

        solver.forget()

    def load(self: AnyKit, part: str) -> None:
        match part:
            case "board":
                from . import board

                self.board = board
            case "picker":
                from . import picker

                self.picker = picker.PlainPicker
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
                self.sums = None
            case "puzzles":
                self.puzzles = {}
            case "walkthrough":
                self.walkthrough = {}


class OwnKit(PlainKit[Any, Any, Any]):
    """For a class that is not listed. If it changes a listed game, nothing that its parent would
    say is trusted, but it is played on its parent's board while its moves are the same."""

    slug = "plain"

    def __init__(self, game: type[AnyGame], parent: AnyKit | None) -> None:
        self.classes, self._parent = (game,), parent
        same = ("legal_moves", "_repr_html_", "_repr_svg_")
        self._borrows = parent is not None and all(
            getattr(game, name, None) is getattr(parent.classes[0], name, None) for name in same
        )

    def title(self, view: AnyGame) -> Message:
        return Message("game.named", name=type(view).__name__)

    def goal(self, view: AnyGame) -> Message:
        told = " ".join((type(view).__doc__ or "").strip().split("\n\n")[0].split())
        # A dataclass with no docstring is given its signature for one.
        if not told or told.startswith(f"{type(view).__name__}("):
            return Message("plain.goal")
        return Message("game.named", name=told)

    def load(self, part: str) -> None:
        if part == "board" and self._parent:
            from . import board

            self.board = board.Borrowed(self._parent.board, self._borrows)
        elif part == "picker" and self._parent and self._borrows:
            self.picker = self._parent.picker
        else:
            super().load(part)


@lru_cache(maxsize=64)
def kit_for_class(game: type) -> AnyKit:
    parent = next((kit for kit in GAMES.values() if issubclass(game, kit.classes)), None)
    # The plain parts look at the whole position, and would give hidden hands away.
    return parent if parent and parent.hides_hands else OwnKit(game, parent)
