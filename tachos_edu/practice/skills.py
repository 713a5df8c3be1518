"""The ten skills, one for each lesson, and their exercises."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from tachos_edu.core.arguments import refused
from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.exercise import Drill
from tachos_edu.practice.forms import FORMS
from tachos_edu.practice.forms.form import Unfit

# Stored in records, so they never change. In the order of the lessons.
SKILL_NAMES = (
    "friends",
    "making_ten",
    "addends",
    "missing",
    "compare",
    "digits",
    "nines",
    "zero",
    "parity",
    "ahead",
)
_NUMBER = "(?:0|[1-9][0-9]?)"
_FACT = re.compile(rf"([a-z_]+):({_NUMBER}(?:,{_NUMBER}){{0,8}})")


@dataclass(frozen=True)
class Skill:
    slug: str
    lesson: int

    @property
    def name(self) -> Message:
        return Message(f"practice.skill.{self.slug}")

    @property
    def forms(self) -> tuple[str, ...]:
        return tuple(name for name, form in FORMS.items() if form.skill == self.slug)

    def generate(
        self, seed: int | str, form: str | None = None, avoid: Collection[str] = ()
    ) -> Drill:
        """The same seed gives the same exercise. Facts in `avoid` come up only as a last resort."""
        if form is not None and form not in self.forms:
            known = ", ".join(self.forms)
            raise TachosError("practice.unknown", value=quoted(form), choices=known)
        dice = Dice.for_exercises(self.slug, seed)
        return FORMS[form or dice.pick(self.forms)].draw(dice, avoid)


SKILLS = {slug: Skill(slug, lesson) for lesson, slug in enumerate(SKILL_NAMES, start=1)}


def skill_named(slug: str) -> Skill:
    if not isinstance(slug, str) or slug not in SKILLS:
        raise refused(slug, "skill", "practice.one_of", choices=", ".join(SKILLS))
    return SKILLS[slug]


@lru_cache(maxsize=256)
def find_exercise(fact: str) -> Drill | None:
    found = _FACT.fullmatch(fact)
    if not found or found[1] not in FORMS:
        return None
    try:
        return FORMS[found[1]].exercise(*map(int, found[2].split(",")))
    except Unfit:
        return None


def exercise_for(fact: str) -> Drill:
    """The exercise that a fact names: "friend:7" is 7 + □ = 10."""
    exercise = find_exercise(fact) if isinstance(fact, str) else None
    if exercise is None:
        raise TachosError("practice.bad_fact", fact=quoted(fact))
    return exercise
