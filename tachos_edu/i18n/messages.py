"""What the inner layers say, in no language."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias, TypeGuard


@dataclass(frozen=True)
class Sum:
    """Numbers that a sentence shows as `3 + 4 − 2`."""

    terms: tuple[int, ...]
    minus: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " − ".join([" + ".join(map(str, self.terms)), *map(str, self.minus)])


@dataclass(frozen=True)
class ByLanguage:
    """An author's text in each language that they wrote it in. Any other gets the first."""

    texts: tuple[tuple[str, str], ...]


# A tuple reads as a list: "1, 2 and 4".
Value: TypeAlias = "int | str | Sum | Message | ByLanguage | tuple[Value, ...]"


@dataclass(frozen=True, init=False)
class Message:
    """A catalogue key and its named values. The value `count` chooses the plural form."""

    key: str
    values: tuple[tuple[str, Value], ...]

    def __init__(self, key: str, /, **values: Value) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "values", tuple(values.items()))

    def __getitem__(self, name: str) -> Value:
        return dict(self.values)[name]


# An author's own words: one text, or one for each language. The package's own are Messages.
Wording: TypeAlias = str | Mapping[str, str] | Message


def is_wording(words: object) -> TypeGuard[Wording]:
    texts = list(words.values()) if isinstance(words, Mapping) else [words]
    return isinstance(words, Message) or (
        bool(texts) and all(isinstance(text, str) for text in texts)
    )


def own_words(words: Wording) -> Message:
    """As written: braces in them name no value."""
    if isinstance(words, Message):
        return words
    text = words if isinstance(words, str) else ByLanguage(tuple(words.items()))
    return Message("language.own", text=text)


def quoted(value: object) -> str:
    """What somebody passed, short enough and printable enough for a one-line error."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "…"
    try:
        text = value if isinstance(value, str) else repr(value)
    except Exception:
        # A number too long to print, at any depth, or a `repr` that fails.
        text = f"{type(value).__name__}(…)"
    text = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return text if len(text) <= 40 else text[:39] + "…"
