"""Writes the format that tachos_edu.solver.table reads."""

import json
import zlib
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tachos_edu.solver.table import HEADER, MAGIC, VERSION

Values = NDArray[np.int8]


class Grid(NamedTuple):
    """`values[y, x]` is 1, 0 or -1 for the player to move. Labels ascend."""

    key: int
    rows: Sequence[int]
    columns: Sequence[int]
    values: Values


def pack_grids(grids: Iterable[Grid], per_byte: int, page_size: int) -> bytes:
    labels: list[int] = []
    places: dict[tuple[int, ...], int] = {}

    def place(axis: Sequence[int]) -> tuple[int, int]:
        if axis == range(len(axis)):
            return -1, len(axis)
        if tuple(axis) not in places:
            places[tuple(axis)] = len(labels)
            labels.extend(axis)
        return places[tuple(axis)], len(axis)

    cells, entries = bytearray(), []
    for grid in grids:
        entries.append([grid.key, len(cells), *place(grid.rows), *place(grid.columns)])
        cells += _two_bits_each(grid.values, per_byte)
    return _file({"per_byte": per_byte, "grids": entries}, labels, bytes(cells), page_size)


def pack_diagram(values: Values, base: int, page_size: int) -> bytes:
    """`values` has a power of `base` entries; the first digit of an index is the root's."""
    nodes = [(0,) * base] * 3
    numbers: dict[bytes, int] = {}
    shared: dict[tuple[int, ...], int] = {}

    def node_for(branch: Values) -> int:
        # Only small branches repeat often enough to be worth remembering whole.
        key = branch.tobytes() if len(branch) <= base**3 else None
        if key in numbers:
            return numbers[key]
        parts = branch.reshape(base, -1)
        links = tuple((branch + 1).tolist() if len(branch) == base else map(node_for, parts))
        node = shared.setdefault(links, len(nodes))
        if node == len(nodes):
            nodes.append(links)
        if key:
            numbers[key] = node
        return node

    root = node_for(values)
    links = np.array(nodes, "<u4").ravel()
    links = np.pad(links, (0, -len(links) % (page_size // 3)))
    planes = links.view(np.uint8).reshape(-1, page_size // 3, 4)[:, :, :3].transpose(0, 2, 1)
    return _file({"root": root, "base": base}, [], planes.tobytes(), page_size)


def _file(index: dict[str, object], labels: list[int], cells: bytes, page_size: int) -> bytes:
    starts = range(0, len(cells), page_size)
    pages = [zlib.compress(cells[start : start + page_size], 9) for start in starts]
    index = {**index, "page_size": page_size, "page_starts": [0, *accumulate(map(len, pages))]}
    parts = json.dumps(index, separators=(",", ":")).encode(), np.array(labels, "<i8").tobytes()
    head = [zlib.compress(part, 9) for part in parts]
    return b"".join([MAGIC, HEADER.pack(VERSION, *map(len, head)), *head, *pages])


def _two_bits_each(values: Values, per_byte: int) -> bytes:
    """Each row starts on a byte, so that like rows compress against each other."""
    packed = np.zeros((len(values), -(-values.shape[1] // per_byte)), np.int8)
    for place in range(per_byte):
        part = values[:, place::per_byte]
        packed[:, : part.shape[1]] |= (part + 1) << 2 * place
    return packed.tobytes()
