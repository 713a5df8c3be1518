"""Workbooks, markup, damaged files and the command. Every pupil here is a sample."""

import io
import os
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest
import xlwt

from tachos_edu.cli import main
from tachos_edu.i18n import translate
from tachos_edu.school.roster import RosterError, read_roster

DATA = Path(__file__).parent / "data"
ROWS = [
    ["Lista de curso 2° B"],
    [],
    [None, "N°", "Apellidos", "Nombres"],
    [None, 1, "Muñoz Peña", "Inés"],
    [None, 2, "Ibáñez Soto", "Tomás"],
]
NAMES = ["Inés Muñoz Peña", "Tomás Ibáñez Soto"]
OTHER = [["Nombre"], ["Ana Paz"], ["Luis Soto"]]


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    return saved(book)


def xls(**sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(name == "hidden")
        for line, row in enumerate(rows):
            for column, value in enumerate(row):
                sheet.write(line, column, value)
    return saved(book)


def tagged(rows, row_tag, cell):
    lines = ("".join(cell.format(value or "") for value in row) for row in rows)
    return "".join(f"<{row_tag}>{line}</{row_tag}>" for line in lines)


def excel_xml(**sheets):
    space = "urn:schemas-microsoft-com:office:spreadsheet"
    hidden = "<WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions>"
    body = "".join(
        f'<Worksheet ss:Name="{name}"><Table>{tagged(rows, "Row", "<Cell><Data>{}</Data></Cell>")}'
        f"</Table>{hidden * (name == 'hidden')}</Worksheet>"
        for name, rows in sheets.items()
    )
    top = f'<?xml version="1.0"?><Workbook xmlns="{space}" xmlns:ss="{space}">'
    return f"{top}{body}</Workbook>".encode()


def ods(**sheets):
    space = "urn:oasis:names:tc:opendocument:xmlns"
    cell = "<t:table-cell><x:p>{}</x:p></t:table-cell>"
    body = "".join(
        f'<t:table t:name="{name}" t:style-name="{name}">{tagged(rows, "t:table-row", cell)}'
        '<t:table-row t:number-rows-repeated="1048000">'
        '<t:table-cell t:number-columns-repeated="16384"/></t:table-row></t:table>'
        for name, rows in sheets.items()
    )
    content = (
        f'<d xmlns:t="{space}:table:1.0" xmlns:x="{space}:text:1.0" xmlns:s="{space}:style:1.0">'
        f'<s:style s:name="hidden"><s:table-properties t:display="false"/></s:style>{body}</d>'
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})


def cause(data):
    with pytest.raises(RosterError) as refused:
        read_roster(data)
    return refused.value.reason.key.removeprefix("roster.refused.")


@pytest.mark.parametrize("write", [xlsx, xls, excel_xml, ods])
class TestWorkbooks:
    def test_one_sheet(self, write):
        assert read_roster(write(a=ROWS), "lista.csv").names == NAMES

    def test_the_sheet_with_pupils_is_found(self, write):
        cover = [["Bienvenida"], ["Rellena los datos"]]
        roster = read_roster(write(a=[], b=cover, Profesores=OTHER, hidden=OTHER, c=ROWS, d=ROWS))
        assert roster.names == NAMES
        assert translate(roster.notes[0], "en") == "The sheet “c” was read."

    def test_two_classes_are_refused(self, write):
        assert cause(write(a=ROWS, b=OTHER)) == "several_sheets"
        assert cause(write(a=ROWS, b=OTHER[1:])) == "several_sheets"

    def test_a_formula_as_a_name_stays(self, write):
        assert read_roster(write(a=[["Nombre"], ["=1+1"], ["Ana"]])).names == ["=1+1", "Ana"]

    def test_a_csv_file_opened_into_one_column(self, write):
        rows = [["Nombre,Apellidos,Correo"], ["Ana,Paz,a@example.org"], ["Kai,Lee,"]]
        assert read_roster(write(a=rows)).names == ["Ana Paz", "Kai Lee"]

    def test_a_file_cut_short(self, write):
        assert cause(write(a=ROWS)[:400]) == "damaged"


def test_a_formula_never_calculated_is_refused():
    assert cause(xlsx(a=[["Nombre"], ["=B2&C2"]])) == "formula"


def test_a_wrong_declared_size_loses_nobody():
    members = unzipped(xlsx(a=ROWS))
    sheet = "xl/worksheets/sheet2.xml"
    assert b"A1:D5" in members[sheet]
    members[sheet] = members[sheet].replace(b"A1:D5", b"A1:D4")
    assert read_roster(zipped(members)).names == NAMES


def test_other_archives_and_huge_ones_are_refused():
    assert cause(zipped({"word/document.xml": "<d/>"})) == "other_format"
    assert cause(zipped({"xl/workbook.xml": bytes(30_000_001)})) == "big_unpacked"


def repeated(text, columns, rows):
    """An ODS file with one cell, repeated."""
    space = "urn:oasis:names:tc:opendocument:xmlns"
    content = (
        f'<t:table xmlns:t="{space}:table:1.0" xmlns:x="{space}:text:1.0">'
        f'<t:table-row t:number-rows-repeated="{rows}">'
        f'<t:table-cell t:number-columns-repeated="{columns}"><x:p>{text}</x:p></t:table-cell>'
        "</t:table-row></t:table>"
    )
    return zipped({"mimetype": "spreadsheet", "content.xml": content})


def test_a_small_file_that_unfolds_into_a_huge_one_is_refused():
    book = unzipped(xlsx(Lista=ROWS))
    styles = b"<xf/>" * 400_000 + b"</cellXfs>"
    book["xl/styles.xml"] = book["xl/styles.xml"].replace(b"</cellXfs>", styles)
    assert cause(zipped(book)) == "much_formatting"
    assert cause("<table>" + "<tr><td colspan=999>Ana" * 9000 + "</table>") == "many_cells"
    assert cause(repeated("Ana " * 8000, 400, 1)) == "much_formatting"
    assert cause(repeated("Ana " * 8000, 1, 900)) == "much_formatting"
    assert cause(repeated("Ana", 999, 400)) == "much_formatting"


def test_xml_entities_are_refused():
    entity = b'?><!DOCTYPE Workbook [<!ENTITY a "Ana">]>'
    assert cause(excel_xml(a=ROWS).replace(b"?>", entity)) == "damaged"


def test_html_with_merged_cells_and_a_table_for_each_page():
    header = (
        "<table><tr><th rowspan=2>N&deg;<th colspan=2>Apellidos<th rowspan=2>Nombres"
        "<tr><th>Paterno<th>Materno"
    )
    page = (
        f"<html><style>td {{}}</style><h1>2B</h1>{header}"
        "<tr><td>1<td>Mu&ntilde;oz<td>Peña<td><b>In</b>és&nbsp;</table>"
        f"{header}<tr><td>2<td>Ibáñez<td>Soto<td>\n Tomás<tr><td colspan=4>Total: 2</table>"
    )
    assert read_roster(page.encode("cp1252")).names == NAMES


def test_any_input_gives_names_or_a_refusal():
    rng = random.Random(5)
    seeds = [file.read_bytes() for file in sorted(DATA.glob("[!.]*"))]
    seeds += [write(a=ROWS) for write in (xls, excel_xml, ods)]
    members = unzipped(xlsx(a=ROWS))
    pieces = [*',,;;\t|"\n\n\n\r\0 :()<>=-', "Nombre", "Apellidos", "Alumno", "Paterno", "Ana"]
    pieces += ["Soto", "Total", "1.", " y ", "sep=", "RUT", "Apoderado", "<table>", "<td>", "Jr"]

    def mutated(data):
        data = bytearray(data)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            piece = rng.choice([rng.randbytes(1), rng.choice(pieces).encode()])
            data[at : at + rng.choice([0, 1, len(piece), 9])] = piece
        return bytes(data)

    inputs = [mutated(rng.choice(seeds)) for _ in range(1200)]
    inputs += ["".join(rng.choices(pieces, k=rng.randint(1, 25))) for _ in range(2500)]
    inputs += [zipped({**members, name: mutated(members[name])}) for name in [*members] * 5]
    read = 0
    for data in inputs:
        try:
            roster = read_roster(data)
        except RosterError as error:
            assert error.text("es") and error.text("en")
            continue
        read += 1
        assert roster.names and all(name == " ".join(name.split()) != "" for name in roster.names)
        assert all(translate(note, "es") for note in roster.notes)
    assert len(inputs) / 10 < read < len(inputs)


def test_the_command_prints_utf8_whatever_the_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-m", "tachos_edu", "roster", DATA / "excel-spanish.csv"],
        env={**os.environ, **ascii_only},
        capture_output=True,
        check=True,
        timeout=60,
    )
    assert done.stdout.decode() == "\n".join([*NAMES, "María José O'Ryan Díaz", ""])
    assert done.stderr == b""


@pytest.mark.parametrize(
    ("name", "said"),
    [("unclear.csv", "unclear.csv: Line 1:"), ("absent.csv", "not found"), ("", "be opened")],
)
def test_the_command_gives_the_cause_on_standard_error(tmp_path, capsys, name, said):
    (tmp_path / "unclear.csv").write_text("Kai;Lee\nZuri;Obi")
    assert main(["roster", str(tmp_path / name), "--lang", "en"]) == 1
    out, err = capsys.readouterr()
    assert out == ""
    assert said in err
