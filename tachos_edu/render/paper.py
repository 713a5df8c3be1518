"""What the pencil-and-paper games are drawn with: sheets, numbers, strokes and a running sum."""

from collections.abc import Iterable, Sequence

from tachos_edu.core.pencil import Row, Written
from tachos_edu.core.pictures import Picture
from tachos_edu.render.board_context import BoardContext, Spot
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Child, Node, flags, h
from tachos_edu.render.svg_pictures import picture

BOX = "□"
# A little crooked, as a hand draws them.
_STROKES = {
    "slash": "M7 34Q17 22 34 7",
    "again": "M14 37Q25 27 37 14",
    "back": "M7 7Q22 18 34 34",
}


def strokes(ink: str, *names: str) -> Node:
    paths = (h("path", d=_STROKES[name], pathLength=1, key=name) for name in names)
    return h("svg.strokes", paths, cls=ink, viewBox="0 0 40 40", aria_hidden=True)


def number(
    context: BoardContext, spot: Spot | None, written: Written, kind: str = "number"
) -> Node:
    if written.crossed_by is None:
        return context.piece(spot, kind, str(written.number), h("b", written.number))
    label = context.t("board.crossed", number=written.number)
    stroke = strokes(context.ink(written.crossed_by), "slash")
    return context.piece(None, f"{kind}.crossed", label, h("b", written.number), stroke)


def numbers(context: BoardContext, zone: str | None, row: Row, kind: str = "number") -> list[Node]:
    spots = (Spot(zone, place) if zone else None for place in range(len(row)))
    return [number(context, spot, written, kind) for spot, written in zip(spots, row, strict=True)]


def sheet(context: BoardContext, player: int, active: bool, *content: Child) -> Node:
    return h(
        f"div.sheet.{context.ink(player)}",
        context.nameplate(player),
        content,
        cls=flags(active=active),
        role="group",
        aria_label=context.t("board.sheet_of", name=context.name(player)),
    )


def slip(pieces: Child) -> Node:
    """A sheet as it ended, with no name on it."""
    return h("div.sheet.slip", h("div.numbers", pieces))


def centre(context: BoardContext, *content: Child) -> Node:
    title = context.t("game.centre")
    return h("div.centre", h("span.caption", title), content, role="group", aria_label=title)


def added(terms: Iterable[int | str]) -> list[int | str]:
    """`3, 4` as the tokens of `3 + 4`."""
    return [token for term in terms for token in ("+", term)][1:]


def running_sum(terms: Sequence[int], places: int) -> list[int | str]:
    """The sum so far, with a box for each number that is still to be picked."""
    boxes = [BOX] * (places - len(terms))
    return added([*terms, *boxes]) + ([] if boxes else ["=", sum(terms)])


def working(
    context: BoardContext, tokens: Sequence[int | str], shown: Picture | None, *buttons: Child
) -> Node:
    """The strip under a board: the move so far as an equation and a picture, and its buttons.
    Where the child does the sums it has no picture, and a box in place of the result."""
    if context.asking:
        return context.asking
    if not context.helping:
        shown = None
        if BOX not in tokens and "=" in tokens:
            tokens = [*tokens[:-1], BOX]
    # A lone box before the result is a question, and worth saying too.
    lacks_one = tokens.count(BOX) == 1 and BOX in tokens[-3:-2] and "=" in tokens
    t, complete = context.t, bool(tokens) and (BOX not in tokens or lacks_one)
    return h(
        "div.working",
        h("div.so-far", bool(tokens) and formula(tokens, t), data_speak=complete),
        h("div.shown", shown is not None and picture(shown, t)),
        h("div.row", buttons),
    )


def chips(values: Iterable[int]) -> Node:
    return h("span.chips", (h("span.chip", value) for value in values))


def row_text(row: Row) -> str:
    return " ".join(str(n) if by is None else f"({n})" for n, by in row)
