"""Everything that is kept about one child, as it is read from their log."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple, Self

from tachos_edu.core.dice import Dice
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.core.stored import Fields, Format, field
from tachos_edu.practice.attempt import ASKED_IN_PLAY, FROM_PLAY, IN_PLACEMENT, Attempt, is_id
from tachos_edu.practice.exercise import Drill, Fading
from tachos_edu.practice.growth import Week
from tachos_edu.practice.log import Log, Stamp, read_log
from tachos_edu.practice.mastery import Mastery, mark_fading, mark_mastery, read_mastery
from tachos_edu.practice.mistakes import MISTAKES
from tachos_edu.practice.placement import Placement, mark_placement, read_placement
from tachos_edu.practice.skills import SKILLS, find_exercise, skill_named
from tachos_edu.practice.version1 import read_version_1

FORMAT = Format(2, "tachos-record", "practice.record")
# A missed fact comes back after this many other exercises, further off each time it is right.
INTERVALS = (2, 5, 12, 30)
IN_GAMES = (FROM_PLAY, ASKED_IN_PLAY)
# Like a look at a lesson, putting the check off is no work.
_PUT_OFF = "at:placement check"
# By their text, the latest used last: a page reads its record several times a tap.
_in_use: dict[str, Log] = {}
_MOST_IN_USE = 256


class LessonProgress(NamedTuple):
    done: frozenset[str] = frozenset()
    # The step last looked at; None before the first, and on the closing screen.
    at: str | None = None
    finished: bool = False

    @property
    def begun(self) -> bool:
        return bool(self.done) or self.finished


def _ids(*values: object) -> None:
    for value in values:
        if not is_id(value):
            raise TachosError("practice.bad_id", value=quoted(value))


def _build(fields: Fields) -> Log:
    log = read_version_1(fields) if fields["version"] == 1 else read_log(fields)
    log.writer = field(fields, "writer", str, _is_writer) if "writer" in fields else ""
    return log


def _is_writer(text: str) -> bool:
    return is_id(text, 8, 20) and "." not in text


def _keep(text: str, log: Log) -> Log:
    _in_use[text] = log
    for oldest in list(_in_use)[:-_MOST_IN_USE]:
        _in_use.pop(oldest, None)
    return log


def _parsed(text: str) -> Log:
    return _keep(text, _in_use.pop(text) if text in _in_use else FORMAT.read(text, _build))


def _written(text: str, log: Log) -> None:
    """The next read needs no parsing, and what this writer wrote before will not be read again."""
    for earlier, other in list(_in_use.items()):
        if other.writer == log.writer:
            _in_use.pop(earlier, None)
    _keep(text, Log.copy_of(log)).writer = log.writer


class Record(Log):
    """Plainly mutable: `add`, `reach`, `win`, `solve` and `merge` change it. Asking for an
    exercise does not. Ids that this release does not know are kept, and passed over."""

    @property
    def answered(self) -> int:
        """First attempts: the clock by which missed facts fall due."""
        return self.totals["answered"]

    @property
    def mistakes(self) -> Counter[str]:
        return Counter({name: n for name, n in self.counted("mistake").items() if name in MISTAKES})

    @property
    def has_work(self) -> bool:
        """Whether the child has done more than look at a lesson."""
        marked = any(not topic.startswith("at:") for topic in self.marks)
        return bool(self.recent or self.counts or marked)

    def mastery(self, skill: str) -> Mastery:
        return read_mastery(self, skill)

    @property
    def placement(self) -> Placement | None:
        return read_placement(self)

    @property
    def wants_placement(self) -> bool:
        """Whether the check is yet to be taken, by a child who has not put it off."""
        return self.placement is None and not self.marked(_PUT_OFF)

    def put_off_placement(self) -> None:
        self.mark(_PUT_OFF, {"": Stamp(0)})

    def placed_past(self, skill: str) -> bool:
        """Whether the last check found the skill known."""
        return self.placement is not None and skill in self.placement.known

    def since_placement(self, topic: str, name: str | None = None) -> bool:
        """Whether a topic was marked after the last check. With no check, all is after it."""
        if (found := self.placement) is None:
            return True
        marks = self.marked(topic).items()
        return any(mark.order > found.order for its, mark in marks if name in (None, its))

    @property
    def skills_in_turn(self) -> list[str]:
        """From the starting point on, and then back over those that the check passed."""
        known = self.placement.known if self.placement else []
        return [*list(SKILLS)[len(known) :], *reversed(known)]

    @property
    def needed_skill(self) -> str | None:
        """None once all are mastered."""
        return next((s for s in self.skills_in_turn if not self.mastery(s).mastered), None)

    def weeks(self) -> list[Week]:
        """The weeks with a first attempt, oldest first."""
        right, tried = self.counted("week_right"), self.counted("week")
        numbers = [week for week in tried if week.isdecimal()]
        return sorted(Week(int(week), tried[week], right[week]) for week in numbers)

    def add(self, attempt: Attempt) -> Attempt:
        """Returns the attempt as it is kept, with its id."""
        exercise, echo = find_exercise(attempt.fact), attempt.fact in self._just_seen()
        if exercise and exercise.skill != attempt.skill:
            exercise = None
        attempt = self.append(attempt)
        if attempt.counts and attempt.skill:
            telling = exercise is not None and not exercise.guessable and not echo
            mark_mastery(self, attempt, telling=telling)
            mark_fading(self, attempt)
        if attempt.source == IN_PLACEMENT:
            # What was missed further on has not been taught yet, and does not come back.
            for missed in mark_placement(self, attempt):
                self.mark("missed", {missed.fact: Stamp(attempt.order, 0, self.answered)})
        elif attempt.first and exercise:
            self._schedule(attempt)
        return attempt

    def take_in(self, other: "Record", *, apart: bool) -> None:
        """Merge. With `apart`, the totals that each has from version 1 are added up."""
        if apart:
            other = Record.copy_of(other)
            self.set_apart()
            other.set_apart()
        self.merge(other)

    def lesson(self, lesson: str) -> LessonProgress:
        at = next(iter(self.marked(f"at:{lesson}")), None) or None
        done = frozenset(self.marked(f"steps:{lesson}"))
        return LessonProgress(done, at, lesson in self.marked("finished"))

    def reach(
        self,
        lesson: str,
        at: str | None,
        done: Iterable[str] = (),
        finished: bool = False,
        time: float = 0,
    ) -> None:
        """Note the step that the child is looking at, and those just done. What is done or
        finished stays so."""
        steps = dict.fromkeys(done, Stamp(0))
        _ids(lesson, *steps, *([] if at is None else [at]))
        if (at or "") not in self.marked(f"at:{lesson}"):
            self.mark(f"at:{lesson}", {at or "": Stamp(self.next_order(time))})
        self.mark(f"steps:{lesson}", steps)
        if finished:
            self.mark("finished", {lesson: Stamp(0)})

    def wins(self, game: str, level: int) -> int:
        return self.totals[f"win:{game}:{level}"]

    def win(self, game: str, level: int) -> None:
        """Count a win against the robot of a level."""
        _ids(game)
        self.count(f"win:{game}:{level}")

    @property
    def solved(self) -> Collection[str]:
        """The ids of the latest puzzles solved."""
        return self.marked("puzzles").keys()

    def solve(self, puzzle: str, time: float = 0) -> None:
        _ids(puzzle)
        if puzzle not in self.solved:
            self.mark("puzzles", {puzzle: Stamp(self.next_order(time))})

    def _just_seen(self) -> list[str]:
        return [attempt.fact for attempt in self.recent if attempt.counts][-INTERVALS[0] :]

    @property
    def missed(self) -> dict[str, Stamp]:
        """The facts that will come back: at which of the INTERVALS, and at what `answered`."""
        marks = self.marked("missed")
        return {fact: mark for fact, mark in marks.items() if mark.level < len(INTERVALS)}

    def _schedule(self, attempt: Attempt) -> None:
        review, rung = self.missed.get(attempt.fact), 0
        if attempt.right:
            if review is None or review.due >= self.answered:
                return
            rung = review.level + (not attempt.aided)
        at_once = not attempt.right and attempt.source in IN_GAMES
        # A fact that is past the last interval keeps its mark, or a merge would bring it back.
        wait = 0 if at_once or rung == len(INTERVALS) else INTERVALS[rung]
        self.mark("missed", {attempt.fact: Stamp(attempt.order, rung, self.answered + wait)})

    def due(self, skill: str | None = None) -> list[Drill]:
        """The missed facts whose time has come, longest waiting first."""
        waiting = sorted(self.missed.items(), key=lambda item: item[1].due)
        exercises = (find_exercise(fact) for fact, mark in waiting if mark.due <= self.answered)
        return [each for each in exercises if each and skill in (None, each.skill)]

    def next_exercise(
        self, skill: str | None = None, seed: int = 0, avoid: Collection[str] = ()
    ) -> Drill:
        """A missed fact that is due, or else a new exercise at the skill's fading level; with no
        skill given, of `needed_skill`. It is none of the facts in `avoid`, and stays
        the same until an attempt is added."""
        dice, seen = Dice.for_exercises(seed, self.answered), {*self._just_seen(), *avoid}
        chosen = skill_named(
            (self.needed_skill or dice.pick(list(SKILLS))) if skill is None else skill
        )
        due = [exercise for exercise in self.due(skill) if exercise.fact not in seen]
        just_played = bool(self.recent) and self.recent[-1].source in IN_GAMES
        # Old trouble never fills a session: every third exercise is a new one.
        if due and (just_played or self.answered % 3 != 2):
            return due[0]
        mastery, stale = self.mastery(chosen.slug), {*seen, *self.missed}
        tries = (f"{seed}:{self.answered}{'+' * again}" for again in range(100))
        for exercise in (chosen.generate(each, avoid={*stale, *mastery.run}) for each in tries):
            if exercise.fact not in seen:
                break
        return replace(exercise, fading=Fading.NO_STEPS if mastery.mastered else mastery.fading)

    def dumps(self, *, own: bool = False) -> str:
        """Compact, versioned JSON. `own` is for the one place where this copy lives: read with
        `own`, it goes on as the same writer, and so stays small."""
        if not own:
            return FORMAT.write(**self.as_fields())
        _written(text := FORMAT.write(**self.as_fields(), writer=self.writer), self)
        return text

    @classmethod
    def loads(cls, data: str | Fields, *, own: bool = False) -> Self:
        """Raises TachosError for what is damaged, foreign, newer or too large."""
        log = _parsed(data) if isinstance(data, str) else FORMAT.read(data, _build)
        record = cls.copy_of(log)
        if own and log.writer:
            record.writer = log.writer
        return record
