"""Puzzles of Hacer 10 y 20: lines are laid on a tree, then taken back into the hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from tachos_edu.coach.puzzle import Puzzle, Verdict
from tachos_edu.core.arithmetic import is_good_line, line_totals
from tachos_edu.core.dice import Dice
from tachos_edu.core.game import Move
from tachos_edu.core.step import Step
from tachos_edu.games.hacer import BLACK, COLOURS, Add, HacerMove, HacerView, Register, Tile, Tree
from tachos_edu.games.hacer.hints import line_step
from tachos_edu.games.hacer.lines import after_adding
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.hacer.tiles import ALL_TILES
from tachos_edu.i18n.messages import Message

# For each tree, the tiles in each of its lines. A line takes three tiles at most, so four
# tiles cannot go in fewer than two lines.
_PLANS = {1: ((2,),), 2: ((2, 2),), 3: ((2, 2), (3,))}
_TRUNKS = [digits for digits in product(range(10), repeat=3) if is_good_line(digits)]


@dataclass(frozen=True)
class EmptyHand(Puzzle):
    """Its difficulty is the fewest lines that empty the hand."""

    def _solution_from(self, state: Hacer10y20) -> tuple[Move, ...] | None:
        if state.turn != self.state.turn:
            return None
        view = state.view(state.turn)
        solution: tuple[Move, ...] = ()
        # The hand has no wild tile and no colour to register, so each tree is a puzzle of its own.
        for tree in view.trees:
            hand = tuple(tile for tile in view.hand if tile.colour == tree.colour)
            lines = _lay_all(replace(view, hand=hand, trees=(tree,)))
            if lines is None:
                return None
            solution += lines
        return solution

    def _comment(self, before: Hacer10y20, move: HacerMove, verdict: Verdict) -> Sequence[Step]:
        left = before.play(move).scores[before.turn]
        if not isinstance(move, Add):
            return [Step(Message("coach.puzzle.empty_hand.stopped", count=left))]
        return [
            line_step(before.view(before.turn), move, "laid"),
            Step(Message(f"coach.puzzle.empty_hand.{verdict.value}", count=left)),
        ]


@lru_cache(maxsize=256)
def _lay_all(view: HacerView) -> tuple[Add, ...] | None:
    if not view.hand:
        return ()
    # A single tile seldom fits, so the lines that leave one are tried last.
    for line in sorted(view.additions(), key=lambda line: len(view.hand) - len(line.tiles) == 1):
        if (rest := _lay_all(after_adding(view, line))) is not None:
            return (line, *rest)
    return None


def _lay_any(tree: Tree, size: int, dice: Dice) -> Add | None:
    slot = dice.pick([slot for slot in tree.slots if len(slot.empty) == size])
    rows = product(*map(sorted, slot.allowed))
    fits = [row for row in rows if slot.laid + sum(row) in line_totals(len(slot.line))]
    if not fits:
        return None
    tiles = (Tile(tree.colour, digit) for digit in dice.pick(fits))
    return Add(tree.colour, tuple(zip(slot.empty, tiles, strict=True)))


def _empty_hand(grade: int, dice: Dice) -> Puzzle | None:
    colours = dice.shuffled(colour for colour in COLOURS if colour != BLACK)
    trunks: list[Register] = []
    hand: list[Tile] = []
    for colour, sizes in zip(colours, _PLANS[grade], strict=False):
        trunks.append(Register(tuple(Tile(colour, digit) for digit in dice.pick(_TRUNKS))))
        tree = Tree.planted(trunks[-1].tiles)
        for size in sizes:
            if not (line := _lay_any(tree, size, dice)):
                return None
            tree = tree.grown(line.placed)
            hand += line.tiles
    used = Counter([*hand, *(tile for trunk in trunks for tile in trunk.tiles)])
    if not used <= Counter(ALL_TILES):
        return None
    spare = dice.shuffled((Counter(ALL_TILES) - used).elements())
    state = Hacer10y20.position([hand, spare[:3]], map(str, trunks), pile=spare[3:13])
    goal = Message("coach.puzzle.empty_hand.goal", count=len(hand))
    return EmptyHand("empty_hand", state, goal, sum(map(len, _PLANS[grade])))


MAKERS = {"empty_hand": _empty_hand}
