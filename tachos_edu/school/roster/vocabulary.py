"""Looks texts up in words.toml, whatever their case, accents and punctuation."""

import re
import tomllib
import unicodedata
from functools import cache
from importlib.resources import files

_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_MARKS = re.compile(r"[\u0300-\u036f]")


@cache
def _tables() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((files(__package__) / "words.toml").read_text(encoding="utf-8"))


@cache
def known(kind: str) -> frozenset[str]:
    return frozenset(_tables()["words"][kind])


@cache
def header_roles() -> dict[tuple[str, ...], str]:
    headers = _tables()["headers"]
    return {tuple(phrase.split()): role for role in headers for phrase in headers[role]}


def words(text: str) -> list[str]:
    """ "1º ApellidoPaterno" is ["1", "apellido", "paterno"]."""
    text = _MARKS.sub("", unicodedata.normalize("NFKD", text[:300].replace("º", " ")))
    return _WORD.findall(_CAMEL.sub(" ", text).casefold())


def plain_name(name: str) -> str:
    """The same for two spellings that differ only in case, accents or punctuation."""
    return "".join(words(name)) or name


def mentions(text: str, kind: str) -> bool:
    return not known(kind).isdisjoint(words(text))


def mentions_only(text: str, *kinds: str) -> bool:
    """Whether it has words, and all are of these kinds, numbers and filler aside."""
    found = {word for word in words(text) if not word.isdigit()}
    return bool(found) and not found.difference(known("filler"), *map(known, kinds))


def starts_with(text: str, kind: str) -> bool:
    return not known(kind).isdisjoint(words(text)[:1])


def only(text: str, kind: str) -> bool:
    found = words(text)
    return bool(found) and known(kind).issuperset(found)
