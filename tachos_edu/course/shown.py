"""What a lesson shows beside its words: a formula, a picture, tiles or a position."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from tachos_edu.core.game import AnyGame, Game
from tachos_edu.core.pictures import Picture
from tachos_edu.games.hacer.tiles import read_tiles
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Sum
from tachos_edu.match import Seat
from tachos_edu.render.formula import formula, tokens
from tachos_edu.render.scene import Node, h
from tachos_edu.render.still import still
from tachos_edu.render.svg_pictures import picture


@dataclass(frozen=True)
class Tiles:
    """A line of Hacer 10 y 20, in notation."""

    names: str


# A string is a formula.
Shown: TypeAlias = str | Picture | Tiles | AnyGame


def plus(*terms: int | None) -> str:
    """None is the empty box."""
    return " + ".join("□" if term is None else str(term) for term in terms)


def makes(*terms: int, minus: tuple[int, ...] = ()) -> str:
    return f"{Sum(terms, minus)} = {sum(terms) - sum(minus)}"


def sign_between(left: int, right: int) -> str:
    return "<" if left < right else ">" if left > right else "="


def reduced(number: int) -> str:
    """The way to a score: 19 → 10 → 1."""
    return str(number) if number < 10 else f"{number} → {reduced(sum(divmod(number, 10)))}"


def written(text: str, t: Words) -> Node:
    return h("div.written", formula(tokens(text), t))


def figure(shown: Shown, t: Words) -> Node:
    if isinstance(shown, str):
        return written(shown, t)
    if isinstance(shown, Tiles):
        tiles = (
            h(f"span.piece.tile.colour-{x.colour}", x.digit, role="img", aria_label=t(x.name))
            for x in read_tiles(shown.names)
        )
        return h("div.laid", tiles)
    if isinstance(shown, Game):
        return still(shown.view(0), t, [Seat(0, t("board.you")), Seat(1, t("board.rival"))])
    return picture(shown, t)


def figures(shown: Iterable[Shown], t: Words) -> Node | None:
    drawn = [figure(one, t) for one in shown]
    return h("div.figures", drawn) if drawn else None
