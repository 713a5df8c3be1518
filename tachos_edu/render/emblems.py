"""Round pictures by which a child who cannot read tells lessons and pages apart."""

from functools import cache

from tachos_edu.render.scene import Node, h
from tachos_edu.render.strokes import CREAM, INK, PINK, WHITE, both, line, oval, shape

_BLUE, _YELLOW, _RED, _GREEN, _BROWN = "#2f74d8", "#f9bf2f", "#e2503f", "#3fa34d", "#a8672f"


def _smile(x: float, y: float, colour: str = INK) -> Node:
    eyes = oval(colour, x - 3.5, y, 1.4, 1.7), oval(colour, x + 3.5, y, 1.4, 1.7)
    return h("g", eyes, line(f"M{x - 3.5} {y + 4}q3.5 4 7 0", colour))


def _sparkle(x: float, y: float, colour: str = _YELLOW) -> Node:
    return shape(colour, f"M{x} {y - 3}q0 3 3 3-3 0-3 3 0-3-3-3 3 0 3-3z")


def _sock(x: float, colour: str) -> Node:
    foot = line(f"M{x} 20v19l-6 7", colour, 11)
    return h(
        "g", foot, shape(WHITE, f"M{x - 5} 14h10v5h-10z"), line(f"M{x - 4} 26h8m-8 5h8", WHITE)
    )


@cache
def _drawings() -> dict[str, tuple[str, list[Node]]]:
    """Each emblem's background, and its parts from back to front."""
    eggs = (
        oval(WHITE if n < 8 else _YELLOW, 14 + n % 5 * 9, 26.5 + n // 5 * 11, 3.6, 4.5)
        for n in range(10)
    )
    ray = line("M32 6v5", "#f08a1d", 3.5)
    rays = (h("g", ray, transform=f"rotate({turn} 32 32)") for turn in range(0, 360, 30))
    return {
        "flag": ("#d6ecff", [
            line("M22 52V13", _BROWN, 3), shape(_RED, "M24 14l24 9-24 9z"),
        ]),
        "friends": ("#ffe3ea", [
            line("M16 44v7M23 44v7M41 44v7M48 44v7M28 38l4 3 4-3", width=2.2),
            oval(_BLUE, 19, 35, 11), shape(_YELLOW, "M36 26h18v18H36z"),
            _smile(19, 33, WHITE), _smile(45, 33),
            both(shape(_RED, "M32 20q-9-6-5-9 3-2 5 2z")),
        ]),
        "eggs": ("#c9edf2", [shape(_BROWN, "M9 20h46v24H9z"), *eggs]),
        "ice_cream": ("#d9d0fa", [
            shape("#e0a552", "M22 36h20L32 58z"), line("M26 41l9 8M38 41l-9 8", _BROWN, 1.2),
            oval("#8a5228", 32, 17, 9), oval("#f5789a", 24, 29, 9), oval(WHITE, 40, 29, 9),
            oval(_RED, 34, 8, 2.8),
        ]),
        "scales": ("#d2f0cd", [
            shape(_BROWN, "M32 36l8 16H24z"), line("M11 37h42", width=3), oval(_YELLOW, 32, 37, 3),
            shape(_BLUE, "M12 23h11v11H12z"), shape(_RED, "M41 23h11v11H41z"),
            line("M28 17h8M28 22h8", width=2.4),
        ]),
        "crocodile": ("#fff0b3", [
            shape(WHITE, "M32 30l4 2 2-5 4 2 2-5 4 2 1-6zM32 38l4-2 2 4 4-2 2 4 4-2 1 6z"),
            line("M49 18L19 33l30 15", _GREEN, 8), oval(_GREEN, 18, 33, 10),
            oval(_GREEN, 22, 22, 6), oval(WHITE, 22, 22, 3.8), oval(INK, 23, 22, 1.8),
        ]),
        "blocks": ("#ffdcc2", [
            shape(_BLUE, "M17 13h6v38h-6zM28 13h6v38h-6z"),
            line("".join(f"M16 {y}h8m3 0h8" for y in range(16, 52, 4)), WHITE, 0.7),
            shape(_RED, "M41 46h5v5h-5zM41 37h5v5h-5zM41 28h5v5h-5z"),
        ]),
        "magic_hat": ("#5b46a8", [
            shape(INK, "M22 36h20l1 17H21z"), shape(_RED, "M22 40h20v2H22z"),
            oval(INK, 32, 36, 18, 4),
            line("M37 17a5 5 0 10-10 0 5 5 0 0010 0v5q0 7-8 6", WHITE, 3),
            _sparkle(16, 22), _sparkle(48, 20), _sparkle(50, 46, PINK),
        ]),
        "doughnut": ("#c7e6ff", [
            oval("#dc9c4c", 32, 33, 20, 23), oval("#f5789a", 32, 31, 18, 20),
            oval("#dc9c4c", 32, 32, 8, 10), oval("#c7e6ff", 32, 33, 6, 8),
            line("M22 20l3-2M43 36l2 3M27 46l3 1", WHITE, 2.2),
            line("M37 16l3 2M19 33v3M44 26l1 2M37 46l2-2", "#fff06a", 2.2),
        ]),
        "socks": ("#c8f0e0", [_sock(25, _RED), _sock(43, _RED)]),
        "telescope": ("#24407e", [
            line("M30 36l-8 17M30 36l8 17", CREAM, 2.6), line("M13 40l12-6", WHITE, 5),
            line("M24 35l14-8", _RED, 9), line("M39 26l3-1.7", _YELLOW, 12),
            _sparkle(21, 17, WHITE), _sparkle(51, 40), oval(WHITE, 35, 10, 1.2),
        ]),
        "sun": ("#fff3c4", [
            *rays, oval(_YELLOW, 32, 32, 17), _smile(32, 30),
            both(oval("#f5895a", 23, 35, 2.6, 1.8)),
        ]),
        "map": ("#bfe6b4", [
            line("M17 49h24q9-1 8-7t-9-5H24q-8-1-7-7t9-5h14", CREAM, 6),
            oval(_BLUE, 18, 49, 4), oval(_YELLOW, 32, 37, 4),
            line("M41 26V10", _BROWN, 2), shape(_RED, "M42 11l9 4-9 3z"),
        ]),
        "signpost": ("#ffe3c2", [
            line("M32 13v40", _BROWN, 4), shape(_BLUE, "M20 17h24l7 6-7 6H20z"),
            shape(_RED, "M44 32H20l-7 6 7 6h24z"), line("M25 23h16M23 38h16", CREAM, 2),
        ]),
        "pencil": ("#d6ecff", [
            line("M43 19l2-2", "#f5789a", 12), shape(_YELLOW, "M38 17l8 8-19 19-8-8z"),
            shape(CREAM, "M18 38l7 7-10 3z"), shape(INK, "M15.5 45.5l2 2-3 1z"),
            line("M41 22L24 39", "#e09a12"), line("M22 53q4-4 8 0t8 0 8-2", _BLUE, 2),
        ]),
        "hops": ("#e3f4c4", [
            line("M8 43h48M14 39v8M32 39v8M50 39v8", width=2.4),
            line("M14 34q9-18 18 0 6-14 13-8", _RED, 2.4), oval(_BLUE, 50, 31, 5.5),
        ]),
        "lightning": ("#5b46a8", [shape(_YELLOW, "M37 9L19 36h11l-4 19 19-28H33z")]),
    }  # fmt: skip


@cache
def emblem(name: str) -> Node:
    background, parts = _drawings()[name]
    disc = oval(background, 32, 32, 32)
    return h("svg.emblem", disc, parts, viewBox="0 0 64 64", aria_hidden=True)
