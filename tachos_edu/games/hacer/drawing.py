"""Tiles, and the trees that they make."""

from collections.abc import Mapping
from typing import NamedTuple

from tachos_edu.games.hacer import Cell, Tile, Tree
from tachos_edu.games.hacer.tiles import read_tiles
from tachos_edu.i18n import Words
from tachos_edu.render.board_context import BoardContext, Spot
from tachos_edu.render.scene import Attribute, Node, h


def tile(
    context: BoardContext,
    spot: Spot | None,
    shown: Tile,
    kind: str = "",
    *,
    face_down: bool = False,
    **more: Attribute,
) -> Node:
    """Its colour's shape comes from the style sheet."""
    kinds = f"tile.colour-{shown.colour}" + (kind and f".{kind}")
    if face_down:
        return context.piece(spot, kinds, context.t("hacer.face_down"), "?", **more)
    return context.piece(spot, kinds, context.t(shown.name), shown.digit, **more)


class Tiles(NamedTuple):
    """A line to look at in a lesson, in notation."""

    names: str

    def drawn(self, t: Words) -> Node:
        tiles = (
            h(f"span.piece.tile.colour-{x.colour}", x.digit, role="img", aria_label=t(x.name))
            for x in read_tiles(self.names)
        )
        return h("div.laid", tiles)


def _bounds(cells: list[Cell]) -> tuple[int, int, int, int]:
    rows, columns = [row for row, _ in cells], [column for _, column in cells]
    top, left = min(rows), min(columns)
    return top, left, max(rows) - top + 1, max(columns) - left + 1


def grid(
    context: BoardContext,
    tree: Tree,
    ghosts: Mapping[Cell, Tile] | None = None,
    line: tuple[Cell, ...] = (),
    face_down: Cell | None = None,
) -> Node:
    """A tree, with the tiles that are about to be laid on it and the line that they would make."""
    shown = {**tree.grid, **(ghosts or {})}
    top, left, rows, columns = _bounds(list(shown))
    pieces = []
    for (row, column), laid in sorted(shown.items()):
        cell, ghost = (row, column), (row, column) not in tree.grid
        kind = "ghost" if ghost else "in-line" if cell in line else ""
        node = tile(
            context,
            None if ghost else Spot("tree", cell),
            laid,
            kind,
            face_down=cell == face_down,
            key=f"{row},{column}",
            style=f"grid-area:{row - top + 1}/{column - left + 1}",
            data_follow=bool(line) and cell == line[1],
        )
        node.attributes["aria-label"] = context.t(
            "hacer.at",
            tile=node.attributes["aria-label"],
            row=row - top + 1,
            column=column - left + 1,
        )
        pieces.append(node)
    return h(
        "div.tree",
        pieces,
        style=f"--rows:{rows};--columns:{columns}",
        role="group",
        aria_label=context.t(f"hacer.tree.{tree.colour}"),
        key=tree.colour,
    )


def outline(tree: Tree | None) -> Node:
    """A tree's shape, small."""
    cells = list(tree.grid) if tree else [(0, 0), (0, 1), (0, 2)]
    top, left, rows, columns = _bounds(cells)
    squares = "".join(f"M{(c - left) * 9} {(r - top) * 9}h8v8h-8z" for r, c in cells)
    box = f"-1 -1 {columns * 9 + 1} {rows * 9 + 1}"
    return h("svg.outline", h("path", d=squares), viewBox=box, aria_hidden=True)


def tree_text(tree: Tree) -> list[str]:
    top, left, rows, columns = _bounds(list(tree.grid))
    across = range(left, left + columns)
    lines = ["    " + "".join(f"{column:>3}" for column in across)]
    for row in range(top, top + rows):
        lines.append(f"{row:>4}" + "".join(f"{tree.grid.get((row, c), '·')!s:>3}" for c in across))
    return lines
