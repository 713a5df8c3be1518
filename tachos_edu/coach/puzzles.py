"""Puzzles made from a seed, each proved before it is handed out."""

import re
from typing import NamedTuple

from tachos_edu.coach.puzzle import Puzzle
from tachos_edu.core.arguments import HUGE, whole
from tachos_edu.core.dice import Dice
from tachos_edu.core.kit import GAMES, kit_named
from tachos_edu.core.options import Option

GRADES = (1, 2, 3)


class Recipe(NamedTuple):
    """The arguments of `make_puzzle`."""

    slug: str
    kind: str
    grade: int
    seed: int

    @property
    def fact(self) -> str:
        return ":".join(map(str, ("puzzle", *self)))


def recipe_in(fact: str) -> Recipe | None:
    """The puzzle that a fact names, if it is one that can be made."""
    found = re.fullmatch(r"puzzle:(\w+):(\w+):([0-9]):([0-9]{1,15})", fact)
    recipe = found and Recipe(found[1], found[2], int(found[3]), int(found[4]))
    if recipe and recipe.slug in GAMES and recipe.grade in GRADES:
        return recipe if recipe.kind in kinds_for(recipe.slug) else None
    return None


def kinds_for(slug: str) -> tuple[str, ...]:
    """A game's kinds of puzzle. The name of each is the message `coach.puzzle.KIND.title`."""
    return tuple(kit_named(slug).puzzles)


def make_puzzle(slug: str, kind: str, grade: int, seed: int) -> Puzzle:
    """The same arguments give the same puzzle, on every Python version."""
    attempt = kit_named(slug).puzzles[Option("kind", kinds_for(slug)).check(kind)]
    grade = Option("grade", GRADES).check(grade)
    dice = Dice.for_coach(whole(seed, "seed", -HUGE), f"{slug} {kind} {grade}")
    puzzle = None
    while puzzle is None:
        puzzle = attempt(grade, dice)
    return puzzle
