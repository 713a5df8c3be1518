"""What one seat knows in Hacer 10 y 20. It is enough to judge that seat's moves."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, combinations, permutations

from tachos_edu.core.arithmetic import is_good_line
from tachos_edu.core.game import refuse
from tachos_edu.core.table_game import first_missing
from tachos_edu.games.hacer.moves import DRAW, END, Add, HacerMove, Register
from tachos_edu.games.hacer.notation import FLAGS, tiles_word, tree_word, unseen_word
from tachos_edu.games.hacer.tiles import BLACK, COLOURS, Tile
from tachos_edu.games.hacer.tree import Tree, check_line
from tachos_edu.i18n.messages import Message


@lru_cache(maxsize=256)
def _by_colour(hand: tuple[Tile, ...]) -> dict[str, tuple[Tile, ...]]:
    return {colour: tuple([tile for tile in hand if tile.colour == colour]) for colour in COLOURS}


@lru_cache(maxsize=256)
def _registrations(tiles: tuple[Tile, ...]) -> tuple[Register, ...]:
    groups = dict.fromkeys(chain(combinations(tiles, 3), combinations(tiles, 4)))
    good = (group for group in groups if is_good_line([tile.digit for tile in group]))
    return tuple(Register(row) for group in good for row in dict.fromkeys(permutations(group)))


@dataclass(frozen=True)
class HacerView:
    seat: int | None
    hand: tuple[Tile, ...]
    # The tiles left in each hand.
    scores: tuple[int, ...]
    pile_size: int
    trees: tuple[Tree, ...]
    registered: tuple[bool, ...]
    turn: int
    added: bool
    black_stays_wild: bool
    free_draw: bool
    is_over: bool
    winners: tuple[int, ...]

    @property
    def players(self) -> int:
        return len(self.scores)

    def notation(self) -> str:
        """The position as one line of text, with the hidden tiles only counted."""
        hands = (
            tiles_word(self.hand) if player == self.seat else unseen_word(count)
            for player, count in enumerate(self.scores)
        )
        return " ".join(["hacer", *self._words(hands, unseen_word(self.pile_size))])

    def _words(self, hands: Iterable[str], pile: str) -> Iterator[str]:
        yield "/".join(hand + "*" * adds for hand, adds in zip(hands, self.registered, strict=True))
        yield from (pile, str(self.turn), *map(tree_word, self.trees))
        yield from (flag for flag in FLAGS if getattr(self, flag))

    def tree(self, colour: str) -> Tree | None:
        for tree in self.trees:
            if tree.colour == colour:
                return tree
        return None

    @property
    def may_add(self) -> bool:
        return self.registered[self.turn] or len(self.trees) == len(COLOURS)

    def colours_for(self, colour: str) -> tuple[str, ...]:
        """The colours of the tiles that may go on one colour's tree."""
        wild = self.black_stays_wild or self.tree(BLACK) is None
        return (colour, BLACK) if wild and colour != BLACK else (colour,)

    def suits(self, tile: Tile, colour: str) -> bool:
        return tile.colour in self.colours_for(colour)

    def registrations(self) -> Iterator[Register]:
        taken = [tree.colour for tree in self.trees]
        held = _by_colour(self.hand)
        return chain(*[_registrations(held[colour]) for colour in COLOURS if colour not in taken])

    def additions(self) -> Iterator[Add]:
        return chain.from_iterable(self._additions_by_tree())

    def _additions_by_tree(self) -> Iterator[tuple[Add, ...]]:
        held = _by_colour(self.hand)
        for tree in self.trees if self.may_add else ():
            if tiles := sum(map(held.__getitem__, self.colours_for(tree.colour)), ()):
                yield tree.fits(tiles)

    def legal_moves(self) -> list[HacerMove]:
        """This seat's moves; none unless it is this seat's turn."""
        if self.is_over or self.seat != self.turn:
            return []
        moves: list[HacerMove] = [*self.registrations(), *self.additions()]
        if self.added:
            moves.append(END)
        elif self.free_draw or not moves:
            moves.append(DRAW)
        return moves

    def _check_held(self, tiles: tuple[Tile, ...]) -> None:
        if missing := first_missing(tiles, self.hand):
            tile, have = missing
            refuse(f"hacer.refused.{'too_few' if have else 'not_held'}", tile=tile.name, count=have)

    def _check_registration(self, move: Register) -> None:
        self._check_held(move.tiles)
        colours = {tile.colour for tile in move.tiles}
        if len(colours) > 1:
            wild = BLACK in colours and len(colours) == 2
            refuse(f"hacer.refused.{'no_wild' if wild else 'one_colour'}")
        if self.tree(move.colour):
            refuse("hacer.refused.registered", tree=Message(f"hacer.tree.{move.colour}"))
        check_line([tile.digit for tile in move.tiles])

    def tree_for(self, move: Add) -> Tree:
        """The tree that these tiles may go on, whatever line they make; raises IllegalMove."""
        tree, name = self.tree(move.colour), Message(f"hacer.tree.{move.colour}")
        if tree is None:
            refuse("hacer.refused.no_tree", tree=name)
        if not self.may_add:
            refuse("hacer.refused.register_first")
        self._check_held(move.tiles)
        for tile in move.tiles:
            if not self.suits(tile, move.colour):
                if tile.colour == BLACK:
                    refuse("hacer.refused.black_not_wild")
                refuse("hacer.refused.wrong_colour", tile=tile.name, tree=name)
        return tree

    def check(self, move: HacerMove) -> None:
        """Raises IllegalMove with the reason, unless this seat may make the move."""
        if isinstance(move, Add):
            self.tree_for(move).check(move.placed)
        elif isinstance(move, Register):
            self._check_registration(move)
        elif move == DRAW:
            self._check_draw()
        elif move == END and not self.added:
            refuse("hacer.refused.nothing_added")

    def _check_draw(self) -> None:
        if self.added:
            refuse("hacer.refused.draw_after_adding")
        if not self.free_draw:
            if any(self.registrations()):
                refuse("hacer.refused.can_register")
            if any(self.additions()):
                refuse("hacer.refused.can_add")
