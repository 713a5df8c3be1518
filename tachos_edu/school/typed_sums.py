"""Reads the sums that a teacher types. Nothing is ever run as code."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import own

LONGEST_TEXT = 4000
# "1.", "2)", "3.-", "(a)" or a bullet, before a sum.
_LABEL = re.compile(r"^(?:\(?(?:\d{1,2}|[a-zA-Z])(?:\.-|[.:]\s|\.?\))(?!\s*[-+−×*=])|[-–*·]\s|•)")
# Dots, empty brackets, or nothing at all between a sign and "=".
_GAP = re.compile(r"\.{2,}|…+|\[\s*_*\s*\]|\(\s*_*\s*\)|_(?:\s*_)+|¿\?|(?<=[-+−×*])\s*(?==)")
_SIGNS = str.maketrans("➕➖○◯‗", "+-___")
_WITH_ANSWER = re.compile(r"(?<==)\s*\d+$|^\d+\s*(?==)")


class TypedSums(NamedTuple):
    # As `practice.own` keeps them, each one once.
    sums: list[str]
    # One for each that could not be read.
    problems: list[Message]


def _read(typed: str) -> str:
    from tachos_edu.explain.blanks import blank_in

    text = _GAP.sub("_", _LABEL.sub("", typed.translate(_SIGNS).strip())).strip(" ¿.")
    text = re.sub(r"(?<=\d)\s*\?$", "", text)
    if re.search(r"[÷/:]\s*\d", text) and not re.search(r"[^\W\d_]", text):
        raise TachosError("class.sums.division")
    if text.count("=") > 1:
        raise TachosError("class.sums.several")
    try:
        symbols, answer = blank_in(text)
    except TachosError:
        # "8 + 5 = 13" asks for the 13.
        if not (given := _WITH_ANSWER.search(text)) or re.search("[_□?]", text):
            raise
        symbols, answer = blank_in(_WITH_ANSWER.sub("_", text, count=1))
        if str(answer) != given[0].strip():
            raise TachosError("class.sums.false") from None
    if answer < 0:
        raise TachosError("class.sums.negative")
    if own.own_exercise(kept := own.text_of(symbols)) is None:
        raise TachosError("class.sums.too_large", largest=own.LARGEST, longest=own.LONGEST_SUM)
    return kept


def _read_all(typed: str) -> list[str]:
    """One sum, or several in columns, as they come from a table."""
    try:
        return [_read(typed)]
    except TachosError:
        with suppress(TachosError):
            return [_read(cell) for cell in re.split(r"\s{2,}|\t", typed)]
        raise


def read_sums(text: str) -> TypedSums:
    """One to a line, or with commas or semicolons between them."""
    if len(text) > LONGEST_TEXT:
        return TypedSums([], [Message("class.sums.too_many", limit=own.MOST_SUMS)])
    sums, problems = dict[str, None](), []
    for number, line in enumerate(text.splitlines(), 1):
        visible = "".join(letter for letter in line if unicodedata.category(letter) != "Cf")
        for typed in filter(None, (each.strip().strip('"') for each in re.split("[,;]", visible))):
            try:
                sums.update(dict.fromkeys(_read_all(typed)))
            except TachosError as error:
                key, reason = "class.sums.unread", error.reason
                problems.append(Message(key, number=number, text=quoted(typed), reason=reason))
    if len(sums) > own.MOST_SUMS:
        problems.insert(0, Message("class.sums.too_many", limit=own.MOST_SUMS))
    return TypedSums(list(sums)[: own.MOST_SUMS], problems)
