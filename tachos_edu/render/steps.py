"""Steps of an explanation, as cards."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Protocol

from tachos_edu.core.pictures import Picture
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Node, h
from tachos_edu.render.svg_pictures import picture


class StepToDraw(Protocol):
    """What a card needs of a step. Steps draw themselves, so this module cannot import them."""

    @property
    def why(self) -> Message: ...
    @property
    def formula(self) -> tuple[str, ...]: ...
    @property
    def highlight(self) -> tuple[int, ...]: ...
    @property
    def picture(self) -> Picture | None: ...
    def flat(self) -> Iterable["StepToDraw"]: ...


def step_card(step: StepToDraw, t: Words) -> Node:
    """One step, without its substeps: sentence, formula and picture."""
    return h(
        "div.step-card",
        h("p.why", t(step.why)),
        h("div.step-formula", formula(step.formula, t, step.highlight)) if step.formula else None,
        picture(step.picture, t) if step.picture else None,
    )


@cache
def _styles() -> str:
    css = (files("tachos_edu.render") / "styles" / "maths.css").read_text(encoding="utf-8")
    return re.sub(r"\s*([{};:,])\s+", r"\1", re.sub(r"/\*.*?\*/\s*", "", css, flags=re.DOTALL))


def _styles_for(page: Node) -> str:
    """Only the rules that `page` uses: a notebook stores them with every output."""
    used = {name for node in page.walk() for name in node.attributes.get("class", "").split()}

    def kept(rule: re.Match[str]) -> str:
        needs = (set(re.findall(r"\.([\w-]+)", selector)) for selector in rule[1].split(","))
        return rule[0] if any(classes <= used for classes in needs) else ""

    return re.sub(r"([^{}]+)\{[^{}]*\}", kept, _styles())


def _is_long(step: StepToDraw) -> bool:
    return len(" ".join(step.formula)) > 40


def steps_html(steps: Iterable[StepToDraw], lang: str) -> str:
    """Every step and substep at once, as markup that carries its own styles."""
    t = Words(lang)
    cards = (
        # A long formula would be cut off in a narrow card.
        h("li", step_card(part, t), style="grid-column:1/-1" if _is_long(part) else None)
        for step in steps
        for part in step.flat()
    )
    page = h("div.tachos", h("ol.step-list", cards), lang=lang)
    return f"<style>{_styles_for(page)}</style>{page.html()}"
