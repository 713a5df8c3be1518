"""The QR code that takes a tablet to the class."""

from functools import lru_cache

import segno

from tachos_edu.render.scene import Node, h

_MARGIN = 4


@lru_cache(maxsize=4)
def _path(url: str) -> tuple[str, int]:
    rows = segno.make_qr(url, error="m").matrix
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return "".join(dark), len(rows)


def picture(url: str, label: str) -> Node:
    path, size = _path(url)
    box = f"{-_MARGIN} {-_MARGIN} {size + 2 * _MARGIN} {size + 2 * _MARGIN}"
    return h("svg.class-qr", h("path", d=path), viewBox=box, role="img", aria_label=label)


def print_code(url: str) -> None:
    segno.make_qr(url, error="m").terminal(compact=True)
