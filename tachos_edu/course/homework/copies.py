"""The homework that a device keeps. Each copy is one key, apart from the device's own children,
so that it cannot mix with a sibling's whoever is the active child."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import lru_cache
from secrets import token_hex

from tachos_edu.core.stored import Fields, Format, field
from tachos_edu.practice.attempt import Attempt
from tachos_edu.render.faces import FACES
from tachos_edu.school.slips import MOST_ATTEMPTS, HandBack, HomeSlip
from tachos_edu.screens.screen import Device

FORMAT = Format(1)
PREFIX = "homework."
KEPT_DAYS = 90


@dataclass(frozen=True)
class HomeCopy:
    slip: HomeSlip
    # What tells it from the others on this device.
    face: str
    back: HandBack
    # What its screens store.
    stored: dict[str, str]

    @property
    def key(self) -> str:
        return PREFIX + self.back.copy

    @property
    def done(self) -> int:
        if not self.slip.activity.source:
            return int(bool(self.back.ended))
        return min(self.slip.goal, len([*self.slip.activity.counted(self.back.attempts)]))

    @property
    def finished(self) -> bool:
        return self.done == self.slip.goal

    @property
    def is_full(self) -> bool:
        return len(self.back.attempts) >= MOST_ATTEMPTS

    def keep(self, device: Device) -> None:
        own = {"slip": self.slip.code, "face": self.face, "stored": self.stored}
        device.write(self.key, FORMAT.write(**own, **self.back.as_fields()))


def _build(fields: Fields) -> HomeCopy:
    stored = field(fields, "stored", dict, lambda texts: {*map(type, texts.values())} <= {str})
    slip, face = HomeSlip.read(field(fields, "slip", str)), field(fields, "face", str)
    return HomeCopy(slip, face, HandBack.from_fields(fields), stored)


@lru_cache(maxsize=128)
def read_copy(text: str | None) -> HomeCopy | None:
    """What cannot be read is left as it is: a newer release may have written it."""
    return FORMAT.read_or(text, _build, None)


def copies_on(device: Device) -> list[HomeCopy]:
    """The last to be due comes first."""
    texts = (text for key, text in sorted(device.stored.items()) if key.startswith(PREFIX))
    return sorted(filter(None, map(read_copy, texts)), key=lambda c: c.slip.due, reverse=True)


def new_copy(device: Device, slip: HomeSlip) -> HomeCopy:
    """It makes room by dropping old work. Neither a wrong clock nor a wrong date alone can."""
    today, faces = device.today(), list[str]()
    for other in copies_on(device):
        if min(today, slip.due) - other.slip.due > timedelta(KEPT_DAYS):
            device.write(other.key, None)
        else:
            faces.append(other.face)
    copy = HomeCopy(slip, min(FACES, key=faces.count), HandBack(slip.origin, token_hex(5)), {})
    copy.keep(device)
    return copy


class CopyDevice(Device):
    """For the screens of one copy. As in a class, there is one child, and every attempt is kept."""

    shared = False

    def __init__(self, outer: Device, copy: HomeCopy) -> None:
        super().__init__(outer.t.lang, outer.now)
        self.outer, self.copy = outer, copy
        self.stored = dict(copy.stored)
        self._text = outer.read(copy.key)

    @property
    def is_behind(self) -> bool:
        """Whether another tab has gone on with it."""
        return self.outer.read(self.copy.key) != self._text

    def _keep(self, back: HandBack) -> None:
        self.copy = replace(self.copy, back=back, stored=dict(self.stored))
        self.copy.keep(self.outer)
        self._text = self.outer.read(self.copy.key)

    def write(self, key: str, value: str | None) -> None:
        if self.read(key) != value:
            self.heard(key, value)
            self._keep(self.copy.back)

    def write_record(self, key: str, record: str, attempt: Attempt | None) -> None:
        self.heard(key, record)
        self.note(*filter(None, [attempt]))

    def note(self, *attempts: Attempt) -> None:
        back = self.copy.back
        self._keep(replace(back, attempts=(*back.attempts, *attempts)[:MOST_ATTEMPTS]))

    def note_puzzle(self, attempt: Attempt) -> None:
        first = all(other.fact != attempt.fact for other in self.copy.back.attempts)
        self.note(replace(attempt, first=first))

    def reach(self, *steps: str, ended: bool) -> None:
        """The steps that are done so far, and whether the lesson or a game is at its end."""
        back = self.copy.back
        when = back.ended or (max(1, int(self.now())) if ended else 0)
        if (after := replace(back, steps=steps, ended=when)) != back:
            self._keep(after)
