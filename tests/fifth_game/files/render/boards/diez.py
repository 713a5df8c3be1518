from tachos_edu.games.pencil import write
from tachos_edu.pictures import TenFrames
from tachos_edu.render import paper
from tachos_edu.render.scene import h


def board(view, look):
    hops = h("div.numbers", paper.numbers(look, "hop", write((1, 2, 3)), "token"))
    total = paper.working(look.t, [view.total, "+", paper.BOX], TenFrames((view.total,)))
    return h("div.board.paper", paper.centre(look, hops), total)


def tally(view, player, look):
    return paper.chips([view.scores[player]])


def text(view, look):
    return [str(view.total)]


def summary(move):
    return str(move)


def cover(look):
    return h("div.cover.paper", paper.numbers(look, None, write((1, 2, 3)), "token"))
