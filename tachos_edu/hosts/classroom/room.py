"""Who is connected, and whose screen is out of date."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from tachos_edu.hosts.classroom.guards import Guesses, Pace
from tachos_edu.hosts.classroom.network import Whereabouts
from tachos_edu.hosts.classroom.transfers import Transfers
from tachos_edu.school.database import NotStored
from tachos_edu.school.school import School
from tachos_edu.screens.session import Session

T = TypeVar("T")
# A sleeping tablet keeps its place in a full class this long.
KEPT_SECONDS = 300
# Pages that have not joined yet.
MOST_STRANGERS, MOST_STRANGERS_AT_ADDRESS = 400, 100
_LEAST_BETWEEN_DASHBOARDS = 0.3
_SEEN_EVERY = 600


@dataclass(eq=False)
class Visit:
    """One pupil's open page."""

    # A hash of the browser's cookie.
    device: str
    address: str
    # Closes the page's socket, because the same browser opened another.
    replace: Callable[[], None]
    session: Session = field(init=False)
    pupil: int | None = None
    # Whether its screen lists other pupils: free names, or who wants to play.
    in_lobby: bool = True
    # Since when it has waited for the child, if it has something for them to do.
    waiting_since: float | None = None


class Room:
    # More pages than this are drawn one by one, between other pupils' taps.
    drawn_at_once = 6

    def __init__(self, school: School, where: Whereabouts, most_pupils: int) -> None:
        self.school, self.where, self.most_pupils = school, where, most_pupils
        self.visits: dict[str, Visit] = {}
        self.teachers: set[Session] = set()
        # What lies on the projector's workbench, in whichever tab or language it is shown.
        self.on_the_wall: dict[str, str] = {}
        # Clear while pages are being drawn one by one.
        self._drawn = asyncio.Event()
        self._drawn.set()
        self.transfers = Transfers(school, self._transfer_moved, self._drawn)
        # A child can make up new cookies, so their address has a limit too.
        self.codes_by_device, self.codes_by_address = Guesses(5), Guesses(30)
        self.secrets = Guesses(5)
        # By pupil, so that opening a new socket does not start afresh.
        self.paces: defaultdict[int, Pace] = defaultdict(Pace)
        self._left: dict[int, float] = {}
        # In the order in which they will be drawn.
        self._stale: dict[Visit, None] = {}
        self._dashboards_stale = False
        self._next_dashboards = self._next_seen = 0.0
        self._day = school.work.today()

    def online(self) -> dict[int, Visit]:
        return {visit.pupil: visit for visit in self.visits.values() if visit.pupil is not None}

    def present(self) -> set[int]:
        """Those online, and those whose tablet has only just gone to sleep."""
        now = time.monotonic()
        self._left = {pupil: at for pupil, at in self._left.items() if now - at < KEPT_SECONDS}
        return {*self.online(), *self._left}

    def has_room(self, pupil: int | None) -> bool:
        present = self.present()
        return pupil in present or len(present) < self.most_pupils

    def admits(self, device: str, address: str) -> bool:
        """Whether to open a socket. A pupil who has joined is never crowded out."""
        if device in self.visits or self.school.roll.last_holder(device):
            return True
        strangers = [visit.address for visit in self.visits.values() if visit.pupil is None]
        few = strangers.count(address) < MOST_STRANGERS_AT_ADDRESS
        return few and len(strangers) < MOST_STRANGERS

    def arrive(self, visit: Visit) -> None:
        if earlier := self.visits.get(visit.device):
            earlier.replace()
        self.visits[visit.device] = visit

    def depart(self, visit: Visit) -> None:
        if self.visits.get(visit.device) is visit:
            del self.visits[visit.device]
            if visit.pupil is not None:
                self._left[visit.pupil] = time.monotonic()
                self.lobby_changed()

    def free(self, pupils: Iterable[int]) -> None:
        """Give up their names, and their places in a full class."""
        pupils = list(pupils)
        self.school.roll.free(pupils)
        for pupil in pupils:
            self._left.pop(pupil, None)
        self.changed()

    def note_seen(self, pupils: Iterable[int]) -> None:
        # Only keeps names from coming free, so a full disk need not stop anyone over it.
        with suppress(NotStored):
            self.school.roll.seen(pupils)

    def _outdate(self, which: Callable[[Visit], bool]) -> None:
        self._stale |= dict.fromkeys(filter(which, self.visits.values()))

    def changed(self, pupils: Iterable[int | None] | None = None) -> None:
        """These pupils' screens, or everyone's, are to be drawn again."""
        chosen = None if pupils is None else set(pupils) - {None}
        self._outdate(lambda visit: chosen is None or visit.pupil in chosen)

    def lobby_changed(self) -> None:
        self._outdate(lambda visit: visit.in_lobby)

    def drawn(self, visit: Visit) -> None:
        self._stale.pop(visit, None)

    def bring_up_to_date(self, visit: Visit) -> None:
        """Called before each tap, so that none is ever taken from an outdated scene."""
        if visit in self._stale:
            self.drawn(visit)
            if self.visits.get(visit.device) is visit:
                visit.session.refresh()

    def flush(self) -> None:
        """Called after every message."""
        self._dashboards_stale = True
        while self._stale and self._drawn.is_set():
            self._draw_next(in_turns=len(self._stale) > self.drawn_at_once)

    def _draw_next(self, in_turns: bool) -> None:
        if in_turns and self._stale:
            self._drawn.clear()
            asyncio.get_running_loop().call_later(0.001, self._draw_next, True)
        else:
            self._drawn.set()
        if self._stale:
            self._dashboards_stale = True
            self.bring_up_to_date(next(iter(self._stale)))

    def refresh_dashboards(self) -> None:
        """However long they take to draw, they get a tenth of the time at most."""
        if self._dashboards_stale and time.monotonic() >= self._next_dashboards:
            self._dashboards_stale, start = False, time.thread_time()
            for session in list(self.teachers):
                session.refresh()
            rest = max(_LEAST_BETWEEN_DASHBOARDS, 9 * (time.thread_time() - start))
            self._next_dashboards = time.monotonic() + rest

    def _transfer_moved(self, ended: bool) -> None:
        self.flush()
        for session in list(self.teachers) if ended else ():
            session.refresh()

    def time_passes(self) -> None:
        self.where.look_again()
        if self._day != (today := self.school.work.today()):
            self._day = today
            self.changed()
            self.flush()
        if time.monotonic() >= self._next_seen:
            self._next_seen = time.monotonic() + _SEEN_EVERY
            self.note_seen(self.online())
        # A name or a place may have come free. Nothing on a menu changes within a day.
        self._outdate(lambda visit: visit.pupil is None)
        self.flush()

    def later(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """Slow work for a teacher's page, in a thread. `then` gets a call that gives the result."""

        def done(future: asyncio.Future[T]) -> None:
            try:
                then(future.result)
            finally:
                self.flush()

        asyncio.get_running_loop().run_in_executor(None, work).add_done_callback(done)
