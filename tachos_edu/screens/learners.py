"""The children who use one device, each with a record of their own."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tachos_edu.core.errors import TachosError
from tachos_edu.games import GAMES
from tachos_edu.i18n.messages import Message
from tachos_edu.match import clean_name, saved
from tachos_edu.practice import SKILLS, Attempt, Record
from tachos_edu.screens.screen import Device

KEY = "learners"
VERSION = 1
MOST_LEARNERS = 60
# Whoever has not said who they are.
GUEST = "guest"
_KEYS_OF_A_CHILD = (
    "record.{}",
    "record.{}.unreadable",
    "hinted.{}",
    "round.{}",
    *(f"lesson.{skill.lesson}.game.{{}}" for skill in SKILLS.values()),
)


class Learners:
    """Holds nothing itself: another tab may change what the device stores at any time."""

    def __init__(self, device: Device) -> None:
        self.device = device

    def _stored(self) -> dict[str, Any]:
        try:
            stored = json.loads(self.device.read(KEY) or "")
        except (ValueError, RecursionError):
            return {}
        return stored if isinstance(stored, dict) else {}

    @property
    def newer(self) -> bool:
        """Whether a later release wrote the list of names, which is then left as it is."""
        version = self._stored().get("version")
        return type(version) is int and version > VERSION

    def _read(self) -> tuple[str, dict[str, str]]:
        stored = {} if self.newer else self._stored()
        try:
            names = {str(who): clean_name(name) for who, name in stored["names"].items()}
            return (stored["active"] if stored["active"] in names else GUEST), names
        except (KeyError, TypeError, AttributeError):
            return GUEST, {}

    def _write(self, active: str, names: dict[str, str]) -> None:
        if self.newer:
            raise TachosError(Message("practice.record.newer"))
        self.device.write(KEY, json.dumps({"version": VERSION, "active": active, "names": names}))

    @property
    def active(self) -> str:
        return self._read()[0]

    @property
    def names(self) -> dict[str, str]:
        """Each child's name, by an id that is never shown."""
        return self._read()[1]

    def named(self, name: str) -> str | None:
        return next(
            (who for who, own in self.names.items() if own.casefold() == name.casefold()), None
        )

    def choose(self, who: str) -> None:
        self._write(who, self.names)

    def add(self, name: str) -> str:
        """Make a child the active one, new if nobody has that name."""
        name, names = clean_name(name), self.names
        if not name:
            raise TachosError(Message("page.name_needed"))
        who = self.named(name)
        if who is None and len(names) >= MOST_LEARNERS:
            raise TachosError(Message("page.too_many_learners", limit=MOST_LEARNERS))
        if who is None:
            free = (str(number) for number in range(1, 10_000) if str(number) not in names)
            who = next(who for who in free if self.device.read(f"record.{who}") is None)
        self._write(who, {**names, who: names.get(who, name)})
        return who

    def _unseat(self, name: str) -> None:
        """Take a name off the games under way, which other children may want to finish."""
        for slug in GAMES:
            with suppress(TachosError):
                match = saved.loads(self.device.read(f"game.{slug}") or "")
                match.seats = tuple(
                    replace(seat, name="") if seat.name.casefold() == name.casefold() else seat
                    for seat in match.seats
                )
                self.device.write(f"game.{slug}", saved.dumps(match))

    def erase(self, who: str) -> None:
        self._unseat(self.names.get(who, ""))
        self._write(self.active, {other: n for other, n in self.names.items() if other != who})
        for key in _KEYS_OF_A_CHILD:
            self.device.write(key.format(who), None)

    def record(self, who: str | None = None) -> Record:
        key = f"record.{who or self.active}"
        text = self.device.read(key)
        try:
            return Record() if text is None else Record.loads(text)
        except TachosError:
            # Set aside, so that the next answer does not overwrite what a newer release wrote.
            self.device.write(f"{key}.unreadable", text)
            return Record()

    def change(
        self, edit: Callable[[Record], None], who: str | None = None, attempt: Attempt | None = None
    ) -> None:
        record = self.record(who)
        edit(record)
        self.device.write_record(f"record.{who or self.active}", record.dumps(), attempt)

    def note(self, attempt: Attempt, who: str | None = None) -> None:
        self.change(lambda record: record.add(attempt), who, attempt)

    def reach(self, lesson: int, step: int, finished: bool = False) -> None:
        self.change(lambda record: record.reach(lesson, step, finished))
