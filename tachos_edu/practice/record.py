"""Everything that is kept about one child's practice and lessons."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.attempt import FROM_PLAY, Attempt
from tachos_edu.practice.exercise import Exercise, Fading
from tachos_edu.practice.mastery import Mastery
from tachos_edu.practice.skills import SKILLS, exercise_for, find_exercise, skill_named

# A missed fact comes back after this many other exercises, further off each time it is right.
INTERVALS = (2, 5, 12, 30)
MOST_MISSED = 60
MOST_RECENT = 40
LAST_STEP = 999


class LessonProgress(NamedTuple):
    step: int = 0
    finished: bool = False


class Review(NamedTuple):
    # Which of the INTERVALS it is waiting out, and the `answered` at which that ends.
    rung: int
    due: int


@dataclass
class Record:
    """Plainly mutable: `add` and `reach` change it. Asking for an exercise does not."""

    # First attempts outside games: the clock by which missed facts fall due.
    answered: int = 0
    skills: dict[str, Mastery] = field(default_factory=dict)
    missed: dict[str, Review] = field(default_factory=dict)
    mistakes: Counter[str] = field(default_factory=Counter)
    lessons: dict[int, LessonProgress] = field(default_factory=dict)
    # The last attempts, oldest first.
    recent: list[Attempt] = field(default_factory=list)

    def mastery(self, skill: str) -> Mastery:
        return self.skills.get(skill_named(skill).slug, Mastery())

    def lesson(self, number: int) -> LessonProgress:
        return self.lessons.get(number, LessonProgress())

    def reach(self, lesson: int, step: int, finished: bool = False) -> None:
        """Note the step that the child is on. A finished lesson stays finished."""
        for value, low, high in ((lesson, 1, len(SKILLS)), (step, 0, LAST_STEP)):
            if type(value) is not int or not low <= value <= high:
                message = Message("practice.bad_step", lesson=quoted(lesson), step=quoted(step))
                raise TachosError(message)
        self.lessons[lesson] = LessonProgress(step, bool(finished) or self.lesson(lesson).finished)

    def add(self, attempt: Attempt) -> None:
        exercise = find_exercise(attempt.fact)
        if exercise and exercise.skill != attempt.skill:
            exercise = None
        # Games report only what went wrong, so they say what to practise, not what is mastered.
        if attempt.first and attempt.source != FROM_PLAY:
            self.answered += 1
            echo = attempt.fact in self._just_seen()
            telling = exercise is not None and not exercise.guessable and not echo
            self.skills[attempt.skill] = self.mastery(attempt.skill).after(attempt, telling=telling)
        if attempt.first and exercise:
            self._schedule(attempt)
        if attempt.mistake:
            self.mistakes[attempt.mistake] += 1
        self.recent = [*self.recent, attempt][-MOST_RECENT:]

    def _just_seen(self) -> list[str]:
        firsts = [a.fact for a in self.recent if a.first and a.source != FROM_PLAY]
        return firsts[-INTERVALS[0] :]

    def _schedule(self, attempt: Attempt) -> None:
        fact, review = attempt.fact, self.missed.get(attempt.fact)
        if not attempt.right:
            self.missed.pop(fact, None)
            wait = 0 if attempt.source == FROM_PLAY else INTERVALS[0]
            self.missed[fact] = Review(0, self.answered + wait)
            if len(self.missed) > MOST_MISSED:
                del self.missed[next(iter(self.missed))]
        elif review and review.due < self.answered:
            rung = review.rung + (not attempt.aided)
            if rung < len(INTERVALS):
                self.missed[fact] = Review(rung, self.answered + INTERVALS[rung])
            else:
                del self.missed[fact]

    def due(self, skill: str | None = None) -> list[Exercise]:
        """The missed facts whose time has come, longest waiting first."""
        waiting = sorted(self.missed, key=lambda fact: self.missed[fact].due)
        exercises = (exercise_for(f) for f in waiting if self.missed[f].due <= self.answered)
        return [exercise for exercise in exercises if skill in (None, exercise.skill)]

    def next_exercise(self, skill: str | None = None, seed: int = 0) -> Exercise:
        """A missed fact that is due, or else a new exercise at the skill's fading level; with no
        skill given, of the first one not mastered. It stays the same until an attempt is added."""
        dice, seen = Dice.for_exercises(seed, self.answered), self._just_seen()
        unmastered = (slug for slug in SKILLS if not self.mastery(slug).mastered)
        chosen = skill_named(next(unmastered, dice.pick(list(SKILLS))) if skill is None else skill)
        due = [exercise for exercise in self.due(skill) if exercise.fact not in seen]
        just_played = bool(self.recent) and self.recent[-1].source == FROM_PLAY
        # Old trouble never fills a session: every third exercise is a new one.
        if due and (just_played or self.answered % 3 != 2):
            return due[0]
        mastery = self.mastery(chosen.slug)
        avoid = {*seen, *mastery.run, *self.missed}
        exercise = chosen.generate(f"{seed}:{self.answered}", avoid=avoid)
        return replace(exercise, fading=Fading.NO_STEPS if mastery.mastered else mastery.fading)

    def dumps(self) -> str:
        """Compact, versioned JSON of under 20 kB."""
        from tachos_edu.practice.stored import write

        return write(self)

    @classmethod
    def loads(cls, text: str) -> Self:
        """Raises TachosError for a text that is damaged, foreign, newer or too large."""
        from tachos_edu.practice.stored import read

        return read(text, cls())
