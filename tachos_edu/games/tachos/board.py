"""The board of Tachos: the centre, and a sheet for each player."""

from tachos_edu.core.pencil import Written
from tachos_edu.core.pictures import TenFrames
from tachos_edu.games.tachos.rules import Tachos, Take
from tachos_edu.i18n.messages import Message, Sum
from tachos_edu.render import paper
from tachos_edu.render.board_context import BoardContext, Spot
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Node, flags, h
from tachos_edu.render.svg_pictures import picture

ZERO = Spot("zero")


def board(view: Tachos, context: BoardContext) -> Node:
    zero = context.piece(ZERO, "token.zero", context.t("tachos.write_zero"), h("b", 0))
    centre = paper.numbers(context, "centre", view.centre_row, "token")
    sheets = []
    for player, row in enumerate(view.sheet_rows):
        active = player == view.turn and not view.is_over
        numbers = paper.numbers(context, "sheet" if active else None, row)
        sheets.append(paper.sheet(context, player, active, h("div.numbers.handwritten", numbers)))
    row = view.sheet_rows[view.turn]
    pair = [
        row[place].number
        for zone, place in context.picked
        if zone == "sheet" and type(place) is int
    ]
    return h(
        "div.board.paper",
        paper.centre(context, h("div.numbers", centre, not context.still and zero)),
        h("div.sheets", sheets, cls=flags(several=view.players > 2)),
        not (context.still or view.is_over)
        and paper.working(context, paper.running_sum(pair, 2), TenFrames(tuple(pair))),
    )


def tally(view: Tachos, player: int, context: BoardContext) -> Node:
    sheet, score = view.sheets[player], view.scores[player]
    total = sum(sheet)
    lines = [paper.running_sum(sheet, 1)] if len(sheet) > 1 else []
    if total > 9:
        lines.append([total, "→", *paper.running_sum([int(digit) for digit in str(total)], 1)])
    if total > 9 and lines[-1][-1] != score:
        lines[-1] += ["→", score]
    return h(
        "div.tally",
        paper.slip(paper.numbers(context, None, view.sheet_rows[player])),
        (formula(line, context.t) for line in lines),
        picture(TenFrames(sheet), context.t),
    )


def text(view: Tachos, context: BoardContext) -> list[str]:
    sheets = (f"{context.name(p)}: {paper.row_text(row)}" for p, row in enumerate(view.sheet_rows))
    return [f"{context.t('game.centre')}: {paper.row_text(view.centre_row)}", *sheets]


def summary(move: Take) -> Message:
    return Message("tachos.did", sum=Sum((move.low, move.high)), taken=move.taken)


def cover(context: BoardContext) -> Node:
    crossed = paper.numbers(context, None, (Written(3, 0), Written(5, 0)))
    return h(
        "div.cover.paper",
        crossed,
        h("b.sign", "→"),
        paper.number(context, None, Written(8), "token"),
    )


def left_on_table(view: Tachos, context: BoardContext) -> None:
    return None
