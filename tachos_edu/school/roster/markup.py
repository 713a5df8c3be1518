"""Tables in HTML and in Excel's 2003 XML, both of which school systems save as ".xls"."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from tachos_edu.school.roster.delimited import read_text
from tachos_edu.school.roster.sheets import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Budget, Sheet, refusal

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SS = "{urn:schemas-microsoft-com:office:spreadsheet}"
_UNSEEN = ("script", "style", "title", "xml")
_BLOCKS = ("br", "p", "div", "li", "h1", "h2", "h3", "h4")


def _span(value: str | None) -> int:
    digits = re.match(r"\s*([0-9]{1,4})", value or "")
    return min(max(int(digits[1]), 1), MAX_COLUMNS) if digits else 1


class _Tables(HTMLParser):
    """Every table's rows, one after another: exports often start a new table on each page."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = []
        self.prose: list[str] = []
        self._text = self.prose
        self._unseen = False
        self._in_row = False
        self._covered: dict[int, int] = {}
        self._cells = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _UNSEEN:
            self._unseen = True
        elif tag in _BLOCKS:
            self._text.append("\n")
        elif tag == "table":
            self._covered.clear()
            self._in_row = False
        elif tag == "tr":
            self._start_row()
        elif tag in ("td", "th"):
            self._start_cell(dict(attrs))

    def _start_row(self) -> None:
        if len(self.rows) == MAX_ROWS:
            raise refusal("many_rows", limit=MAX_ROWS)
        self.rows.append([])
        self._in_row = True

    def _start_cell(self, attrs: dict[str, str | None]) -> None:
        if not self._in_row:
            self._start_row()
        row, line = self.rows[-1], len(self.rows)
        before = len(row)
        while self._covered.get(len(row), 0) >= line:
            row.append([])
        if len(row) >= MAX_COLUMNS:
            raise refusal("many_columns", line=line, limit=MAX_COLUMNS)
        self._text = []
        columns = range(len(row), len(row) + _span(attrs.get("colspan")))
        if (down := _span(attrs.get("rowspan"))) > 1:
            self._covered.update(dict.fromkeys(columns, line + down - 1))
        empty: list[str] = []
        row += [self._text, *[empty] * (len(columns) - 1)]
        self._cells += len(row) - before
        if self._cells > MAX_CELLS:
            raise refusal("many_cells", limit=MAX_CELLS)

    def handle_endtag(self, tag: str) -> None:
        if tag in _UNSEEN:
            self._unseen = False
        elif tag in ("td", "th", "tr", "table"):
            self._text = self.prose
            self._in_row &= tag in ("td", "th")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._text.append(data.replace("\n", " ").replace("\r", " "))


def read_html(text: str) -> list[Sheet]:
    # Older html.parser takes quadratic time over tags that never close.
    if re.search(r"<[^<>]*<[^<>]*<[^<>]*<[^<>]*<", text):
        raise refusal("damaged")
    tables = _Tables()
    tables.feed(text)
    tables.close()
    if not tables.rows:
        return [read_text("".join(tables.prose))]
    if not re.search(r"</table", text, re.IGNORECASE):
        raise refusal("damaged")
    return [Budget().sheet(enumerate((["".join(c) for c in row] for row in tables.rows), 1))]


def read_spreadsheet_xml(text: str) -> list[Sheet]:
    from defusedxml.ElementTree import fromstring

    budget = Budget()
    return [
        budget.sheet(_xml_rows(sheet), sheet.get(f"{_SS}Name", ""))
        for sheet in fromstring(text.lstrip()).iter(f"{_SS}Worksheet")
        if not (sheet.findtext(".//{*}Visible") or "").endswith("Hidden")
    ]


def _xml_rows(sheet: "Element") -> Iterator[tuple[int, list[str]]]:
    line = 0
    for row in sheet.iter(f"{_SS}Row"):
        line = int(row.get(f"{_SS}Index", line + 1))
        cells: list[str] = []
        column = 0
        for cell in row.findall(f"{_SS}Cell"):
            column = int(cell.get(f"{_SS}Index", column + 1))
            if (data := cell.find(f"{_SS}Data")) is not None:
                if column > MAX_COLUMNS:
                    raise refusal("many_columns", line=line, limit=MAX_COLUMNS)
                cells += [*[""] * (column - 1 - len(cells)), "".join(data.itertext())]
            column += int(cell.get(f"{_SS}MergeAcross", 0))
        yield line, cells
