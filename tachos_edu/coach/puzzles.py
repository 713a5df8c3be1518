"""Puzzles made from a seed, each proved before it is handed out."""

from tachos_edu.coach.parts import part
from tachos_edu.coach.puzzle import Puzzle, Verdict
from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import BadOption, quoted
from tachos_edu.core.game import Option
from tachos_edu.games import GAMES
from tachos_edu.i18n.messages import Message

__all__ = ["GRADES", "KINDS", "Puzzle", "Verdict", "kinds_for", "make_puzzle"]

GRADES = (1, 2, 3)


def kinds_for(slug: str) -> tuple[str, ...]:
    """A game's kinds of puzzle. The name of each is the message `coach.puzzle.KIND.title`."""
    Option("slug", tuple(GAMES)).check(slug)
    return tuple(part(slug, "puzzles").MAKERS)


KINDS = {slug: kinds_for(slug) for slug in GAMES}


def make_puzzle(slug: str, kind: str, grade: int, seed: int) -> Puzzle:
    """The same arguments give the same puzzle, on every Python version."""
    Option("kind", kinds_for(slug)).check(kind)
    Option("grade", GRADES).check(grade)
    if type(seed) is not int:
        raise BadOption(Message("coach.puzzle.bad_seed", value=quoted(seed)))
    attempt = part(slug, "puzzles").MAKERS[kind]
    dice = Dice.for_coach(seed, f"{slug} {kind} {grade}")
    puzzle: Puzzle | None = None
    while puzzle is None:
        puzzle = attempt(grade, dice)
    return puzzle
