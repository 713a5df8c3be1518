"""Pieces that a child can change and a program can follow, as widgets."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from tachos_edu.course import things
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.render.portable import portable
from tachos_edu.screens.screen import Device
from tachos_edu.widgets.widget import Followed, ScreenWidget

V = TypeVar("V")


class ThingWidget(ScreenWidget[things.Thing[V]], Generic[V]):
    """A piece. Its `value` can be read, assigned, observed and linked."""

    value = Followed[V](lambda thing, value: thing.put(value), sync=True)

    def __init__(self, thing: things.Thing[V]) -> None:
        super().__init__(thing, lambda: portable(thing.still(), thing.t.lang))

    def __repr__(self) -> str:
        return f"<{type(self._screen).__name__} {self.value}>"


def ten_frame(value: int = 0, lang: str = DEFAULT_LANGUAGE) -> ThingWidget[int]:
    """From 0 to 100 counters, in as many frames of ten as they need.

    >>> import ipywidgets
    >>> slider, frame = ipywidgets.IntSlider(7, max=20), ten_frame()
    >>> link = ipywidgets.link((slider, "value"), (frame, "value"))
    >>> slider.value = 13
    >>> frame.value
    13
    """
    return ThingWidget(things.CounterFrames(Device(lang), value))


def number_line(value: int = 0, lang: str = DEFAULT_LANGUAGE) -> ThingWidget[int]:
    """A counter on a line that runs from −1000 to 1000, and is seen ten steps at a time.

    >>> line = number_line(7)
    >>> line.value += 5
    >>> line.value
    12
    """
    return ThingWidget(things.SteppingStones(Device(lang), value))


def base_ten(value: int = 0, lang: str = DEFAULT_LANGUAGE) -> ThingWidget[int]:
    """A number from 0 to 999 as blocks: hundreds, rods of ten, and ones.

    >>> blocks = base_ten(24)
    >>> blocks.observe(lambda change: print(divmod(change["new"], 10)), "value")
    >>> blocks.value = 31
    (3, 1)
    """
    return ThingWidget(things.PlaceBlocks(Device(lang), value))


def balance(
    left: Iterable[int] = (), right: Iterable[int] = (), lang: str = DEFAULT_LANGUAGE
) -> ThingWidget[things.Pans]:
    """Scales with up to ten weights, from 0 to 999, on each pan. Its `value` is both pans.

    >>> balance([7, 3], [4]).value
    ((7, 3), (4,))
    """
    pans = things.TwoPans.pan(left, "left"), things.TwoPans.pan(right, "right")
    return ThingWidget(things.TwoPans(Device(lang), pans))
