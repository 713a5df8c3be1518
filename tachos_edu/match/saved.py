"""Saved games: JSON with the options, the seed and the moves. Loading replays it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from tachos_edu.core.errors import BadOption, IllegalMove, TachosError, quoted
from tachos_edu.core.game import Move
from tachos_edu.core.notation import from_notation
from tachos_edu.core.stored import BadField, Fields, Format, field
from tachos_edu.core.table_game import TableGame
from tachos_edu.i18n.messages import Message
from tachos_edu.match.match import LEVELS, LONGEST_TURN, Match, Seat, clean_name

LARGEST_FILE = 200_000
MOST_MOVES = 5000


class BadSavedGame(TachosError):
    """A file that is damaged, foreign, newer or too large."""


FORMAT = Format(2, "tachos-edu/game", "saved", LARGEST_FILE, BadSavedGame)


def places_of(move: Move) -> tuple[int, ...]:
    """Which of two equal numbers a move crossed, which its notation does not say."""
    return getattr(move, "places", ())


def placed(move: Any, places: Iterable[int]) -> Any:
    return replace(move, places=tuple(places)) if hasattr(move, "places") else move


def dumps(match: Match) -> str:
    if not match.kit.is_listed:
        raise BadSavedGame("saved.own_game")
    return FORMAT.write(
        game=match.slug,
        options=match.options,
        start=match.start.notation() if isinstance(match.start, TableGame) else None,
        seed=match.seed,
        seconds=match.clock.seconds,
        seats=[{"number": s.number, "name": s.name, "level": s.level} for s in match.seats],
        moves=[str(move) for move in match.moves],
        places={n: at for n, move in enumerate(match.moves) if (at := places_of(move))},
    )


def loads(data: bytes | str) -> Match:
    return FORMAT.read(data, _match)


def _seat(saved: Fields) -> Seat:
    number, name = field(saved, "number", int), field(saved, "name", str)
    level = None if saved.get("level") is None else field(saved, "level", int, LEVELS.__contains__)
    return Seat(number, clean_name(name), level)


def _match(saved: Fields) -> Match:
    seats = [_seat(seat) for seat in field(saved, "seats", list)]
    if sorted(seat.number for seat in seats) != list(range(len(seats))):
        raise BadField("seats")
    seconds = field(saved, "seconds", int, lambda seconds: 0 <= seconds <= LONGEST_TURN)
    if len(moves := field(saved, "moves", list)) > MOST_MOVES:
        raise BadSavedGame("saved.too_many_moves", limit=MOST_MOVES)
    slug, options = field(saved, "game", str), field(saved, "options", dict)
    seed = field(saved, "seed", int)
    try:
        # Version 1 has no "start".
        start = None if saved.get("start") is None else from_notation(saved["start"])
        match = Match(slug, seats, options, seed=seed, seconds=seconds, start=start)
    except BadOption as error:
        raise BadSavedGame(Message("saved.bad_option", reason=error.reason)) from None
    if match.kit.slug != slug or match.state.players != len(seats):
        raise BadField("start")
    places = field(saved, "places", dict) if "places" in saved else {}
    for number, move in enumerate(moves, 1):
        try:
            read = match.state.read_move(move)
            if str(number - 1) in places:
                at = field(places, str(number - 1), list, lambda at: {*map(type, at)} <= {int})
                read = placed(read, at)
            match.play(read)
        except IllegalMove:
            raise BadSavedGame("saved.bad_move", number=number, move=quoted(move)) from None
    return match
