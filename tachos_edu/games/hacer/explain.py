"""Hacer 10 y 20: lines that make 10 or 20, and the tiles left.

A legal move is explained from what lies on the table, so any seat's view will do.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tachos_edu.core.arithmetic import line_totals
from tachos_edu.core.pictures import against
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.equations import gap_step
from tachos_edu.explain.sums import frames, sum_steps, total_step
from tachos_edu.games.hacer import DRAW, END, Add, HacerMove, HacerView, Register, Tree
from tachos_edu.games.hacer.tree import runs_through
from tachos_edu.i18n.messages import Message, Sum

MOST_STEPS = 5


def move_steps(view: HacerView, move: HacerMove) -> list[Step]:
    held = view.scores[view.turn]
    if view.seat != view.turn:
        # Another seat cannot see the hand, and takes it on trust.
        laid = move.tiles[:held] if isinstance(move, Add | Register) else ()
        view = replace(view, seat=view.turn, hand=laid)
    view.check(move)
    if isinstance(move, Register):
        digits = [tile.digit for tile in move.tiles]
        name = Message(f"hacer.tree.{move.colour}")
        why = Message("hacer.explain.planted", count=len(digits), total=sum(digits), tree=name)
        return [*sum_steps(digits, room=3), total_step(digits, why), _left(held, len(digits))]
    if isinstance(move, Add):
        return [*_addition(view.tree_for(move), move), _left(held, len(move.tiles))]
    if move == DRAW:
        return _draw(held, view.pile_size)
    key = "end" if move == END else "timeout_added" if view.added else "timeout"
    return [Step(Message(f"hacer.explain.{key}")), *score_steps(view, view.turn)]


def _addition(tree: Tree, move: Add) -> list[Step]:
    grid, line = tree.grown(move.placed).grid, tree.line_of(move.placed)
    digits = [grid[cell].digit for cell in line]
    old = tree.already_in(move.placed)
    gap = claims.missing_number(question := claims.missing(old, sum(digits)))
    why = Message("hacer.explain.needs", have=sum(old), total=sum(digits), count=gap)
    steps = [Step(why, question, (-3,), picture=frames(*old, missing=gap))]
    new = [tile.digit for tile in move.tiles]
    if len(new) > 1:
        steps.append(
            total_step(new, Message("hacer.explain.brings", numbers=tuple(new), total=gap))
        )
    good = Message("hacer.explain.good_line", count=len(digits), total=sum(digits))
    steps.append(total_step(digits, good))
    for cell, _ in move.placed:
        for run in runs_through(grid, cell):
            if run != line:
                across = [grid[other].digit for other in run]
                steps.append(total_step(across, Message("hacer.explain.also", total=sum(across))))
    return steps[: MOST_STEPS - 1]


def _left(held: int, laid: int) -> Step:
    key = "left" if held > laid else "empty"
    why = Message(f"hacer.explain.{key}", count=held - laid)
    return Step(why, claims.makes((held, -laid)), (-1,), picture=frames(held, struck=laid))


def _draw(held: int, pile: int) -> list[Step]:
    drawn = Message("hacer.explain.draw", count=held + 1)
    rest = Message(f"hacer.explain.{'pile' if pile > 1 else 'last_tile'}", count=pile - 1)
    return [
        Step(drawn, claims.makes((held, 1)), (-1,), picture=frames(held, 1)),
        Step(rest, claims.makes((pile, -1)), (-1,), picture=frames(pile, struck=1)),
    ]


def refusal_steps(view: HacerView, reason: Message) -> list[Step]:
    values: dict[str, Any] = dict(reason.values)
    digits = values.get("sum", Sum(())).terms
    total = sum(digits)
    match reason.key.removeprefix("hacer.refused."):
        case "short" | "four_make_ten":
            goal = values.get("goal", 20)
            picture = frames(*digits, missing=goal - total)
            return [Step(reason, claims.makes(digits), (-1,), (), picture), gap_step(total, goal)]
        case "over":
            extra = total - values["goal"]
            why = Message("hacer.explain.too_much", count=extra, goal=values["goal"])
            return [
                Step(reason, claims.makes(digits), (-1,), picture=frames(*digits, struck=extra)),
                Step(why, claims.makes((total, -extra)), (2,), (), frames(total, struck=extra)),
            ]
        case "crossing":
            return [total_step(digits, reason), _crossing(digits)]
        case "length":
            return [_length(values["count"], reason)]
        case "can_register" | "can_add":
            return [Step(reason), *_nudge(view)]
    return []


def _length(count: int, why: Message) -> Step:
    claim = claims.less(count, 3) if count < 3 else claims.greater(count, 4)
    picture = frames(count, missing=max(0, 3 - count), struck=max(0, count - 4))
    return Step(why, claim, (0,), picture=picture)


def _crossing(digits: tuple[int, ...]) -> Step:
    if not (goals := line_totals(len(digits))):
        return _length(len(digits), Message("hacer.refused.length", count=len(digits)))
    total = sum(digits)
    goal = min(goals, key=lambda goal: abs(goal - total))
    why = Message("hacer.explain.misses", total=total, goal=goal)
    return Step(why, claims.different(total, goal), (1,), picture=against((total,), goal))


def _nudge(view: HacerView) -> Iterator[Step]:
    """Where to look for a line. Only the mover's own view has the hand that this needs."""
    if view.seat != view.turn:
        return
    if register := next(view.registrations(), None):
        *known, last = (tile.digit for tile in register.tiles)
        why = Message(
            "hacer.explain.look_in_hand", tiles=tuple(t.name for t in register.tiles[:-1])
        )
    elif (add := next(view.additions(), None)) and (tree := view.tree(add.colour)):
        known = [*tree.already_in(add.placed)]
        last, name = sum(tile.digit for tile in add.tiles), Message(f"hacer.tree.{add.colour}")
        why = Message("hacer.explain.look_at_tree", tree=name, count=len(add.tiles), total=last)
    else:
        return
    claim = claims.missing(known, sum(known) + last)
    yield Step(why, claim, (-3,), picture=frames(*known, missing=last))


def score_steps(view: HacerView, player: int) -> list[Step]:
    held = view.scores[player]
    why = Message(f"hacer.explain.{'left' if held else 'empty'}", count=held)
    claim = claims.equal((held - held % 10, held % 10), held) if held > 10 and held % 10 else None
    return [Step(why, claim, picture=frames(held))]
