"""Choosing a printable and downloading it."""

from importlib.util import find_spec

from tachos_edu.print import KINDS, PAPERS, kind_title, make_pdf
from tachos_edu.render.controls import button, choices, notice, prompt, switch, text_field
from tachos_edu.render.scene import Node, entry, h, tap
from tachos_edu.screens.screen import Device, Screen

_SEED_DIGITS = 18


def _can_print() -> bool:
    try:
        return find_spec("reportlab") is not None
    except ImportError:
        return False


class Printing(Screen):
    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.kind, self.paper, self.answers = KINDS[0], PAPERS[0], False
        # As typed: it is printed on every sheet, so that its key can be made later.
        self.variant = "1"
        self.saved = ""
        self.can_print = _can_print()

    @property
    def seed(self) -> int | None:
        text = self.variant.strip()
        digits = text.removeprefix("-")
        return int(text) if digits.isdecimal() and len(digits) <= _SEED_DIGITS else None

    def choose_kind(self, kind: str) -> None:
        self.kind = kind

    def choose_paper(self, paper: str) -> None:
        self.paper = paper

    def switch_answers(self) -> None:
        self.answers = not self.answers

    def type_variant(self, text: str) -> None:
        self.variant = text[: 2 * _SEED_DIGITS]

    def other_exercises(self) -> None:
        self.variant = str(((self.seed or 0) + 1) % 10**_SEED_DIGITS)

    def download(self) -> None:
        t, seed = self.t, self.seed
        if seed is None:
            return
        try:
            pdf = make_pdf(self.kind, t.lang, seed, self.paper, self.answers)
        except ImportError:
            self.can_print = False
            return
        name = t(f"printpage.file.{'key' if self.answers else 'sheet'}", kind=self.kind, seed=seed)
        self.device.download(name, pdf, "application/pdf")
        self.saved = name

    def _kinds(self, title: str, lessons: bool) -> Node:
        kinds = (kind for kind in KINDS if kind.startswith("lesson-") == lessons)
        options = ((kind, self.t(kind_title(kind))) for kind in kinds)
        return choices(title, options, self.kind, lambda kind: tap(self.choose_kind, kind))

    def scene(self) -> Node:
        t, unread = self.t, self.seed is None
        if not self.can_print:
            return h("div.printing", notice(t("printpage.unavailable"), "think"))
        papers = ((paper, t(f"printpage.paper.{paper}")) for paper in PAPERS)
        variant = text_field(
            t("printpage.variant"),
            self.variant,
            entry(self.type_variant),
            inputmode="numeric",
            aria_invalid=unread or None,
        )
        download = None if unread else tap(self.download)
        return h(
            "div.printing",
            prompt(t("printpage.choose"), t),
            h(
                "div.kinds",
                self._kinds(t("printpage.games"), lessons=False),
                self._kinds(t("printpage.lessons"), lessons=True),
            ),
            h(
                "div.order.card",
                h("h2", t(kind_title(self.kind))),
                choices(
                    t("printpage.size"), papers, self.paper, lambda p: tap(self.choose_paper, p)
                ),
                h(
                    "div.choices",
                    h("span.caption", t("printpage.variant")),
                    h(
                        "div.variant",
                        variant,
                        button(t("printpage.other"), tap(self.other_exercises), icon="dice"),
                    ),
                ),
                unread and notice(t("printpage.bad_variant", limit=_SEED_DIGITS), "think"),
                switch(t("printpage.answers"), self.answers, tap(self.switch_answers)),
                h("p.aside", t("printpage.same_variant")),
                button(t("printpage.download"), download, icon="save", kind="primary", key="get"),
                self.saved and notice(t("printpage.saved", name=self.saved), "good"),
            ),
        )
