"""Putting tiles together: groups that make a total, and a collection of triples."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

from tachos_edu.core.arithmetic import without
from tachos_edu.core.pictures import against
from tachos_edu.course.activities.frames import collection
from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.shown import Shown, figures, makes, plus
from tachos_edu.i18n.messages import Sum, Value
from tachos_edu.render.scene import Child, Tap, flags, h, tap


def triples(total: int) -> list[tuple[int, ...]]:
    return [three for three in combinations_with_replacement(range(10), 3) if sum(three) == total]


@dataclass
class Gather(HandsOn):
    """Set aside pairs that make `goal`, and any tile that is `goal` by itself."""

    kind = "gather"
    digits: tuple[int, ...]
    goal: int = 10

    def start(self) -> None:
        self.held: int | None = None
        self.gone: list[tuple[int, ...]] = []

    def _groups(self, gone: Sequence[tuple[int, ...]]) -> list[tuple[int, ...]]:
        """The groups that are left, as places."""
        used = {place for group in gone for place in group}
        found = []
        for size in (1, 2):
            for group in combinations(range(len(self.digits)), size):
                if used.isdisjoint(group) and sum(self._digits(group)) == self.goal:
                    used.update(group)
                    found.append(group)
        return found

    def _digits(self, places: Sequence[int]) -> tuple[int, ...]:
        return tuple(self.digits[place] for place in places)

    def values(self) -> dict[str, Value]:
        total = sum(self.digits)
        left = total - self.goal * len(self._groups([]))
        return {"goal": self.goal, "left": left, "total": total, "digits": self.digits}

    def answer(self) -> str:
        groups = "; ".join(plus(*self._digits(group)) for group in self._groups([]))
        return self.t(self.say("answer", groups=groups))

    def pick(self, place: int) -> None:
        held, self.held, self.reply = self.held, None, None
        if held == place:
            return
        group = (place,) if held is None else (held, place)
        terms = self._digits(group)
        if sum(terms) == self.goal:
            self.gone.append(group)
            if not self._groups(self.gone):
                self.finish(answer=plus(*terms))
        elif held is None:
            self.held = place
        else:
            why = self.say("no", sum=Sum(terms), made=sum(terms))
            self.wrong(plus(*terms), why, against(terms, self.goal))

    def next_tap(self) -> Tap:
        groups = self._groups(self.gone)
        if self.held is None:
            return tap(self.pick, groups[0][0])
        others = (n for group in groups if self.held in group for n in group if n != self.held)
        return tap(self.pick, next(others, self.held))

    def aid(self) -> Sequence[Shown]:
        return [against(self._digits(self._groups(self.gone)[0][:1]), self.goal)]

    def bench(self) -> Child:
        used = {place for group in self.gone for place in group}
        tiles = (
            self.piece(
                "tile.colour-B",
                str(digit),
                None if place in used else tap(self.pick, place),
                digit,
                cls=flags(picked=place == self.held, aside=place in used),
                aria_pressed=place == self.held,
            )
            for place, digit in enumerate(self.digits)
        )
        found = [plus(*self._digits(group)) for group in self.gone]
        gaps = [None] * len(self._groups(self.gone))
        return [h("div.hand.large", tiles), collection([*found, *gaps])]


@dataclass
class Triples(HandsOn):
    """Find every three digits that make `total`. Those with the digit `given` are found already."""

    kind = "triples"
    total: int
    given: int

    def start(self) -> None:
        self.found = [three for three in triples(self.total) if self.given in three]
        self.held: list[int] = []
        self.last: tuple[int, ...] = ()

    def values(self) -> dict[str, Value]:
        return {"total": self.total, "given": self.given, "all": len(triples(self.total))}

    def answer(self) -> str:
        return "; ".join(plus(*three) for three in triples(self.total))

    def _left(self) -> list[tuple[int, ...]]:
        return [three for three in triples(self.total) if three not in self.found]

    def pick(self, digit: int) -> None:
        self.held.append(digit)
        if len(self.held) < 3:
            return
        terms, self.last, self.held = tuple(self.held), tuple(sorted(self.held)), []
        if sum(terms) != self.total:
            why = self.say("no", sum=Sum(terms), made=sum(terms))
            self.wrong(plus(*terms), why, against(terms, self.total))
        elif self.last in self.found:
            self.remark(self.say("again"), f"{plus(*terms)} = {self.total}")
        else:
            self.found.append(self.last)
            if self._left():
                self.remark(self.say("new", count=len(self._left())), makes(*terms))
            else:
                self.finish(answer=plus(*terms))

    def put_back(self, place: int) -> None:
        del self.held[place]

    def next_tap(self) -> Tap:
        for three in self._left():
            if all(three.count(digit) >= self.held.count(digit) for digit in self.held):
                return tap(self.pick, without(three, self.held)[0])
        return tap(self.put_back, len(self.held) - 1)

    def aid(self) -> Sequence[Shown]:
        two = self._left()[0][:2]
        return [f"{plus(*two, None)} = {self.total}", against(two, self.total)]

    def bench(self) -> Child:
        t = self.t
        found = (plus(*three) if three in self.found else None for three in triples(self.total))
        held = [
            self.piece(
                "tile.colour-G", t("lesson.put_back", number=digit), tap(self.put_back, n), digit
            )
            for n, digit in enumerate(self.held)
        ]
        tiles = (
            self.piece("tile.colour-G", str(digit), tap(self.pick, digit), digit, data_repeat=True)
            for digit in range(10)
        )
        line = h("div.laid", held, (h("span.gap") for _ in range(3 - len(held))))
        return [
            collection(found, plus(*self.last)),
            h("div.spread.so-far", line, figures([against(self.held, self.total)], t)),
            h("div.hand", tiles),
        ]
