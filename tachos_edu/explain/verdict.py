"""What a check says, as a value that draws itself."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tachos_edu.i18n import Words

Outcome = Literal["right", "wrong", "untried"]
MARKS = {"right": "✓", "wrong": "✗", "untried": "○"}


class Remark(NamedTuple):
    """A sentence, and the mathematics that follows it as SymPy would print it."""

    text: str
    maths: str = ""


@dataclass(frozen=True, repr=False)
class CheckResult:
    """The reply to an answer. It is true when the answer is right."""

    outcome: Outcome
    remarks: tuple[Remark, ...]
    lang: str

    @property
    def title(self) -> str:
        return f"{MARKS[self.outcome]} {Words(self.lang)(f'check.{self.outcome}')}"

    def __bool__(self) -> bool:
        return self.outcome == "right"

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"{r.text} {r.maths}".strip() for r in self.remarks)])

    def _repr_html_(self) -> str:
        from tachos_edu.render.marking import verdict_html

        return verdict_html(self.outcome, self.title, self.remarks, self.lang)
