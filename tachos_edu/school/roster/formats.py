"""Tells a file's format from its bytes, because extensions lie."""

import re
from collections.abc import Callable
from typing import TypeVar

from tachos_edu.school.roster import markup, workbooks
from tachos_edu.school.roster.decoding import decode
from tachos_edu.school.roster.delimited import read_text
from tachos_edu.school.roster.sheets import MAX_BYTES, RosterError, Sheet, refusal

_Content = TypeVar("_Content", bytes, str)

_XLS = (b"\xd0\xcf\x11\xe0", b"\x09\x00\x04\x00", b"\x09\x02\x06\x00", b"\x09\x04\x06\x00")
_OTHER_BYTES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b", b"Rar!", b"SQLite f")
_OTHER_TEXT = re.compile(
    r'\{\\rtf|MIME-Version:|BEGIN:VCARD|ID;P|<\?xml|\[\s*[{"]|\{\s*"', re.IGNORECASE
)
_HTML = re.compile(r"<(?:!doctype html|html|table|body)[\s>]", re.IGNORECASE)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")


def sheets_of(data: bytes | str) -> list[Sheet]:
    if len(data) > MAX_BYTES:
        raise refusal("big_file", limit=MAX_BYTES // 10**6)
    if isinstance(data, bytes):
        if data.startswith(b"PK\x03\x04"):
            return _guarded(workbooks.read_zipped, data)
        if data.startswith(_XLS):
            return _guarded(workbooks.read_xls, data)
        if data.startswith(_OTHER_BYTES):
            raise refusal("other_format")
        data = decode(data)
    text = data.lstrip("\ufeff")
    start = text.lstrip()[:4000]
    if len(_CONTROL.findall(start)) > 2 + len(start) / 100:
        raise refusal("other_format")
    if start.startswith("<") and re.search(r"<(\w+:)?Workbook\s", start):
        return _guarded(markup.read_spreadsheet_xml, text)
    if (start.startswith("<") and _HTML.search(text)) or re.search(r"(?i)<tr[\s>]", start):
        if start.lower().startswith("mime-version"):
            raise refusal("other_format")
        return _guarded(markup.read_html, text)
    if _OTHER_TEXT.match(start):
        raise refusal("other_format")
    return [read_text(text)]


def _guarded(read: Callable[[_Content], list[Sheet]], content: _Content) -> list[Sheet]:
    try:
        return read(content)
    except (RosterError, ImportError):
        raise
    except Exception as error:
        # On a damaged file these libraries raise nearly anything, from KeyError to zlib.error.
        raise refusal("damaged") from error
