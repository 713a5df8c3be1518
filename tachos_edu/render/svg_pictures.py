"""Pictures of arithmetic, as inline SVG. Each is 300 units wide and about 110 tall."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil
from typing import Any

from tachos_edu.core.pictures import Balance, Hops, Pairs, Picture, TenFrames, TensAndOnes, Towers
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.render.scene import Child, Node, h

WIDTH, HEIGHT, MIDDLE = 300, 110, 150
LOOKS = 5
Drawing = tuple[Message, list[Child]]


@lru_cache(maxsize=64)
def picture(shown: Picture, t: Words) -> Node:
    label, parts = _DRAW[type(shown)](shown)
    box = f"0 0 {WIDTH} {HEIGHT}"
    return h("svg.maths-picture", parts, viewBox=box, role="img", aria_label=t(label))


def _d(*parts: str | float) -> str:
    return " ".join(part if isinstance(part, str) else f"{round(part, 1):g}" for part in parts)


def _path(look: str, outlines: list[str]) -> Node | None:
    return h("path", cls=look, d="".join(outlines)) if outlines else None


def _text(x: float, y: float, number: int | str, look: str = "") -> Node:
    return h("text", str(number).replace("-", "−"), x=_d(x), y=_d(y), cls=look)


def _box(x: float, y: float, width: float, height: float) -> str:
    return _d("M", x, y, "h", width, "v", height, "h", -width, "z")


def _counter(look: int, x: float, y: float, r: float) -> str:
    """A circle, square, triangle, diamond or hexagon, so that colour is never the only clue."""
    if look == 0:
        r = round(r, 1)
        return _d("M", x - r, y, "a", r, r, "0 1 0", 2 * r, 0, "a", r, r, "0 1 0", -2 * r, "0z")
    corners = (
        ((-0.85, -0.85), (0.85, -0.85), (0.85, 0.85), (-0.85, 0.85)),
        ((0, -1), (1.05, 0.85), (-1.05, 0.85)),
        ((0, -1.1), (1.1, 0), (0, 1.1), (-1.1, 0)),
        ((-0.5, -0.9), (0.5, -0.9), (1, 0), (0.5, 0.9), (-0.5, 0.9), (-1, 0)),
    )[look - 1]
    return _d("M", *(n for dx, dy in corners for n in (x + dx * r, y + dy * r)), "z")


def _ten_frames(shown: TenFrames) -> Drawing:
    total = sum(shown.groups)
    count = max(1, ceil((total + shown.missing) / 10))

    def cell_for(across: int) -> float:
        down = ceil(count / across)
        return min(42, (WIDTH + 4) / (5.4 * across), (HEIGHT + 4) / (2.4 * down))

    across = max(range(1, count + 1), key=cell_for)
    cell, down = cell_for(across), ceil(count / across)
    left, top = MIDDLE - (5.4 * across - 0.4) * cell / 2, (HEIGHT - (2.4 * down - 0.4) * cell) / 2
    corners = [
        (left + n % across * 5.4 * cell, top + n // across * 2.4 * cell) for n in range(count)
    ]
    spots = [
        (x + (n % 5 + 0.5) * cell, y + (n // 5 + 0.5) * cell) for x, y in corners for n in range(10)
    ]
    grid = [_d("M", x + n * cell, y, "v", 2 * cell) for x, y in corners for n in range(1, 5)]
    grid += [_d("M", x, y + cell, "h", 5 * cell) for x, y in corners]
    parts: list[Child] = [
        _path("ten-frame", [_box(x, y, 5 * cell, 2 * cell) for x, y in corners]),
        _path("rule", grid),
    ]
    r, kept = cell * 0.34, max(0, total - shown.struck)
    for group, (start, end) in enumerate(pairwise(accumulate(shown.groups, initial=0))):
        look = group % LOOKS
        for extra, some in (
            ("", spots[start : min(end, kept)]),
            (" faded", spots[max(start, kept) : end]),
        ):
            parts.append(_path(f"look-{look}{extra}", [_counter(look, x, y, r) for x, y in some]))
    rings = [_counter(0, x, y, r) for x, y in spots[total : total + shown.missing]]
    strikes = [_d("M", x - r, y + r, "l", 2 * r, -2 * r) for x, y in spots[kept:total]]
    parts += [_path("wanted", rings), _path("struck-out", strikes)]
    key = "frames" + "_missing" * bool(shown.missing) + "_struck" * bool(shown.struck)
    groups = shown.groups or (0,)
    label = Message(
        f"maths.picture.{key}", groups=groups, missing=shown.missing, struck=shown.struck
    )
    return label, parts


def _tens_and_ones(shown: TensAndOnes) -> Drawing:
    tens, ones = divmod(shown.number, 10)
    unit, rod = 8.4, min(17, 200 / max(tens, 1))
    loose = 13 * ceil(ones / 5)
    left = MIDDLE - (tens * rod + (24 if tens and ones else 0) + loose) / 2
    right = left + tens * rod + (24 if tens else 0)
    rods = [
        _box(left + n * rod + 4, 3 + k * unit, unit, unit) for n in range(tens) for k in range(10)
    ]
    cubes = [_box(right + n // 5 * 13 + 2, 78.6 - n % 5 * 13, unit, unit) for n in range(ones)]
    return Message("maths.picture.tens_and_ones", **shown.in_words), [
        _path("look-0 blocks", rods),
        _path("look-1", cubes),
        _text(left + tens * rod / 2, 106, 10 * tens) if tens else None,
        _text(right + loose / 2, 106, ones) if ones or not tens else None,
    ]


def _pan(weights: tuple[int | None, ...], x: float, y: float, look: int) -> Iterator[Child]:
    yield _path("beam", [_d("M", x, y, "v -14 M", x - 62, y - 19, "q 2 5 8 5 h 108 q 6 0 8 -5")])
    size = min(32, 116 / max(len(weights), 1))
    for place, weight in enumerate(weights):
        centre = x + (place - (len(weights) - 1) / 2) * size
        kind = "wanted" if weight is None else f"weight-{look}"
        side = _d(size - 3)
        left, top = _d(centre - size / 2 + 1.5), _d(y - 14 - size)
        yield h("rect", cls=kind, width=side, height=side, rx=5, x=left, y=top)
        small = "small" if size < 24 else ""
        yield _text(
            centre,
            y - 15.5 - size / 2 + (4 if small else 6),
            "?" if weight is None else weight,
            small,
        )


def _balance(shown: Balance) -> Drawing:
    # With an empty box the beam stays level, as the "=" says, whatever the box should hold.
    if None in (*shown.left, *shown.right):
        key, tilt = "open", 0
    else:
        lead = sum(n or 0 for n in shown.left) - sum(n or 0 for n in shown.right)
        key, tilt = ("left", 13) if lead > 0 else ("right", -13) if lead < 0 else ("level", 0)
    left, right = (
        tuple(Message("maths.picture.box") if n is None else n for n in pan or (0,))
        for pan in (shown.left, shown.right)
    )
    return Message(f"maths.picture.balance_{key}", left=left, right=right), [
        _path("stand", [_d("M", MIDDLE, 70, "l 20 34 h -40 z")]),
        _path("beam", [_d("M", 70, 70 + tilt, "L", 230, 70 - tilt)]),
        _path("look-1", [_counter(0, MIDDLE, 70, 5)]),
        _pan(shown.left, 70, 70 + tilt, 0),
        _pan(shown.right, 230, 70 - tilt, 1),
    ]


def _towers(shown: Towers) -> Drawing:
    heights, floor = shown.heights, 74 if shown.players else 88
    unit = min(16, (floor - 4) / max((*heights, 1)))
    pitch = min(110 if shown.players else 64, 280 / max(len(heights), 1))
    width, left = min(34, pitch * 0.7), MIDDLE - pitch * (len(heights) - 1) / 2
    parts: list[Child] = []
    for place, height in enumerate(heights):
        x = left + place * pitch
        # Blocks too thin to count are drawn as one bar.
        blocks = [(k + 1, 1) for k in range(height)] if unit >= 3.5 else [(height, height)]
        outlines = [_box(x - width / 2, floor - top * unit, width, n * unit) for top, n in blocks]
        look = f"look-{place % LOOKS} blocks"
        if shown.players:
            (name, ink), room = shown.players[place], int(pitch / 8)
            look += f" inked ink-{ink}"
            parts.append(
                _text(x, 106, name if len(name) <= room else f"{name[: room - 1]}…", "small")
            )
        parts += [_path(look, outlines), _text(x, floor + 18, height)]
    parts.append(_path("axis", [_d("M", left - pitch / 2, floor, "h", pitch * len(heights))]))
    owned = tuple(f"{name}: {n}" for (name, _), n in zip(shown.players, heights, strict=False))
    return Message("maths.picture.towers", heights=owned or heights), parts


def _pairs(shown: Pairs) -> Drawing:
    pairs, alone = divmod(shown.total, 2)
    rows = 1 if pairs + alone <= 15 else 2
    across = max(1, ceil((pairs + alone) / rows))
    pitch = min(40 if rows == 1 else 24, 294 / across)
    r, loops, dots, odd = pitch * 0.3, [], [], []
    for n in range(pairs + alone):
        x = MIDDLE + (n % across - (across - 1) / 2) * pitch
        y = HEIGHT / 2 + (n // across - (rows - 1) / 2) * pitch * 2.1
        if n == pairs:
            odd.append(_counter(1, x, y + pitch * 0.4, r))
            continue
        dots += [_counter(0, x, y + way * pitch * 0.4, r) for way in (-1, 1)]
        w, side = round(pitch * 0.43, 1), round(pitch * 0.8, 1)
        turn = ("a", w, w, "0 0 1")
        loops.append(_d("M", x - w, y - side / 2, *turn, 2 * w, "0 v", side, *turn, -2 * w, "0z"))
    label = Message(f"maths.picture.{'pairs_and_one' if alone else 'pairs'}", count=pairs)
    nothing = None if shown.total else _text(MIDDLE, 60, 0)
    return label, [_path("loop", loops), _path("look-0", dots), _path("look-1", odd), nothing]


def _hops(shown: Hops) -> Drawing:
    stops = list(accumulate(shown.hops, initial=shown.start))
    low = min(0, *stops)
    high = max(low + 5, 0, *stops)
    line, unit = 52, 268 / (high - low)

    def at(number: int) -> float:
        return 16 + (number - low) * unit

    marks = (n for n in range(low, high + 1) if unit >= 5 or n % 10 == 0)
    ticks = [_d("M", at(n), line - 3, "v 6") for n in marks]
    parts: list[Child] = [_path("axis", [_d("M 6", line, "h 288"), *ticks])]
    # Forward hops arch high and backward ones low, under the numbers, so that they never cross.
    for start, hop in zip(stops, shown.hops, strict=False):
        if not hop:
            continue
        a, b = at(start), at(start + hop)
        y, way = (line - 5, -1) if hop > 0 else (line + 24, 1)
        rise = way * min(24 if hop > 0 else 15, 6 + abs(b - a) / 4)
        arc = _d("M", a, y, "C", a, y + rise * 1.3, b, y + rise * 1.3, b, y + way * 3)
        head = _d("M", b - 3.5, y + way * 5, "L", b, y, b + 3.5, y + way * 5)
        kind = "forward" if hop > 0 else "back"
        label_y = y + rise + (-4 if hop > 0 else 14)
        parts += [
            _path(f"hop {kind}", [arc, head]),
            _text((a + b) / 2, label_y, f"{hop:+}", "small"),
        ]
    named: list[int] = []
    for number in (stops[-1], *stops, 0):
        if all(abs(number - other) * unit >= 18 for other in named):
            named.append(number)
            parts.append(_text(at(number), line + 20, number, "small"))
    parts.append(_path("look-0", [_counter(0, at(stops[0]), line, 4)]))
    parts.append(_path("look-1", [_counter(3, at(stops[-1]), line, 6)]))
    hops = tuple(f"{hop:+}".replace("-", "−") for hop in shown.hops) or (0,)
    return Message("maths.picture.hops", start=shown.start, hops=hops, end=stops[-1]), parts


_DRAW: dict[type, Callable[[Any], Drawing]] = {
    TenFrames: _ten_frames,
    TensAndOnes: _tens_and_ones,
    Balance: _balance,
    Towers: _towers,
    Pairs: _pairs,
    Hops: _hops,
}
