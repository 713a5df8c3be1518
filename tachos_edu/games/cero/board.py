"""The board of Tachos en Cero: two rows in the centre, then each player's zeros."""

from typing import NamedTuple

from tachos_edu.core.arithmetic import best_zeros
from tachos_edu.core.pencil import Written
from tachos_edu.core.pictures import Balance, TenFrames
from tachos_edu.games.cero.rules import CeroMove, Pick, TachosEnCero, Zero
from tachos_edu.i18n.messages import Message, Sum
from tachos_edu.render import paper
from tachos_edu.render.board_context import PLAY, BoardContext, Spot
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Node, flags, h

PLUS, MINUS, DONE = Spot("do", "plus"), Spot("do", "minus"), Spot("do", "done")


class SumSoFar(NamedTuple):
    """A pick or a zero so far, and whether the next digit is taken away."""

    sum: Sum = Sum(())
    subtracting: bool = False


def _signed(zero: Sum) -> list[int | str]:
    return [*paper.added(zero.terms), *(token for n in zero.minus for token in ("−", n))]


def _zeros(zeros: tuple[Sum, ...], context: BoardContext) -> Node:
    return h(
        "div.zeros", (h("span.zero", formula([*_signed(z), "=", 0], context.t)) for z in zeros)
    )


def _sheet(view: TachosEnCero, player: int, context: BoardContext) -> Node:
    active = player == view.turn and not view.is_over
    if view.picking or not view.build:
        sums = (
            h("span.pick", str(Sum(pick)), " = ", h("b", sum(pick)))
            for pick in view.picked_by(player)
        )
        digits = h(
            "div.digits",
            h("span.caption", context.t("cero.digits")),
            paper.chips(view.held[player]),
        )
        return paper.sheet(context, player, active, h("div.picks", sums), digits)
    unused = view.unused(player)
    # Keyed by value, so that the digits which stay do not blink when a zero takes others.
    pieces = [
        context.piece(
            Spot("digit", place) if active else None,
            "number.card",
            str(digit),
            h("b", digit),
            key=f"{digit}-{unused[:place].count(digit)}",
        )
        for place, digit in enumerate(unused)
    ]
    return paper.sheet(
        context, player, active, h("div.numbers", pieces), _zeros(view.zeros[player], context)
    )


def _picking(context: BoardContext, draft: SumSoFar) -> Node:
    terms = draft.sum.terms
    cross = context.action(PLAY, context.t("cero.cross"), "pencil", "primary")
    return paper.working(context, paper.running_sum(terms, 2), TenFrames(terms), cross)


def _building(context: BoardContext, draft: SumSoFar) -> Node:
    t, (plus, minus) = context.t, (draft.sum.terms, draft.sum.minus)
    tokens = _signed(draft.sum)
    if not plus:
        tokens = [paper.BOX, "−", paper.BOX, "=", 0]
    elif draft.subtracting and not minus:
        tokens += ["−", paper.BOX]
    elif len(plus + minus) > 1 and (sum(plus) >= sum(minus) or not context.helping):
        tokens += ["=", sum(plus) - sum(minus)]
    return paper.working(
        context,
        tokens,
        Balance(plus, minus),
        context.action(
            PLUS, t("cero.plus"), "plus", "choice", True, aria_pressed=not draft.subtracting
        ),
        context.action(
            MINUS, t("cero.minus"), "minus", "choice", True, aria_pressed=draft.subtracting
        ),
        context.action(PLAY, t("cero.is_zero"), "check", "primary"),
        context.action(DONE, t("cero.done"), "last"),
    )


def board(view: TachosEnCero, context: BoardContext) -> Node:
    centre = h("div.numbers.nine", paper.numbers(context, "centre", view.centre_row, "token"))
    strip = _building if view.building else _picking
    return h(
        "div.board.paper",
        bool(view.centre_row) and not view.building and paper.centre(context, centre),
        h(
            "div.sheets",
            (_sheet(view, player, context) for player in range(view.players)),
            cls=flags(several=view.players > 2),
        ),
        not (context.still or view.is_over) and strip(context, context.draft or SumSoFar()),
    )


def tally(view: TachosEnCero, player: int, context: BoardContext) -> Node:
    best = best_zeros(view.held[player])
    built = view.zeros[player] if view.build else best
    if len(best) > len(built):
        more = [h("p.caption", context.t("cero.best", count=len(best))), _zeros(best, context)]
    else:
        more = [h("p.caption", context.t("cero.was_best" if best else "cero.none_possible"))]
    return h(
        "div.tally", paper.chips(view.held[player]), _zeros(built, context), h("div.best", more)
    )


def text(view: TachosEnCero, context: BoardContext) -> list[str]:
    lines = [f"{context.t('game.centre')}: {paper.row_text(view.centre_row)}"]
    for player, held in enumerate(view.held):
        zeros = "".join(f"   {zero} = 0" for zero in view.zeros[player])
        lines.append(f"{context.name(player)}: {' '.join(map(str, held)) or '-'}{zeros}")
    return lines


def summary(move: CeroMove) -> str | Message:
    if isinstance(move, Pick):
        return f"{Sum(move.numbers)} = {sum(move.numbers)}"
    return f"{move.sum} = 0" if isinstance(move, Zero) else Message("cero.finished")


def cover(context: BoardContext) -> Node:
    one, two, three = (paper.number(context, None, Written(n), "number.card") for n in (1, 2, 3))
    zero = paper.number(context, None, Written(0), "token")
    return h(
        "div.cover.paper",
        one,
        h("b.sign", "+"),
        two,
        h("b.sign", "−"),
        three,
        h("b.sign", "="),
        zero,
    )


def left_on_table(view: TachosEnCero, context: BoardContext) -> None:
    return None
