"""Hints for Hacer 10 y 20, by way of what a line still needs."""

from tachos_edu.core.pictures import TenFrames
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.games.hacer import DRAW, Add, HacerMove, HacerView, Register
from tachos_edu.games.hacer.lines import Line, best_turn, digits_of_line, hardness, lines_among
from tachos_edu.games.hacer.opponent import PLANNING_WORK
from tachos_edu.i18n.messages import Message


def suggest(view: HacerView) -> HacerMove:
    """The way to an empty hand if one is found, or else the line that is easiest to see."""
    moves = view.legal_moves()
    if not (lines := lines_among(moves)):
        return moves[0]
    plan = best_turn(view, PLANNING_WORK)
    if sum(len(line.tiles) for line in plan) == len(view.hand):
        return plan[0]
    # Registering ends the turn, so it comes last.
    return min(lines, key=lambda line: (isinstance(line, Register), hardness(view, line)))


def line_step(view: HacerView, line: Line, key: str) -> Step:
    digits = digits_of_line(view, line)
    names = tuple(Message("hacer.the_tile", tile=tile.name) for tile in line.tiles)
    how = "register" if isinstance(line, Register) else "add"
    why = Message(f"hacer.coach.{key}_{how}", tiles=names, tree=_tree(line), total=sum(digits))
    return Step(why, claims.makes(digits), (-1,), picture=TenFrames(digits))


def _tree(line: Line) -> Message:
    return Message(f"hacer.tree.{line.colour}")


def rungs(view: HacerView, move: HacerMove) -> list[Step]:
    if not isinstance(move, Add | Register):
        return _to_no_line(view, move)
    digits = digits_of_line(view, move)
    goal, first = sum(digits), move.tiles[0]
    needed = sum(tile.digit for tile in move.tiles)
    there = view.tree_for(move).already_in(move.placed) if isinstance(move, Add) else ()
    how = "register" if isinstance(move, Register) else "add"
    tree, count = _tree(move), len(move.tiles)
    frame = Message(f"hacer.coach.frame_{how}", tree=tree, there=there, goal=goal, count=count)
    start = Message("hacer.coach.first", tile=first.name, goal=goal, count=count)
    return [
        Step(Message(f"hacer.coach.question_{how}", tree=tree)),
        Step(
            frame, claims.missing(there, goal) if there else None, picture=TenFrames(there, needed)
        ),
        Step(
            start,
            claims.missing((*there, first.digit), goal) if count > 1 else None,
            picture=TenFrames((*there, first.digit), needed - first.digit),
        ),
        line_step(view, move, "answer"),
    ]


def _to_no_line(view: HacerView, move: HacerMove) -> list[Step]:
    return [
        Step(Message(f"hacer.coach.question_{'any' if view.may_add else 'register'}")),
        Step(Message("hacer.coach.frame_any"), picture=TenFrames((), missing=10)),
        Step(Message(f"hacer.coach.{'no_addition' if view.may_add else 'no_registration'}")),
        Step(Message(f"hacer.coach.{'draw' if move == DRAW else 'end'}")),
    ]
