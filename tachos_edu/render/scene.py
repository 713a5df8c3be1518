"""A scene: a tree of elements, some of which may be tapped.

Text is only ever a text node, so what a user typed cannot become markup.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from html import escape
from typing import Concatenate, ParamSpec, TypeAlias

P = ParamSpec("P")
_VOID = frozenset({"input", "br", "img", "hr"})


@dataclass(frozen=True, slots=True)
class Tap:
    """Something that the page may ask for. The browser only learns its name."""

    action: str
    target: str
    run: Callable[..., object]
    # An entry also carries what was typed, or the chosen file.
    takes_value: bool = False


def _target(args: Iterable[object]) -> str:
    return ",".join(str(arg) for arg in args if not callable(arg))


def tap(handler: Callable[P, object], /, *args: P.args, **kwargs: P.kwargs) -> Tap:
    """A tap that calls `handler(*args)`. The arguments name it, so they must not be secret."""
    name = getattr(handler, "__name__", "tap")
    return Tap(name, _target(args), partial(handler, *args, **kwargs))


def entry(handler: Callable[Concatenate[str, P], object], /, *args: P.args, **kw: P.kwargs) -> Tap:
    """A tap that calls `handler(typed_text, *args)`."""
    name = getattr(handler, "__name__", "entry")
    return Tap(name, _target(args), lambda value: handler(value, *args, **kw), takes_value=True)


Attribute: TypeAlias = str | int | float | bool | None


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str]
    children: list["Node | str"]
    tap: Tap | None = None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            if isinstance(child, Node):
                yield from child.walk()

    @property
    def text(self) -> str:
        parts = [child if isinstance(child, str) else child.text for child in self.children]
        return " ".join(filter(None, parts))

    def html(self) -> str:
        """The same tree as markup that nothing drives."""
        if "data-markup" in self.attributes:
            return f"<div data-markup>{self.attributes['data-markup']}</div>"
        shown = (item for item in self.attributes.items() if item[0] != "key")
        opening = self.tag + "".join(f' {name}="{escape(value)}"' for name, value in shown)
        if self.tag in _VOID:
            return f"<{opening}>"
        inner = "".join(escape(c) if isinstance(c, str) else c.html() for c in self.children)
        return f"<{opening}>{inner}</{self.tag}>"


Child: TypeAlias = "Node | str | int | bool | Iterable[Child] | None"


def _collect(children: Iterable[Child], into: list[Node | str]) -> list[Node | str]:
    for child in children:
        if isinstance(child, (Node, str)):
            into.append(child)
        elif child is None or isinstance(child, bool):
            continue
        elif isinstance(child, int):
            into.append(str(child))
        else:
            _collect(child, into)
    return into


@lru_cache(maxsize=2048)
def _tag_and_classes(selector: str) -> tuple[str, str]:
    tag, *classes = selector.split(".")
    return tag or "div", " ".join(classes)


@cache
def _hyphenated(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def h(selector: str, /, *children: Child, on: Tap | None = None, **attributes: Attribute) -> Node:
    """An element: `h("button.tile.picked", 7, on=tap(self.pick, 3), aria_label="7")`.

    Underscores in attribute names become hyphens, and `cls` adds classes. None is left out, as
    is False outside `aria_*`. `key` keeps an element alive when its siblings change.
    """
    tag, classes = _tag_and_classes(selector)
    if extra := attributes.pop("cls", None):
        classes = f"{classes} {extra}" if classes else str(extra)
    named = {"class": classes} if classes else {}
    if tag == "button":
        # Or inside a form it would send the form.
        named["type"] = "button"
    for name, value in attributes.items():
        if isinstance(value, bool):
            value = str(value).lower() if name.startswith("aria_") else "" if value else None
        if value is not None:
            named[_hyphenated(name)] = str(value)
    return Node(tag, named, _collect(children, []), on)


def markup(html: str) -> Node:
    """HTML or SVG that a notebook's own code drew. Never for text that somebody typed."""
    return h("div", data_markup=html, key="markup")


def flags(**classes: object) -> str:
    """The class names whose condition holds: `flags(picked=True, spent=False)`."""
    return " ".join(name.replace("_", "-") for name, holds in classes.items() if holds)
