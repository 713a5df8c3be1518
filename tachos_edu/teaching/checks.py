"""Checks on what a teacher writes. Each error names the argument."""

from collections.abc import Iterator
from contextlib import contextmanager

from tachos_edu.core.arguments import list_of, refused
from tachos_edu.core.errors import BadOption, TachosError, quoted
from tachos_edu.i18n.messages import Message, is_wording, own_words

LONGEST_TEXT = 400


def text_of(words: object, name: str, longest: int = LONGEST_TEXT) -> Message:
    if is_wording(words) and not isinstance(words, Message):
        texts = [words] if isinstance(words, str) else words.values()
        if all(text.strip() and len(text) <= longest for text in texts):
            return own_words(words)
    raise refused(words, name, "teaching.wanted.text", longest=longest)


def items_of(given: object, name: str, fewest: int, most: int) -> list[object]:
    if isinstance(given, set):
        # It has no order.
        raise refused(given, name, "teaching.wanted.list", fewest=fewest, most=most)
    return list_of(given, name, fewest, most, "teaching.wanted.list")


@contextmanager
def naming(name: str, value: object) -> Iterator[None]:
    """Adds to an error which of the teacher's many values it is about."""
    try:
        yield
    except TachosError as error:
        values = {"name": name, "value": quoted(value)}
        raise BadOption(Message("teaching.about", **values, reason=error.reason)) from None
