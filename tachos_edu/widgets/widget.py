"""The one widget: it carries taps to a screen, and the screen's scene back."""

from functools import cache
from pathlib import Path
from threading import Thread
from typing import Any, Generic, TypeVar

import anywidget

from tachos_edu.render import assets
from tachos_edu.render.addresses import links_from
from tachos_edu.screens.screen import Screen
from tachos_edu.screens.session import Session, warm_up

S = TypeVar("S", bound=Screen)


@cache
def _warm_up_aside() -> None:
    """Once, in a thread that only imports, so that the first taps do not wait behind SymPy."""
    Thread(target=warm_up, daemon=True).start()


class ScreenWidget(anywidget.AnyWidget, Generic[S]):
    _esm = assets.script(Path(__file__).with_name("widget.js"))
    _css = assets.styles()

    def __init__(self, screen: S) -> None:
        super().__init__()
        self._screen = screen
        self._answer: list[dict[str, Any]] = []
        self._session = Session(screen, self._answer.append)
        # Drawn once now, so that a fault shows in the cell that made the widget.
        screen.scene()
        self.on_msg(self._receive)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """A browser may send any trait it likes, so none is read back."""

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if isinstance(message, dict) and message.get("fonts"):
            self._answer.append({"type": "fonts", "css": assets.font_faces()})
        if isinstance(message, dict) and message.get("type") == "hello":
            paths = links_from(Path.cwd(), self._screen.t.lang)
            self._answer.append({"type": "pages", "paths": paths})
        self._session.receive(message)
        # One message and no trait: each message costs milliseconds, and a trait could be saved
        # in the notebook, children's names and all.
        if self._answer:
            self.send({"answer": self._answer.copy()})
            self._answer.clear()
        _warm_up_aside()

    def __repr__(self) -> str:
        return f"<{type(self._screen).__name__}>"
