"""A scene as the HTML that a notebook stores: small, and with no style sheet or script.

Code hosts drop `<style>`, and some drop `style` attributes too. So what a picture means is in its
tags and text (a crossed number is `<s>`, a tree is a table), and styles only add colour.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from tachos_edu.render.scene import Child, Node, h

_INK, _SOFT, _CARD, _LINE = "#2b2a33", "#625e6b", "#fffdf7", "#d9cfb8"
_BLUE, _YELLOW, _GREEN, _RED = "#1f5fbf", "#f4b62a", "#1e7a46", "#c8372d"
_PAD = "padding:.4em .6em;border-radius:.6em"
_BOX = f"{_PAD};border:1px solid {_LINE}"
_FELT = f"{_PAD};margin:.3em 0;background:#2f6b5a;color:#fff"
_ROW = "display:flex;flex-wrap:wrap;gap:.4em"
_APART = "display:inline-block;margin-right:1em"
_LARGE = "font-size:1.4em;line-height:1.7;text-align:center"

_UNSEEN = frozenset({"unseen", "icon", "quiet", "tools", "paging", "keypad"})
_TAGS = frozenset(
    {"p", "b", "pre", "h1", "h2", "h3", "details", "summary"}
    | {"table", "thead", "tbody", "tr", "th", "td"}
)
_INLINE = frozenset({"span", "a", "button", "label", "i", "small", "em", "strong"})
_STYLES = {
    "card": f"{_BOX};margin:.3em 0",
    "btn": f"display:inline-block;margin:.15em 0;{_BOX}",
    "prompt": "font-weight:700",
    "caption": "margin:0;font-weight:700",
    "centre": _FELT,
    "forest": f"{_FELT};{_ROW}",
    "sheets": _ROW,
    "players": _ROW,
    "player": _BOX,
    "sheet": f"flex:1 1 12em;{_BOX};background:#fff",
    "active": f"border:2px solid {_BLUE}",
    "numbers": _LARGE,
    "written": _LARGE,
    "step-formula": _LARGE,
    "position": "font-size:1.4em;margin:.3em auto;width:fit-content",
    "hand": f"{_PAD};background:#e3c996;line-height:2.2",
    "token": f"display:inline-block;width:1.7em;border-radius:50%;background:#fff7e0;color:{_INK}",
    "number": "padding:.3em",
    "crossed": "opacity:.5",
    "pick": _APART,
    "zero": _APART,
    "fact": "font-weight:700",
    "laid": "line-height:2.2",
    "why": "display:inline",
    "step-list": f"{_ROW};margin:0;padding:0;list-style:inside decimal",
}
_STEP = f"flex:1 1 15em;{_BOX}"
# Each colour has a shape too, as on the board.
_TILES = {"R": (_RED, "●"), "B": (_BLUE, "■"), "G": (_GREEN, "▲"), "K": ("#26252c", "★")}
_FILLS = {
    "look-0": _BLUE,
    "look-1": _YELLOW,
    "look-2": _GREEN,
    "look-3": _RED,
    "look-4": _SOFT,
    "stand": _LINE,
    "loop": "#efe5cf",
    "weight-0": "#d7e1ed",
    "weight-1": "#fcebc4",
}
_STROKES = {
    "blocks": {"stroke": _CARD},
    "faded": {"opacity": ".35"},
    "wanted": {"stroke-dasharray": "3"},
    "ten-frame": {"stroke-width": "2"},
    "struck-out": {"stroke": _INK, "stroke-width": "2.4"},
    "beam": {"stroke-width": "3.5"},
    "forward": {"stroke": _BLUE, "stroke-width": "2"},
    "back": {"stroke": _RED, "stroke-width": "2"},
    "small": {"font-size": "13"},
}


def _classes(node: Node) -> list[str]:
    return node.attributes.get("class", "").split()


def _shape(node: Node) -> Node:
    attributes = {name: value for name, value in node.attributes.items() if name != "class"}
    if node.tag == "text":
        attributes |= {"fill": _INK, "stroke": "none"}
    for name in _classes(node):
        attributes |= {"fill": _FILLS[name]} if name in _FILLS else _STROKES.get(name, {})
    return replace(node, attributes=attributes)


def _picture(node: Node) -> Node:
    return h(
        "svg",
        (_shape(part) for part in node.children if isinstance(part, Node)),
        viewBox=node.attributes["viewBox"],
        width=300,
        style="display:block;max-width:100%;margin:auto",
        fill="none",
        stroke=_SOFT,
        font_size=17,
        text_anchor="middle",
        role="img",
        aria_label=node.attributes["aria-label"],
    )


def _formula(node: Node) -> Node:
    def run(part: Node | str) -> Child:
        text = part if isinstance(part, str) else part.text
        lit = isinstance(part, Node) and "lit" in _classes(part)
        return [h("mark", text) if lit else text, " "]

    return h("b", (map(run, row.children) for row in node.children if isinstance(row, Node)))


def _tile(node: Node, tag: str) -> Node:
    colour, shape = next(_TILES[name[-1]] for name in _classes(node) if name.startswith("colour-"))
    style = f"padding:.3em;border-radius:.3em;background:{colour};color:#fff"
    return h(tag, shape + node.text, style=style)


def _tree(node: Node) -> Node:
    cells = {
        tuple(map(int, re.findall(r"\d+", tile.attributes["style"]))): _tile(tile, "th")
        for tile in node.children
        if isinstance(tile, Node)
    }
    rows, columns = (range(1, max(places) + 1) for places in zip(*cells, strict=True))
    lines = (
        h("tr", (cells.get((row, column)) or h("td") for column in columns), style="background:0")
        for row in rows
    )
    return h("table", lines, style="margin:auto;border-collapse:separate;border-spacing:2px")


_DRAWN: dict[str, Callable[[Node], Node]] = {
    "maths-picture": _picture,
    "formula": _formula,
    "tree": _tree,
    "tile": lambda node: _tile(node, "b"),
}


def _tag(node: Node, classes: list[str]) -> str:
    if "piece" in classes:
        return "s" if "crossed" in classes else "b"
    if "step-list" in classes:
        return "ol"
    if node.tag in _TAGS:
        return node.tag
    return "span" if node.tag in _INLINE else "div"


def _plain(node: Node | str) -> Child:
    if isinstance(node, str) or "data-markup" in node.attributes:
        return node
    classes = _classes(node)
    if {"hidden", "aria-hidden"} & node.attributes.keys() or _UNSEEN.intersection(classes):
        return None
    if draw := next((_DRAWN[name] for name in classes if name in _DRAWN), None):
        return draw(node)
    if node.tag == "svg":
        return node.attributes.get("aria-label")
    if "piece" in classes:
        # Crossed once, a number of Tachos Rivales is still in play.
        inner = h("span", h("s", node.text) if "once" in classes else node.text).children
    else:
        spaced = ([" ", kept] for child in node.children if (kept := _plain(child)))
        inner = h("span", spaced).children[1:]
    if not inner and node.tag not in ("td", "th"):
        return None
    if "step-card" in classes:
        return h("li", inner, style=_STEP)
    tag, style = _tag(node, classes), ";".join(_STYLES[name] for name in classes if name in _STYLES)
    only_wraps = tag == "span" or (tag == "div" and _is_block(inner))
    if only_wraps and not style:
        return inner
    spans = {name: node.attributes.get(name) for name in ("colspan", "rowspan")}
    return h(tag, inner, on=None, style=style or None, **spans)


def _is_block(inner: list[Node | str]) -> bool:
    return all(part.tag == "div" if isinstance(part, Node) else part == " " for part in inner)


def portable(scene: Node, lang: str) -> str:
    """It lies on a card of its own, so that it reads in a dark theme too."""
    style = f"max-width:44em;{_PAD};background:{_CARD};color:{_INK}"
    return h("div", _plain(scene), lang=lang, style=style).html()
