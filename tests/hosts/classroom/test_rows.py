"""A class's attempts in a notebook."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tachos_edu import TachosError, class_attempts
from tachos_edu.i18n import languages
from tachos_edu.practice import exercise_for
from tachos_edu.school.database import Database
from tests.support.classes import LocalClass

ROOT = Path(__file__).parents[3]
TERM = ROOT / "tests/school/data/classes-1-term.sqlite3"


def test_a_running_class_is_read(tmp_path):
    with closing(Database.open(tmp_path)) as database:
        school = LocalClass(["Ana", "Ana"], database).school
        school.note(2, exercise_for("friend:7").attempt(4, 0))
        (row,) = class_attempts(tmp_path, lang="en")
    told = [row[key] for key in ("pupil", "question", "answer", "right", "first", "mistake")]
    assert told == ["Ana (2)", "7 + □ = 10", "4", False, True, "off_by_one"]


def test_a_backup_of_version_one_is_read_and_not_changed(tmp_path):
    file = shutil.copy(TERM, tmp_path / "a backup?.sqlite3")
    assert len(class_attempts(file)) == 25
    assert [row["pupil"] for row in class_attempts(file, "muestra (2)")] == ["Cleo Prueba"]
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [TERM.read_bytes()]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [((3,), "path"), ((ROOT,), "path"), ((TERM, "Otra"), "Muestra"), ((__file__,), "Tachos Edu")],
)
def test_what_is_no_class_is_refused(arguments, said):
    with pytest.raises(TachosError, match=said):
        class_attempts(*arguments)


@pytest.mark.parametrize("lang", languages())
def test_the_sample_notebook_runs(lang):
    notebook = json.loads((ROOT / f"docs/class-data.{lang}.ipynb").read_text(encoding="utf-8"))
    names = {}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), names)
    weeks = list(names["by_week"].values())
    assert len(weeks) == 8 and weeks[-1] > weeks[0]
