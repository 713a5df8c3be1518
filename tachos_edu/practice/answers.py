"""Reads what a child typed. Nothing is ever evaluated."""

import re

from tachos_edu.core.errors import TachosError

LONGEST_TYPED = 40
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑‒﹣－➖", "-"),
        **dict.fromkeys("＋﹢➕", "+"),
        # Emoji keyboards send this after their plus and minus.
        "\ufe0f": "",
    }
)


def _plain(text: object) -> str:
    if not isinstance(text, str) or len(text) > LONGEST_TYPED:
        return "?"
    return "".join(text.split()).translate(_PLAIN)


def read_answer(text: str) -> int:
    """Up to four digits of any script. Spaces, leading zeros and one sign are allowed."""
    plain = _plain(text)
    if not re.fullmatch(r"[-+]?\d+", plain) or abs(int(plain)) > 9999:
        raise TachosError("practice.typed.number" if plain else "practice.typed.empty")
    return int(plain)


def read_signs(text: str, count: int) -> str:
    """`count` signs, as a text of "+" and "-"."""
    plain = _plain(text)
    if len(plain) != count or set(plain) - {"+", "-"}:
        raise TachosError("practice.typed.signs", count=count)
    return plain
