"""The shipped values, unpacked one small page at a time.

A file is MAGIC, a HEADER, then zlib streams: a JSON index, the labels, and the pages.
Values are for the player to move, and are stored plus one.
"""

import json
import struct
import sys
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

MAGIC = b"TACHOS-TABLE"
VERSION = 1
HEADER = struct.Struct("<HII")  # version, bytes of index, bytes of labels


class Paged:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC + VERSION.to_bytes(2, "little")):
            raise ValueError(f"not a solver table of version {VERSION}")
        _, index_size, labels_size = HEADER.unpack_from(data, len(MAGIC))
        body = memoryview(data)[len(MAGIC) + HEADER.size :]
        self.index: dict[str, Any] = json.loads(zlib.decompress(body[:index_size]))
        self.labels = array("q", zlib.decompress(body[index_size : index_size + labels_size]))
        if sys.byteorder == "big":
            self.labels.byteswap()
        self._pages = body[index_size + labels_size :]
        self._starts: list[int] = self.index.pop("page_starts")

    def __len__(self) -> int:
        return len(self._starts) - 1

    def unpack(self, page: int) -> bytes:
        return zlib.decompress(self._pages[self._starts[page] : self._starts[page + 1]])


# About 2 MB: enough that valuing every reply of a position unpacks no page twice.
_page = lru_cache(maxsize=128)(Paged.unpack)


class Grids(Paged):
    """Grids of values with labelled rows and columns, two bits a value. A position that lacks its
    grid, row or column is not found, so it is never taken for another."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._grids: dict[int, list[int]] = {key: rest for key, *rest in self.index["grids"]}

    def get(self, grid: int, row: int, column: int) -> int | None:
        if grid not in self._grids:
            return None
        start, rows_at, rows, columns_at, columns = self._grids[grid]
        y, x = self._find(row, rows_at, rows), self._find(column, columns_at, columns)
        if y is None or x is None:
            return None
        per_byte: int = self.index["per_byte"]
        byte, place = divmod(x, per_byte)
        row_size = -(-columns // per_byte)
        page, offset = divmod(start + y * row_size + byte, int(self.index["page_size"]))
        return (_page(self, page)[offset] >> 2 * place & 3) - 1

    def _find(self, label: int, at: int, count: int) -> int | None:
        if at < 0:  # labels that are just 0, 1, 2... are not stored
            return label if 0 <= label < count else None
        place = bisect_left(self.labels, label, at, at + count)
        return place - at if place < at + count and self.labels[place] == label else None


class Diagram(Paged):
    """A tree with one level for each digit of a position, whose equal branches are stored once.

    Nodes 0 to 2 are the values. A page holds its links' low bytes, then middle, then high.
    """

    def get(self, digits: Iterable[int]) -> int:
        node: int = self.index["root"]
        links = self.index["page_size"] // 3
        for digit in digits:
            page, offset = divmod(node * self.index["base"] + digit, links)
            node = int.from_bytes(_page(self, page)[offset::links], "little")
        return node - 1


@cache
def grids(file: Path) -> Grids:
    return Grids(file.read_bytes())


@cache
def diagram(file: Path) -> Diagram:
    return Diagram(file.read_bytes())
