"""The pictures of arithmetic, drawn for paper. None of them needs colour."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from tachos_edu.core.pictures import Hops, Pairs, TenFrames, TensAndOnes
from tachos_edu.print.figures import BOX, Figure, column, marked, row, sized
from tachos_edu.print.pen import FAINT, GREY, INK, SHADE, WHITE, Pen

_LOOKS = (INK, FAINT, WHITE)


def ten_frames(picture: TenFrames, cell: float = 22, frames: int = 1) -> Figure:
    """The child draws the `missing` counters, and crosses the `struck` ones."""
    looks = [_LOOKS[n % 3] for n, group in enumerate(picture.groups) for _ in range(group)]
    frames = max(frames, -(-(len(looks) + picture.missing) // 10))
    pitch, radius = 5 * cell + 8, cell * 0.33

    @sized(frames * pitch - 8, 2 * cell)
    def drawn(pen: Pen, x: float, y: float) -> None:
        for n in range(10 * frames):
            left, top = x + n // 10 * pitch + n % 5 * cell, y + n % 10 // 5 * cell
            pen.ink(GREY, 0.7).box(left, top, cell, cell, fill=WHITE)
            middle = left + cell / 2, top + cell / 2
            if n < len(looks):
                pen.ink(INK, 1.3).circle(*middle, radius, looks[n])
                if pen.solved and n >= len(looks) - picture.struck:
                    pen.pencil.line((left + 1, top + cell - 1), (left + cell - 1, top + 1))
            elif pen.solved and n < len(looks) + picture.missing:
                pen.pencil.circle(*middle, radius)
        for n in range(frames):
            pen.ink(INK, 1.4).box(x + n * pitch, y, 5 * cell, 2 * cell)

    return drawn


def tens_and_ones(picture: TensAndOnes, cube: float = 8) -> Figure:
    tens, ones = divmod(picture.number, 10)
    pitch = cube + 5

    @sized((tens + -(-ones // 5)) * pitch, 10 * cube)
    def drawn(pen: Pen, x: float, y: float) -> None:
        for n in range(10 * tens):
            pen.ink(INK, 0.7).box(x + n // 10 * pitch, y + n % 10 * cube, cube, cube, fill=FAINT)
        for n in range(ones):
            left, top = x + 5 + (tens + n // 5) * pitch, y + 9 * cube - n % 5 * pitch
            pen.ink(INK, 0.9).box(left, top, cube, cube, fill=WHITE)

    return drawn


def tower(height: int, tallest: int = 9) -> Figure:
    @sized(20, 8.5 * tallest)
    def drawn(pen: Pen, x: float, y: float) -> None:
        for n in range(height):
            pen.ink(INK, 0.8).box(x, y + 8.5 * (tallest - n - 1), 20, 8.5, fill=SHADE)

    return drawn


def dots(total: int, across: int, pitch: float = 15, *, down: bool = False) -> Figure:
    """Counters in rows of `across`, or `down` in columns. The key rings each full one."""
    lines = -(-total // across)
    apart = pitch + 4

    def flipped(along: float, between: float) -> tuple[float, float]:
        return (between, along) if down else (along, between)

    @sized(*flipped(across * pitch, lines * apart - 4))
    def drawn(pen: Pen, x: float, y: float) -> None:
        for n in range(total):
            dx, dy = flipped((n % across + 0.5) * pitch, n // across * apart + pitch / 2)
            pen.circle(x + dx, y + dy, pitch * 0.27, INK)
        for n in range(total // across if pen.solved else 0):
            dx, dy = flipped(0, n * apart)
            ring = pen.ink(pen.pencil.colour, 1.2)
            ring.box(x + dx, y + dy, *flipped(across * pitch, pitch), pitch / 2)

    return drawn


def pairs(picture: Pairs) -> Figure:
    return dots(picture.total, 2, 20, down=True)


def number_line(picture: Hops, last: int, width: float, first: int = 0) -> Figure:
    """The start is marked, and the child draws the hops: forwards above, back nearer the line."""
    pitch = (width - 12) / (last - first)

    @sized(width, 48)
    def drawn(pen: Pen, x: float, y: float) -> None:
        def at(number: int) -> float:
            return x + 6 + (number - first) * pitch

        pen.line((x, y + 30), (x + width, y + 30))
        for number in range(first, last + 1):
            tall = 6 if number % 10 == 0 else 3
            pen.line((at(number), y + 30 - tall), (at(number), y + 30 + tall))
            pen.centred(at(number), y + 43, number, 9)
        pen.circle(at(picture.start), y + 30, 3.5, INK)
        for start, end in pairwise(accumulate((picture.start, *picture.hops))):
            if pen.solved:
                hand = pen.ink(pen.pencil.colour, 1.3, dashed=end < start)
                hand.hop(at(start), at(end), y + 26, 24 if end < start else 13)

    return drawn


def balance(left: Figure, right: Figure) -> Figure:
    """A level balance, with a figure on each pan."""
    pan, top = max(left.width, right.width) + 4, BOX + 3

    @sized(2 * pan + 26, top + 30)
    def drawn(pen: Pen, x: float, y: float) -> None:
        middle, ends = x + pan + 13, (x + pan / 2, x + pan * 1.5 + 26)
        for end, load in zip(ends, (left, right), strict=True):
            load.draw(pen, end - load.width / 2, y + top - 3 - (BOX + load.height) / 2)
            pen.ink(INK, 2.5).line((end - pan / 2, y + top), (end + pan / 2, y + top))
            if load is left:
                pen.centred(middle, y + top - 3 - BOX / 2, "=", 18)
        beam = y + top + 12
        pen.ink(INK, 1.5).line(
            (ends[0], y + top), (ends[0], beam), (ends[1], beam), (ends[1], y + top)
        )
        pen.shape([(middle, beam), (middle - 12, beam + 18), (middle + 12, beam + 18)], FAINT)

    return drawn


def bond(whole: Figure, *parts: Figure) -> Figure:
    """A whole above its parts."""
    below = row(*parts, gap=14)
    both = column(whole, below, gap=16)

    @sized(both.width, both.height)
    def drawn(pen: Pen, x: float, y: float) -> None:
        left, top = x + (both.width - below.width) / 2, y + whole.height
        for part in parts:
            pen.line((x + both.width / 2, top - 4), (left + part.width / 2, top + 20))
            left += part.width + 14
        both.draw(pen, x, y)

    return drawn


def fork(root: Figure, branches: Sequence[Figure]) -> Figure:
    """A choice, with what follows each way."""
    ways = column(*branches, gap=9, align=0)
    both = row(root, ways, gap=24)

    @sized(both.width, both.height)
    def drawn(pen: Pen, x: float, y: float) -> None:
        top, edge = y, x + root.width
        for branch in branches:
            pen.ink(GREY).line(
                (edge + 2, y + both.height / 2), (edge + 20, top + branch.height / 2)
            )
            top += branch.height + 9
        both.draw(pen, x, y)

    return drawn


def matching(top: Sequence[Figure], bottom: Sequence[Figure], links: Sequence[int]) -> Figure:
    """Two rows of like figures to join with lines: top[n] goes with bottom[links[n]]."""
    side, gap, between = top[0].width, 44, 62

    def join(pen: Pen, x: float, y: float) -> None:
        for start, end in enumerate(links):
            x0, x1 = (x + side / 2 + n * (side + gap) for n in (start, end))
            pen.line((x0, y + side + 3), (x1, y + side + between - 3))

    return marked(column(row(*top, gap=gap), row(*bottom, gap=gap), gap=between), join)
