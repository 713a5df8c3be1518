"""For a game with no module of its own: no refusal of its is read as a wrong sum."""

from collections.abc import Mapping

from tachos_edu.i18n.messages import Value


def misjudged(reason: str, values: Mapping[str, Value]) -> None:
    return None
