"""Everything that one teacher's computer keeps, and the changes that span its tables."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import product
from random import SystemRandom

from tachos_edu.core.errors import TachosError
from tachos_edu.match import Match
from tachos_edu.practice import Attempt
from tachos_edu.school import corrections
from tachos_edu.school.database import Database
from tachos_edu.school.games import Games, Player, Robot, new_match
from tachos_edu.school.groups import Groups
from tachos_edu.school.results import RECORD, Results
from tachos_edu.school.roll import Pupil, Roll
from tachos_edu.school.route import Route
from tachos_edu.school.seating import in_groups, tables
from tachos_edu.school.steps import Steps
from tachos_edu.school.work import Assignments

# A few milliseconds' worth of a pupil's rows, in each table that grows with use.
_SOME_OF = {
    "attempts": "SELECT id FROM attempts WHERE pupil_id = ? LIMIT 100",
    "matches": (
        "SELECT match_id FROM seats WHERE pupil_id = ? AND NOT EXISTS"
        " (SELECT 1 FROM pupils WHERE activity LIKE 'match:%:' || match_id) LIMIT 10"
    ),
}


class School:
    def __init__(self, database: Database, now: Callable[[], float] = time.time) -> None:
        self.db, self.now = database, now
        self.roll = Roll(database, now)
        self.groups = Groups(database)
        self.results = Results(database, now)
        self.work = Assignments(self.results)
        self.games = Games(database, self.work.finish)
        # A screen holds rows that may be gone once these grow: the teacher's, and each pupil's.
        self.epoch = 0
        self.pupil_epochs = Counter[int]()

    def warm_up(self) -> Steps[None]:
        """Do now what the teacher's first look would wait for."""
        yield from self.work.count_uncounted()
        if shown := self.roll.open_class():
            yield from self.results.add_up(shown.id)

    def store(self, pupil: int, key: str, value: str | None, attempt: Attempt | None) -> None:
        """Keep a text of a pupil's screen, and with it the attempt that changed it."""
        with self.db.transaction():
            self.results.write(pupil, key, value)
            if attempt:
                self.note(pupil, attempt)
            elif key == RECORD:
                self.work.follow(pupil, None)

    def note(self, pupil: int, attempt: Attempt) -> None:
        with self.db.transaction():
            self.results.add(pupil, attempt)
            self.work.follow(pupil, attempt)

    def correct(self, pupil: int, numbers: Collection[int], to: int | None) -> None:
        """These attempts were not the pupil's. They go to a classmate, or with None are erased."""
        both = [pupil] if to is None else [pupil, self.roll.pupil(to).id]
        with self.db.transaction():
            corrections.take_away(self.results, pupil, self.results.numbered(pupil, numbers), to)
            for each in both:
                self.work.count_again(each)
        self.results.forget()
        self.pupil_epochs.update(both)

    def _sit(self, position: Route, players: Sequence[Player]) -> Route:
        with self.db.transaction():
            match = self.games.seat(position, players)
            self.roll.move([who for who in players if isinstance(who, int)], match)
        return match

    def start(self, class_id: int, opening: Match, players: Sequence[Player]) -> Route:
        """Seat players at a new match, and take them there."""
        with self.db.transaction():
            return self._sit(self.games.add_position(class_id, opening), players)

    def take_seat(self, pupil: Pupil, sent: Route) -> None:
        """Take a pupil to their table for a position or a robot's variant. If they have none, it
        is a new one, with robots."""
        find = self.games.of_variant if sent.kind == "robot" else self.games.from_position
        if match := find(pupil.id, sent):
            self.roll.move([pupil.id], match)
        elif sent.kind == "robot":
            slug, level = sent.parts[:2]
            opening = new_match(slug, 2, sent.options)
            self.start(pupil.class_id, opening, [pupil.id, Robot(int(level))])
        else:
            start = self.games.position(sent)
            turn, seats = start.state.turn, range(len(start.seats))
            self._sit(sent, [pupil.id if seat == turn else Robot() for seat in seats])

    def send_game(
        self,
        class_id: int,
        like: Match,
        present: Collection[int],
        *,
        same: bool,
        to: Collection[int] | None = None,
    ) -> None:
        """Seat the class, or the pupils `to`, by their teams. With `same` every table goes on from
        where `like` stands; otherwise each has its options and a deal of its own."""
        if like.state.is_over:
            raise TachosError("game.over")
        allowed = like.kit.players.choices
        sizes = [len(like.seats)] if like.moves else allowed
        with self.db.transaction():
            shared = self.games.add_position(class_id, like)
            self.roll.send(class_id, shared, to)
            pupils = [each for each in self.roll.pupils(class_id) if to is None or each.id in to]
            for table in tables(pupils, present, sizes):
                players: list[Player] = [*table, *[Robot()] * (sizes[0] - len(table))]
                if same and len(players) == len(like.seats):
                    self._sit(shared, players)
                    continue
                seed, seconds = like.seed if same else None, like.clock.seconds
                opening = new_match(like.slug, len(players), like.options, seconds, seed)
                self.start(class_id, opening, players)

    def make_teams(self, class_id: int, size: int, present: Collection[int]) -> None:
        """By lot, among those who are here; among everyone if nobody is yet."""
        everyone = [pupil.id for pupil in self.roll.pupils(class_id)]
        chosen = [pupil for pupil in everyone if pupil in present] or list(everyone)
        SystemRandom().shuffle(chosen)
        with self.db.transaction():
            self.roll.set_team(everyone, None)
            for team, members in enumerate(in_groups(chosen, size), 1):
                self.roll.set_team(members, team)

    def thin_out(self, pupils: Collection[int]) -> Steps[None]:
        """Erase most of what these pupils did, a little at a time. Erasing them is then quick."""
        counts = [f"SELECT count(*) FROM {t} WHERE pupil_id = ?" for t in ("attempts", "seats")]
        total, done = sum(self.db.value(*asked) for asked in product(counts, pupils)), 0
        try:
            for pupil, (table, some) in product(pupils, _SOME_OF.items()):
                while rows := self.db.rows(some, pupil):
                    self.db.change(f"DELETE FROM {table} WHERE id IN ({some})", pupil)
                    done += len(rows)
                    yield done / max(done, total)
        finally:
            self.results.forget()

    def erase_pupil(self, pupil: int) -> None:
        """With their attempts, and the matches that they sat at."""
        theirs = "SELECT match_id FROM seats WHERE pupil_id = ?"
        matches = {number for (number,) in self.db.rows(theirs, pupil)}
        with self.db.transaction():
            for other in self.roll.pupils(self.roll.pupil(pupil).class_id):
                at = other.activity
                if at.kind == "match" and int(at.parts[1]) in matches:
                    self.roll.move([other.id], Route("ended", at.parts[0]))
            self.db.change(f"DELETE FROM matches WHERE id IN ({theirs})", pupil)
            self.db.change("DELETE FROM pupils WHERE id = ?", pupil)
            self.work.remove_unclaimed()
        self.games.forget(matches)
        self._erased()

    def erase_class(self, class_id: int) -> None:
        self.db.change("DELETE FROM classes WHERE id = ?", class_id)
        self._erased()

    def _erased(self) -> None:
        self.epoch += 1
        self.results.forget()
        self.db.scrub()

    def start_afresh(self) -> None:
        """After every row was replaced."""
        self.epoch += 1
        self.pupil_epochs.update(pupil for (pupil,) in self.db.rows("SELECT id FROM pupils"))
        self.results.forget()
        self.games.forget()
