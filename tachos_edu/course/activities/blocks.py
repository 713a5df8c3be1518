"""Loose things to group: ones into rods of ten, and counters into pairs."""

from dataclasses import dataclass

from tachos_edu.core.arithmetic import digit_root
from tachos_edu.core.pictures import TenFrames, TensAndOnes
from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.shown import plus, reduced, written
from tachos_edu.i18n.messages import Value
from tachos_edu.render.bench import counter, cubes, mat
from tachos_edu.render.scene import Child, Tap, h, tap


@dataclass
class Bundle(HandsOn):
    """Tie ten ones into a rod. With `trade`, a tapped rod then becomes a single one, which is
    what adding the digits does; the child says when nothing more can be done."""

    kind = "bundle"
    number: int
    trade: bool = True
    # Begin with the rods tied.
    tied: bool = False
    # Where the number came from, if this is not the first round.
    origin: int | None = None

    def start(self) -> None:
        self.rods, self.ones = divmod(self.number, 10) if self.tied else (0, self.number)
        self.totals = [self.number]

    def values(self) -> dict[str, Value]:
        tens, ones = divmod(self.number, 10)
        return {
            "number": self.number,
            "tens": tens,
            "ones": ones,
            "score": digit_root(self.number),
            "origin": self.origin or self.number,
        }

    def answer(self) -> str:
        if self.trade:
            return reduced(self.origin or self.number)
        return f"{self.number} = {plus(self.number // 10 * 10, self.number % 10)}"

    def tie(self) -> None:
        if self.ones < 10:
            self.remark(self.say("too_few", count=self.ones), TenFrames((self.ones,)))
            return
        self.rods, self.ones, self.reply = self.rods + 1, self.ones - 10, None
        if not self.trade and self.ones < 10:
            self.finish()

    def swap(self, _rod: int) -> None:
        self.rods, self.ones = self.rods - 1, self.ones + 1
        self.totals.append(self.totals[-1] - 9)
        self.remark(self.say("swapped", before=self.totals[-2], after=self.totals[-1]))

    def check(self) -> None:
        total = self.totals[-1]
        if total < 10:
            self.finish(reduced(self.origin or self.number), answer=total)
        else:
            why = self.say("two_digits", total=total)
            self.wrong(total, why, TensAndOnes(total), mistake="stopped_early")

    def next_tap(self) -> Tap:
        if self.ones >= 10:
            return tap(self.tie)
        return tap(self.swap, 0) if self.rods else tap(self.check)

    def bench(self) -> Child:
        t = self.t
        rods = (
            self.piece(
                "rod",
                t("lesson.bundle.rod"),
                tap(self.swap, n) if self.trade else None,
                cubes(10),
                data_repeat=True,
            )
            for n in range(self.rods)
        )
        heap = self.piece(
            "heap",
            t("lesson.bundle.heap", count=self.ones),
            tap(self.tie),
            cubes(self.ones),
            data_repeat=True,
        )
        total = self.totals[-1]
        parts = f" = {plus(*[10] * self.rods, self.ones)}" if self.rods else ""
        return [
            mat(
                (t("maths.tens", count=self.rods), h("div.rods", rods)),
                (t("maths.ones", count=self.ones), heap),
            ),
            h(
                "div.spread",
                written(f"{total}{parts}", t),
                self.trade and self.check_button(tap(self.check)),
            ),
        ]


@dataclass
class PairUp(HandsOn):
    """The digits as counters, to be joined two by two."""

    kind = "pair_up"
    digits: tuple[int, ...]

    def start(self) -> None:
        self.looks = [place % 2 for place, n in enumerate(self.digits) for _ in range(n)]
        self.pairs: list[tuple[int, int]] = []
        self.held: int | None = None

    def values(self) -> dict[str, Value]:
        total = sum(self.digits)
        return {"digits": self.digits, "total": total, "pairs": total // 2}

    def answer(self) -> str:
        pairs, alone = divmod(sum(self.digits), 2)
        return f"{sum(self.digits)} = {plus(*[2] * pairs, *[1] * alone)}"

    def _loose(self) -> list[int]:
        return [n for n in range(len(self.looks)) if not any(n in pair for pair in self.pairs)]

    def pick(self, place: int) -> None:
        if self.held is None or self.held == place:
            self.held = place if self.held is None else None
            return
        self.pairs.append((self.held, place))
        self.held = None
        if len(self._loose()) < 2:
            self.finish(self.answer())

    def next_tap(self) -> Tap:
        return tap(self.pick, next(n for n in self._loose() if n != self.held))

    def bench(self) -> Child:
        loose, places = self._loose(), iter(range(len(self.looks)))

        def dot(n: int) -> Child:
            return self.piece(
                "cell.loose",
                self.t("lesson.pair_up.counter", number=n + 1),
                tap(self.pick, n) if n in loose else None,
                n in loose and counter(self.looks[n]),
                aria_pressed=n == self.held,
            )

        heaps = [
            h("div.digit-heap", h("b", digit), h("div", [dot(next(places)) for _ in range(digit)]))
            for digit in self.digits
        ]
        pairs = (h("span.couple", (counter(self.looks[n]) for n in pair)) for pair in self.pairs)
        return [h("div.spread", heaps), h("div.spread.couples", pairs)]
