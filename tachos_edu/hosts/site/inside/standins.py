"""What the notebooks use of Jupyter, without Jupyter: it takes many seconds to start here."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, Generic, TypeVar

from tachos_edu.screens.screen import Screen
from tachos_edu.screens.session import Session

S = TypeVar("S", bound=Screen)


class ScreenWidget(Generic[S]):
    def __init__(self, screen: S) -> None:
        self._screen = screen
        self.views: list[Callable[[dict[str, Any]], None]] = []
        self.session = Session(screen, self._deliver)

    def _deliver(self, message: dict[str, Any]) -> None:
        for view in self.views[:1] if message["type"] == "download" else self.views:
            view(message)


class HTML:
    def __init__(self, data: str) -> None:
        self.data = data

    def _repr_html_(self) -> str:
        return self.data


class Markdown(HTML):
    def _repr_html_(self) -> str:
        import mistune

        return str(mistune.html(self.data))


def _module(name: str, **members: object) -> None:
    vars(sys.modules.setdefault(name, ModuleType(name))).update(members)


def install(display: Callable[..., None]) -> None:
    _module("tachos_edu.widgets.widget", ScreenWidget=ScreenWidget)
    _module("IPython")
    _module("IPython.display", HTML=HTML, Markdown=Markdown, display=display)
    # ReportLab imports Pillow, which is compiled, for photographs. Printables have none.
    _module("PIL", Image=None)
