"""Ten-frames whose counters can be put in, split, and moved across."""

from collections.abc import Iterable
from dataclasses import dataclass

from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.shown import makes, plus, written
from tachos_edu.i18n.messages import Value
from tachos_edu.render.bench import counter, ten_cells
from tachos_edu.render.scene import Child, Node, Tap, flags, h, tap


def collection(found: Iterable[str | None], newest: str = "") -> Node:
    """What has been found, with a gap for each that has not."""
    slots = (h("li", text or "?", cls=flags(found=text, newest=text == newest)) for text in found)
    return h("ul.collection", slots)


@dataclass
class FillFrame(HandsOn):
    kind = "fill"
    have: int

    def start(self) -> None:
        self.added: set[int] = set()

    def values(self) -> dict[str, Value]:
        return {"have": self.have, "friend": 10 - self.have}

    def answer(self) -> str:
        return makes(self.have, 10 - self.have)

    def put(self, cell: int) -> None:
        self.added.add(cell)
        if self.have + len(self.added) == 10:
            self.finish()

    def next_tap(self) -> Tap:
        return tap(self.put, min(set(range(self.have, 10)) - self.added))

    def _cell(self, cell: int) -> Node:
        if cell < self.have or cell in self.added:
            face = counter(int(cell in self.added))
            return self.piece("cell", self.t("lesson.fill.full"), None, face)
        return self.piece("cell", self.t("lesson.fill.empty"), tap(self.put, cell))

    def bench(self) -> Child:
        so_far = makes(self.have, len(self.added)) if self.added else f"{self.have} + □ = 10"
        return [ten_cells(map(self._cell, range(10))), written(so_far, self.t)]


class SplitTen(HandsOn):
    """Cut a full frame after any counter, until every pair of friends is collected."""

    kind = "split"
    SMALLER = range(6)

    def start(self) -> None:
        self.blue: int | None = None
        self.found: set[int] = set()

    def values(self) -> dict[str, Value]:
        return {"pairs": len(self.SMALLER)}

    def answer(self) -> str:
        return "; ".join(plus(10 - n, n) for n in self.SMALLER)

    def cut(self, blue: int) -> None:
        self.blue, smaller = blue, min(blue, 10 - blue)
        known = smaller in self.found
        self.found.add(smaller)
        if len(self.found) == len(self.SMALLER):
            self.finish()
        else:
            self.remark(self.say("again" if known else "new", a=blue, b=10 - blue))

    def next_tap(self) -> Tap:
        return tap(self.cut, 10 - min(set(self.SMALLER) - self.found))

    def bench(self) -> Child:
        blue = self.blue or 0
        cells = (
            self.piece(
                "cell",
                self.t("lesson.split.cut", number=n),
                tap(self.cut, n),
                counter(int(n > blue)),
            )
            for n in range(1, 11)
        )
        found = (plus(10 - n, n) if n in self.found else None for n in self.SMALLER)
        return [
            ten_cells(cells),
            written(makes(blue, 10 - blue) if blue else "□ + □ = 10", self.t),
            collection(found, plus(max(blue, 10 - blue), min(blue, 10 - blue))),
        ]


@dataclass
class MakeTen(HandsOn):
    """Two frames. A tapped counter jumps to the other one, until either is full."""

    kind = "make_ten"
    a: int
    b: int

    def start(self) -> None:
        self.frames = [[0] * self.a, [1] * self.b]

    def values(self) -> dict[str, Value]:
        total = self.a + self.b
        return {"a": self.a, "b": self.b, "rest": total - 10, "total": total}

    def answer(self) -> str:
        return f"{plus(self.a, self.b)} = {makes(10, self.a + self.b - 10)}"

    def move(self, side: int, cell: int) -> None:
        self.frames[1 - side].append(self.frames[side].pop(cell))
        if len(self.frames[1 - side]) == 10:
            self.finish()

    def next_tap(self) -> Tap:
        side = int(len(self.frames[1]) <= len(self.frames[0]))
        return tap(self.move, side, len(self.frames[side]) - 1)

    def _frame(self, side: int) -> Node:
        looks, label = self.frames[side], self.t(f"lesson.make_ten.from_{side}")
        cells = [
            self.piece("cell", label, tap(self.move, side, n), counter(look), data_repeat=True)
            for n, look in enumerate(looks)
        ]
        return ten_cells([cells, (h("span.cell") for _ in range(10 - len(looks)))])

    def bench(self) -> Child:
        start, now = plus(self.a, self.b), plus(*map(len, self.frames))
        end = f" = {self.a + self.b}" if self.done else ""
        return [
            h("div.spread.two-frames", self._frame(0), self._frame(1)),
            written(start if now == start else f"{start} = {now}{end}", self.t),
        ]
