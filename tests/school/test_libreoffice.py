"""The exports, opened in LibreOffice as a teacher in Spain and one in the United States would."""

import subprocess
from datetime import datetime
from xml.etree import ElementTree

import pytest

from tachos_edu.hosts.classroom.teacher.reports import attempt_rows, summary_rows
from tachos_edu.i18n import Words
from tachos_edu.practice import Attempt, exercise_for
from tachos_edu.school.export import FORMATS, write_table
from tachos_edu.school.school import School
from tachos_edu.school.steps import all_at_once
from tests.support.classes import in_memory

pytestmark = pytest.mark.publishing
PLAIN = ["Ñusta Pérez-Güell", 'Inés "Nena"; hija, 2', "Abril Muestra", "<b>&amp;", "_x0041_"]
DATES = ["Abril 2", "April 2", "2 de abril", "3 May", "3/4", "1-2", "10:30"]
OTHERS = ["=1+1", "@SUM(1)", "-2", "1,5", "1.5", "1.500", "007", "1e3", "50%", "Verdadero", "True"]
NAMES = [*PLAIN, *DATES, *OTHERS]
SIGNS = "+−−"
# Not April the 6th.
WHEN = datetime(2026, 6, 4, 9, 30, 15)
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>{}</value></prop></item></oor:items>"""
# Split at tabs, commas and semicolons, as its dialog proposes. Quoted cells are not taken as text,
# and "Detect special numbers" is on: the settings under which most cells would change.
# With no filter named before the colon, each file is still read as what it is.
CSV_FILTER = ":9/44/59,34,76,1,,0,false,true"
OFFICE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)


def reports(lang):
    school = School(in_memory())
    school.roll.add_class("Sample", NAMES)
    for pupil in school.roll.pupils(1):
        school.note(pupil.id, exercise_for("friend:7").attempt(4, WHEN.timestamp()))
    school.note(1, Attempt("zero", "signs", SIGNS, True, time=WHEN.timestamp()))
    return {
        report.__name__: [row for row, _ in report(school, 1, Words(lang)) if row]
        for report in (attempt_rows, summary_rows)
    }


def value(cell):
    assert f"{TABLE}formula" not in cell.attrib
    match cell.get(f"{OFFICE}value-type"):
        case "float":
            return float(cell.get(f"{OFFICE}value"))
        case "date":
            return datetime.fromisoformat(cell.get(f"{OFFICE}date-value"))
        case "string" | None:
            return "".join(text for line in cell.iter(f"{TEXT}p") for text in line.itertext())
        case other:
            return other


def cells(path, width):
    rows = (
        [
            value(cell)
            for cell in row
            for _ in range(min(width, int(cell.get(f"{TABLE}number-columns-repeated", 1))))
        ]
        for row in ElementTree.parse(path).iter(f"{TABLE}table-row")
    )
    return [[*row, *[""] * width][:width] for row in rows if any(row)]


def from_csv(cell):
    """CSV has no types: an answer that is a number is one, and an apostrophe keeps the rest."""
    if cell in (*DATES, *OTHERS, SIGNS):
        return f"'{cell}"
    return int(cell) if cell == "4" else cell


@pytest.mark.parametrize(("lang", "region"), [("es", "es-ES"), ("en", "en-US")])
def test_every_cell_is_what_was_exported(tmp_path, lang, region):
    tables, files = reports(lang), tmp_path / "files"
    assert {*NAMES, SIGNS, WHEN} <= {cell for row in tables["attempt_rows"] for cell in row}
    files.mkdir()
    for name, rows in tables.items():
        for style in FORMATS:
            path = files / f"{name}-{style}.{'xlsx' if style == 'xlsx' else 'csv'}"
            all_at_once(write_table(((row, 1) for row in rows), style, path))
        # Only the dialog tells UTF-16 by its mark. Without it, all files share one encoding.
        tabs = files / f"{name}-excel.csv"
        tabs.write_bytes(tabs.read_bytes().decode("utf-16").encode())
    (files / "unguarded.csv").write_text('"Abril 2","April 2","1,5"\n')
    (settings := tmp_path / "profile/user").mkdir(parents=True)
    (settings / "registrymodifications.xcu").write_text(SETTINGS.format(region))
    office = ["soffice", f"-env:UserInstallation={settings.parent.as_uri()}", "--headless"]
    convert = [f"--infilter={CSV_FILTER}", "--convert-to", "fods", "--outdir", tmp_path]
    subprocess.run([*office, *convert, *files.iterdir()], check=True, timeout=240)

    # The region is in force, and would have changed these.
    kinds = [type(cell) for cell in cells(tmp_path / "unguarded.fods", 3)[0]]
    assert kinds == {"es": [datetime, str, float], "en": [str, datetime, str]}[lang]
    for name, rows in tables.items():
        for style in FORMATS:
            expected = rows if style == "xlsx" else [list(map(from_csv, row)) for row in rows]
            assert cells(tmp_path / f"{name}-{style}.fods", len(rows[0])) == expected, style
