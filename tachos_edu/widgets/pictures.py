"""Positions and charts to look at, as widgets."""

from collections.abc import Mapping
from typing import Any

from tachos_edu.core.arguments import refused
from tachos_edu.core.game import AnyGame, checked_game
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.render import plots
from tachos_edu.render.scene import Node
from tachos_edu.render.still import as_html, captioned
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.widgets.widget import ScreenWidget


class Exhibit(Screen):
    """A scene with nothing to tap."""

    def __init__(self, device: Device, shown: Node) -> None:
        super().__init__(device)
        self.shown = shown

    def scene(self) -> Node:
        return self.shown


class PictureWidget(ScreenWidget[Exhibit]):
    """It also does what IPython's `HTML` does: `data` is the picture as HTML."""

    def __init__(self, screen: Exhibit, html: str) -> None:
        self.data = html
        super().__init__(screen, self.__html__)

    def __html__(self) -> str:
        return self.data


def show(state: AnyGame, lang: str = DEFAULT_LANGUAGE) -> PictureWidget:
    """A position as a picture, as the player to move sees it.

    >>> from tachos_edu import Tachos
    >>> "Player 1 to move" in show(Tachos(), lang="en").data
    True
    """
    device, state = Device(lang), checked_game(state)
    shown = captioned(state.view(state.turn), device.t)
    return PictureWidget(Exhibit(device, shown), as_html(state, lang))


def bar_chart(
    data: Mapping[Any, Any], title: str, lang: str = DEFAULT_LANGUAGE, *, percent: bool = False
) -> PictureWidget:
    """Bars for `{label: number}`, or groups of them for `{heading: {label: number}}`.

    With `percent`, a bar's length is its share of its group.

    >>> chart = bar_chart({"wins": 3, "ties": 1}, "Games", lang="en", percent=True)
    >>> "3 (75%)" in chart.data
    True
    """
    device = Device(lang)
    if not isinstance(title, str):
        raise refused(title, "title", "things.wanted.title")
    shown = plots.bar_chart(data, title, device.t, percent)
    return PictureWidget(Exhibit(device, shown), plots.chart_html(data, title, device.t, percent))
