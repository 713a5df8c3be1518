"""Names, seating, being stuck, and cells that stay text."""

from datetime import datetime
from random import Random

import pytest
from openpyxl import load_workbook

from tachos_edu.core.errors import TachosError
from tachos_edu.practice import exercise_for
from tachos_edu.school.export import write_table
from tachos_edu.school.games import new_match
from tachos_edu.school.results import STUCK_SECONDS
from tachos_edu.school.roll import HELD_SECONDS, MOST_IN_CLASS, Pupil
from tachos_edu.school.roster.greeting import first_name
from tachos_edu.school.route import HOME
from tachos_edu.school.school import School
from tachos_edu.school.seating import tables
from tachos_edu.school.steps import all_at_once
from tests.support.classes import in_memory


@pytest.fixture
def school():
    made = School(in_memory(), lambda: made.time)
    made.time = 1_780_000_000
    made.roll.add_class("Sample", ["Ana", "Beto"])
    return made


def test_a_name_is_held_until_the_next_day(school):
    school.roll.claim(1, "first")
    with pytest.raises(TachosError, match="already in"):
        school.roll.claim(1, "second")
    school.time += HELD_SECONDS
    assert not school.roll.is_held(school.roll.last_holder("first"))
    school.roll.claim(1, "second")
    assert school.roll.last_holder("first") is None


@pytest.mark.parametrize(
    ("name", "called"),
    [
        ("María José Muestra", "María José"),
        ("JOSÉ LUIS MUESTRA", "JOSÉ LUIS"),
        ("María del Carmen Muestra", "María del Carmen"),
        ("María de la Luz Muestra", "María de la Luz"),
        ("María del Río Muestra", "María"),
        ("Juan Muestra Ejemplo", "Juan"),
        ("Sofía Valentina Muestra", "Sofía"),
        ("Ana de", "Ana"),
        ("Ana", "Ana"),
        ("", ""),
    ],
)
def test_a_compound_first_name_stays_whole(name, called):
    assert first_name(name) == called


def test_a_table_shows_first_names_unless_two_share_one(school):
    names = ["Juan Pablo Muestra", "Juan Ejemplo", "Eva Muestra", "Eva Ejemplo"]
    school.roll.add_class("Other", names)
    position = school.games.add_position(2, new_match("tachos", 4))
    match = school.games.match(school.games.seat(position, [3, 4, 5, 6]))
    assert [seat.name for seat in match.seats] == ["Juan Pablo", "Juan", *names[2:]]


def test_a_code_may_be_typed_with_spaces_or_wide_digits(school):
    code = school.roll.open_class().code
    wide = "".join(chr(0xFF10 + int(digit)) for digit in code)
    assert school.roll.with_code(" ".join(code)).id == school.roll.with_code(wide).id == 1
    assert school.roll.with_code("' OR 1=1 --") is None


@pytest.mark.parametrize("names", [["Cleo", " "], ["Cleo", "x" * 151], ["x"] * (MOST_IN_CLASS + 1)])
def test_a_bad_list_stores_nothing(school, names):
    with pytest.raises(TachosError):
        school.roll.add_class("Other", names)
    assert len(school.roll.classes()) == 1 and school.db.value("SELECT count(*) FROM pupils") == 2


@pytest.mark.parametrize("sizes", [[2], [3], [2, 3, 4], [2, 3, 4, 5, 6]])
def test_everyone_present_is_seated_once_and_waits_for_nobody(sizes):
    dice = Random(1)
    for _ in range(300):
        teams = [dice.choice([None, 1, 2, 3, 4]) for _ in range(dice.randrange(16))]
        pupils = [Pupil(n, 1, "", None, 0, team, HOME) for n, team in enumerate(teams)]
        present = {n for n in range(len(teams)) if dice.random() < 0.7}
        found = tables(pupils, present, sizes)
        seated = [pupil for table in found for pupil in table]
        assert len(seated) == len(set(seated)) and present <= set(seated)
        assert all(set(table) <= present or not set(table) & present for table in found)
        assert all(0 < len(table) <= sizes[-1] for table in found)
        assert sum(len(table) < sizes[0] for table in found) <= 1
        for team in (1, 2, 3, 4):
            here = [n for n in sorted(present) if teams[n] == team]
            assert len(here) not in sizes or here in found


@pytest.mark.parametrize(
    ("answers", "stuck"), [("44", False), ("444", True), ("4344", True), ("4443", False)]
)
def test_who_is_stuck(school, answers, stuck):
    ana, beto = school.roll.pupils(1)
    for answer in answers:
        school.note(1, exercise_for("friend:7").attempt(answer, 0))
    assert (school.results.is_stuck(ana), school.results.is_stuck(beto)) == (stuck, False)
    school.time += STUCK_SECONDS + 1
    assert not school.results.is_stuck(ana)


def test_a_workbook_keeps_each_cell_as_it_was_typed(tmp_path):
    row = ["=1+1", "+−−", "Abril 2", "3/4", "#N/A", "007", 3, datetime(2026, 6, 5, 10)]
    all_at_once(write_table([([*row, "a\x07b"], 1)], "xlsx", tmp_path / "a.xlsx"))
    (cells,) = load_workbook(tmp_path / "a.xlsx").active.rows
    assert [cell.value for cell in cells] == [*row, "ab"]
    assert "".join(cell.data_type for cell in cells) == "ssssssnds"


def test_a_full_sheet_goes_on_in_another(tmp_path, monkeypatch):
    monkeypatch.setattr("tachos_edu.school.xlsx.ROWS_IN_SHEET", 3)
    rows = [tuple(range(n, n + 30)) for n in range(4)]
    all_at_once(write_table([(row, 1) for row in rows], "xlsx", tmp_path / "a.xlsx"))
    sheets = [list(sheet.values) for sheet in load_workbook(tmp_path / "a.xlsx")]
    assert sheets == [rows[:3], [rows[0], rows[3]]]


def test_cells_that_a_spreadsheet_would_work_out_are_marked_as_text(tmp_path):
    def to_csv(rows, style):
        all_at_once(write_table([(row, 1) for row in rows], style, tmp_path / "a.csv"))
        return (tmp_path / "a.csv").read_bytes()

    risky = ["=1+1", "+-", "-2", "@A1", "\t=1", "＝1", "1-2", "3/4", "Abril 2", "1,5"]
    for cell in risky:
        assert to_csv([[cell]], "comma").decode("utf-8-sig") == f'"\'{cell}"\r\n'
    row = ["Ana-María", "7 + □ = 10", "2026-06-05 10:00:00", 3]
    expected = '"Ana-María"\t"7 + □ = 10"\t"2026-06-05 10:00:00"\t3\r\n'
    assert to_csv([row], "excel") == b"\xff\xfe" + expected.encode("utf-16-le")
