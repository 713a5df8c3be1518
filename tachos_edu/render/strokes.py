"""What the faces and the emblems are drawn with, on a 64-unit square."""

from tachos_edu.render.scene import Node, h

INK, WHITE, CREAM, PINK = "#2b2a33", "#ffffff", "#fbe7c6", "#f59aa8"


def oval(fill: str, x: float, y: float, wide: float, high: float = 0) -> Node:
    return h("ellipse", cx=x, cy=y, rx=wide, ry=high or wide, fill=fill)


def shape(fill: str, path: str) -> Node:
    return h("path", d=path, fill=fill, stroke=fill, stroke_width=2)


def line(path: str, colour: str = INK, width: float = 1.6) -> Node:
    return h("path", d=path, fill="none", stroke=colour, stroke_width=width)


def both(*left: Node) -> Node:
    """These parts and their mirror image."""
    return h("g", left, h("g", left, transform="matrix(-1 0 0 1 64 0)"))
