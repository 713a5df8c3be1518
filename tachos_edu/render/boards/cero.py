"""The board of Tachos en Cero: two rows in the centre, then each player's zeros."""

from typing import NamedTuple

from tachos_edu.arithmetic import best_zeros
from tachos_edu.games.cero import CeroMove, Pick, TachosEnCero, Zero
from tachos_edu.games.pencil import Written
from tachos_edu.messages import Message, Sum
from tachos_edu.pictures import Balance, TenFrames
from tachos_edu.render import paper
from tachos_edu.render.formula import formula
from tachos_edu.render.look import PLAY, Look, Spot
from tachos_edu.render.scene import Node, h

PLUS, MINUS, DONE = Spot("do", "plus"), Spot("do", "minus"), Spot("do", "done")


class Draft(NamedTuple):
    """A pick or a zero so far, and whether the next digit is taken away."""

    sum: Sum = Sum(())
    subtracting: bool = False


def _signed(zero: Sum) -> list[int | str]:
    return [*paper.added(zero.terms), *(token for n in zero.minus for token in ("−", n))]


def _zeros(zeros: tuple[Sum, ...], look: Look) -> Node:
    return h("div.zeros", (h("span.zero", formula([*_signed(z), "=", 0], look.t)) for z in zeros))


def _sheet(view: TachosEnCero, player: int, look: Look) -> Node:
    active = player == view.turn and not view.is_over
    if view.picking or not view.build:
        sums = (
            h("span.pick", str(Sum(pick)), " = ", h("b", sum(pick))) for pick in view.picks[player]
        )
        digits = h(
            "div.digits", h("span.caption", look.t("cero.digits")), paper.chips(view.held[player])
        )
        return paper.sheet(look, player, active, h("div.picks", sums), digits)
    unused = view.unused(player)
    # Keyed by value, so that the digits which stay do not blink when a zero takes others.
    pieces = [
        look.piece(
            Spot("digit", place) if active else None,
            "number.card",
            str(digit),
            h("b", digit),
            key=f"{digit}-{unused[:place].count(digit)}",
        )
        for place, digit in enumerate(unused)
    ]
    return paper.sheet(
        look, player, active, h("div.numbers", pieces), _zeros(view.zeros[player], look)
    )


def _picking(look: Look, draft: Draft) -> Node:
    terms = draft.sum.terms
    cross = look.action(PLAY, look.t("cero.cross"), "pencil", "primary")
    return paper.working(look.t, paper.running_sum(terms, 2), TenFrames(terms), cross)


def _building(look: Look, draft: Draft) -> Node:
    t, (plus, minus) = look.t, (draft.sum.terms, draft.sum.minus)
    tokens = _signed(draft.sum)
    if not plus:
        tokens = [paper.BOX, "−", paper.BOX, "=", 0]
    elif draft.subtracting and not minus:
        tokens += ["−", paper.BOX]
    elif len(plus + minus) > 1 and sum(plus) >= sum(minus):
        tokens += ["=", sum(plus) - sum(minus)]
    return paper.working(
        t,
        tokens,
        Balance(plus, minus),
        look.action(
            PLUS, t("cero.plus"), "plus", "choice", True, aria_pressed=not draft.subtracting
        ),
        look.action(
            MINUS, t("cero.minus"), "minus", "choice", True, aria_pressed=draft.subtracting
        ),
        look.action(PLAY, t("cero.is_zero"), "check", "primary"),
        look.action(DONE, t("cero.done"), "last"),
    )


def board(view: TachosEnCero, look: Look) -> Node:
    centre = h("div.numbers.nine", paper.numbers(look, "centre", view.centre_row, "token"))
    strip = _building if view.building else _picking
    return h(
        "div.board.paper",
        bool(view.centre_row) and not view.building and paper.centre(look, centre),
        h("div.sheets", (_sheet(view, player, look) for player in range(view.players))),
        not (look.still or view.is_over) and strip(look, look.draft or Draft()),
    )


def tally(view: TachosEnCero, player: int, look: Look) -> Node:
    best = best_zeros(view.held[player])
    built = view.zeros[player] if view.build else best
    if len(best) > len(built):
        more = [h("p.caption", look.t("cero.best", count=len(best))), _zeros(best, look)]
    else:
        more = [h("p.caption", look.t("cero.was_best" if best else "cero.none_possible"))]
    return h("div.tally", paper.chips(view.held[player]), _zeros(built, look), h("div.best", more))


def text(view: TachosEnCero, look: Look) -> list[str]:
    lines = [f"{look.t('game.centre')}: {paper.row_text(view.centre_row)}"]
    for player, held in enumerate(view.held):
        zeros = "".join(f"   {zero} = 0" for zero in view.zeros[player])
        lines.append(f"{look.name(player)}: {' '.join(map(str, held)) or '-'}{zeros}")
    return lines


def summary(move: CeroMove) -> str | Message:
    if isinstance(move, Pick):
        return f"{Sum(move.numbers)} = {sum(move.numbers)}"
    return f"{move.sum} = 0" if isinstance(move, Zero) else Message("cero.finished")


def cover(look: Look) -> Node:
    one, two, three = (paper.number(look, None, Written(n), "number.card") for n in (1, 2, 3))
    zero = paper.number(look, None, Written(0), "token")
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
