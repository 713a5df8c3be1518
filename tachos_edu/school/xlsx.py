"""Writes an XLSX file as its rows come.

openpyxl takes ten times as long, and leaves the rows in the system's temporary folder meanwhile.
"""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache, lru_cache
from html import escape
from io import TextIOWrapper
from pathlib import Path
from typing import Self
from zipfile import ZIP_DEFLATED, ZipFile

ROWS_IN_SHEET = 1_048_576
_DAY_ZERO, _DAY = datetime(1899, 12, 30), timedelta(1)
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# A spreadsheet reads `_x0041_` as "A".
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATION = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-"
# Style 1 is text, and style 2 a date with its time.
_STYLES = (
    f'<styleSheet {_MAIN}><numFmts count="1">'
    '<numFmt numFmtId="164" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/></numFmts>'
    '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills count="2"><fill><patternFill patternType="none"/></fill>'
    '<fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'
    '<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>'
    '<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>'
    '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/>'
    "</cellStyles></styleSheet>"
)
# The header and the first column stay in sight.
_SHEET = (
    f'{_XML}<worksheet {_MAIN}><sheetViews><sheetView workbookViewId="0">'
    '<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>'
    '</sheetView></sheetViews><cols><col min="1" max="{}" width="22" customWidth="1"/></cols>'
    "<sheetData>"
)


@cache
def _letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)


@lru_cache(maxsize=4096)
def _content(value: str | int | datetime) -> str:
    """A cell, from after its address to before its closing tag."""
    if isinstance(value, str):
        text = escape(_LIKE_AN_ESCAPE.sub("_x005F_", _NOT_IN_XML.sub("", value)), quote=False)
        return f' s="1" t="inlineStr"><is><t xml:space="preserve">{text}</t></is>'
    if isinstance(value, datetime):
        return f' s="2"><v>{(value - _DAY_ZERO) / _DAY}</v>'
    return f"><v>{value:d}</v>"


def _relations(parts: dict[str, str]) -> str:
    each = (
        f'<Relationship Id="rId{number}" Type="{_RELATION}/{kind}" Target="{name}"/>'
        for number, (name, kind) in enumerate(parts.items(), 1)
    )
    start = f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    return f"{start}{''.join(each)}</Relationships>"


def _other_parts(sheets: int) -> dict[str, str]:
    numbers = range(1, sheets + 1)
    parts = {**{f"worksheets/sheet{n}.xml": "worksheet" for n in numbers}, "styles.xml": "styles"}
    types = "".join(
        f'<Override PartName="/xl/{name}"'
        f' ContentType="{_TYPE}officedocument.spreadsheetml.{kind}+xml"/>'
        for name, kind in {"workbook.xml": "sheet.main", **parts}.items()
    )
    listed = "".join(f'<sheet name="{n}" sheetId="{n}" r:id="rId{n}"/>' for n in numbers)
    return {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{types}</Types>',
        "_rels/.rels": _relations({"xl/workbook.xml": "officeDocument"}),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATION}">'
        f"<bookViews><workbookView/></bookViews><sheets>{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": _relations(parts),
        "xl/styles.xml": _STYLES,
    }


class Workbook:
    """The first row is the header. A full sheet goes on in another, under the same header."""

    def __init__(self, path: Path) -> None:
        self._zip = ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1)
        self._sheet: TextIOWrapper | None = None
        self._sheets = self._rows = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *trouble: object) -> None:
        with self._zip:
            self._end_sheet()
            for name, xml in _other_parts(self._sheets).items():
                self._zip.writestr(name, _XML + xml)

    def _end_sheet(self) -> None:
        if self._sheet:
            with self._sheet as sheet:
                sheet.write("</sheetData></worksheet>")

    def _begin_sheet(self, columns: int) -> TextIOWrapper:
        self._end_sheet()
        self._sheets, self._rows = self._sheets + 1, 0
        part = self._zip.open(f"xl/worksheets/sheet{self._sheets}.xml", "w")
        sheet = TextIOWrapper(part, "utf-8", newline="")
        sheet.write(_SHEET.format(columns))
        return sheet

    def add(self, row: Sequence[str | int | datetime]) -> None:
        if self._sheet is None:
            self._header, self._sheet = row, self._begin_sheet(len(row))
        elif self._rows == ROWS_IN_SHEET:
            self._sheet = self._begin_sheet(len(self._header))
            self.add(self._header)
        self._rows = number = self._rows + 1
        cells = [
            f'<c r="{_letters(column)}{number}"{_content(value)}</c>'
            for column, value in enumerate(row)
            if value != ""
        ]
        self._sheet.write(f'<row r="{number}">{"".join(cells)}</row>')
