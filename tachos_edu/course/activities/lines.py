"""Numbers in order: a line to hop along, a line to mark, and a chart to colour."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass

from tachos_edu.core.arithmetic import digit_root, sign_between
from tachos_edu.core.pictures import Hops, TenFrames, Towers
from tachos_edu.course.activities.choosing import mark
from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.shown import Shown, makes, plus, reduced, written
from tachos_edu.i18n.messages import Value
from tachos_edu.render.bench import stone
from tachos_edu.render.scene import Child, Tap, flags, h, tap

_HOLDS = {"<": operator.lt, ">": operator.gt, "≤": operator.le}


@dataclass
class Bridge(HandsOn):
    """Add in two hops: to 10, and then the rest."""

    kind = "bridge"
    a: int
    b: int

    def start(self) -> None:
        self.stops = [self.a]

    def values(self) -> dict[str, Value]:
        a, b = self.a, self.b
        return {"a": a, "b": b, "fill": 10 - a, "rest": a + b - 10, "total": a + b}

    def answer(self) -> str:
        return makes(self.a, 10 - self.a, self.a + self.b - 10)

    @property
    def _goal(self) -> int:
        return self.a + self.b if 10 in self.stops else 10

    def land(self, number: int) -> None:
        here = self.stops[-1]
        if number == self._goal:
            self.stops.append(number)
            if number == 10:
                self.remark(self.say("at_ten"))
            else:
                self.finish(Hops(self.a, (10 - self.a, number - 10)), answer=number)
        elif here != 10:
            self.remark(self.say("ten_first"), TenFrames((here,), missing=10 - here))
        else:
            near = abs(number - self._goal) == 1
            why = self.say("no", jumped=number - self.a)
            hops = Hops(self.a, (10 - self.a, number - 10))
            self.wrong(number, why, hops, mistake="off_by_one" if near else None)

    def next_tap(self) -> Tap:
        return tap(self.land, self._goal)

    def aid(self) -> Sequence[Shown]:
        return [TenFrames((self.a, self.b))]

    def bench(self) -> Child:
        here = self.stops[-1]
        stones = (
            self.piece(
                "stone",
                str(n),
                tap(self.land, n) if n > here else None,
                stone(n, n == here),
                cls=flags(ten=n == 10, passed=n <= here),
            )
            for n in range(self.a, self.a + 9)
        )
        sums = [plus(self.a, self.b), plus(self.a, 10 - self.a, None), self.answer()]
        return [h("div.number-line", stones), written(sums[len(self.stops) - 1], self.t)]


@dataclass
class MarkLine(HandsOn):
    """Mark every number that stands in a relation to `bound`, and then check."""

    kind = "mark"
    relation: str
    bound: int
    numbers: range = range(1, 10)
    # What somebody else has marked.
    marked: Sequence[int] = ()

    def start(self) -> None:
        self.marks = set(self.marked)

    def _wanted(self) -> tuple[int, ...]:
        return tuple(n for n in self.numbers if _HOLDS[self.relation](n, self.bound))

    def values(self) -> dict[str, Value]:
        return {"bound": self.bound, "wanted": self._wanted(), "first": self._wanted()[0]}

    def answer(self) -> str:
        return ", ".join(map(str, self._wanted()))

    def _astray(self) -> list[int]:
        """The marks to change, those nearest the bound first."""
        return sorted(self.marks ^ set(self._wanted()), key=lambda n: (abs(n - self.bound), n))

    def toggle(self, number: int) -> None:
        self.marks ^= {number}

    def check(self) -> None:
        given = ",".join(map(str, sorted(self.marks))) or "-"
        if not self._astray():
            self.finish(answer=given)
            return
        number = self._astray()[0]
        sign = sign_between(number, self.bound)
        how = {"<": "less", "=": "equal", ">": "greater"}[sign]
        why = self.say(f"{how}_{'out' if number in self.marks else 'in'}", number=number)
        ten = number == self.bound == 10 and self.relation == ">"
        shown = (f"{number} {sign} {self.bound}", Towers((number, self.bound)))
        self.wrong(given, why, *shown, mistake="ten_included" if ten else None)

    def next_tap(self) -> Tap:
        return tap(self.toggle, self._astray()[0]) if self._astray() else tap(self.check)

    def bench(self) -> Child:
        towers = (
            self.piece(
                "tower",
                str(n),
                tap(self.toggle, n),
                h("span.shaft", h("i", style=f"--blocks:{n}")),
                h("b", n),
                aria_pressed=n in self.marks,
            )
            for n in self.numbers
        )
        style = f"--bound:{self.bound};--most:{self.numbers[-1]}"
        return [
            h("div.number-line", towers, style=style),
            h(
                "div.spread",
                written(f"□ {self.relation} {self.bound}", self.t),
                self.check_button(tap(self.check)),
            ),
        ]


@dataclass
class Chart(HandsOn):
    """Colour the totals that give one score. Those that give `earlier` are coloured already."""

    kind = "chart"
    score: int
    earlier: int | None = None
    last: int = 40

    def start(self) -> None:
        self.tapped: set[int] = set()

    def _wanted(self) -> tuple[int, ...]:
        return tuple(n for n in range(1, self.last + 1) if digit_root(n) == self.score)

    def _left(self) -> list[int]:
        return [n for n in self._wanted() if n not in self.tapped]

    def values(self) -> dict[str, Value]:
        return {"score": self.score, "wanted": self._wanted(), "all": len(self._wanted())}

    def answer(self) -> str:
        return ", ".join(map(str, self._wanted()))

    def colour(self, number: int) -> None:
        self.tapped.add(number)
        if digit_root(number) != self.score:
            why = self.say("no", number=number, root=digit_root(number))
            self.wrong(number, why, reduced(number), TenFrames(divmod(number, 10)))
        elif self._left():
            self.remark(self.say("yes", count=len(self._left())), reduced(number))
        else:
            hops = Hops(self.score, (9,) * (len(self._wanted()) - 1))
            self.finish(hops, answer=self.answer())

    def next_tap(self) -> Tap:
        return tap(self.colour, self._left()[0])

    def bench(self) -> Child:
        def square(n: int) -> Child:
            root, tapped = digit_root(n), n in self.tapped
            known = tapped or root == self.earlier
            return self.piece(
                "square",
                str(n),
                None if known else tap(self.colour, n),
                n,
                tapped and mark(root == self.score),
                cls=flags(found=tapped and root == self.score, earlier=root == self.earlier),
            )

        return h("div.number-chart", map(square, range(1, self.last + 1)))
