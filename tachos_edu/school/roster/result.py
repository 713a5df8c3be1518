"""What reading a class list gives: names, and notes on how they were read."""

from collections import Counter
from dataclasses import dataclass, field

from tachos_edu.core.errors import quoted
from tachos_edu.i18n.messages import Message, Value
from tachos_edu.school.roster.sheets import MAX_NAME, MAX_PUPILS, Row, refusal

_ROWS_NAMED = 20


@dataclass
class Roster:
    """`names` are "Given Surnames" in file order. `notes` are for the teacher's preview."""

    names: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)


class RosterBuilder:
    """A roster being filled, row by row."""

    def __init__(self) -> None:
        self._names: list[str] = []
        self._notes: dict[Message, None] = {}
        self._row_notes: list[Message] = []
        self._identities: set[object] = set()

    def is_new(self, identity: object | None) -> bool:
        """Some exports have a row for each of a pupil's guardians or subjects."""
        if identity is not None and identity in self._identities:
            self.note("same_pupil")
            return False
        self._identities.add(identity)
        return True

    def add(self, name: str, row: Row) -> None:
        if len(name) > MAX_NAME:
            raise row.refusal("long_name", name, limit=MAX_NAME)
        if "\ufffd" in name:
            raise row.refusal("lost_letters", name)
        if len(self._names) == MAX_PUPILS:
            raise refusal("many_pupils", limit=MAX_PUPILS)
        self._names.append(name)

    def note(self, key: str, **values: Value) -> None:
        self._notes[Message(f"roster.note.{key}", **values)] = None

    def note_row(self, key: str, row: Row, text: str) -> None:
        self._row_notes.append(Message(f"roster.note.{key}", line=row.line, text=quoted(text)))

    def leave_out(self, *rows: Row) -> None:
        for row in rows:
            self.note_row("left_out", row, " ".join(row.filled))

    def finish(self) -> Roster:
        by_line = sorted(self._row_notes, key=lambda note: int(str(note["line"])))
        notes = [*self._notes, *by_line[:_ROWS_NAMED]]
        if (more := len(self._row_notes) - _ROWS_NAMED) > 0:
            notes.append(Message("roster.note.more", count=more))
        twice = (name for name, count in Counter(self._names).items() if count > 1)
        if shown := tuple(twice)[:_ROWS_NAMED]:
            notes.append(Message("roster.note.repeated", count=len(shown), names=shown))
        return Roster(self._names, notes)
