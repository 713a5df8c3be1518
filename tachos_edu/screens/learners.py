"""The children who use one device, each with a record of their own."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from secrets import token_hex
from typing import NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.core.kit import GAMES
from tachos_edu.core.stored import Fields, Format, field
from tachos_edu.i18n import Words, has, languages
from tachos_edu.match import clean_name, saved
from tachos_edu.practice import Attempt, Record
from tachos_edu.practice.version1 import are_unrelated
from tachos_edu.screens.screen import LEARNERS, Device

FORMAT = Format(2, words="practice.record")
MOST_LEARNERS = 60
# Whoever has not said who they are.
GUEST = "guest"


class Learner(NamedTuple):
    """A child has a name, a picture or both. The guest has neither."""

    name: str = ""
    picture: str = ""

    def label(self, t: Words) -> str:
        face = f"who.face.{self.picture}"
        return self.name or t(face if has(face) else "who.guest")

    def is_called_like(self, other: "Learner") -> bool:
        if self.name and other.name:
            return self.name.casefold() == other.name.casefold()
        words = map(Words, languages())
        return any(self.label(t).casefold() == other.label(t).casefold() for t in words)


def new_child_id() -> str:
    """Never used again, and the same on every device that the child's progress reaches."""
    return token_hex(6)


def read_learner(fields: Fields) -> Learner:
    name = clean_name(field(fields, "name", str))
    return Learner(name, clean_name(field(fields, "picture", str)) if "picture" in fields else "")


def _build(fields: Fields) -> tuple[str, dict[str, Learner]]:
    if fields["version"] == 1:
        listed = {who: {"name": name} for who, name in field(fields, "names", dict).items()}
    else:
        listed = field(fields, "children", dict)
    children = {who: read_learner(field(listed, who, dict)) for who in listed if who != GUEST}
    active = field(fields, "active", str)
    return (active if active in children else GUEST), children


@lru_cache(maxsize=4)
def _listed(text: str | None) -> tuple[str, dict[str, Learner]]:
    nobody: dict[str, Learner] = {}
    return FORMAT.read_or(text, _build, (GUEST, nobody))


class Learners:
    """Holds nothing itself: another tab may change what the device stores at any time."""

    def __init__(self, device: Device) -> None:
        self.device = device

    @property
    def newer(self) -> bool:
        """Whether a later release wrote the list of children, which is then left as it is."""
        return FORMAT.is_newer(self.device.read(LEARNERS))

    def write(self, active: str, children: dict[str, Learner]) -> None:
        if self.newer:
            raise TachosError("practice.record.newer")
        if len(children) > MOST_LEARNERS:
            raise TachosError("who.too_many", limit=MOST_LEARNERS)
        listed = {who: child._asdict() for who, child in children.items()}
        self.device.write(LEARNERS, FORMAT.write(active=active, children=listed))

    @property
    def active(self) -> str:
        return _listed(self.device.read(LEARNERS))[0]

    @property
    def children(self) -> dict[str, Learner]:
        """By an id that is never shown. The guest is not among them."""
        return dict(_listed(self.device.read(LEARNERS))[1])

    def child(self, who: str | None = None) -> Learner:
        return self.children.get(who or self.active, Learner())

    @property
    def names(self) -> dict[str, str]:
        """What each child is called: their name, or else their picture's."""
        return {who: child.label(self.device.t) for who, child in self.children.items()}

    def in_order(self) -> list[str]:
        names = self.names
        return sorted(names, key=lambda who: names[who].casefold())

    def named(self, name: str) -> str | None:
        wanted = Learner(clean_name(name))
        alike = (who for who, child in self.children.items() if child.is_called_like(wanted))
        return next(alike, None) if wanted.name else None

    def key(self, kind: str, who: str | None = None) -> str:
        """Where to store something of a child's, so that it moves and is erased with them."""
        return f"{kind}.{who or self.active}"

    def game_key(self, slug: str, who: str) -> str:
        return f"game.{slug}" if who == GUEST else self.key(f"game.{slug}", who)

    def _keys(self, who: str) -> list[str]:
        endings = (f".{who}", f".{who}.unreadable")
        return [key for key in self.device.stored if key.endswith(endings)]

    def choose(self, who: str) -> None:
        self.write(who, self.children)

    def create(self, name: str = "", picture: str = "") -> str:
        who = new_child_id()
        self.describe(who, name, picture)
        return who

    def add(self, name: str = "", picture: str = "") -> str:
        """Make a child the active one, new if nobody has that name."""
        self.choose(who := self.named(name) or self.create(name, picture))
        return who

    def describe(self, who: str, name: str, picture: str) -> None:
        """Give a child a name and a picture. No two children are called alike."""
        child, children, t = Learner(clean_name(name), picture), self.children, self.device.t
        if child == Learner():
            raise TachosError("who.needed")
        others = (Learner(), *(other for one, other in children.items() if one != who))
        if any(child.is_called_like(other) for other in others):
            raise TachosError("who.taken", name=child.label(t))
        self.write(self.active, {**children, who: child})
        if who in children:
            self._reseat(children[who], child.label(t))

    def _reseat(self, child: Learner, name: str) -> None:
        """Change a name in the games under way, which other children may want to finish."""
        for key in [key for key in self.device.stored if "game" in key.split(".")]:
            with suppress(TachosError):
                match = saved.loads(self.device.read(key) or "")
                before = match.seats
                match.seats = tuple(
                    replace(seat, name=name) if child.is_called_like(Learner(seat.name)) else seat
                    for seat in match.seats
                )
                if match.seats != before:
                    self.device.write(key, saved.dumps(match))

    def claim(self, who: str) -> None:
        """What was done with no name chosen becomes this child's."""
        unnamed = self.record(GUEST)

        def take(record: Record) -> None:
            # On one device, no record is an earlier copy of another.
            record.take_in(unnamed, apart=are_unrelated(record, unnamed) is not False)

        self.change(take, who)
        for key in self._keys(GUEST):
            theirs = f".{who}".join(key.rsplit(f".{GUEST}", 1))
            if self.device.read(theirs) is None:
                self.device.write(theirs, self.device.read(key))
            self.device.write(key, None)
        for slug in GAMES:
            key, theirs = self.game_key(slug, GUEST), self.game_key(slug, who)
            if self.device.read(theirs) is None:
                self.device.write(theirs, self.device.read(key))
                self.device.write(key, None)

    def erase(self, who: str) -> None:
        children = self.children
        child = children.pop(who, None)
        self.write(self.active, children)
        for key in self._keys(who):
            self.device.write(key, None)
        if child:
            self._reseat(child, "")

    def _load(self, who: str | None) -> Record | None:
        """None if what is stored cannot be read."""
        text = self.device.read(self.key("record", who))
        try:
            return Record() if text is None else Record.loads(text, own=True)
        except TachosError:
            return None

    def record(self, who: str | None = None) -> Record:
        return self._load(who) or Record()

    def is_unreadable(self, who: str) -> bool:
        aside = self.device.read(f"{self.key('record', who)}.unreadable")
        return self.newer or aside is not None or self._load(who) is None

    def change(self, edit: Callable[[Record], Attempt | None], who: str | None = None) -> None:
        """Store what `edit` does to a record. It returns the attempt that it added, if any."""
        if who not in (None, GUEST, *self.children):
            # Erased in another tab.
            return
        key, record = self.key("record", who), self._load(who)
        if record is None:
            # Set aside, so that what a newer release wrote is not lost.
            self.device.write(f"{key}.unreadable", self.device.read(key))
            record = Record()
        attempt = edit(record)
        self.device.write_record(key, record.dumps(own=True), attempt)

    def note(self, attempt: Attempt, who: str | None = None) -> None:
        self.change(lambda record: record.add(attempt), who)

    def take_in(self, other: Record, who: str | None = None) -> None:
        self.change(lambda record: record.merge(other), who)

    def reach(
        self, lesson: str, at: str | None, done: Iterable[str] = (), finished: bool = False
    ) -> None:
        self.change(lambda record: record.reach(lesson, at, done, finished, self.device.now()))
