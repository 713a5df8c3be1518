"""Turns a Message into words.

A key starts with its area: `table.undo` is the entry `undo` of `i18n/es/table.toml`. A game or a
lesson is an area too, and keeps its texts in its own folder, as `es.toml`. A file is read when its
first key is asked for.
"""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from tachos_edu.i18n.messages import ByLanguage, Message, Value, quoted

DEFAULT_LANGUAGE = "es"
PLURAL_FORMS = frozenset({"zero", "one", "two", "few", "many", "other"})
Entry = str | Mapping[str, str]


class TachosError(ValueError):
    """Bad input of any kind. `text(lang)` gives the reason in one language, `str` in two.

    >>> from tachos_edu import Tachos, TachosError
    >>> try:
    ...     Tachos().play("1+2>9")
    ... except TachosError as error:
    ...     print(error.text("en"))
    1 + 2 makes 3. That is not enough for the 9.
    """

    def __init__(self, reason: str | Message, **values: Value) -> None:
        self.reason = Message(reason, **values) if isinstance(reason, str) else reason
        super().__init__(self.reason)

    def text(self, lang: str) -> str:
        return Words(lang)(self.reason)

    def __str__(self) -> str:
        # A traceback belongs to no page, so it speaks both languages.
        return f"{self.text('es')} / {self.text('en')}"


class BadOption(TachosError):
    """An argument that a function does not take: an option, a number, a position, a language.

    >>> from tachos_edu import BadOption, Tachos
    >>> try:
    ...     Tachos().describe("fr")
    ... except BadOption as error:
    ...     print(error.text("en"))
    Unknown language “fr” for “lang”: choose one of es, en.
    """


def _unknown_language(lang: object) -> BadOption:
    return BadOption("argument.language", value=quoted(lang), known=", ".join(languages()))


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


def files(lang: str) -> dict[str, Path]:
    """A language's file for each area."""
    if lang not in folders():
        raise _unknown_language(lang)
    return _files(lang, folders()[lang])


@cache
def _files(lang: str, folder: Path) -> dict[str, Path]:
    package = Path(__file__).parents[1]
    own = (file for top in ("games", "lessons") for file in package.glob(f"{top}/*/{lang}.toml"))
    shared = {file.stem: file for file in folder.glob("*.toml")}
    return {file.parent.name: file for file in own} | shared


@cache
def catalogue(lang: str, area: str) -> dict[str, Entry]:
    """Every entry of one file, by its whole key."""
    import tomllib

    file = files(lang).get(area)
    return dict(_flatten(tomllib.loads(file.read_text(encoding="utf-8")), area)) if file else {}


def has(key: str, lang: str = DEFAULT_LANGUAGE) -> bool:
    return key in catalogue(lang, key.partition(".")[0])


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
    if isinstance(value, ByLanguage):
        return dict(value.texts).get(lang, value.texts[0][1])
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


def _entry(key: str, lang: str) -> Entry | None:
    return catalogue(lang, key.partition(".")[0]).get(key)


def _older_entry(key: str, lang: str) -> Entry:
    """A language kept outside the package may be older than it. What it lacks is in Spanish."""
    import tomllib

    renamed = tomllib.loads(Path(__file__).with_name("renamed.toml").read_text(encoding="utf-8"))
    for now, then in renamed.items():
        if f"{key}.".startswith(f"{now}.") and (entry := _entry(then + key[len(now) :], lang)):
            return entry
    return catalogue(DEFAULT_LANGUAGE, key.partition(".")[0])[key]


def translate(message: Message, lang: str) -> str:
    entry = _entry(message.key, lang) or _older_entry(message.key, lang)
    text = entry if isinstance(entry, str) else _plural(entry, message["count"], lang)
    return text.format_map({name: _word(value, lang) for name, value in message.values})


@dataclass(frozen=True)
class Words:
    """One page's language: `t("table.turn", name="Ana")`, or `t(message)`."""

    lang: str = DEFAULT_LANGUAGE

    def __post_init__(self) -> None:
        if not isinstance(self.lang, str):
            raise _unknown_language(self.lang)
        catalogue(self.lang, "language")

    def __call__(self, what: str | Message, /, **values: Value) -> str:
        return translate(Message(what, **values) if isinstance(what, str) else what, self.lang)
