"""Matches whose moves are stored before they count."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import NamedTuple
from weakref import WeakValueDictionary

from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import Move
from tachos_edu.core.kit import kit_named
from tachos_edu.core.options import Options
from tachos_edu.core.table_game import numbers_in
from tachos_edu.match import Match, Seat, clean_name, saved
from tachos_edu.school.database import Database
from tachos_edu.school.roster.greeting import first_name
from tachos_edu.school.route import Route

_SEATS = (
    "SELECT pupil_id, name, level FROM seats LEFT JOIN pupils ON pupils.id = pupil_id"
    " WHERE match_id = ? ORDER BY place"
)
# Between a stored move and the places of the numbers that it crossed: "3+5>8#2,4".
_PLACES = "#"
_ALONE = "(SELECT count(s.pupil_id) FROM seats s WHERE s.match_id = m.id) = 1"
# A match against robots, with no move in it, that the teacher did not send.
_IDLE = (
    f"{_ALONE} AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.match_id = m.id)"
    " AND NOT EXISTS (SELECT 1 FROM classes c WHERE c.id = p.class_id"
    " AND sent LIKE 'position:' || game || ':%')"
)
_UNFINISHED = "JOIN seats ON match_id = m.id WHERE pupil_id = ? AND NOT is_over"


class Robot(NamedTuple):
    level: int = 1


# A pupil's id, or a robot.
Player = int | Robot


class Listed(NamedTuple):
    """A match as a list shows it, without replaying it."""

    activity: Route
    seats: tuple[Seat, ...]
    pupils: tuple[int | None, ...]
    is_over: bool


class StoredMatch(Match):
    def __init__(self, games: "Games", match_id: int, start: Match, listed: Listed) -> None:
        seconds = start.clock.seconds
        super().__init__(
            start.slug,
            listed.seats,
            start.options,
            seed=start.seed,
            seconds=seconds,
            start=start.start,
        )
        self.id, self.activity, self.pupils = match_id, listed.activity, listed.pupils
        self._games: Games | None = None
        made = games.db.rows("SELECT move FROM moves WHERE match_id = ? ORDER BY number", match_id)
        for move in start.moves:
            self.play(move)
        for (text,) in made:
            notation, _, places = text.partition(_PLACES)
            self.play(saved.placed(self.state.read_move(notation), numbers_in(places)))
        self._games = games

    @property
    def people(self) -> list[int]:
        return [pupil for pupil in self.pupils if pupil is not None]

    @property
    def variant(self) -> Route | None:
        """What it is as set work: one pupil's whole game against one robot."""
        levels = [seat.level for seat in self.seats if seat.level]
        if len(self.seats) != 2 or len(levels) != 1 or self.start:
            return None
        return Route.against_robot(self.slug, levels[0], self.options)

    def _keep(self, move: Move) -> None:
        if self._games is None:
            return
        places = ",".join(map(str, saved.places_of(move)))
        text = f"{move}{_PLACES}{places}" if places else str(move)
        with (db := self._games.db).transaction():
            db.change("INSERT INTO moves VALUES (?, ?, ?)", self.id, len(self.moves), text)
            if self.state.play(move).is_over:
                db.change("UPDATE matches SET is_over = 1 WHERE id = ?", self.id)
                if variant := self.variant:
                    self._games.played(self.people[0], variant)


def _table_names(names: Sequence[str]) -> list[str]:
    """First names, unless two at the table share one."""
    firsts = [first_name(name) for name in names]
    return [
        clean_name(name if firsts.count(first) > 1 else first)
        for name, first in zip(names, firsts, strict=True)
    ]


class Games:
    def __init__(self, database: Database, played: Callable[[int, Route], None]) -> None:
        """`played` hears of a pupil's game against a robot, with its last move."""
        self.db, self.played = database, played
        # Devices at one table share one object, which lasts as long as any of them shows it.
        self._open: WeakValueDictionary[int, StoredMatch] = WeakValueDictionary()

    def forget(self, matches: Iterable[int] | None = None) -> None:
        """After these matches, or all, were erased or replaced."""
        for number in list(self._open) if matches is None else matches:
            self._open.pop(number, None)

    def add_position(self, class_id: int, match: Match) -> Route:
        """Where a match stands now, without its players."""
        bare = copy(match)
        bare.seats = tuple(map(Seat, range(len(match.seats))))
        sql = "INSERT INTO positions (class_id, game, saved) VALUES (?, ?, ?)"
        number = self.db.change(sql, class_id, match.slug, saved.dumps(bare))
        return Route("position", f"{match.slug}:{number}")

    def position(self, position: Route) -> Match:
        text = self.db.value("SELECT saved FROM positions WHERE id = ?", int(position.parts[1]))
        if text is None:
            raise TachosError("class.roll.gone")
        return saved.loads(text)

    def seat(self, position: Route, players: Sequence[Player]) -> Route:
        """A new match from a position, with a player for each of its seats."""
        slug, position_id = position.parts
        with self.db.transaction():
            number = self.db.change("INSERT INTO matches VALUES (NULL, ?, 0)", int(position_id))
            for place, who in enumerate(players):
                taken = (None, who.level) if isinstance(who, Robot) else (who, None)
                self.db.change("INSERT INTO seats VALUES (?, ?, ?, ?)", number, place, *taken)
        return Route("match", f"{slug}:{number}")

    def _listed(self, clause: str, *values: object) -> list[Listed]:
        sql = "SELECT m.id, game, is_over FROM matches m JOIN positions p ON p.id = position_id"
        found = []
        for number, slug, is_over in self.db.rows(f"{sql} {clause}", *values):
            rows = self.db.rows(_SEATS, number)
            names = _table_names([name or "" for _, name, _ in rows])
            seats = tuple(Seat(n, names[n], level) for n, (_, _, level) in enumerate(rows))
            pupils = tuple(pupil for pupil, _, _ in rows)
            found.append(Listed(Route("match", f"{slug}:{number}"), seats, pupils, is_over > 0))
        return found

    def listed(self, matches: Iterable[Route]) -> list[Listed]:
        numbers = sorted(int(match.parts[1]) for match in matches)
        return [found for number in numbers for found in self._listed("WHERE m.id = ?", number)]

    def unfinished(self, pupil_id: int, most: int) -> list[Listed]:
        clause = f"{_UNFINISHED} AND NOT ({_IDLE})"
        # Two of one game with the same players could not be told apart, so the newer stands.
        found: dict[object, Listed] = {}
        for each in self._listed(f"{clause} ORDER BY m.id DESC LIMIT ?", pupil_id, 3 * most):
            found.setdefault((each.activity.parts[0], frozenset(each.pupils)), each)
        return list(found.values())[:most]

    def against_robots(self, pupil_id: int, slug: str) -> Route | None:
        """The pupil's latest match of that game with no classmate in it, if it is under way."""
        clause = f"{_UNFINISHED} AND game = ? AND {_ALONE} ORDER BY m.id DESC LIMIT 1"
        return next((found.activity for found in self._listed(clause, pupil_id, slug)), None)

    def of_variant(self, pupil_id: int, variant: Route) -> Route | None:
        """The same, among those at one robot's level and with its options."""
        clause = f"{_UNFINISHED} AND game = ? AND {_ALONE} ORDER BY m.id DESC LIMIT 8"
        matches = (self.match(k.activity) for k in self._listed(clause, pupil_id, variant.parts[0]))
        return next((each.activity for each in matches if each and each.variant == variant), None)

    def from_position(self, pupil_id: int, position: Route) -> Route | None:
        """The match that a pupil already has from this position."""
        clause = "JOIN seats ON match_id = m.id WHERE pupil_id = ? AND position_id = ?"
        found = self._listed(clause, pupil_id, int(position.parts[1]))
        return found[-1].activity if found else None

    def match(self, activity: Route) -> StoredMatch | None:
        number = int(activity.parts[1])
        if match := self._open.get(number):
            return match
        for listed in self._listed("WHERE m.id = ?", number):
            sql = "SELECT saved FROM positions p JOIN matches m ON p.id = position_id AND m.id = ?"
            start = saved.loads(self.db.value(sql, number))
            match = self._open[number] = StoredMatch(self, number, start, listed)
        return match


def new_match(
    slug: str,
    players: int,
    options: Options | None = None,
    seconds: int = 0,
    seed: int | None = None,
) -> Match:
    """An opening with nobody seated. With no options, it has those of a first game."""
    options = kit_named(slug).first_options if options is None else options
    return Match(slug, [*map(Seat, range(players))], options, seed=seed, seconds=seconds)
