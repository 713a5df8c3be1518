"""Choosing a printable and downloading it."""

from collections.abc import Iterable
from importlib.util import find_spec

from tachos_edu.core.options import Options
from tachos_edu.print import PAPERS, PRINTABLES, Printable
from tachos_edu.render.controls import button, choices, notice, prompt, switch, text_field
from tachos_edu.render.scene import Child, Node, entry, h, tap
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.setup import option_controls

_SEED_DIGITS = 18


def _can_print() -> bool:
    try:
        return find_spec("reportlab") is not None
    except ImportError:
        return False


class Printing(Screen):
    """Of `printables`, or of all there are. `options` are the games' options to start from."""

    def __init__(
        self, device: Device, printables: Iterable[Printable] = (), options: Options | None = None
    ) -> None:
        super().__init__(device)
        self.printables = {each.kind: each for each in printables} or PRINTABLES
        self.kind, self.paper, self.answers = next(iter(self.printables)), PAPERS[0], False
        self.options = dict(options or {})
        # As typed: it is printed on every sheet, so that its key can be made later.
        self.variant = "1"
        self.saved = ""
        self.can_print = _can_print()

    @property
    def chosen(self) -> Printable:
        return self.printables[self.kind]

    @property
    def seed(self) -> int | None:
        text = self.variant.strip()
        digits = text.removeprefix("-")
        return int(text) if digits.isdecimal() and len(digits) <= _SEED_DIGITS else None

    def choose_kind(self, kind: str) -> None:
        self.kind, self.saved = kind, ""

    def choose_paper(self, paper: str) -> None:
        self.paper = paper

    def switch_answers(self) -> None:
        self.answers = not self.answers

    def type_variant(self, text: str) -> None:
        self.variant, self.saved = text[: 2 * _SEED_DIGITS], ""

    def other_exercises(self) -> None:
        self.variant = str(((self.seed or 0) + 1) % 10**_SEED_DIGITS)

    def download(self) -> None:
        t, seed, sheet = self.t, self.seed, self.chosen
        if seed is None:
            return
        key = self.answers and sheet.has_key
        options = {o.name: v for o in sheet.options if (v := o.chosen(self.options)) != o.default}
        try:
            pdf = sheet.pdf(t.lang, seed, self.paper, key, options)
        except ImportError:
            self.can_print = False
            return
        kind = "-".join([self.kind, *(f"{name}{value}" for name, value in options.items())])
        name = ("" if sheet.seeded else "own_") + ("key" if key else "sheet")
        self.saved = t(f"printpage.file.{name}", kind=kind, seed=seed)
        self.device.download(self.saved, pdf, "application/pdf")

    def _kinds(self, title: str, worksheets: bool) -> Child:
        t, among = self.t, self.printables.items()
        kinds = [(kind, t(each.title())) for kind, each in among if each.has_key == worksheets]
        return bool(kinds) and choices(t(title), kinds, self.kind, self.choose_kind)

    def _variant(self) -> Node:
        t = self.t
        field = text_field(
            t("printpage.variant"),
            self.variant,
            entry(self.type_variant),
            inputmode="numeric",
            aria_invalid=self.seed is None or None,
        )
        other = button(t("printpage.other"), tap(self.other_exercises), icon="dice")
        caption = h("span.caption", t("printpage.variant"))
        return h("div.choices", caption, h("div.variant", field, other), key="variant")

    def _order(self) -> Node:
        t, sheet = self.t, self.chosen
        papers = ((paper, t(f"printpage.paper.{paper}")) for paper in PAPERS)
        return h(
            "div.order.card",
            h("h2", t(sheet.title())),
            option_controls(t, sheet.game, sheet.options, self.options),
            choices(t("printpage.size"), papers, self.paper, self.choose_paper),
            sheet.seeded and self._variant(),
            sheet.has_key
            and switch(t("printpage.answers"), self.answers, tap(self.switch_answers)),
            sheet.has_key and sheet.seeded and h("p.aside", t("printpage.same_variant")),
            # A corrected variant arrives only as this is tapped, so it is never dimmed, and
            # nothing above it comes or goes.
            button(
                t("printpage.download"), tap(self.download), icon="save", kind="primary", key="get"
            ),
            self.seed is None and notice(t("printpage.bad_variant", limit=_SEED_DIGITS), "think"),
            self.saved and notice(t("printpage.saved", name=self.saved), "good"),
        )

    def scene(self) -> Node:
        t = self.t
        if not self.can_print:
            return h("div.printing", notice(t("printpage.unavailable"), "think"))
        if len(self.printables) == 1:
            return h("div.printing.alone", self._order())
        kinds = self._kinds("printpage.games", False), self._kinds("printpage.lessons", True)
        return h(
            "div.printing", prompt(t("printpage.choose"), t), h("div.kinds", kinds), self._order()
        )
