"""What a child handles, in a lesson or by itself: counters, frames, stones, blocks and scales."""

from collections.abc import Iterable, Sequence

from tachos_edu.render.scene import Attribute, Child, Node, Tap, h


def piece(kind: str, label: str, on: Tap | None, *face: Child, **more: Attribute) -> Node:
    """Something to tap. Out of play it stays a button, so that the focus is handed on."""
    return h(
        f"button.piece.{kind}",
        face,
        on=on,
        aria_label=label,
        aria_disabled=on is None or None,
        tabindex=None if on else -1,
        **more,
    )


def counter(look: int) -> Node:
    """Blue and round, or yellow and square, as in the pictures."""
    return h(f"i.counter.counter-{look}")


def ten_cells(cells: Iterable[Child]) -> Node:
    return h("div.ten-cells", cells)


def stone(number: int, here: bool) -> Child:
    """The face of a stone on a number line, with the counter that stands on it."""
    return [here and counter(0), h("b", str(number).replace("-", "−"))]


def cubes(count: int) -> Child:
    """The face of a rod, which has ten, or of a heap."""
    return (h("i") for _ in range(count))


def mat(*places: tuple[str, Child]) -> Node:
    """A column for each place value: its caption and its blocks."""
    return h("div.mat", (h("div", h("p.caption", caption), blocks) for caption, blocks in places))


def scales(left: Child, right: Child, lead: int, signs: Sequence[str] = ("", "")) -> Node:
    """The heavier pan sinks, further for a greater `lead` of the left one."""
    tilt = 0 if lead == 0 else (1 if lead > 0 else -1) * min(2 + abs(lead), 7)
    pans = (
        h(f"div.dish.{side}", h("div.load", load), h("b.plate", sign))
        for side, load, sign in zip(("left", "right"), (left, right), signs, strict=True)
    )
    return h("div.scales", h("i.foot"), h("i.arm"), pans, style=f"--tilt:{tilt}")
