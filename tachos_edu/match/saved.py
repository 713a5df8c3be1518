"""Saved games: JSON with the options, the seed and the moves. Loading replays it."""

import json
from typing import Any, NoReturn

from tachos_edu.core.errors import BadOption, IllegalMove, TachosError, quoted
from tachos_edu.core.notation import from_notation
from tachos_edu.core.table_game import TableGame
from tachos_edu.i18n.messages import Message, Value
from tachos_edu.match.match import LEVELS, LONGEST_TURN, Match, Seat, clean_name

FORMAT = "tachos-edu/game"
VERSION = 2
LARGEST_FILE = 200_000
MOST_MOVES = 5000


class BadSavedGame(TachosError):
    """A file that is damaged, foreign, newer or too large."""


def _refuse(why: str, **values: Value) -> NoReturn:
    raise BadSavedGame(Message(f"saved.{why}", **values))


def dumps(match: Match) -> str:
    if not match.kit.is_listed:
        _refuse("own_game")
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "game": match.slug,
        "options": match.options,
        "start": match.start.notation() if isinstance(match.start, TableGame) else None,
        "seed": match.seed,
        "seconds": match.clock.seconds,
        "seats": [{"number": s.number, "name": s.name, "level": s.level} for s in match.seats],
        "moves": [str(move) for move in match.moves],
    }
    return json.dumps(saved, ensure_ascii=False)


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # An old Windows editor saved it again.
        return data.decode("cp1252", errors="replace")


def _parse(data: bytes | str) -> Any:
    if len(data) > LARGEST_FILE:
        _refuse("too_large", limit=LARGEST_FILE // 1000)
    if isinstance(data, bytes):
        data = _decode(data)
    try:
        return json.loads(data.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        _refuse("damaged" if FORMAT in data else "foreign")


def _field(table: Any, name: str, kind: type) -> Any:
    if not isinstance(table, dict) or type(table.get(name)) is not kind:
        _refuse("bad_field", name=name)
    return table[name]


def _seat(saved: Any) -> Seat:
    number, name = _field(saved, "number", int), _field(saved, "name", str)
    level = None if saved.get("level") is None else _field(saved, "level", int)
    if level not in (None, *LEVELS):
        _refuse("bad_field", name="level")
    return Seat(number, clean_name(name), level)


def loads(data: bytes | str) -> Match:
    saved = _parse(data)
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        _refuse("foreign")
    if (version := _field(saved, "version", int)) > VERSION:
        _refuse("newer")
    if version < 1:
        _refuse("bad_field", name="version")
    seats = [_seat(seat) for seat in _field(saved, "seats", list)]
    if sorted(seat.number for seat in seats) != list(range(len(seats))):
        _refuse("bad_field", name="seats")
    if not 0 <= (seconds := _field(saved, "seconds", int)) <= LONGEST_TURN:
        _refuse("bad_field", name="seconds")
    if len(moves := _field(saved, "moves", list)) > MOST_MOVES:
        _refuse("too_many_moves", limit=MOST_MOVES)
    options, seed = _field(saved, "options", dict), _field(saved, "seed", int)
    slug = _field(saved, "game", str)
    try:
        # Version 1 has no "start".
        start = None if saved.get("start") is None else from_notation(saved["start"])
        match = Match(slug, seats, options, seed=seed, seconds=seconds, start=start)
    except BadOption as error:
        _refuse("bad_option", reason=error.reason)
    if match.kit.slug != slug or match.state.players != len(seats):
        _refuse("bad_field", name="start")
    for number, move in enumerate(moves, 1):
        try:
            match.play(move)
        except IllegalMove:
            _refuse("bad_move", number=number, move=quoted(move))
    return match
