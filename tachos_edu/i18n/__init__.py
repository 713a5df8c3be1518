"""Turns a Message into words.

A language is a folder of TOML files. The key `tachos.refused.too_big` is the entry `too_big` of
the table `[refused]` in `tachos.toml`. A file is read when its first key is asked for.
"""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tachos_edu.messages import Message, Value

DEFAULT_LANGUAGE = "es"
PLURAL_FORMS = frozenset({"zero", "one", "two", "few", "many", "other"})
Entry = str | Mapping[str, str]


def folders() -> dict[str, Path]:
    """Each language's folder: those shipped, and those under `TACHOS_LANGUAGES`."""
    roots = [Path(__file__).parent]
    if extra := os.environ.get("TACHOS_LANGUAGES"):
        roots.append(Path(extra))
    return {
        file.parent.name: file.parent for root in roots for file in root.glob("*/language.toml")
    }


def languages() -> tuple[str, ...]:
    return tuple(sorted(folders(), key=lambda lang: (lang != DEFAULT_LANGUAGE, lang)))


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Entry]]:
    for name, entry in table.items():
        if isinstance(entry, str) or ("other" in entry and entry.keys() <= PLURAL_FORMS):
            yield f"{prefix}.{name}", entry
        else:
            yield from _flatten(entry, f"{prefix}.{name}")


@cache
def catalogue(lang: str, area: str) -> dict[str, Entry]:
    """Every entry of one file, by its whole key."""
    import tomllib

    if lang not in folders():
        raise ValueError(f"Unknown language {lang!r}: choose one of {', '.join(languages())}.")
    text = (folders()[lang] / f"{area}.toml").read_text(encoding="utf-8")
    return dict(_flatten(tomllib.loads(text), area))


def has(key: str, lang: str = DEFAULT_LANGUAGE) -> bool:
    try:
        return key in catalogue(lang, key.partition(".")[0])
    except FileNotFoundError:
        return False


def _plural(forms: Mapping[str, str], count: Value, lang: str) -> str:
    rules = catalogue(lang, "language")
    for form, text in forms.items():
        rule = rules.get(f"language.plural.{form}")
        if isinstance(rule, str) and re.fullmatch(rule, str(count)):
            return text
    return forms["other"]


def _word(value: Value, lang: str) -> str:
    if isinstance(value, Message):
        return translate(value, lang)
    if isinstance(value, tuple):
        words = [_word(item, lang) for item in value]
        if len(words) < 2:
            return "".join(words)
        comma = translate(Message("language.list.comma"), lang)
        rule = catalogue(lang, "language").get("language.list.other_ending_before")
        other = isinstance(rule, str) and re.match(rule, words[-1], re.IGNORECASE)
        key = "language.list.other_ending" if other else "language.list.ending"
        return translate(Message(key, first=comma.join(words[:-1]), last=words[-1]), lang)
    return str(value).replace("-", "−") if isinstance(value, int) else str(value)


def translate(message: Message, lang: str) -> str:
    entry = catalogue(lang, message.key.partition(".")[0])[message.key]
    text = entry if isinstance(entry, str) else _plural(entry, message["count"], lang)
    return text.format_map({name: _word(value, lang) for name, value in message.values})


@dataclass(frozen=True)
class Words:
    """One page's language: `t("table.turn", name="Ana")`, or `t(message)`."""

    lang: str = DEFAULT_LANGUAGE

    def __post_init__(self) -> None:
        catalogue(self.lang, "language")

    def __call__(self, what: str | Message, /, **values: Value) -> str:
        return translate(Message(what, **values) if isinstance(what, str) else what, self.lang)
