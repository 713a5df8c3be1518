"""A class's attempts as plain rows, for a notebook."""

import os
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from tachos_edu.core.arguments import refused
from tachos_edu.core.errors import quoted
from tachos_edu.hosts.classroom.wording import answer_text, question_text
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.i18n.messages import Message
from tachos_edu.school.database import FILE_NAME, Database, default_folder, reading
from tachos_edu.school.roll import Roll
from tachos_edu.school.sample import sample_class

Row = dict[str, str | int | bool | datetime | None]
# Only columns that every version has.
_ATTEMPTS = (
    "SELECT attempts.id, pupil_id, time, source, skill, fact, answer, is_right, is_first, aided,"
    " mistake FROM attempts JOIN pupils ON pupils.id = pupil_id WHERE class_id = ? ORDER BY 1"
)


def _rows(db: Database, name: str | None, t: Words) -> list[Row]:
    roll = Roll(db)
    classes = roll.class_names()
    wanted = (n for n, own in classes.items() if name is None or own.casefold() == name.casefold())
    if (class_id := next(wanted, None)) is None:
        listed = tuple(map(quoted, classes.values())) or Message("class.backup.empty")
        raise refused(name, "name", "class.rows.wanted.name", classes=listed)
    names = roll.pupil_names(class_id)
    return [
        {
            "number": number,
            "pupil": names[pupil],
            "time": datetime.fromtimestamp(int(time)),
            "source": source,
            "skill": skill,
            "fact": fact,
            "question": question_text(fact, t),
            "answer": answer_text(fact, answer, t),
            "right": bool(right),
            "first": bool(first),
            "aided": bool(aided),
            "mistake": mistake,
        }
        for number, pupil, time, source, skill, fact, answer, right, first, aided, mistake in (
            db.rows(_ATTEMPTS, class_id)
        )
    ]


def class_attempts(
    path: str | os.PathLike[str] | None = None,
    name: str | None = None,
    lang: str = DEFAULT_LANGUAGE,
    *,
    sample: bool = False,
) -> list[Row]:
    """Every attempt of one class, oldest first, as dicts that `pandas.DataFrame` takes.

    `path` is a backup or the folder of `tachos class`, by default its usual one. Nothing in it is
    changed, and the class may be running. `name` chooses a class other than the one last opened.
    With `sample` the class is a made-up one.

    >>> rows = class_attempts(sample=True, lang="en")
    >>> len(rows), len({row["pupil"] for row in rows})
    (2400, 12)
    >>> rows[0]["time"].year, rows[0]["first"]
    (2026, True)
    """
    t = Words(lang)
    if not isinstance(path, str | os.PathLike | None):
        raise refused(path, "path", "class.rows.wanted.path")
    if not isinstance(name, str | None):
        raise refused(name, "name", "class.rows.wanted.text")
    if sample:
        names = [t("class.rows.sample_pupil", number=number) for number in range(1, 13)]
        with closing(sample_class(t("class.rows.sample"), names)) as database:
            return _rows(database, name, t)
    file = Path(default_folder() if path is None else path)
    with suppress(OSError, RuntimeError):
        file = file.expanduser()
        file = file / FILE_NAME if file.is_dir() else file
    # Unlike Path's, it is simply false for a name that is too long.
    if not os.path.isfile(file):  # noqa: PTH113
        raise refused(str(file), "path", "class.rows.wanted.path")
    with reading(file) as database:
        return _rows(database, name, t)
