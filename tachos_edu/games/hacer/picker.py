"""Hacer 10 y 20: tiles from the hand, then a tile of the tree for their line to go through."""

from itertools import permutations

from tachos_edu.core.arithmetic import line_totals
from tachos_edu.games.hacer import BLACK, COLOURS, Add, HacerMove, HacerView, Register, Tile, moves
from tachos_edu.games.hacer.board import DRAW, END, TURN, LineSoFar
from tachos_edu.games.hacer.rules import Hacer10y20
from tachos_edu.games.hacer.slots import Placed, Slot
from tachos_edu.i18n.messages import Message
from tachos_edu.render.board_context import PLAY, Spot
from tachos_edu.screens.picker import Picker

_HANDS = ["R1 R6 R8 B4 B7 G2", "G1 G5 B2 B9 K3 R7"]
_WORDS: dict[HacerMove, Spot] = {moves.DRAW: DRAW, moves.END: END}


class HacerPicker(Picker[HacerView, HacerMove]):
    demonstration = Hacer10y20.position(_HANDS, ["R3 R5 R2"]), "R: R1@1,0 R6@2,0"

    def __init__(self, view: HacerView, last: HacerMove | None = None) -> None:
        super().__init__(view, last)
        self.colour = max(view.trees, key=lambda t: len(t.tiles)).colour if view.trees else "R"
        if isinstance(last, Register | Add):
            self.colour = last.colour
        self.anchor: Spot | None = None
        # Where the picked tiles fit through the anchor; the first is the one shown.
        self.layouts: list[tuple[Slot, Placed]] = []

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(self.view.hand[place] for place in self.places("hand"))

    def pieces(self) -> dict[Spot, Tile]:
        return {Spot("hand", place): tile for place, tile in enumerate(self.view.hand)}

    @staticmethod
    def parts(move: HacerMove) -> tuple[Tile, ...]:
        return move.tiles if isinstance(move, Register | Add) else ()

    def viewpoints(self) -> list[Spot]:
        return [Spot("tab", colour) for colour in COLOURS]

    def buttons(self) -> list[Spot]:
        tree = self.view.tree(self.colour)
        if not self.picked:
            return [END if self.view.added else DRAW]
        if tree is None:
            return [PLAY] if len(self.picked) > 2 else []
        anchors = [Spot("tree", cell) for cell in tree.grid]
        return [*anchors, PLAY, TURN] if self.layouts else anchors

    def draft(self) -> LineSoFar:
        tree, tiles = self.view.tree(self.colour), self.tiles
        slots = [slot for slot, _ in self.layouts] or self._slots(len(tiles) + 1)
        if not (tree and slots):
            return LineSoFar(self.colour, tiles)
        slot, placed = (
            self.layouts[0] if self.layouts else (min(slots, key=lambda s: len(s.line)), ())
        )
        known = [tree.grid[cell] for cell in slot.line if cell in tree.grid]
        known += tiles[: len(slot.empty) - 1]
        digits = tuple(tile.digit for tile in known)
        return LineSoFar(self.colour, tiles, placed, slot.line, len(self.layouts), digits)

    def touch(self, spot: Spot) -> HacerMove | None:
        if spot in (DRAW, END):
            return moves.DRAW if spot == DRAW else moves.END
        if spot == PLAY:
            return Add(self.colour, self.layouts[0][1]) if self.layouts else Register(self.tiles)
        if spot == TURN or spot == self.anchor:
            self.layouts = [*self.layouts[1:], *self.layouts[:1]]
            return None
        if spot.zone == "tree":
            self.anchor = spot
        elif spot.zone == "tab":
            self._look_at(str(spot.place))
        else:
            self.toggle(spot, 4)
            self._follow_tiles()
        self.layouts = self._layouts()
        return self._refused_anyway()

    def _look_at(self, colour: str) -> None:
        if colour != self.colour:
            self.colour, self.anchor = colour, None

    def _follow_tiles(self) -> None:
        colours = [tile.colour for tile in self.tiles if tile.colour != BLACK]
        if not self.picked:
            self.anchor = None
        elif colours:
            self._look_at(colours[0])
        elif not (
            self.view.may_add
            and self.view.tree(self.colour)
            and self.view.suits(self.tiles[0], self.colour)
        ):
            self._look_at(BLACK)

    def _refused_anyway(self) -> Add | None:
        """A line that no sum could make legal goes to the game at once, for its reason."""
        tree = self.view.tree(self.colour)
        if not (tree and self.anchor and isinstance(cell := self.anchor.place, tuple)):
            return None
        suited = all(self.view.suits(tile, self.colour) for tile in self.tiles)
        from_the_middle = not tree.may_hang_from([cell])
        if self.view.may_add and suited and (self.layouts or not from_the_middle):
            return None
        self.anchor, self.layouts = None, []
        below = ((cell[0] + 1 + n, cell[1]) for n in range(len(self.tiles)))
        return Add(self.colour, tuple(zip(below, self.tiles, strict=True)))

    def _slots(self, tiles: int) -> list[Slot]:
        """The room for so many tiles in a line through the anchor."""
        tree, anchor = self.view.tree(self.colour), self.anchor
        if tree is None or anchor is None:
            return []
        return [
            slot for slot in tree.slots if anchor.place in slot.line and len(slot.empty) == tiles
        ]

    def _layouts(self) -> list[tuple[Slot, Placed]]:
        tiles, ranked = self.tiles, []
        for slot in self._slots(len(tiles)):
            # The order of picking is kept, unless a crossing line needs another.
            order = next((o for o in permutations(tiles) if slot.takes(o)), tiles)
            total = slot.laid + sum(tile.digit for tile in tiles)
            good = slot.takes(order) and total in line_totals(len(slot.line))
            # One tile beside a line that is already good is more likely half of a new branch.
            beside = len(tiles) == 1 and slot.laid in line_totals(len(slot.line) - 1)
            if beside and not good and self._slots(2):
                continue
            starts_there = Spot("tree", slot.line[0]) == self.anchor
            rank = (not good, len(slot.line), not starts_there, slot.line)
            ranked.append((rank, slot, tuple(zip(slot.empty, order, strict=True))))
        return [(slot, placed) for _, slot, placed in sorted(ranked, key=lambda row: row[0])]

    def route(self, move: HacerMove) -> list[Spot]:
        if not isinstance(move, Register | Add):
            return [_WORDS[move]] if move in _WORDS else []
        trial, route = HacerPicker(self.view), self.spots_of(move)
        trial.colour = self.colour
        for spot in route:
            trial.touch(spot)
        if trial.colour != move.colour:
            route.append(Spot("tab", move.colour))
            trial.touch(route[-1])
        if isinstance(move, Add) and (tree := self.view.tree(move.colour)):
            old = (cell for cell in tree.line_of(move.placed) if cell in tree.grid)
            route.append(Spot("tree", next(old)))
            trial.touch(route[-1])
            layouts = [placed for _, placed in trial.layouts]
            route += [TURN] * (layouts.index(move.placed) if move.placed in layouts else 0)
        return [*route, PLAY]

    def prompt(self) -> Message:
        if not self.picked:
            what = "more" if self.view.added else "pick" if self.view.may_add else "register"
        elif self.view.tree(self.colour) is None:
            what = "trunk"
        elif not self.view.may_add:
            what = "register_first"
        elif self.layouts or not self.anchor:
            what = "lay" if self.layouts else "aim"
        else:
            what = "one_more" if self.draft().goal else "no_room"
        return Message(f"hacer.prompt.{what}")
