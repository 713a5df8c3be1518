"""Pictures of arithmetic, as data. The screen and the printables each draw them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tachos_edu.i18n.messages import Message


@dataclass(frozen=True)
class TenFrames:
    """Counters in frames of ten, one look for each addend."""

    groups: tuple[int, ...]
    # Empty rings after the counters: what is still needed.
    missing: int = 0
    # The last counters, struck out: taken away, or too many.
    struck: int = 0


def against(terms: Sequence[int], goal: int) -> TenFrames:
    """The terms, with rings for what they lack or strokes on what they have too much."""
    gap = goal - sum(terms)
    return TenFrames(tuple(terms), missing=max(gap, 0), struck=max(-gap, 0))


@dataclass(frozen=True)
class TensAndOnes:
    """A number as rods of ten and loose ones."""

    number: int

    @property
    def in_words(self) -> dict[str, Message]:
        """The `tens` and `ones` of a sentence."""
        tens, ones = divmod(self.number, 10)
        return {
            "tens": Message("maths.tens", count=tens),
            "ones": Message("maths.ones", count=ones),
        }


@dataclass(frozen=True)
class Balance:
    """Two pans that tilt towards the greater sum. None is an empty box."""

    left: tuple[int | None, ...]
    right: tuple[int | None, ...]


@dataclass(frozen=True)
class Towers:
    """Numbers as towers side by side, to compare."""

    heights: tuple[int, ...]
    # Where they are scores: each player's name, and the number of their ink.
    players: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class Pairs:
    """Counters two by two; an odd total leaves one alone."""

    total: int


@dataclass(frozen=True)
class Hops:
    """Hops along a number line; a negative hop goes back."""

    start: int
    hops: tuple[int, ...]


Picture = TenFrames | TensAndOnes | Balance | Towers | Pairs | Hops
