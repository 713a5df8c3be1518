"""The lines that a seat can lay, and ways to lay several in one turn."""

from collections.abc import Iterable
from dataclasses import replace

from tachos_edu.core.arithmetic import without
from tachos_edu.core.table_game import replaced
from tachos_edu.games.hacer import BLACK, Add, HacerMove, HacerView, Register, Tile

Line = Add | Register


def lines_among(moves: Iterable[HacerMove]) -> list[Line]:
    return [move for move in moves if isinstance(move, Add | Register)]


def digits_of_line(view: HacerView, line: Line) -> tuple[int, ...]:
    """The whole line as it reads on the table, the tiles already there included."""
    if isinstance(line, Register):
        return tuple(tile.digit for tile in line.tiles)
    tree = view.tree_for(line)
    grid = {**tree.grid, **dict(line.placed)}
    return tuple(grid[cell].digit for cell in tree.line_of(line.placed))


def hardness(view: HacerView, line: Line) -> tuple[int, int]:
    """Three tiles that make 10 are seen first, then three that make 20, then four."""
    digits = digits_of_line(view, line)
    return len(digits), sum(digits)


def tiles_used(line: Line) -> tuple[str, tuple[Tile, ...]]:
    """What a line takes from the hand and for which tree, wherever it is laid."""
    return line.colour, tuple(sorted(line.tiles))


def passed_over(view: HacerView, move: HacerMove) -> list[Line]:
    """The lines that were there to be laid when this move ended the turn."""
    if isinstance(move, Add) or view.seat != view.turn:
        return []
    if isinstance(move, Register):
        # Only what could have been added first, with the registration still to come.
        rest = replace(view, hand=without(view.hand, move.tiles))
        return list(rest.additions()) if rest.hand else []
    return [*view.additions(), *view.registrations()]


def easiest(view: HacerView, lines: Iterable[Line]) -> Line:
    return min(lines, key=lambda line: hardness(view, line))


def after_adding(view: HacerView, move: Add) -> HacerView:
    tree, hand = view.tree_for(move), without(view.hand, move.tiles)
    return replace(
        view,
        hand=hand,
        scores=replaced(view.scores, view.turn, len(hand)),
        trees=replaced(view.trees, view.trees.index(tree), tree.grown(move.placed)),
        added=True,
    )


def burden(view: HacerView, hand: tuple[Tile, ...]) -> float:
    """How hard a hand is to get rid of. A line usually takes two tiles of a colour, so each
    colour held is a burden of its own, more so with one tile. A wild tile is a light one."""
    wild = view.suits(Tile(BLACK, 0), "R")
    plain = [tile.colour for tile in hand if not (wild and tile.colour == BLACK)]
    colours = sum(1.1 if plain.count(colour) == 1 else 0.6 for colour in sorted(set(plain)))
    return len(plain) + colours + 0.6 * (len(hand) - len(plain))


def best_turn(view: HacerView, work: int) -> tuple[Line, ...]:
    """The lines that leave the lightest hand, of those found within `work` tiles examined."""
    best: tuple[float, tuple[Line, ...]] = (float("inf"), ())
    seen: set[tuple[Tile, ...]] = set()

    def explore(now: HacerView, laid: tuple[Line, ...]) -> None:
        nonlocal best, work
        lines: list[Line] = [*now.additions(), *now.registrations()]
        work -= sum(len(tree.tiles) for tree in now.trees) + len(lines) // 8
        options = [(without(now.hand, line.tiles), line) for line in _one_of_each(lines)]
        for hand, line in sorted(options, key=lambda option: burden(now, option[0])):
            if burden(now, hand) < best[0]:
                best = (burden(now, hand), (*laid, line))
            if isinstance(line, Add) and work > 0 and best[0] and hand not in seen:
                seen.add(hand)
                explore(after_adding(now, line), (*laid, line))

    explore(view, ())
    return best[1]


def _one_of_each(lines: Iterable[Line]) -> list[Line]:
    return list({tiles_used(line): line for line in lines}.values())
