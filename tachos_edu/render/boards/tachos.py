"""The board of Tachos: the centre, and a sheet for each player."""

from tachos_edu.games.pencil import Written
from tachos_edu.games.tachos import Tachos, Take
from tachos_edu.pictures import TenFrames
from tachos_edu.render import paper
from tachos_edu.render.formula import formula
from tachos_edu.render.look import Look, Spot
from tachos_edu.render.pictures import picture
from tachos_edu.render.scene import Node, h

ZERO = Spot("zero")


def board(view: Tachos, look: Look) -> Node:
    zero = look.piece(ZERO, "token.zero", look.t("tachos.write_zero"), h("b", 0))
    centre = paper.numbers(look, "centre", view.centre_row, "token")
    sheets = []
    for player, row in enumerate(view.sheet_rows):
        active = player == view.turn and not view.is_over
        numbers = paper.numbers(look, "sheet" if active else None, row)
        sheets.append(paper.sheet(look, player, active, h("div.numbers.handwritten", numbers)))
    row = view.sheet_rows[view.turn]
    pair = [
        row[place].number for zone, place in look.picked if zone == "sheet" and type(place) is int
    ]
    return h(
        "div.board.paper",
        paper.centre(look, h("div.numbers", centre, not look.still and zero)),
        h("div.sheets", sheets),
        not (look.still or view.is_over)
        and paper.working(look.t, paper.running_sum(pair, 2), TenFrames(tuple(pair))),
    )


def tally(view: Tachos, player: int, look: Look) -> Node:
    sheet, score = view.sheets[player], view.scores[player]
    total = sum(sheet)
    lines = [paper.running_sum(sheet, 1)] if len(sheet) > 1 else []
    if total > 9:
        lines.append([total, "→", *paper.running_sum([int(digit) for digit in str(total)], 1)])
    if total > 9 and lines[-1][-1] != score:
        lines[-1] += ["→", score]
    return h(
        "div.tally",
        paper.slip(paper.numbers(look, None, view.sheet_rows[player])),
        (formula(line, look.t) for line in lines),
        picture(TenFrames(sheet), look.t),
    )


def text(view: Tachos, look: Look) -> list[str]:
    sheets = (f"{look.name(p)}: {paper.row_text(row)}" for p, row in enumerate(view.sheet_rows))
    return [f"{look.t('game.centre')}: {paper.row_text(view.centre_row)}", *sheets]


def summary(move: Take) -> str:
    return f"{move.low} + {move.high} → {move.taken}"


def cover(look: Look) -> Node:
    crossed = paper.numbers(look, None, (Written(3, 0), Written(5, 0)))
    return h(
        "div.cover.paper", crossed, h("b.sign", "→"), paper.number(look, None, Written(8), "token")
    )
