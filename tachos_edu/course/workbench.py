"""Things to think with, side by side: a page with no task, for a child or a projector."""

from tachos_edu.core.stored import Fields, Format, field
from tachos_edu.course.arrangements import empty, read_piece, write_piece
from tachos_edu.course.things import Count
from tachos_edu.render.controls import button, prompt, share, switch
from tachos_edu.render.emblems import emblem
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.screens.links import opening_link
from tachos_edu.screens.screen import Device, Screen

KEY, FORMAT = "things", Format(1)
_EMBLEMS = {
    "frames": "eggs",
    "line": "hops",
    "blocks": "blocks",
    "balance": "scales",
    "flash": "lightning",
}
# A link's last word, when the equation is hidden.
_HIDDEN = " hidden"


def is_arrangement(link: str) -> bool:
    """Whether a link is meant for the workbench, rather than for a game."""
    return link.lower().strip().startswith(tuple(_EMBLEMS))


class Workbench(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.pieces = {name: empty(device, name) for name in _EMBLEMS}
        self.shown, self.hides_equation = "frames", False
        # What the device held, and what lay here, when this screen last looked.
        self._stored: str | None = None
        self._laid = self._dumps()

    @property
    def link(self) -> str:
        return write_piece(self.shown, self.pieces[self.shown]) + _HIDDEN * self.hides_equation

    def _open(self, link: str) -> None:
        text = link.lower().strip()
        self.shown, piece = read_piece(self.device, text.removesuffix(_HIDDEN))
        self.pieces[self.shown], self.hides_equation = piece, text.endswith(_HIDDEN)

    def _dumps(self) -> str:
        others = {n: write_piece(n, piece) for n, piece in self.pieces.items() if n != self.shown}
        return FORMAT.write(shown=self.link, others=others)

    def _load(self, fields: Fields) -> None:
        others = field(fields, "others", dict)
        self.pieces.update(read_piece(self.device, field(others, name, str)) for name in others)
        self._open(field(fields, "shown", str))

    def catch_up(self) -> None:
        if (stored := self.device.read(KEY)) != self._stored:
            FORMAT.read_or(stored, self._load, None)
        elif self._dumps() != self._laid and not FORMAT.is_newer(stored):
            self.device.write(KEY, stored := self._dumps())
        self._stored, self._laid = stored, self._dumps()
        self.pieces[self.shown].hides_equation = self.hides_equation

    def restore(self) -> None:
        self.catch_up()
        if link := self.device.take_link():
            with opening_link():
                self._open(link)
            self.catch_up()

    def pick(self, name: str) -> None:
        self.shown = name

    def toggle_equation(self) -> None:
        self.hides_equation = not self.hides_equation

    def pin(self) -> None:
        if isinstance(piece := self.pieces[self.shown], Count):
            piece.origin = piece.value if piece.origin is None else None

    def clear(self) -> None:
        self.pieces[self.shown] = empty(self.device, self.shown)

    def _tab(self, name: str) -> Node:
        return h(
            "button.btn.material",
            emblem(_EMBLEMS[name]),
            h("span", self.t(f"workbench.name.{name}")),
            on=tap(self.pick, name),
            aria_pressed=name == self.shown,
        )

    def scene(self) -> Node:
        t, piece = self.t, self.pieces[self.shown]
        pin = isinstance(piece, Count) and button(
            t("workbench.pin"), tap(self.pin), icon="pin", aria_pressed=piece.origin is not None
        )
        return h(
            "div.workbench",
            h("div.materials", map(self._tab, self.pieces)),
            prompt(t(f"workbench.how.{self.shown}"), t),
            h("div.worktop", piece.scene(), key=self.shown),
            h(
                "div.row",
                switch(t("workbench.equation"), not self.hides_equation, tap(self.toggle_equation)),
                pin,
                self.shown != "flash"
                and button(t("workbench.clear"), tap(self.clear), icon="erase"),
                share(t, "things", self.link),
            ),
        )
