"""A step of an explanation. Only one that has a claim needs SymPy."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tachos_edu.core.pictures import Picture
from tachos_edu.i18n.messages import Message

if TYPE_CHECKING:
    from tachos_edu.explain.claims import Claim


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
    claim: "Claim | None" = None
    # Places in `formula` to look at. Negative ones are counted from the end, then made positive.
    highlight: tuple[int, ...] = ()
    substeps: tuple["Step", ...] = ()
    picture: Picture | None = None
    # What sort of step this is: by default, the last word of its sentence's key.
    kind: str = ""
    # In the working of an equation, the value of its unknown.
    unknown: "Claim | None" = None
    # The claim as it is shown: ("7", "+", "3", "=", "10").
    formula: tuple[str, ...] = field(init=False, default=())

    def __post_init__(self) -> None:
        if self.claim is not None:
            from tachos_edu.explain import claims, printer

            object.__setattr__(self, "claim", claims.checked(self.claim, self.unknown))
            object.__setattr__(self, "formula", printer.tokens(self.claim))
        object.__setattr__(self, "kind", self.kind or self.why.key.rpartition(".")[2])
        places = range(len(self.formula))
        object.__setattr__(self, "highlight", tuple(places[place] for place in self.highlight))
        object.__setattr__(self, "substeps", tuple(self.substeps))

    def flat(self) -> tuple["Step", ...]:
        return (self, *(step for substep in self.substeps for step in substep.flat()))
