"""The one widget: it carries taps to a screen, and the screen's scene back."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Any, Generic, TypeVar

import anywidget
from traitlets import TraitType, Unicode

from tachos_edu.core.errors import TachosError
from tachos_edu.render import assets
from tachos_edu.render.addresses import links_from
from tachos_edu.render.portable import portable
from tachos_edu.screens.screen import Screen
from tachos_edu.screens.session import Session, warm_up

S = TypeVar("S", bound=Screen)
T = TypeVar("T")


@cache
def _warm_up_aside() -> None:
    """Once, in a thread that only imports, so that the first taps do not wait behind SymPy."""
    Thread(target=warm_up, daemon=True).start()


class Followed(TraitType[T, T]):
    """A trait that follows the screen's attribute of the same name. A value assigned to it goes
    to `put(screen, value)`, which checks it. With `sync`, a browser may assign one too."""

    def __init__(self, put: Callable[[Any, object], None], sync: bool = False) -> None:
        super().__init__()
        self.put = put
        if sync:
            self.tag(sync=True)

    def set(self, obj: Any, value: T) -> None:
        obj._change(lambda screen: self.put(screen, value))

    def follow(self, widget: "ScreenWidget[Any]") -> None:
        super().set(widget, getattr(widget._screen, str(self.name)))


class ScreenWidget(anywidget.AnyWidget, Generic[S]):
    """`still` gives the picture that a notebook stores. By default that is the first scene, which
    is drawn before the browser has said anything of any child."""

    _esm = assets.script(Path(__file__).with_name("widget.js"))
    _css = assets.styles()
    # For a page that has the widget but no kernel.
    _still = Unicode().tag(sync=True)

    def __init__(self, screen: S, still: Callable[[], str] | None = None) -> None:
        # Drawn once now, so that a fault shows in the cell that made the widget.
        first = screen.scene()
        self._screen = screen
        self._draw_still = still or (lambda: portable(first, screen.t.lang))
        self._answer: list[dict[str, Any]] = []
        self._session = Session(screen, self._answer.append)
        self._is_seen = False
        self._followed = [trait for trait in self.traits().values() if isinstance(trait, Followed)]
        self._follow()
        super().__init__(_still=self._draw_still())
        self.on_msg(self._receive)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """A browser may send any trait it likes. Only a piece's value is taken, as from `jslink`,
        and if the piece refuses it the browser is told the true one."""
        for name in (trait.name for trait in self._followed if trait.name in self.keys):
            if name in sync_data:
                try:
                    super().set_state({name: sync_data[name]})
                except TachosError:
                    self.send_state(name)

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if isinstance(message, dict) and message.get("fonts"):
            self._answer.append({"type": "fonts", "css": assets.font_faces()})
        if isinstance(message, dict) and message.get("type") == "hello":
            self._is_seen = True
            paths = links_from(Path.cwd(), self._screen.t.lang)
            self._answer.append({"type": "pages", "paths": paths})
        self._session.receive(message)
        self._tell()
        _warm_up_aside()

    def _change(self, change: Callable[[S], None]) -> None:
        """Change the screen from Python."""
        change(self._screen)
        if self._is_seen:
            # A tap that is on its way was meant for the scene before.
            self._session.revision += 1
            self._session.refresh()
        self._tell()

    def _tell(self) -> None:
        # One message and no trait: each message costs milliseconds, and a trait could be saved
        # in the notebook, children's names and all.
        if self._answer:
            self.send({"answer": self._answer.copy()})
            self._answer.clear()
        # Observers come last: one may be slow, or raise, or make a move of its own.
        self._follow()

    def _follow(self) -> None:
        for trait in self._followed:
            trait.follow(self)

    def _repr_html_(self) -> str:
        return self._draw_still()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        self._still = self._draw_still()
        return {**data, "text/html": self._still}, metadata

    def __repr__(self) -> str:
        return f"<{type(self._screen).__name__}>"
