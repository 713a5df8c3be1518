"""Animals by which a child who cannot read says who they are, and robots. Each is 64 units square.

A face's id is stored with the child, and `who.face.ID` is its name.
"""

from functools import cache

from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Node, h
from tachos_edu.render.strokes import CREAM, INK, PINK, WHITE, both, line, oval, shape


def _eyes(x: float = 24, y: float = 33) -> Node:
    shine = (oval(WHITE, at + 0.9, y - 1, 0.95) for at in (x, 64 - x))
    return h("g", both(oval(INK, x, y, 2.7, 3)), shine)


def _snout(y: float = 39, nose: str = INK) -> Node:
    return h("g", both(line(f"M32 {y}v3q-2 4-5.5 1")), oval(nose, 32, y, 3, 2.2))


def _cheeks(x: float = 18, y: float = 41) -> Node:
    return both(oval(PINK, x, y, 3.2, 2.2))


@cache
def _drawings() -> dict[str, tuple[str, list[Node]]]:
    """Each face's background, and its parts from back to front."""
    mane = (
        h("g", oval("#b5561c", 32, 14, 8.5), transform=f"rotate({turn} 32 33)")
        for turn in range(0, 360, 36)
    )
    return {
        "fox": ("#d6ecff", [
            both(shape("#ec7424", "M13 30L14 11l15 10z"), shape(INK, "M17 21v-5l4 3z")),
            shape("#ec7424", "M9 36q4-18 23-18t23 18Q44 50 32 53 20 50 9 36z"),
            both(shape(WHITE, "M10 37q15-2 22 11v5Q19 50 10 37z")),
            _eyes(23, 33), oval(INK, 32, 48, 3.4, 2.6),
        ]),
        "cat": ("#ffe28f", [
            both(shape("#8d94a6", "M14 30L14 12l15 9z"), shape(PINK, "M18 23v-5l4 3z")),
            oval("#8d94a6", 32, 36, 21, 17), oval(WHITE, 32, 44, 9, 7),
            line("M32 21v5M27 22l1 3M37 22l-1 3", "#565d70", 2), _eyes(23, 34),
            _snout(40, "#e8637c"), both(line("M19 40L7 38M19 44L8 46", width=1.2)),
        ]),
        "dog": ("#c5ebc9", [
            oval(CREAM, 32, 34, 17, 19), oval("#d9a05b", 40, 30, 6, 7),
            both(shape("#8a5228", "M22 17Q9 15 7 35q2 10 8 5 1-14 7-23z")),
            oval("#f0647e", 32, 47, 3.4, 4.6), oval(CREAM, 32, 41, 7, 3), _eyes(24, 31),
            _snout(),
        ]),
        "rabbit": ("#b9a4ec", [
            both(oval(WHITE, 24, 19, 5.5, 14), oval(PINK, 24, 19, 2.4, 9.5)),
            oval(WHITE, 32, 42, 18, 15), _eyes(24, 39), _cheeks(19.5, 46), _snout(44, "#e8637c"),
        ]),
        "bear": ("#ffd9b0", [
            both(oval("#93592f", 16, 19, 7.5), oval("#e3b383", 16, 19, 3.8)),
            oval("#93592f", 32, 35, 21, 19), oval("#f0cfa3", 32, 42, 10, 8), _eyes(23, 31),
            _snout(),
        ]),
        "panda": ("#7fcf94", [
            both(oval(INK, 16, 19, 7.5)), oval(WHITE, 32, 35, 21, 19),
            both(oval(INK, 23, 33, 5.5, 6.5), oval(WHITE, 24, 32.5, 2.4)),
            both(oval(INK, 24.3, 32.7, 1.4)), _cheeks(17, 43), _snout(41),
        ]),
        "frog": ("#ffd3e0", [
            both(oval("#55b043", 20, 22, 9)), oval("#55b043", 32, 38, 24, 16),
            both(oval(WHITE, 20, 22, 5.8)), _eyes(20.5, 22), _cheeks(15, 38),
            line("M21 39q11 11 22 0", width=2), both(oval(INK, 29.5, 33, 0.9)),
        ]),
        "owl": ("#2f4a86", [
            both(shape("#b88458", "M14 28L13 13l15 6z")), oval("#b88458", 32, 36, 21, 20),
            both(oval(CREAM, 23, 32, 9.5), oval("#f4b62a", 23, 32, 5.4)), _eyes(23, 32),
            shape("#ec7424", "M29.5 38h5L32 43z"),
            line("M23 48q3 4 6 0 3 4 6 0 3 4 6 0", CREAM),
        ]),
        "lion": ("#bfeeea", [
            *mane, both(oval("#f7c14b", 19, 21, 4.5)), oval("#f7c14b", 32, 34, 17, 16),
            oval(CREAM, 32, 41, 8.5, 6.5), _eyes(25, 31), _snout(38, "#7a3a14"),
        ]),
        "pig": ("#8fd0f5", [
            both(shape("#ee7f98", "M14 28Q10 17 13 14q9 0 14 6z")),
            oval("#fbb9c6", 32, 35, 21, 18), oval("#ee7f98", 32, 39, 8.5, 6),
            both(oval("#8f2f49", 29, 39, 1.4, 2.2)), _eyes(22, 31), line("M28 48q4 2.5 8 0"),
        ]),
        "penguin": ("#ff9f8a", [
            oval("#283248", 32, 34, 22, 21), both(oval(WHITE, 24, 34, 9.5, 11)),
            oval(WHITE, 32, 43, 15, 10), _eyes(), _cheeks(19.5, 41),
            shape("#f59a1c", "M27.5 39q4.5-2 9 0L32 44z"),
        ]),
        "elephant": ("#f3f0a8", [
            both(oval("#7f9cc9", 15, 31, 11, 14), oval("#f5c3cf", 14.5, 31, 6.5, 9)),
            oval("#9db7e0", 32, 31, 16), line("M32 38v11q1 8 9 4", "#9db7e0", 8),
            line("M30 40h4M30 44h4", "#6783b3", 1.3), _eyes(25, 30),
        ]),
    }  # fmt: skip


FACES = tuple(_drawings())


@cache
def face(name: str) -> Node:
    background, parts = _drawings()[name]
    return h("svg.animal", oval(background, 32, 32, 32), parts, viewBox="0 0 64 64")


def _box(fill: str, x: float, y: float, wide: float, high: float, corner: float) -> Node:
    return h("rect", x=x, y=y, width=wide, height=high, rx=corner, fill=fill)


@cache
def robot_face(level: int) -> Node:
    """From a round beginner to a crowned champion."""
    gold, glow = "#f4b62a", "#7ff0e0"
    background, parts = (
        ("#d9f2c9", [
            line("M32 20v-8", "#3d8b4f", 2.4), oval(gold, 32, 10, 4),
            both(oval("#3d8b4f", 12, 38, 4, 6)), oval("#6cc47a", 32, 37, 20, 18),
            both(oval(WHITE, 24, 34, 6.5), oval(INK, 25, 35, 3.2)), _cheeks(18, 43),
            line("M27 45q5 5 10 0", width=2.2),
        ]),
        ("#cfe8ff", [
            both(line("M24 19l-4-8", "#2a62b0", 2.4), oval("#ee6a5a", 19.5, 10, 3)),
            _box("#2a62b0", 8, 30, 48, 12, 3), _box("#5b9df0", 12, 18, 40, 35, 8),
            both(_box(WHITE, 18, 25, 11, 11, 3), oval(INK, 24, 31, 2.8)),
            _box(WHITE, 22, 41, 20, 7, 3.5), line("M28.5 41v7M35.5 41v7", "#2a62b0", 1.3),
        ]),
        ("#ffe2c2", [
            shape(gold, "M35 5l-7 9h5l-2 6 8-9h-5z"), _box("#b8480f", 7, 29, 50, 13, 4),
            shape("#f08a3c", "M20 20h24l8 8v16l-9 10H21l-9-10V28z"), _box(INK, 16, 27, 32, 12, 6),
            both(line("M21 34q3.5-5 7 0", glow, 2.4)), line("M26 46q7 4 13-2", width=2.2),
        ]),
        ("#e6d9fa", [
            shape(gold, "M20 21l-2-11 8 5 6-8 6 8 8-5-2 11z"), _box("#54308f", 7, 31, 50, 13, 4),
            _box("#8a5cd6", 12, 21, 40, 33, 10), _box(INK, 16.5, 26, 31, 22, 7),
            both(shape(glow, "M25 30l3.5 4-3.5 4-3.5-4z")), line("M27 42q5 4 10 0", glow, 2),
        ]),
    )[level - 1]  # fmt: skip
    return h("svg.animal", oval(background, 32, 32, 32), parts, viewBox="0 0 64 64")


def avatar(picture: str, name: str = "", ink: int = 0) -> Node:
    """A child's face. With none that is known, their initial on one of the six inks."""
    if picture in FACES:
        return h("span.avatar", face(picture), aria_hidden=True)
    return h(f"span.avatar.ink-{ink % 6}", name[:1].upper() or icon("person"), aria_hidden=True)
