"""A board for any game: the position as the game draws it, the scores, and a button a move."""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from tachos_edu.core.game import AnyGame, Game, Move, moves_of
from tachos_edu.core.parts import BoardPart
from tachos_edu.i18n.messages import Message
from tachos_edu.render.board_context import BoardContext, Spot
from tachos_edu.render.scene import Child, Node, flags, h, markup

# Those whose own drawing is under way: it may ask for the usual one, to add to it.
_drawing: set[int] = set()


def spot_of(place: int) -> Spot:
    return Spot("move", place)


def _own(view: AnyGame, *names: str) -> str | None:
    """What the game's author draws with the first of these methods that they wrote."""
    for name in names if id(view) not in _drawing else ():
        if getattr(type(view), name, None) is not getattr(Game, name, None):
            _drawing.add(id(view))
            try:
                if isinstance(drawn := getattr(view, name)(), str):
                    return drawn
            finally:
                _drawing.discard(id(view))
    return None


def _facts(view: AnyGame) -> dict[str, object]:
    names = [field.name for field in fields(view)] if is_dataclass(view) else vars(view)
    hidden = ("turn", "scores")
    return {name: getattr(view, name) for name in names if name not in hidden and name[0] != "_"}


def _fact(name: str, value: str) -> Node:
    """A long value is written smaller."""
    shown = h("dd.fact", value, style=f"--letters:{len(value) + 1}")
    return h("div", h("dt", name.replace("_", " ")), shown)


def _position(view: AnyGame, usual: Node | None = None) -> Node:
    if drawn := _own(view, "_repr_html_", "_repr_svg_"):
        return markup(drawn)
    if written := _own(view, "__str__"):
        return h("pre", written)
    return usual or h("dl.facts", (_fact(name, str(value)) for name, value in _facts(view).items()))


def _around(position: Node, view: AnyGame, context: BoardContext) -> Node:
    plates = (
        h(
            f"li.player.{context.ink(player)}",
            context.nameplate(player),
            h("b.count", str(score)),
            cls=flags(active=player == view.turn and not view.is_over),
        )
        for player, score in enumerate(view.scores)
    )
    moves = () if context.still or view.is_over else enumerate(map(str, moves_of(view)))
    buttons = [context.piece(spot_of(n), "plain-move", move, h("b", move)) for n, move in moves]
    return h(
        "div.board.plain",
        h("ul.players", plates),
        h("div.position", position),
        bool(buttons)
        and h("div.plain-moves", buttons, role="group", aria_label=context.t("plain.moves")),
    )


def board(view: AnyGame, context: BoardContext) -> Node:
    return _around(_position(view), view, context)


def tally(view: AnyGame, player: int, context: BoardContext) -> None:
    return None


def left_on_table(view: AnyGame, context: BoardContext) -> Child:
    return h("div.board.plain", h("div.position", _position(view)))


def text(view: AnyGame, context: BoardContext) -> list[str]:
    if written := _own(view, "__str__"):
        return written.splitlines()
    return [f"{name}: {value}" for name, value in _facts(view).items()]


def summary(move: Move) -> Message:
    return Message("game.named", name=str(move))


def cover(context: BoardContext) -> Node:
    return h("div.cover")


@dataclass(frozen=True)
class Borrowed:
    """A listed game's board, for a subclass. It says nothing of how the score comes about."""

    parent: BoardPart[Any, Any]
    # Whether its pieces can be tapped. If not, it is a picture above the plain buttons.
    playable: bool

    def _picture(self, view: AnyGame, context: BoardContext) -> Node:
        still = self.parent.board(view, replace(context, still=True, picked=(), draft=None))
        return _position(view, h("div.still", still))

    def board(self, view: AnyGame, context: BoardContext) -> Node:
        if self.playable:
            return self.parent.board(view, context)
        return _around(self._picture(view, context), view, context)

    def left_on_table(self, view: AnyGame, context: BoardContext) -> Child:
        return self._picture(view, context)

    def text(self, view: AnyGame, context: BoardContext) -> list[str]:
        return self.parent.text(view, context)

    def summary(self, move: Move) -> str | Message:
        return self.parent.summary(move) if self.playable else summary(move)

    tally, cover = staticmethod(tally), staticmethod(cover)
