"""The visible sheets of XLSX, XLS and ODS workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tachos_edu.school.roster.sheets import (
    MAX_CELL,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    Budget,
    Sheet,
    refusal,
)

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
# Empty cells that only carry formatting cost time too.
_MAX_SCANNED = 10 * MAX_CELLS
_MAX_REPEATED = 100_000
_MAX_STYLE_TAGS = 50_000


def read_zipped(data: bytes) -> list[Sheet]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks more than a member's declared size.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise refusal("big_unpacked", limit=MAX_UNPACKED_BYTES // 10**6)
        members = archive.namelist()
        if any(name.startswith("xl/") and name.endswith(".xml") for name in members):
            _check_parts(archive, len(data))
            return _read_xlsx(data)
        if "mimetype" in members and b"spreadsheet" in archive.read("mimetype"):
            return _read_ods(archive.read("content.xml"))
    raise refusal("other_format")


def _check_parts(archive: zipfile.ZipFile, size: int) -> None:
    """openpyxl builds an object for each style, name or string before it gives a row. Real content
    takes room even when packed, so a small file with very many of them is padding."""
    tags = {name: archive.read(name).count(b"<") for name in archive.namelist() if ".xml" in name}
    styles = sum(count for name, count in tags.items() if "styles" in name)
    if styles > _MAX_STYLE_TAGS or sum(tags.values()) > _MAX_STYLE_TAGS + 2 * size:
        raise refusal("much_formatting")


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)


def _read_xlsx(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    scanned = 0

    def rows(values: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
        nonlocal scanned
        # Exporters often declare a wrong size, which would cut the list short.
        values.reset_dimensions()
        formulas.reset_dimensions()
        for line, (shown, typed) in enumerate(zip(values.values, formulas.values, strict=True), 1):
            scanned += len(shown) + 2
            if scanned > _MAX_SCANNED:
                raise refusal("many_cells", limit=MAX_CELLS)
            if any(typed):
                yield line, [unescape(_cell(*pair)) for pair in zip(shown, typed, strict=True)]

    budget = Budget()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")
        values, formulas = (
            load_workbook(io.BytesIO(data), read_only=True, data_only=only, keep_links=False)
            for only in (True, False)
        )
        return [
            budget.sheet(rows(shown, typed), shown.title)
            for shown, typed in zip(values.worksheets, formulas.worksheets, strict=True)
            if shown.sheet_state == "visible"
        ]


def _cell(shown: object, typed: object) -> str:
    """A formula's result, except that a name such as =1+1, which refers to nothing, stays."""
    if isinstance(typed, str) and typed.startswith("=") and not isinstance(shown, str):
        has_letters = any(letter.isalpha() for letter in typed)
        if not has_letters or (shown is None and '""' not in typed):
            return typed
    return _text(shown)


def read_xls(data: bytes) -> list[Sheet]:
    import xlrd

    if "EncryptedPackage".encode("utf-16-le") in data:
        raise refusal("password")
    if "WordDocument".encode("utf-16-le") in data:
        raise refusal("other_format")

    def text(cell: Any) -> str:
        return "#VALUE!" if cell.ctype == xlrd.XL_CELL_ERROR else _text(cell.value)

    try:
        # xlrd logs to standard output unless it is given somewhere else.
        book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), ragged_rows=True, on_demand=True
        )
    except xlrd.XLRDError as error:
        raise refusal("password" if "encrypted" in str(error) else "damaged") from error
    budget = Budget()
    return [
        budget.sheet(enumerate(([*map(text, row)] for row in sheet.get_rows()), 1), sheet.name)
        for sheet in map(book.sheet_by_index, range(book.nsheets))
        if not sheet.visibility
    ]


def _read_ods(content: bytes) -> list[Sheet]:
    from defusedxml.ElementTree import fromstring

    root = fromstring(content)
    hidden = {
        value
        for style in root.iterfind(".//{*}style")
        if style.find(f"*[@{_TABLE}display='false']") is not None
        for key, value in style.items()
        if key.endswith("}name")
    }
    budget = Budget()
    return [
        budget.sheet(_ods_rows(table), table.get(f"{_TABLE}name", ""))
        for table in root.iter(f"{_TABLE}table")
        if table.get(f"{_TABLE}style-name") not in hidden
    ]


def _ods_rows(table: "Element") -> Iterator[tuple[int, list[str]]]:
    line, spread = 1, 0
    for row in table.iter(f"{_TABLE}table-row"):
        cells: list[str] = []
        column = 0
        for cell in row:
            across = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if text := "\n".join(map(_ods_text, cell.findall(f"{_TEXT}p"))):
                if across < 1 or not 0 <= column <= MAX_COLUMNS - across:
                    raise refusal("many_columns", line=line, limit=MAX_COLUMNS)
                cells += [""] * (column - len(cells)) + [text[: MAX_CELL + 1]] * across
            column += across
        down = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        # One cell of a tiny file can stand for a whole sheet of them.
        spread += sum(map(len, cells)) * min(max(down, 1), MAX_ROWS) - sum(map(len, set(cells)))
        if spread > _MAX_REPEATED:
            raise refusal("much_formatting")
        if cells:
            yield from ((line + copy, cells) for copy in range(min(down, MAX_ROWS + 1)))
        line += down


def _ods_text(element: "Element") -> str:
    if element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        return " "
    return (element.text or "") + "".join(_ods_text(part) + (part.tail or "") for part in element)
