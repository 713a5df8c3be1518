"""What a lesson shows beside its words: a formula, a picture or a position.

A lesson opens without SymPy, so formulas are text here. The tests hand each one to SymPy.
"""

from collections.abc import Iterable
from typing import Protocol, TypeAlias

from tachos_edu.core.arithmetic import digits_of
from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.game import AnyGame, Game, Move
from tachos_edu.core.kit import AnyKit
from tachos_edu.core.pictures import Picture
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Sum
from tachos_edu.match import Seat
from tachos_edu.render.formula import formula, tokens
from tachos_edu.render.scene import Node, h
from tachos_edu.render.still import still
from tachos_edu.render.svg_pictures import picture


class Drawing(Protocol):
    """Something of a game's own, such as a line of tiles."""

    def drawn(self, t: Words) -> Node: ...


# A string is a formula.
Shown: TypeAlias = str | Picture | Drawing | AnyGame


def plus(*terms: int | None) -> str:
    """None is the empty box."""
    return " + ".join("□" if term is None else str(term) for term in terms)


def makes(*terms: int, minus: tuple[int, ...] = ()) -> str:
    return f"{Sum(terms, minus)} = {sum(terms) - sum(minus)}"


def reduced(number: int) -> str:
    """The way to a score: 19 → 10 → 1."""
    return str(number) if number < 10 else f"{number} → {reduced(sum(digits_of(number)))}"


def written(text: str, t: Words) -> Node:
    return h("div.written", formula(tokens(text), t))


def figure(shown: Shown, t: Words) -> Node:
    if isinstance(shown, str):
        return written(shown, t)
    if isinstance(shown, Picture):
        return picture(shown, t)
    if isinstance(shown, Game):
        return still(shown.view(0), t, [Seat(0, t("board.you")), Seat(1, t("board.rival"))])
    return shown.drawn(t)


def figures(shown: Iterable[Shown], t: Words) -> Node | None:
    drawn = [figure(one, t) for one in shown]
    return h("div.figures", drawn) if drawn else None


def moves_in_words(kit: AnyKit, moves: Iterable[Move], t: Words) -> str:
    summaries = map(kit.board.summary, moves)
    return "; ".join(each if isinstance(each, str) else t(each) for each in summaries)


def moves_text(kit: AnyKit, notation: str, t: Words) -> str:
    try:
        return moves_in_words(kit, [kit.parse_move(move) for move in notation.split("; ")], t)
    except IllegalMove:
        # Only the start of a very long move is kept.
        return t("progress.a_move")
