"""A step of an explanation, and the steps together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import overload

from tachos_edu.core.pictures import Picture
from tachos_edu.explain.claims import Claim, checked
from tachos_edu.explain.printer import as_text, tokens
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.i18n.messages import Message


@dataclass(frozen=True)
class Step:
    """One sentence, with the arithmetic behind it, which SymPy checks as the step is made.

    >>> import sympy
    >>> from tachos_edu.explain import explain_sum
    >>> step = explain_sum(5, 8)[0]
    >>> step.kind, step.claim, sympy.latex(step.claim)
    ('make_ten', 8 + 2 = 10, '8 + 2 = 10')
    """

    why: Message
    claim: Claim | None = None
    # Places in `formula` to look at. Negative ones are counted from the end, then made positive.
    highlight: tuple[int, ...] = ()
    substeps: tuple["Step", ...] = ()
    picture: Picture | None = None
    # What sort of step this is: by default, the last word of its sentence's key.
    kind: str = ""
    # In the working of an equation, the value of its unknown.
    unknown: Claim | None = None
    # The claim as it is shown: ("7", "+", "3", "=", "10").
    formula: tuple[str, ...] = field(init=False)

    def __post_init__(self) -> None:
        claim = None if self.claim is None else checked(self.claim, self.unknown)
        formula = () if claim is None else tokens(claim)
        object.__setattr__(self, "claim", claim)
        object.__setattr__(self, "kind", self.kind or self.why.key.rpartition(".")[2])
        places = range(len(formula))
        object.__setattr__(self, "formula", formula)
        object.__setattr__(self, "highlight", tuple(places[place] for place in self.highlight))
        object.__setattr__(self, "substeps", tuple(self.substeps))

    def flat(self) -> tuple["Step", ...]:
        return (self, *(step for substep in self.substeps for step in substep.flat()))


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
