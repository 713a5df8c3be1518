"""The board of Tachos Rivales: two sheets, face to face."""

from tachos_edu.games.rivales import NUMBERS, Mark, Strike, TachosRivales
from tachos_edu.pictures import Towers
from tachos_edu.render import paper
from tachos_edu.render.look import Look, Spot
from tachos_edu.render.scene import Node, h

_STROKES = {
    Mark.CROSSED: ("slash",),
    Mark.SPENT: ("slash", "again"),
    Mark.ELIMINATED: ("slash", "back"),
}
_TEXT = {Mark.CLEAN: " {} ", Mark.CROSSED: " {}/", Mark.SPENT: "({})", Mark.ELIMINATED: " X "}


def _number(look: Look, spot: Spot | None, player: int, number: int, mark: Mark) -> Node:
    if mark == Mark.CLEAN:
        return look.piece(spot, "number", str(number), h("b", number))
    ink = look.ink(1 - player if mark == Mark.ELIMINATED else player)
    label = look.t(f"rivales.mark.{mark.name.lower()}", number=number)
    kind = "number.once" if mark == Mark.CROSSED else "number.crossed"
    return look.piece(spot, kind, label, h("b", number), paper.strokes(ink, *_STROKES[mark]))


def _comparison(look: Look) -> Node:
    picked = {zone: place for zone, place in look.picked if type(place) is int}
    mine, theirs = picked.get("mine"), picked.get("theirs")
    sign = "<" if mine is None or theirs is None or mine < theirs else ">" if mine > theirs else "="
    heights = tuple(number for number in (mine, theirs) if number)
    tokens = [mine or paper.BOX, sign, theirs or paper.BOX]
    return paper.working(look.t, tokens, Towers(heights) if heights else None)


def board(view: TachosRivales, look: Look) -> Node:
    sheets = []
    for player, marks in enumerate(view.marks):
        zone = "mine" if player == view.turn else "theirs"
        row = (_number(look, Spot(zone, n), player, n, marks[n - 1]) for n in NUMBERS)
        active = player == view.turn and not view.is_over
        sheets.append(paper.sheet(look, player, active, h("div.numbers.nine", row)))
    return h(
        "div.board.paper",
        h("div.sheets.facing", sheets),
        not (look.still or view.is_over) and _comparison(look),
    )


def tally(view: TachosRivales, player: int, look: Look) -> Node:
    clean = view.clean(player)
    caption = look.t("rivales.clean" if clean else "rivales.none_clean")
    row = (_number(look, None, player, n, view.marks[player][n - 1]) for n in NUMBERS)
    return h("div.tally", paper.slip(row), h("p.caption", caption), paper.chips(clean))


def text(view: TachosRivales, look: Look) -> list[str]:
    rows = ("".join(_TEXT[mark].format(n) for n, mark in enumerate(m, 1)) for m in view.marks)
    return [f"{look.name(player)}: {row.rstrip()}" for player, row in enumerate(rows)]


def summary(move: Strike) -> str:
    return f"{move.mine} < {move.theirs}"


def cover(look: Look) -> Node:
    mine, theirs = (
        _number(look, None, 0, 2, Mark.CROSSED),
        _number(look, None, 1, 7, Mark.ELIMINATED),
    )
    return h("div.cover.paper", mine, h("b.sign", "<"), theirs)
