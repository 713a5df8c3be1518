"""What a game at a table does for the records of the children who play it."""

from collections.abc import Collection

from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.game import Move, View
from tachos_edu.core.kit import kit_of
from tachos_edu.match import LEVELS, Match
from tachos_edu.practice import Record, attempt_from_missed_line, attempt_from_refusal
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.notes import Notes
from tachos_edu.screens.seats import children_in


def wins_of(record: Record, slug: str) -> dict[int, int]:
    """Against each level."""
    return {level: record.wins(slug, level) for level in LEVELS}


class Credit:
    def __init__(self, learners: Learners, match: Match, notes: Notes) -> None:
        self.learners, self.match, self.notes = learners, match, notes

    def child(self, place: int) -> str | None:
        return children_in(self.learners, self.match.seats)[place]

    def mistake(
        self, view: View, move: Move, refusal: IllegalMove | None, but: Collection[str] = ()
    ) -> None:
        """Note the wrong sum behind a refusal, or else a good line that was passed over."""
        kit, now = kit_of(view), self.learners.device.now()
        attempt = attempt_from_refusal(kit, refusal, now) if refusal else None
        if attempt is None and kit.sums and (digits := kit.sums.missed_line(view, move)):
            attempt = attempt_from_missed_line(digits, now)
        if attempt and attempt.fact not in but and (who := self.child(view.turn)):
            self.learners.note(attempt, who)

    def moving(self) -> None:
        """A person is about to move. Only a game played here from its opening can earn a star."""
        match = self.match
        if self.notes.get("unaided") is None:
            begun = any(state.turn == match.state.turn for state in match.states[:-1])
            self.notes.set({"unaided": int(match.start is None and not begun)})

    def aided(self) -> None:
        self.notes.set({"unaided": 0})

    def ended(self) -> None:
        """Count one child's unaided win against the robots, once."""
        seats, winners = self.match.seats, self.match.state.winners
        levels = [seat.level for seat in seats if seat.level and not seat.robot]
        alone = len(winners) == 1 and len(levels) == len(seats) - 1
        if alone and self.notes.get("unaided") and (who := self.child(winners[0])):
            self.learners.change(lambda record: record.win(self.match.slug, min(levels)), who)
            self.notes.set({"unaided": 0, "star": 1})
