"""The steps of an explanation, together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import overload

from tachos_edu.core.step import Step
from tachos_edu.explain.printer import as_text
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words


@dataclass(frozen=True, init=False, repr=False)
class Explanation(Sequence[Step]):
    """Steps that show themselves, in a notebook or a terminal, in the language `lang`.

    >>> from tachos_edu.explain import explain_sum
    >>> explain_sum(7, 3, lang="en")
    1. 7 and 3 are friends of 10.
       7 + 3 = 10
    """

    steps: tuple[Step, ...]
    lang: str

    def __init__(self, steps: Iterable[Step] = (), lang: str = DEFAULT_LANGUAGE) -> None:
        object.__setattr__(self, "steps", tuple(steps))
        object.__setattr__(self, "lang", Words(lang).lang)

    @overload
    def __getitem__(self, index: int) -> Step: ...

    @overload
    def __getitem__(self, index: slice) -> "Explanation": ...

    def __getitem__(self, index: int | slice) -> "Step | Explanation":
        if isinstance(index, slice):
            return Explanation(self.steps[index], self.lang)
        return self.steps[index]

    def __len__(self) -> int:
        return len(self.steps)

    def __add__(self, more: Iterable[Step]) -> "Explanation":
        return Explanation((*self.steps, *more), self.lang)

    def flat(self) -> tuple[Step, ...]:
        """Steps and substeps in the order in which they are revealed, one tap each."""
        return tuple(part for step in self.steps for part in step.flat())

    def __repr__(self) -> str:
        return "\n".join(_lines(self.steps, Words(self.lang), ""))

    def _repr_html_(self) -> str:
        from tachos_edu.render.steps import steps_html

        return steps_html(self.steps, self.lang)


def _lines(steps: Sequence[Step], t: Words, parent: str) -> Iterator[str]:
    for count, step in enumerate(steps, 1):
        label = f"{parent}{count}."
        start = f"{' ' * len(parent)}{label} "
        yield start + t(step.why)
        if step.formula:
            yield " " * len(start) + as_text(step.formula)
        yield from _lines(step.substeps, t, label)
