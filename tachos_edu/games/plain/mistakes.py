"""Rules alone do not say which sum a child got wrong."""

from collections.abc import Mapping


def misjudged(reason: str, values: Mapping[str, object]) -> None:
    return None


def missed_line(view: object, move: object) -> None:
    return None
