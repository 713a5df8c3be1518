"""Checking a pupil's working, one "=" at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from sympy import Poly

from tachos_edu.explain.mistakes import mistake_in
from tachos_edu.explain.notation import Part, expression, filled, unknowns, value_of
from tachos_edu.explain.printer import as_text, side_tokens
from tachos_edu.explain.reading import lines_of
from tachos_edu.explain.solving import polynomial
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.i18n.messages import Message


@dataclass(frozen=True, repr=False)
class MarkedWorking:
    """A working with its false "=" signs marked. It is true when none is false."""

    # Each line's sides, as the symbols that show them.
    lines: tuple[tuple[tuple[str, ...], ...], ...]
    wrong: tuple[int, ...]
    mistake: str | None
    remarks: tuple[Message, ...]
    lang: str

    @property
    def first_wrong(self) -> int | None:
        return self.wrong[0] if self.wrong else None

    def __bool__(self) -> bool:
        return not self.wrong

    def __repr__(self) -> str:
        rows, count = [], 0
        for first, *others in self.lines:
            row = as_text(first)
            for side in others:
                row += f" {'≠' if count in self.wrong else '='} {as_text(side)}"
                count += 1
            rows.append(row)
        return "\n".join([*rows, *map(Words(self.lang), self.remarks)])

    def _repr_html_(self) -> str:
        from tachos_edu.render.marking import working_html

        said = list(map(Words(self.lang), self.remarks))
        return working_html(self.lines, self.wrong, said, self.lang)


def check_working(working: str | list[str], *, lang: str = DEFAULT_LANGUAGE) -> MarkedWorking:
    """Find the first false "=" in one or several lines of working.

    `first_wrong` counts the "=" signs from 0 through all the lines, and is None if all are true.
    `mistake` names a known mistake. A line that starts with "=" carries on the one before. With
    an unknown, the first equation decides its value and the others must agree.

    >>> from tachos_edu.explain import check_working
    >>> marked = check_working("8 + 2 = 10 + 3 = 13")
    >>> marked.first_wrong, marked.mistake
    (0, 'running_equals')
    >>> check_working("8 + 2 = 10; 10 + 3 = 13", lang="en")
    8 + 2 = 10
    10 + 3 = 13
    ✓ Every “=” is true.
    """
    Words(lang)
    lines = lines_of(working)
    pairs = [pair for line in lines for pair in pairwise(line)]
    faults = list(_faults(pairs))
    remarks, mistake = [Message("working.right")], None
    if faults:
        place, why, mistake = faults[0]
        remarks = [Message("working.wrong", place=place + 1, count=len(pairs)), why]
        remarks += [Message(f"working.mistake.{mistake}")] if mistake else []
    shown = tuple(tuple(tuple(side_tokens(expression(side))) for side in line) for line in lines)
    return MarkedWorking(shown, tuple(f[0] for f in faults), mistake, tuple(remarks), lang)


def _faults(pairs: list[tuple[Part, Part]]) -> Iterator[tuple[int, Message, str | None]]:
    """Each false "=": its place, why it is false, and the name of the mistake."""
    asked: tuple[Part, Part, Poly] | None = None
    for place, (left, right) in enumerate(pairs):
        if not (names := unknowns(left, right)):
            if (a := value_of(left)) != (b := value_of(right)):
                yield place, Message("working.worth", a=a, b=b), mistake_in(left, right)
            continue
        name = names[0]
        gap = polynomial(left, name) - polynomial(right, name)
        if gap.is_zero:
            continue
        if not _has_root(gap):
            yield place, Message("working.never", name=name), None
        elif asked is None:
            asked = left, right, gap
        elif not _has_root(gap.gcd(asked[2])):
            yield place, Message("working.disagrees", name=name), _guessed(*asked[:2], gap)


def _has_root(gap: Poly) -> bool:
    return bool(gap.degree() % 2 or gap.count_roots()) if gap.degree() > 0 else False


def _guessed(left: Part, right: Part, gap: Poly) -> str | None:
    """The mistake in the first equation, with the pupil's value in place of the unknown."""
    if gap.degree() != 1 or gap.nth(0) % gap.nth(1):
        return None
    guess = int(-gap.nth(0) / gap.nth(1))
    # A longer guess, multiplied by itself, could not be printed.
    return mistake_in(filled(left, guess), filled(right, guess)) if abs(guess) < 10**30 else None
