"""The board of Tachos Rivales: two sheets, face to face."""

from tachos_edu.core.pictures import Towers
from tachos_edu.games.rivales.rules import Mark, Strike, TachosRivales
from tachos_edu.render import paper
from tachos_edu.render.board_context import BoardContext, Spot
from tachos_edu.render.scene import Node, h

_STROKES = {
    Mark.CROSSED: ("slash",),
    Mark.SPENT: ("slash", "again"),
    Mark.ELIMINATED: ("slash", "back"),
}
_TEXT = {Mark.CLEAN: " {} ", Mark.CROSSED: " {}/", Mark.SPENT: "({})", Mark.ELIMINATED: " X "}


def _number(context: BoardContext, spot: Spot | None, player: int, number: int, mark: Mark) -> Node:
    if mark == Mark.CLEAN:
        return context.piece(spot, "number", str(number), h("b", number))
    ink = context.ink(1 - player if mark == Mark.ELIMINATED else player)
    label = context.t(f"rivales.mark.{mark.name.lower()}", number=number)
    kind = "number.once" if mark == Mark.CROSSED else "number.crossed"
    return context.piece(spot, kind, label, h("b", number), paper.strokes(ink, *_STROKES[mark]))


def _comparison(context: BoardContext) -> Node:
    picked = {zone: place for zone, place in context.picked if type(place) is int}
    mine, theirs = picked.get("mine"), picked.get("theirs")
    sign = "<" if mine is None or theirs is None or mine < theirs else ">" if mine > theirs else "="
    heights = tuple(number for number in (mine, theirs) if number)
    tokens = [mine or paper.BOX, sign, theirs or paper.BOX]
    return paper.working(context, tokens, Towers(heights) if heights else None)


def board(view: TachosRivales, context: BoardContext) -> Node:
    sheets = []
    for player, marks in enumerate(view.marks):
        zone = "mine" if player == view.turn else "theirs"
        row = (_number(context, Spot(zone, n), player, n, marks[n - 1]) for n in view.numbers)
        active = player == view.turn and not view.is_over
        sheets.append(paper.sheet(context, player, active, h("div.numbers.nine", row)))
    return h(
        "div.board.paper",
        h("div.sheets.facing", sheets),
        not (context.still or view.is_over) and _comparison(context),
    )


def tally(view: TachosRivales, player: int, context: BoardContext) -> Node:
    clean = view.clean(player)
    caption = context.t("rivales.clean" if clean else "rivales.none_clean")
    row = (_number(context, None, player, n, view.marks[player][n - 1]) for n in view.numbers)
    return h("div.tally", paper.slip(row), h("p.caption", caption), paper.chips(clean))


def text(view: TachosRivales, context: BoardContext) -> list[str]:
    rows = ("".join(_TEXT[mark].format(n) for n, mark in enumerate(m, 1)) for m in view.marks)
    return [f"{context.name(player)}: {row.rstrip()}" for player, row in enumerate(rows)]


def summary(move: Strike) -> str:
    return f"{move.mine} < {move.theirs}"


def cover(context: BoardContext) -> Node:
    mine, theirs = (
        _number(context, None, 0, 2, Mark.CROSSED),
        _number(context, None, 1, 7, Mark.ELIMINATED),
    )
    return h("div.cover.paper", mine, h("b.sign", "<"), theirs)


def left_on_table(view: TachosRivales, context: BoardContext) -> None:
    return None
