"""A made-up class, for trying things out with no child's data."""

import sqlite3
from collections.abc import Sequence
from datetime import datetime, timedelta
from pathlib import Path
from random import Random

from tachos_edu.practice import SKILLS, Drill
from tachos_edu.school import layout
from tachos_edu.school.database import FILE_NAME, Database
from tachos_edu.school.school import School

FIRST_DAY = datetime(2026, 3, 2, 9)


def _wrong_answer(drill: Drill, dice: Random) -> str:
    if drill.slips:
        return dice.choice(drill.slips).answer
    others = [choice.value for choice in drill.choices if choice.value != drill.answer]
    return others[0] if others else "+" * len(drill.answer) if drill.kind == "signs" else "99"


def add_sample_attempts(
    school: School, class_id: int, count: int, days: int, first_day: datetime = FIRST_DAY
) -> None:
    """Pupils of unlike ability, who all get better. Only the log is filled, not the records."""
    dice = Random(1)
    drills = [skill.generate(seed) for skill in SKILLS.values() for seed in range(40)]
    ability = {pupil.id: dice.uniform(0.45, 0.8) for pupil in school.roll.pupils(class_id)}
    ease = {skill: dice.uniform(-0.2, 0.1) for skill in SKILLS}
    pupils = list(ability)
    with school.db.transaction():
        for number in range(count):
            day, share = divmod(number * days / count, 1)
            time = (first_day + timedelta(day, hours=share)).timestamp()
            pupil, drill = dice.choice(pupils), dice.choice(drills)
            knows = dice.random() < ability[pupil] + ease[drill.skill] + 0.25 * number / count
            given = drill.answer if knows else _wrong_answer(drill, dice)
            school.results.add(pupil, drill.attempt(given, time, aided=dice.random() < 0.1))


def sample_class(name: str, pupils: Sequence[str]) -> Database:
    """Eight weeks of it, in memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    layout.create(connection)
    school = School(Database(connection, Path(FILE_NAME)))
    add_sample_attempts(school, school.roll.add_class(name, pupils), 200 * len(pupils), 56)
    return school.db
