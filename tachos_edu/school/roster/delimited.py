"""Text to rows: finds the separator, if there is one."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from tachos_edu.school.roster.header import HEADER_DEPTH, strength
from tachos_edu.school.roster.sheets import MAX_CELL, Budget, Row, Sheet, refusal

_SEPARATORS = "\t;|,"
_LINE_END = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_DECLARED = re.compile(r'\s*"?sep=([^\w\n"])"?[;,\t ]*$', re.IGNORECASE | re.MULTILINE)
_GAP = re.compile(r" {2,}")
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)


def read_text(text: str) -> Sheet:
    text = _FENCE.sub("", _LINE_END.sub("\n", text))
    if declared := _DECLARED.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_CELL:
            raise refusal("long_cell", line=number, limit=MAX_CELL)
    separator = declared[1] if declared else _separator(lines)
    if separator == "," and _is_aligned(lines):
        lines, separator = [_GAP.sub("\t", line.strip()) for line in lines], "\t"
    try:
        return Budget().sheet(_rows(lines, separator), separator=separator)
    except csv.Error:
        return Budget().sheet(_rows_one_by_one(lines, separator), separator=separator)


def _separator(lines: list[str]) -> str:
    top = list(islice(filter(str.strip, lines), HEADER_DEPTH))

    def best_header(separator: str) -> int:
        rows = (_split(line, separator) for line in top if separator in line)
        return max((strength(Row(0, tuple(row))) for row in rows if len(row) > 1), default=0)

    def common(separator: str) -> bool:
        return 2 * sum(len(_split(line, separator)) > 1 for line in top) >= len(top)

    # A comma comes last: it also stands inside "Surnames, Given", in values and in headers.
    strong = max(_SEPARATORS[:-1], key=best_header)
    if best_header(strong) and (common(strong) or best_header(strong) >= best_header(",")):
        return strong
    if best_header(",") > 2:
        return ","
    return next(filter(common, _SEPARATORS), ",")


def _is_aligned(lines: list[str]) -> bool:
    """Whether runs of spaces part the columns, in a header and in the rows below it."""
    rows = [_GAP.split(line.strip()) for line in islice(filter(str.strip, lines), HEADER_DEPTH)]
    return any(
        strength(Row(0, tuple(cells))) > 2 and 1 < len(cells) == len(below) and "," not in cells[0]
        for cells, below in pairwise(row for row in rows if row[0].strip("-="))
    )


def _prepared(line: str, separator: str) -> str:
    # Only before a quote: elsewhere the space tells "Muñoz, Inés" from two cells.
    return re.sub(f'(^|{re.escape(separator)}) +"', r'\1"', line) if ' "' in line else line


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([_prepared(line, separator)], delimiter=separator), [])


def _rows(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    prepared = (_prepared(line, separator) + "\n" for line in lines)
    reader = csv.reader(prepared, delimiter=separator, strict=True)
    number = 1
    for cells in reader:
        yield number, cells
        number = reader.line_num + 1


def _rows_one_by_one(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """For typed quotes. An open one would swallow the pupils below it, so it is refused."""
    for number, line in enumerate(lines, 1):
        if line.count('"') % 2:
            raise refusal("open_quote", line=number)
        if line:
            yield number, _split(line, separator)
