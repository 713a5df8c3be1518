"""Answers week by week, from Monday."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

# Fewer answers than this say little about a week.
FEW = 5
_FIRST_MONDAY = date(1969, 12, 29)


class Week(NamedTuple):
    # As `week_number` gives it.
    number: int
    # First attempts, and those of them that were right and unaided.
    tried: int = 0
    right: int = 0

    @property
    def monday(self) -> date:
        return _FIRST_MONDAY + timedelta(weeks=self.number)

    @property
    def percent(self) -> int:
        """Never 100 with a miss, nor 0 with a right answer."""
        rounded = (200 * self.right + self.tried) // (2 * self.tried or 1)
        return min(max(rounded, 1), 99) if 0 < self.right < self.tried else rounded


def week_number(day: date) -> int:
    return (day - _FIRST_MONDAY).days // 7


def with_gaps(worked: Sequence[Week], today: date, most: int) -> list[Week]:
    """Every week up to today's, from the first with work among the last `most`."""
    # A record's weeks are in UTC, where Sunday evening may already be Monday.
    begun = (week.number for week in worked if week.number == week_number(today + timedelta(1)))
    now = next(begun, week_number(today))
    weeks = {week.number: week for week in worked if 0 <= now - week.number < most}
    return [weeks.get(n, Week(n)) for n in range(min(weeks, default=now + 1), now + 1)]
