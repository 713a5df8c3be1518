"""What the notebooks use of Jupyter, without Jupyter: it takes many seconds to start here."""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, Generic, TypeVar

from tachos_edu.render.portable import portable
from tachos_edu.screens.screen import Screen
from tachos_edu.screens.session import Session

S = TypeVar("S", bound=Screen)
T = TypeVar("T")


class Followed(Generic[T]):
    def __init__(self, put: Callable[[Any, object], None], sync: bool = False) -> None:
        self.put = put

    def __set_name__(self, _owner: type, name: str) -> None:
        self.name = name

    def __get__(self, widget: "ScreenWidget[Any]", _owner: type) -> T:
        value: T = getattr(widget._screen, self.name)
        return value

    def __set__(self, widget: "ScreenWidget[Any]", value: T) -> None:
        widget._change(lambda screen: self.put(screen, value))


class ScreenWidget(Generic[S]):
    def __init__(self, screen: S, still: Callable[[], str] | None = None) -> None:
        self._screen = screen
        self._repr_html_ = still or (lambda: portable(screen.scene(), screen.t.lang))
        self.views: list[Callable[[dict[str, Any]], None]] = []
        self.session = Session(screen, self._deliver)

    def _change(self, change: Callable[[S], None]) -> None:
        change(self._screen)
        if self.views:
            self.session.revision += 1
            self.session.refresh()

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
    _module("tachos_edu.widgets.widget", ScreenWidget=ScreenWidget, Followed=Followed)
    _module("IPython")
    _module("IPython.display", HTML=HTML, Markdown=Markdown, display=display)
    # ReportLab imports Pillow, which is compiled, for photographs. Printables have none.
    _module("PIL", Image=None)
