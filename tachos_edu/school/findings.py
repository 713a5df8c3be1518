"""What a class's attempts add up to. Each attempt is read once, however often a page is drawn."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from tachos_edu.practice import MISTAKES
from tachos_edu.practice.attempt import FROM_PLAY, PUZZLE
from tachos_edu.practice.growth import Week, week_number
from tachos_edu.practice.own import exercise_of

COLUMNS = "attempts.id, pupil_id, time, source, skill, fact, is_right, is_first, aided, mistake"
Row = tuple[int, int, float, str, str, str, int, int, int, str | None]
ALL_SKILLS = "all"
# How many of the latest answers say whether a skill, or one sum, is known; and the fewest that do.
OF_SKILL, OF_SUM = (10, 4), (3, 2)
_SUM = r"(\d|10)\+(\d|10)"


def sum_topic(a: int, b: int) -> str:
    return f"sum:{min(a, b)}+{max(a, b)}"


@lru_cache(maxsize=4096)
def _topic_of(fact: str) -> str:
    drill = exercise_of(fact)
    solved = "".join(drill.filled()) if drill and drill.kind == "number" else ""
    found = re.fullmatch(rf"{_SUM}=\d+", solved) or re.fullmatch(rf"\d+={_SUM}", solved)
    return sum_topic(int(found[1]), int(found[2])) if found else ""


def sum_in(fact: str) -> str:
    """The `sum_topic` of a + b = c, up to 10 + 10, wherever its box is. Empty for other facts."""
    # Facts of three numbers are too many to build while a year's attempts are read.
    return _topic_of(fact) if fact.count(",") < 2 else ""


class Level(StrEnum):
    KNOWN = "known"
    ON_THE_WAY = "on_the_way"
    NOT_YET = "not_yet"
    TOO_FEW = "too_few"
    NOT_SEEN = "not_seen"

    @classmethod
    def of(cls, right: int, total: int, fewest: int) -> "Level":
        if total < fewest:
            return cls.TOO_FEW if total else cls.NOT_SEEN
        if 5 * right >= 4 * total:
            return cls.KNOWN
        return cls.ON_THE_WAY if 2 * right >= total else cls.NOT_YET


class Evidence(NamedTuple):
    """A pupil's latest first attempts with no help, at one skill or sum."""

    numbers: list[int]
    right: int
    level: Level


class Total(NamedTuple):
    attempts: int = 0
    right: int = 0
    # Right at the first attempt, with no help.
    unaided: int = 0
    # Moves refused for a known mistake. A legal move leaves no attempt unless the game asked for
    # its sum, so these are kept out of the other counts: they would only ever count against.
    refused: int = 0


class Missed(NamedTuple):
    fact: str
    missed_by: int
    tried_by: int


class Findings:
    def __init__(self, after: int) -> None:
        # The number of the last attempt that was read.
        self.after = after
        self._totals: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
        self._tried: defaultdict[str, set[int]] = defaultdict(set)
        self._missed: defaultdict[str, set[int]] = defaultdict(set)
        self._mistakes: defaultdict[str, Counter[int]] = defaultdict(Counter)
        # By pupil and skill or sum: each attempt's number, and whether it was right.
        self._latest: defaultdict[tuple[int, str], list[tuple[int, int]]] = defaultdict(list)
        # By pupil and skill, and then by week: first attempts, and those right with no help.
        self._weeks: defaultdict[tuple[int, str], dict[int, list[int]]] = defaultdict(dict)

    def take(self, rows: Iterable[Row]) -> None:
        """Further attempts, oldest first, each with the `COLUMNS`."""
        for number, pupil, time, source, skill, fact, right, first, aided, mistake in rows:
            total, alone = self._totals[pupil], first and not aided
            total[3 if source == FROM_PLAY else 0] += 1
            total[1] += right
            total[2] += right and alone
            self._tried[fact].add(pupil)
            if not right:
                self._missed[fact].add(pupil)
            if mistake and mistake in MISTAKES:
                self._mistakes[mistake][pupil] += 1
            if alone and source != FROM_PLAY:
                for topic, (most, _) in ((skill, OF_SKILL), (sum_in(fact), OF_SUM)):
                    if topic:
                        latest = self._latest[pupil, topic]
                        latest.append((number, right))
                        del latest[:-most]
            if first and source not in (FROM_PLAY, PUZZLE):
                week = week_number(date.fromtimestamp(time))
                for topic in (ALL_SKILLS, skill):
                    counts = self._weeks[pupil, topic].setdefault(week, [0, 0])
                    counts[0] += 1
                    counts[1] += right and alone

    def weeks(self, pupils: Iterable[int], skill: str = ALL_SKILLS) -> list[Week]:
        """The weeks in which any of them worked, by this computer's calendar."""
        tried, right = Counter[int](), Counter[int]()
        for pupil in pupils:
            for week, counts in self._weeks.get((pupil, skill), {}).items():
                tried[week] += counts[0]
                right[week] += counts[1]
        return [Week(week, tried[week], right[week]) for week in sorted(tried)]

    def worked_in(self, week: Week, pupils: Iterable[int], skill: str) -> int:
        """How many of them."""
        return sum(week.number in self._weeks.get((pupil, skill), ()) for pupil in pupils)

    def evidence(self, pupil: int, topic: str) -> Evidence:
        """`topic` is a skill, or a `sum_topic`."""
        latest = self._latest.get((pupil, topic), [])
        right = sum(right for _, right in latest)
        _, fewest = OF_SUM if topic.startswith("sum:") else OF_SKILL
        return Evidence([n for n, _ in latest], right, Level.of(right, len(latest), fewest))

    def last_answers(self, pupils: Iterable[int], topic: str) -> tuple[Level, int, int]:
        """How many pupils were right the last time, out of those who have met it."""
        last = [own[-1][1] for pupil in pupils if (own := self._latest.get((pupil, topic)))]
        return Level.of(sum(last), len(last), 3), sum(last), len(last)

    @property
    def totals(self) -> dict[int, Total]:
        return {pupil: Total(*total) for pupil, total in self._totals.items()}

    def missed(self, most: int) -> list[Missed]:
        """The exercises that most pupils got wrong."""
        ranks = ((-len(who), len(self._tried[fact]), fact) for fact, who in self._missed.items())
        return [Missed(fact, -by, tried) for by, tried, fact in heapq.nsmallest(most, ranks)]

    @property
    def mistakes(self) -> dict[str, Counter[int]]:
        """How often each pupil made each kind of mistake; the most widely shared kind first."""
        return dict(sorted(self._mistakes.items(), key=lambda item: (-len(item[1]), item[0])))
