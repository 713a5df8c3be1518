"""What one page tells a family about their child. It is made from that child's work alone."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, Self

from tachos_edu.i18n import Words
from tachos_edu.practice.exercise import Drill
from tachos_edu.practice.growth import Week, with_gaps
from tachos_edu.practice.record import Record
from tachos_edu.practice.skills import SKILLS, find_exercise

Grasp = Literal["known", "checked", "learning", "begun", "not_seen"]
WEEKS = 10
_MOST_SUMS = 3
_JUST_BEGUN = 4


@dataclass(frozen=True)
class FamilyReport:
    name: str
    today: date
    record: Record
    # By skill.
    judged: Mapping[str, Grasp]
    worked: Sequence[Week]
    # Whose rule says that a skill is known: the teacher's grid, or the child's own dots.
    rule: Literal["class", "alone"]

    @classmethod
    def alone(cls, name: str, today: date, record: Record) -> Self:
        def judge(skill: str) -> Grasp:
            mastery = record.mastery(skill)
            if mastery.mastered or not mastery.tried:
                return "known" if mastery.mastered else "not_seen"
            practised = mastery.tried >= _JUST_BEGUN and not record.placed_past(skill)
            return "learning" if practised else "begun"

        return cls(name, today, record, {s: judge(s) for s in SKILLS}, record.weeks(), "alone")

    def grasp(self, skill: str) -> Grasp:
        checked = self.judged[skill] == "begun" and self.record.placed_past(skill)
        return "checked" if checked else self.judged[skill]

    @property
    def weeks(self) -> list[Week]:
        return with_gaps(self.worked, self.today, WEEKS)

    @property
    def focus(self) -> str:
        """The skill to help with at home."""
        skills = [skill for skill in self.record.skills_in_turn if self.grasp(skill) != "known"]
        ahead = [skill for skill in skills if not self.record.placed_past(skill)]
        met = [skill for skill in ahead if self.grasp(skill) != "not_seen"]
        return [*met, *ahead, *skills, list(SKILLS)[-1]][0]

    @property
    def to_go_over(self) -> list[Drill]:
        """The latest missed sums that need no words or picture."""
        drills = filter(None, map(find_exercise, reversed(self.record.missed)))
        return [each for each in drills if each.is_bare_sum][:_MOST_SUMS]


def file_name(whose: str, t: Words) -> str:
    return "-".join([t("family.file"), *re.findall(r"\w+", whose[:40])]) + ".pdf"
