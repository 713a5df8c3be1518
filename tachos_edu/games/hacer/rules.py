"""The rules of Hacer 10 y 20: the whole table, hidden tiles included."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import SystemRandom
from typing import Self

from tachos_edu.core.arguments import HUGE, whole
from tachos_edu.core.arithmetic import without
from tachos_edu.core.errors import BadOption
from tachos_edu.core.game import leaders
from tachos_edu.core.options import Option
from tachos_edu.core.table_game import TableGame, checked_list, checked_turn, replaced
from tachos_edu.games.hacer import moves, notation
from tachos_edu.games.hacer.moves import DRAW, Add, HacerMove, Register, Word
from tachos_edu.games.hacer.tiles import ALL_TILES, Tile, in_order, read_tiles, shuffled, whole_set
from tachos_edu.games.hacer.tree import Tree, check_line
from tachos_edu.games.hacer.view import HacerView

HAND = 15
SHORT_HAND, SHORT_PILE = 10, 16
PLAYERS = Option("players", (2, 3, 4, 5, 6))
HOUSE_RULES = _SHORT, _WILD, _FREE_DRAW = tuple(
    Option(name, (False, True)) for name in ("short", "black_stays_wild", "free_draw")
)
Tiles = Iterable[Tile | str] | str


@dataclass(frozen=True, init=False)
class Hacer10y20(TableGame[HacerMove]):
    """Lay tiles in lines that make 10 or 20. The first empty hand wins or, when the pile runs out,
    the fewest tiles.

    2 to 6 play. One `seed` gives one deal on every Python version; `tiles` lists all 110 instead,
    dealt a hand at a time from the front. The other arguments are house rules.

    >>> state = Hacer10y20(seed=7)
    >>> state.scores, len(state.view(0).hand)
    ((15, 15), 15)
    """

    slug = "hacer"
    _move_classes = (Register, Add, Word)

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
        players, short = PLAYERS.check(players), _SHORT.check(short)
        house = {"black_stays_wild": _WILD.check(black_stays_wild)}
        house["free_draw"] = _FREE_DRAW.check(free_draw)
        if seed is not None and tiles is not None:
            raise BadOption("hacer.seed_and_tiles")
        if tiles is None:
            deck = shuffled(
                SystemRandom().getrandbits(52) if seed is None else whole(seed, "seed", -HUGE)
            )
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
        hands = checked_list("hands", hands)
        for name in house_rules:
            Option("house_rules", tuple(rule.name for rule in HOUSE_RULES)).check(name)
        state = cls(len(hands), 0, None, **house_rules)
        grown: dict[str, Tree] = {}
        for move in map(cls.parse_move, checked_list("trees", trees)):
            if isinstance(move, Register):
                check_line([tile.digit for tile in move.tiles])
                grown[move.colour] = Tree.planted(move.tiles)
            elif isinstance(move, Add) and move.colour in grown:
                grown[move.colour].check(move.placed)
                grown[move.colour] = grown[move.colour].grown(move.placed)
            else:
                raise BadOption("game.bad_position", value=str(move))
        everyone = range(len(hands) if grown else 0)
        listed = everyone if registered is None else checked_list("registered", registered)
        adders = {checked_turn(player, len(hands), "registered") for player in listed}
        return state._with(
            hands=tuple(in_order(read_tiles(hand)) for hand in hands),
            pile=read_tiles(pile),
            trees=tuple(grown.values()),
            registered=tuple(player in adders for player in range(len(hands))),
            turn=checked_turn(turn, len(hands)),
        )

    def dealt_again(self, seed: int) -> Self:
        """An opening with another deal. A game under way, or one set up by hand, stays."""
        sizes = {len(hand) for hand in self.hands}
        short = sizes == {SHORT_HAND} and len(self.pile) == SHORT_PILE
        dealt = sizes == {HAND} and HAND * self.players + len(self.pile) == len(ALL_TILES)
        if self.trees or not (short or dealt):
            return self
        deal = Hacer10y20(self.players, seed, short=short)
        return self._with(hands=deal.hands, pile=deal.pile)

    def _words(self) -> Iterable[object]:
        *hands, pile = map(notation.tiles_word, (*self.hands, self.pile))
        return self.view(None)._words(hands, pile)

    @classmethod
    def from_words(cls, words: Sequence[str]) -> Self:
        written, pile, turn, *rest = words
        hands = written.split("/")
        trees = tuple(notation.word_tree(word) for word in rest if word not in notation.FLAGS)
        if len({tree.colour for tree in trees}) < len(trees):
            raise ValueError(trees)
        *held, left = notation.dealt([*(hand.removesuffix("*") for hand in hands), pile], trees)
        state = cls.position(
            held,
            pile=left,
            registered=[player for player, hand in enumerate(hands) if hand.endswith("*")],
            turn=int(turn),
        )
        return state._with(trees=trees, **{flag: flag in rest for flag in notation.FLAGS})

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def _ended(self) -> bool:
        return not self.pile or not all(self.hands)

    @property
    def is_over(self) -> bool:
        return self._ended

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(tuple(-left for left in self.scores)) if self.is_over else ()

    def view(self, seat: int | None) -> HacerView:
        seat = None if seat is None else checked_turn(seat, self.players, "seat")
        return self._seen_from(seat, self.is_over, self.winners)

    def _seen_from(self, seat: int | None, over: bool, winners: tuple[int, ...]) -> HacerView:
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
            is_over=over,
            winners=winners,
        )

    def legal_moves(self) -> list[HacerMove]:
        return self._seen_from(self.turn, self._ended, ()).legal_moves()

    @classmethod
    def _read(cls, text: str) -> HacerMove | None:
        return moves.read(text)

    def _check(self, move: HacerMove) -> None:
        self.view(self.turn).check(move)

    def after(self, move: HacerMove) -> Self:
        if not isinstance(move, Add | Register | Word):
            return self.play(self.parse_move(move))
        me, hand = self.turn, self.hands[self.turn]
        if isinstance(move, Add):
            trees = (t.grown(move.placed) if t.colour == move.colour else t for t in self.trees)
            hands = replaced(self.hands, me, without(hand, move.tiles))
            return self._with(trees=tuple(trees), hands=hands, added=True)
        passed = self._with(turn=(me + 1) % len(self.hands), added=False)
        if isinstance(move, Register):
            return passed._with(
                trees=(*self.trees, Tree.planted(move.tiles)),
                hands=replaced(self.hands, me, without(hand, move.tiles)),
                registered=replaced(self.registered, me, True),
            )
        if move == DRAW:
            hands = replaced(self.hands, me, in_order((*hand, self.pile[0])))
            return passed._with(hands=hands, pile=self.pile[1:])
        return passed
