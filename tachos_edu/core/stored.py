"""The one reader and writer of versioned JSON: every file, and every key in a browser."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n.messages import Message

T = TypeVar("T")
Fields: TypeAlias = dict[str, Any]


class BadField(ValueError):
    """Raised with a field's name while a stored thing is built. `Format.read` words it."""


def field(table: object, name: str, kind: type[T], fits: Callable[[T], object] | None = None) -> T:
    """A field of exactly that type, so that `true` is no number."""
    value = table.get(name) if isinstance(table, dict) else None
    if not isinstance(value, kind) or type(value) is not kind or (fits and not fits(value)):
        raise BadField(name)
    return value


def _no_repeats(pairs: list[tuple[str, object]]) -> Fields:
    fields: Fields = {}
    for name, value in pairs:
        if name in fields:
            raise BadField(name)
        fields[name] = value
    return fields


def decode(data: bytes) -> str:
    """The text of a file that starts with a plain letter or sign, however it was saved."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # An old Windows editor saved it again.
        return data.decode("cp1252", errors="replace")


@dataclass(frozen=True)
class Format:
    """One kind of stored thing. A file says its `name`; what only the program sees needs none.

    `words` is the part of a catalogue that has `too_large`, `foreign`, `newer` and `damaged`.
    """

    version: int
    name: str | None = None
    words: str = "stored"
    largest: int = 1_000_000
    error: type[TachosError] = TachosError
    version_field: str = "version"

    def fields(self, **content: object) -> Fields:
        named = {"format": self.name} if self.name else {}
        return {**named, self.version_field: self.version, **content}

    def write(self, **content: object) -> str:
        return json.dumps(self.fields(**content), ensure_ascii=False, separators=(",", ":"))

    def read(self, data: bytes | str | Fields, build: Callable[[Fields], T]) -> T:
        """What `build` makes of the fields, which may be of this version or an earlier one."""
        try:
            fields = data if isinstance(data, dict) else self._parse(data)
            if not isinstance(fields, dict) or (self.name and fields.get("format") != self.name):
                raise self.refusal("foreign")
            if field(fields, self.version_field, int, lambda number: number > 0) > self.version:
                raise self.refusal("newer")
            return build(fields)
        except BadField as bad:
            name = quoted(bad.args[0])
            reason = Message("stored.bad_field", reason=self._say("damaged"), name=name)
            raise self.error(reason) from None

    def read_or(self, data: bytes | str | None, build: Callable[[Fields], T], default: T) -> T:
        """For what the program can do without: `default` if it is absent or cannot be read."""
        try:
            return default if data is None else self.read(data, build)
        except TachosError:
            return default

    def is_newer(self, data: bytes | str | None) -> bool:
        """Whether a later release wrote it, so that it must not be overwritten."""
        try:
            self.read(data or "", dict)
        except TachosError as error:
            return error.reason == self._say("newer")
        return False

    def refusal(self, why: str) -> TachosError:
        return self.error(self._say(why))

    def _say(self, why: str) -> Message:
        limit = {"limit": self.largest // 1000} if why == "too_large" else {}
        return Message(f"{self.words}.{why}", **limit)

    def _parse(self, data: object) -> object:
        if not isinstance(data, bytes | str):
            return None
        if len(data) > self.largest:
            raise self.refusal("too_large")
        text = decode(data) if isinstance(data, bytes) else data
        try:
            return json.loads(text.removeprefix("\ufeff"), object_pairs_hook=_no_repeats)
        except BadField:
            raise
        except (ValueError, RecursionError) as error:
            if self.name and self.name not in text and not text.lstrip().startswith("{"):
                return None
            reason = self._say("damaged")
            if isinstance(error, json.JSONDecodeError):
                reason = Message("stored.line", reason=reason, line=error.lineno, at=error.colno)
            raise self.error(reason) from None
