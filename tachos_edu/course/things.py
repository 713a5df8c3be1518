"""Things to think with: the lessons' pieces, with no question to answer."""

from abc import abstractmethod
from typing import Generic, TypeVar

from tachos_edu.core.arguments import list_of, refused, whole
from tachos_edu.core.arithmetic import sign_between
from tachos_edu.core.pictures import Balance, Hops, TenFrames, TensAndOnes
from tachos_edu.course.shown import plus, written
from tachos_edu.render import bench
from tachos_edu.render.controls import button, choices
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, flags, h, tap
from tachos_edu.render.svg_pictures import picture
from tachos_edu.screens.screen import Device, Screen

V = TypeVar("V")
Pans = tuple[tuple[int, ...], tuple[int, ...]]
_PLACES = {100: "things.hundreds", 10: "maths.tens", 1: "maths.ones"}


class Thing(Screen, Generic[V]):
    """A `value` that a child changes by tapping, and a program with `put`."""

    value: V
    hides_equation = False

    def __init__(self, device: Device, value: object) -> None:
        super().__init__(device)
        self.put(value)

    @abstractmethod
    def put(self, value: object) -> None:
        """Raises BadOption, and then changes nothing."""

    @abstractmethod
    def _bench(self) -> Child: ...

    @abstractmethod
    def _equation(self) -> str: ...

    @abstractmethod
    def _picture(self) -> Child: ...

    def _in_sight(self) -> str:
        """For a screen reader, while the equation is hidden: what the buttons do not tell it."""
        return ""

    def _reading(self) -> Node:
        if self.hides_equation:
            return h("div.reading.covered", "?", role="img", aria_label=self.t("things.hidden"))
        return h("div.reading", written(self._equation(), self.t), data_speak=True)

    def scene(self) -> Node:
        told = self.hides_equation and h("p.unseen", self._in_sight(), aria_live="polite")
        return h("div.thing.bench.card", self._bench(), self._reading(), told)

    def still(self) -> Node:
        return h("div", self._picture(), self._reading())


class Count(Thing[int]):
    LOW, HIGH = 0, 100
    # An earlier value. With one, the equation says what was added to it or taken from it.
    origin: int | None = None

    def put(self, value: object) -> None:
        self.value = whole(value, "value", self.LOW, self.HIGH)

    def add(self, step: int) -> None:
        self.value += step

    def _formula(self) -> str:
        parts = [part for size in _PLACES if (part := self.value // size % 10 * size)]
        return f"{self.value} = {plus(*parts)}" if len(parts) > 1 else str(self.value)

    def _equation(self) -> str:
        if self.origin is None:
            return self._formula()
        change = self.value - self.origin
        return f"{self.origin} {'−' if change < 0 else '+'} {abs(change)} = {self.value}"

    def _step_button(self, step: int) -> Node:
        on = tap(self.add, step) if self.LOW <= self.value + step <= self.HIGH else None
        label = self.t("things.add" if step > 0 else "things.take", number=abs(step))
        face = f"{step:+}".replace("-", "−")
        return button(face, on, aria_label=label, data_repeat=True, key=step)


class CounterFrames(Count):
    """A tap fills the frames up to that cell; on the last counter, it takes it away."""

    def put(self, value: object) -> None:
        super().put(value)
        self.frames = max(1, -(-self.value // 10))

    def fill(self, cell: int) -> None:
        self.value = cell - 1 if cell == self.value else cell

    def _cell(self, cell: int) -> Node:
        full = cell <= self.value
        is_old = cell <= (self.value if self.origin is None else self.origin)
        face = bench.counter(int(not is_old)) if full else is_old and icon("close")
        label = self.t("things.counter", number=cell)
        return bench.piece("cell", label, tap(self.fill, cell), face, aria_pressed=full)

    def _bench(self) -> Child:
        starts = range(1, 10 * self.frames, 10)
        frames = (bench.ten_cells(map(self._cell, range(n, n + 10))) for n in starts)
        return h("div.spread.frames", frames, cls=flags(many=self.frames > 2))

    def _picture(self) -> Child:
        return picture(TenFrames((self.value,)), self.t)


class SteppingStones(Count):
    """Shows the stretch from one ten to the next, and moves on when the counter leaves it."""

    LOW, HIGH = -1000, 1000
    start = 0

    def put(self, value: object) -> None:
        super().put(value)
        if not self.start <= self.value <= self.start + 10:
            self.start = min(self.value // 10 * 10, self.HIGH - 10)

    def add(self, step: int) -> None:
        self.put(self.value + step)

    def _bench(self) -> Child:
        stones = (
            bench.piece(
                "stone",
                str(n),
                tap(self.put, n),
                bench.stone(n, n == self.value),
                cls=flags(ten=n % 10 == 0, origin=n == self.origin, long=len(str(n)) > 2),
                aria_pressed=n == self.value,
            )
            for n in range(self.start, self.start + 11)
        )
        return h("div.number-line", stones)

    def _reading(self) -> Node:
        return h("div.spread", self._step_button(-1), super()._reading(), self._step_button(1))

    def _formula(self) -> str:
        return str(self.value)

    def _picture(self) -> Child:
        return picture(Hops(self.value, ()), self.t)

    def still(self) -> Node:
        return h("div", self._picture(), written(self._formula(), self.t))


class PlaceBlocks(Count):
    """Ten ones become a rod by themselves, and ten rods a square of a hundred."""

    HIGH = 999

    def _caption(self, size: int) -> str:
        return self.t(_PLACES[size], count=self.value // size % 10)

    def _in_sight(self) -> str:
        return ", ".join(self._caption(size) for size in _PLACES if size <= max(self.value, 1))

    def _place(self, size: int, blocks: Node) -> tuple[str, Child]:
        buttons = h("div.row", self._step_button(-size), self._step_button(size))
        return self._caption(size), [blocks, buttons]

    def _bench(self) -> Child:
        hundreds, tens, ones = (self.value // size % 10 for size in (100, 10, 1))
        rods = h("div.rods", (h("span.piece.rod", bench.cubes(10)) for _ in range(tens)))
        flats = h("div.flats", bench.cubes(hundreds), style=f"--squares:{hundreds}")
        places = [
            self._place(100, flats),
            self._place(10, rods),
            self._place(1, h("div.piece.heap", bench.cubes(ones))),
        ]
        return bench.mat(*places[not hundreds :])

    def _picture(self) -> Child:
        hundreds, rest = divmod(self.value, 100)
        flats = h("div.numbers", (h("span.btn", 100) for _ in range(hundreds)))
        return [flats, (rest > 0 or not hundreds) and picture(TensAndOnes(rest), self.t)]


class TwoPans(Thing[Pans]):
    """A tapped tile goes on the chosen pan, and a tapped weight comes off."""

    MOST_WEIGHTS, HEAVIEST = 10, 999
    SIDES = ("left", "right")
    side = 1

    @classmethod
    def pan(cls, weights: object, name: str) -> tuple[int, ...]:
        listed = list_of(weights, name, 0, cls.MOST_WEIGHTS)
        return tuple(whole(weight, name, 0, cls.HEAVIEST) for weight in listed)

    def put(self, value: object) -> None:
        if not isinstance(value, list | tuple) or len(value) != 2:
            raise refused(value, "value", "things.wanted.pans")
        self.value = self.pan(value[0], "value"), self.pan(value[1], "value")

    def _load(self, side: int, weights: tuple[int, ...]) -> None:
        self.value = (self.value[0], weights) if side else (weights, self.value[1])

    def choose(self, side: int) -> None:
        self.side = side

    def add(self, weight: int) -> None:
        self._load(self.side, (*self.value[self.side], weight))

    def take(self, side: int, place: int) -> None:
        self._load(side, self.value[side][:place] + self.value[side][place + 1 :])

    def _weights(self, side: int) -> Child:
        return [
            bench.piece(
                f"tile.colour-{'BR'[side]}",
                self.t(f"things.take_{self.SIDES[side]}", number=weight),
                tap(self.take, side, place),
                weight,
                cls=flags(long=weight > 99),
            )
            for place, weight in enumerate(self.value[side])
        ]

    def _bench(self) -> Child:
        t, (left, right) = self.t, self.value
        has_room = len(self.value[self.side]) < self.MOST_WEIGHTS
        tiles = (
            bench.piece(
                f"tile.colour-{'BR'[self.side]}",
                t("things.add", number=weight),
                tap(self.add, weight) if has_room else None,
                weight,
                data_repeat=True,
            )
            for weight in range(1, 11)
        )
        sides = ((side, t(f"things.{name}")) for side, name in enumerate(self.SIDES))
        scales = bench.scales(self._weights(0), self._weights(1), sum(left) - sum(right))
        return [
            h("div.weighing", scales, style=f"--weights:{max(len(left), len(right))}"),
            choices(t("things.pan"), sides, self.side, self.choose),
            h("div.hand", tiles),
        ]

    def _in_sight(self) -> str:
        left, right = self.value
        tilt = {"=": "level", ">": "left", "<": "right"}[sign_between(sum(left), sum(right))]
        return self.t(f"maths.picture.balance_{tilt}", left=left or 0, right=right or 0)

    def _equation(self) -> str:
        left, right = self.value
        return f"{plus(*left) or 0} {sign_between(sum(left), sum(right))} {plus(*right) or 0}"

    def _picture(self) -> Child:
        return picture(Balance(*self.value), self.t)
