"""The file of a made-up class after a school year that ends today. It is kept in `build/`."""

import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from zlib import crc32

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.practice import SKILLS
from tachos_edu.school import layout
from tachos_edu.school.database import Database
from tachos_edu.school.games import new_match
from tachos_edu.school.results import RECORD
from tachos_edu.school.route import Route
from tachos_edu.school.sample import sample_class
from tachos_edu.school.school import School

DAYS, WORK, ATTEMPTS_A_GAME = 300, 30, 50
# Enough of a pupil's latest attempts to fill a record.
IN_RECORD = 400
KEPT = Path(__file__).parents[1] / "build/used-classes"


@cache
def _answers():
    """Some 6,000 answers to 400 exercises, which the year draws from."""
    with closing(sample_class("Sample", ["Muestra"] * 30)) as sample:
        columns = "source, skill, fact, answer, is_right, aided, is_first, mistake"
        return sample.rows(f"SELECT {columns} FROM attempts")


def _add_attempts(school, pupils, count, first):
    dice = Random(1)

    def row(number):
        day, hour = divmod(number * DAYS / count, 1)
        time = (first + timedelta(day, hours=hour)).timestamp()
        pupil = dice.randint(1, pupils)
        return (
            pupil,
            time,
            *dice.choice(_answers()),
            f"{pupil:08}.{dice.getrandbits(32):08x}{number}",
        )

    columns = "pupil_id, time, source, skill, fact, answer, is_right, aided, is_first, mistake, uid"
    sql = f"INSERT INTO attempts ({columns}) VALUES ({', '.join('?' * 11)})"
    routes = cycle(
        [*(Route("lesson", str(n)) for n in LESSONS), *(Route("practice", s) for s in SKILLS)]
    )
    for n in range(WORK):
        day = first + timedelta(n * DAYS // WORK)
        school.results.now = day.timestamp
        school.work.add(1, next(routes), day.date() + timedelta(14))
        numbers = range(n * count // WORK, (n + 1) * count // WORK)
        school.db.connection.executemany(sql, map(row, numbers))
    for pupil in range(1, pupils + 1):
        record = school.results.record(pupil)
        for logged in school.results.of_pupil(pupil, IN_RECORD)[::-1]:
            record.add(logged.attempt)
        school.results.write(pupil, RECORD, record.dumps(own=True))
        school.work.count_again(pupil)


def _add_games(school, pupils, count):
    played = new_match("tachos", 2)
    opening = school.games.add_position(1, played)
    while not played.state.is_over:
        played.play(played.state.legal_moves()[0])
    moves = list(enumerate(map(str, played.moves)))
    for n in range(count):
        number = school.games.seat(opening, [n % pupils + 1, (n + 1) % pupils + 1]).parts[1]
        school.db.connection.executemany(f"INSERT INTO moves VALUES ({number}, ?, ?)", moves)
    school.db.change("UPDATE matches SET is_over = 1")


def used_class(pupils, attempts):
    """Made again when the day, the tables or this file change."""
    sources = (Path(__file__), Path(layout.__file__).with_name("schema.sql"))
    made = f"{date.today()}-{crc32(b''.join(each.read_bytes() for each in sources))}"
    file = KEPT / f"{made}-{pupils}-{attempts}.sqlite3"
    if file.exists():
        return file
    KEPT.mkdir(parents=True, exist_ok=True)
    for old in KEPT.iterdir():
        if not old.name.startswith(made):
            old.unlink()
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        layout.create(connection)
        school = School(Database(connection, file))
        school.roll.add_class("Sample", [f"Muestra {n:03}" for n in range(pupils)])
        if attempts:
            with school.db.transaction():
                first = datetime.now() - timedelta(DAYS - 1, hours=1)
                _add_attempts(school, pupils, attempts, first)
                _add_games(school, pupils, attempts // ATTEMPTS_A_GAME)
        file.write_bytes(connection.serialize())
    return file
