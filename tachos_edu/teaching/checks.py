"""Checks on what a teacher writes. Each error names the argument."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice

from tachos_edu.core.arguments import refused
from tachos_edu.core.errors import BadOption, TachosError, quoted
from tachos_edu.i18n.messages import Message, is_wording, own_words

LONGEST_TEXT = 400


def text_of(words: object, name: str, longest: int = LONGEST_TEXT) -> Message:
    if isinstance(words, str | Mapping) and is_wording(words):
        texts = [words] if isinstance(words, str) else words.values()
        if all(text.strip() and len(text) <= longest for text in texts):
            return own_words(words)
    raise refused(words, name, "teaching.wanted.text", longest=longest)


def items_of(given: object, name: str, fewest: int, most: int) -> list[object]:
    if isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping | set):
        items = list(islice(given, most + 1))
        if fewest <= len(items) <= most:
            return items
    raise refused(given, name, "teaching.wanted.list", fewest=fewest, most=most)


@contextmanager
def naming(name: str, value: object) -> Iterator[None]:
    """Adds to an error which of the teacher's many values it is about."""
    try:
        yield
    except TachosError as error:
        values = {"name": name, "value": quoted(value)}
        raise BadOption(Message("teaching.about", **values, reason=error.reason)) from None
