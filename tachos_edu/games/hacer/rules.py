"""The whole table of Hacer 10 y 20, hidden tiles included."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Self

from tachos_edu.core.errors import BadOption, quoted
from tachos_edu.core.game import Game, Option, checked_turn, refuse, replaced
from tachos_edu.games.hacer import moves
from tachos_edu.games.hacer.moves import DRAW, END, Add, HacerMove, Register
from tachos_edu.games.hacer.tiles import Tile, in_order, read_tiles, shuffled, whole_set
from tachos_edu.games.hacer.tree import Tree, check_line
from tachos_edu.games.hacer.view import HacerView
from tachos_edu.i18n.messages import Message

HAND = 15
SHORT_HAND, SHORT_PILE = 10, 16
Tiles = Iterable[Tile | str] | str


@dataclass(frozen=True, init=False)
class Hacer10y20(Game[HacerMove]):
    slug = "hacer"
    SHELF = 4
    OPTIONS = (
        Option("players", (2, 3, 4, 5, 6)),
        Option("short", (False, True)),
        Option("black_stays_wild", (False, True)),
        Option("free_draw", (False, True)),
    )
    HIDDEN_HANDS = True

    hands: tuple[tuple[Tile, ...], ...] = field(repr=False)
    pile: tuple[Tile, ...] = field(repr=False)
    # In the order in which they were registered.
    trees: tuple[Tree, ...]
    registered: tuple[bool, ...]
    turn: int
    added: bool
    black_stays_wild: bool
    free_draw: bool

    def __init__(
        self,
        players: int = 2,
        seed: int | None = None,
        tiles: Tiles | None = None,
        *,
        black_stays_wild: bool = False,
        free_draw: bool = False,
        short: bool = False,
    ) -> None:
        house = {"black_stays_wild": black_stays_wild, "free_draw": free_draw}
        self._check_options(players=players, short=short, **house)
        if seed is not None and tiles is not None:
            raise BadOption(Message("hacer.seed_and_tiles"))
        if seed is not None and type(seed) is not int:
            raise BadOption(Message("hacer.bad_seed", value=quoted(seed)))
        if tiles is None:
            deck = shuffled(SystemRandom().getrandbits(52) if seed is None else seed)
        else:
            deck = whole_set(tiles)
        size = SHORT_HAND if short else HAND
        hands = tuple(in_order(deck[size * n : size * (n + 1)]) for n in range(players))
        pile = deck[size * players :][: SHORT_PILE if short else None]
        self._set(hands=hands, pile=pile, trees=(), registered=(False,) * players)
        self._set(turn=0, added=False, **house)

    @classmethod
    def position(
        cls,
        hands: Sequence[Tiles],
        trees: Iterable[str] = (),
        pile: Tiles = "R1 B1 G1 R2 B2 G2",
        registered: Iterable[int] | None = None,
        turn: int = 0,
        **house_rules: bool,
    ) -> Self:
        """A position set up by hand. `trees` holds registrations and additions in notation;
        `registered` names the players who may add, by default all if there is a tree."""
        state = cls(len(hands), 0, None, **house_rules)
        grown: dict[str, Tree] = {}
        for move in map(cls.read_move, trees):
            if isinstance(move, Register):
                check_line([tile.digit for tile in move.tiles])
                grown[move.tiles[0].colour] = Tree.planted(move.tiles)
            elif isinstance(move, Add) and move.colour in grown:
                grown[move.colour] = grown[move.colour].grown(move.placed)
            else:
                raise BadOption(Message("game.bad_position", value=str(move)))
        adders = set(range(len(hands) if grown else 0) if registered is None else registered)
        return state._with(
            hands=tuple(in_order(read_tiles(hand)) for hand in hands),
            pile=read_tiles(pile),
            trees=tuple(grown.values()),
            registered=tuple(player in adders for player in range(len(hands))),
            turn=checked_turn(turn, len(hands)),
        )

    @property
    def is_over(self) -> bool:
        return not self.pile or not all(self.hands)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    def _best(self, scores: tuple[int, ...]) -> int:
        return min(scores)

    def view(self, seat: int | None) -> HacerView:
        return HacerView(
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            scores=self.scores,
            pile_size=len(self.pile),
            trees=self.trees,
            registered=self.registered,
            turn=self.turn,
            added=self.added,
            black_stays_wild=self.black_stays_wild,
            free_draw=self.free_draw,
            is_over=self.is_over,
            winners=self.winners,
        )

    def legal_moves(self) -> list[HacerMove]:
        return self.view(self.turn).legal_moves()

    @classmethod
    def _read(cls, text: str) -> HacerMove | None:
        return moves.read(text)

    def _after(self, move: HacerMove) -> Self:
        me, view = self.turn, self.view(self.turn)
        if isinstance(move, Add):
            tree = view.tree_for(move)
            trees = replaced(self.trees, self.trees.index(tree), tree.grown(move.placed))
            return self._with(trees=trees, hands=self._hands_without(move.tiles), added=True)
        passed = self._with(turn=self._next, added=False)
        if isinstance(move, Register):
            return passed._with(
                trees=(*self.trees, view.planted(move)),
                hands=self._hands_without(move.tiles),
                registered=replaced(self.registered, me, True),
            )
        if move == DRAW:
            view.check_draw()
            hand = in_order((*self.hands[me], self.pile[0]))
            return passed._with(hands=replaced(self.hands, me, hand), pile=self.pile[1:])
        if move == END and not self.added:
            refuse("hacer.refused.nothing_added")
        return passed

    def _hands_without(self, tiles: Iterable[Tile]) -> tuple[tuple[Tile, ...], ...]:
        hand = list(self.hands[self.turn])
        for tile in tiles:
            hand.remove(tile)
        return replaced(self.hands, self.turn, tuple(hand))
