"""Balances: tiles to try in a box, and digits to move between the + and the − pan."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from tachos_edu.core.arithmetic import sign_between, zero_sum
from tachos_edu.core.pictures import Pairs, TenFrames
from tachos_edu.course.activities.frames import collection
from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.shown import Shown, makes, plus, written
from tachos_edu.i18n.messages import Value
from tachos_edu.render.bench import scales
from tachos_edu.render.scene import Child, Node, Tap, flags, h, tap

Pan = tuple[int | None, ...]


@dataclass
class Weigh(HandsOn):
    """Try digits in the boxes (None) until the pans are level, in so many `ways`."""

    kind = "weigh"
    left: Pan
    right: Pan
    ways: int = 1
    # What somebody else has put in the box.
    placed: tuple[int, ...] = ()

    def start(self) -> None:
        self.tried = list(self.placed)
        self.found: list[tuple[int, ...]] = []

    @property
    def _boxes(self) -> int:
        return (self.left + self.right).count(None)

    def _pans(self, tried: Sequence[int]) -> list[Pan]:
        rest = iter(tried)
        return [
            tuple(next(rest, None) if n is None else n for n in pan)
            for pan in (self.left, self.right)
        ]

    def _weights(self, tried: Sequence[int]) -> list[int]:
        return [sum(n or 0 for n in pan) for pan in self._pans(tried)]

    def _equation(self, tried: Sequence[int]) -> str:
        sign = sign_between(*self._weights(tried)) if len(tried) == self._boxes else "="
        return f" {sign} ".join(plus(*pan) for pan in self._pans(tried))

    def _solutions(self) -> list[tuple[int, ...]]:
        fillings = product(range(10), repeat=self._boxes)
        return [tried for tried in fillings if len(set(self._weights(tried))) == 1]

    def values(self) -> dict[str, Value]:
        first, (left, right) = self._solutions()[0], self._weights(())
        return {
            "tile": first[0],
            "each": self._weights(first)[0],
            "ways": self.ways,
            "placed": self.placed,
            "gap": abs(left - right),
        }

    def answer(self) -> str:
        return "; ".join(map(self._equation, self._solutions()))

    def put(self, digit: int) -> None:
        self.tried = [*self.tried, digit] if len(self.tried) < self._boxes else [digit]
        if len(self.tried) < self._boxes:
            self.reply = None
            return
        tried, (left, right) = tuple(self.tried), self._weights(self.tried)
        if left != right:
            why = self.say("tilts", left=left, right=right)
            if self.ways > 1:
                self.remark(why)
                return
            as_next = None in self.right and len(self.right) > 1 and digit == left
            self.wrong(digit, why, mistake="equals_as_next" if as_next else None)
        elif tried in self.found:
            self.remark(self.say("again"))
        else:
            self.found.append(tried)
            if len(self.found) < self.ways:
                self.remark(self.say("level", weight=left))
            else:
                self.finish(answer=digit if self.ways == 1 else None)

    def next_tap(self) -> Tap:
        begun = tuple(self.tried) if len(self.tried) < self._boxes else ()
        fitting = (s for s in self._solutions() if s not in self.found and s[: len(begun)] == begun)
        # After a hopeless first tile, any second one clears the boxes for a fresh try.
        return tap(self.put, next((s[len(begun)] for s in fitting), 0))

    def aid(self) -> Sequence[Shown]:
        low, high = sorted(self._weights(()))
        return [TenFrames((low,), missing=high - low)]

    def bench(self) -> Child:
        left, right = self._weights(self.tried)
        loads = [
            [
                h("span.gap")
                if n is None
                else h(f"span.piece.tile.colour-{'R' if given is None else 'B'}", n)
                for n, given in zip(pan, start, strict=True)
            ]
            for pan, start in zip(self._pans(self.tried), (self.left, self.right), strict=True)
        ]
        tiles = (
            self.piece("tile.colour-R", str(digit), tap(self.put, digit), digit)
            for digit in range(10)
        )
        found = [*map(self._equation, self.found), *[None] * (self.ways - len(self.found))]
        return [
            scales(loads[0], loads[1], left - right),
            written(self._equation(self.tried), self.t),
            h("div.hand", tiles),
            self.ways > 1 and collection(found),
        ]


@dataclass
class Signs(HandsOn):
    """A tapped digit changes pan, and so its sign, until the pans are level."""

    kind = "signs"
    digits: tuple[int, ...]

    def start(self) -> None:
        self.minus: frozenset[int] = frozenset()
        self.moved: int | None = None

    def values(self) -> dict[str, Value]:
        total = sum(self.digits)
        return {"digits": self.digits, "total": total, "half": total // 2}

    def answer(self) -> str:
        return f"{zero_sum(self.digits)} = 0"

    def _lead(self, minus: frozenset[int]) -> int:
        return sum(-n if place in minus else n for place, n in enumerate(self.digits))

    def _wanted(self, lead: int) -> bool:
        return lead == 0

    def flip(self, place: int) -> None:
        self.minus, self.moved = self.minus ^ {place}, place
        lead = self._lead(self.minus)
        if lead == 0:
            self.finish()
        else:
            self.remark(self.say("over" if lead > 0 else "under", count=abs(lead)))

    def next_tap(self) -> Tap:
        every = (
            frozenset(place for place, flipped in enumerate(flips) if flipped)
            for flips in product((False, True), repeat=len(self.digits))
        )
        changes = (minus ^ self.minus for minus in every if self._wanted(self._lead(minus)))
        fewest = min(changes, key=len)
        return tap(self.flip, min(fewest))

    def _formula(self) -> str:
        added = [n for place, n in enumerate(self.digits) if place not in self.minus]
        taken = tuple(n for place, n in enumerate(self.digits) if place in self.minus)
        if sum(added) >= sum(taken):
            return makes(*added, minus=taken)
        return f"{plus(*added) or 0} < {plus(*taken)}"

    def bench(self) -> Child:
        def load(minus: bool) -> list[Node]:
            key = "lesson.signs.taken" if minus else "lesson.signs.added"
            return [
                self.piece(
                    "token",
                    self.t(key, number=n),
                    tap(self.flip, place),
                    h("b", n),
                    key=place,
                    data_focus=place == self.moved and not self.done,
                )
                for place, n in enumerate(self.digits)
                if (place in self.minus) == minus
            ]

        return [
            scales(load(False), load(True), self._lead(self.minus), "+−"),
            written(self._formula(), self.t),
        ]


class Gaps(Signs):
    """Digits that never balance: collect every difference that the two pans can have."""

    kind = "gaps"

    def start(self) -> None:
        super().start()
        self.found = {sum(self.digits)}

    def gaps(self) -> tuple[int, ...]:
        signed = product(*((n, -n) for n in self.digits))
        return tuple(sorted({abs(sum(terms)) for terms in signed}))

    def values(self) -> dict[str, Value]:
        return {**super().values(), "gaps": self.gaps(), "all": len(self.gaps())}

    def answer(self) -> str:
        return self.t(self.say("done"))

    def _wanted(self, lead: int) -> bool:
        return abs(lead) not in self.found

    def flip(self, place: int) -> None:
        self.minus, self.moved = self.minus ^ {place}, place
        gap = abs(self._lead(self.minus))
        self.found.add(gap)
        if len(self.found) == len(self.gaps()):
            self.finish(Pairs(sum(self.digits)))
        else:
            self.remark(self.say("moved", number=self.digits[place], gap=gap), Pairs(gap))

    def bench(self) -> Child:
        now = abs(self._lead(self.minus))
        stops = (
            h("li", n, cls=flags(found=n in self.found, newest=n == now))
            for n in range(sum(self.digits) + 1)
        )
        label = self.t("lesson.gaps.found", gaps=tuple(sorted(self.found)))
        return [super().bench(), h("div", h("ul.stops", stops), role="img", aria_label=label)]
