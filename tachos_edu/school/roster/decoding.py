"""Bytes to text, for files that do not say which encoding they use."""

import codecs
import json
import re
from itertools import islice

from tachos_edu.school.roster.sheets import refusal

# Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)". The first wins a tie.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_SAMPLE = 5_000
_UTF8_LETTER = re.compile(rb"\xc3[\x81-\xbc]")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")


def decode(data: bytes) -> str:
    # These two answers come from a byte order mark. Its other guesses only suit JSON.
    if (marked := json.detect_encoding(data)) in ("utf-16", "utf-32"):
        return data.decode(marked, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    head = data[:2000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 5 and min(even, odd) < max(even, odd) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    if (text := _utf8(data)) is not None:
        return text
    if not _UTF8_LETTER.search(data):
        return data.decode(_legacy(data), "replace")
    # Lines added by another program, in another encoding.
    lines = data.splitlines(keepends=True)
    encoding = _legacy(b"".join(line for line in lines if _utf8(line) is None))
    return "".join(_utf8(line) or line.decode(encoding, "replace") for line in lines)


def _utf8(data: bytes) -> str | None:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return None


def _legacy(data: bytes) -> str:
    """The encoding under which the accents look most like parts of names.

    General detectors need more text than a class list has, and cannot tell these three apart.
    """
    padded = b"  " + data + b" "
    places = [found.start() for found in islice(_HIGH_BYTE.finditer(padded), _SAMPLE)]

    def score(encoding: str) -> int:
        text = padded.decode(encoding, "replace")
        return sum(_likeliness(*text[place - 2 : place + 2]) for place in places)

    best = max(_LEGACY, key=score)
    if score(best) < 0:
        raise refusal("encoding")
    return best


def _likeliness(earlier: str, before: str, letter: str, after: str) -> int:
    if not before.isascii() and not after.isascii():
        return -4
    if letter in "°ºª":
        return 3 if before in "Nn.M" or before.isdigit() else 0
    if letter in "’´‘":
        return 3 if after.isupper() else 0
    if letter in "\xa0–—•·“”«»¿¡…":
        return 0 if before.isalpha() and after.islower() else 2
    if not letter.isalpha():
        return -3
    if letter.isupper() and (before.islower() or (before.isupper() and after.islower())):
        return -2
    if letter.islower() and (after.isupper() or (before.isupper() and earlier.isupper())):
        return -1
    if not before.isalpha() and not after.isalpha():
        return 0
    if letter.islower() and not before.isalpha():
        return 1
    if letter.lower() in "áéíóúñ":
        return 4
    if letter in "âêô" and not after.isalpha():
        return 1
    return 2 if letter.lower() in "üçàèìòïëöäãõâêôøåß" else 0
