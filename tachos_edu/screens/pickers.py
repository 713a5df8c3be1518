"""How taps become a move. A game's module has a class `GamePicker`."""

from typing import Any

from tachos_edu.games import part_for
from tachos_edu.screens.picker import Picker

__all__ = ["Picker", "picker_class"]


def picker_class(slug: str) -> type[Picker[Any, Any]]:
    found: type[Picker[Any, Any]] = part_for(slug, "picker").GamePicker
    return found
