from tachos_edu.core.pencil import write
from tachos_edu.core.pictures import TenFrames
from tachos_edu.render import paper
from tachos_edu.render.scene import h


def board(view, context):
    hops = h("div.numbers", paper.numbers(context, "hop", write((1, 2, 3)), "token"))
    total = paper.working(context, [view.total, "+", paper.BOX], TenFrames((view.total,)))
    return h("div.board.paper", paper.centre(context, hops), total)


def tally(view, player, context):
    return paper.chips([view.scores[player]])


def text(view, context):
    return [str(view.total)]


def summary(move):
    return str(move)


def cover(context):
    return h("div.cover.paper", paper.numbers(context, None, write((1, 2, 3)), "token"))


def left_on_table(view, context):
    return None
