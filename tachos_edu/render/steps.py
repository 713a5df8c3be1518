"""Steps of an explanation, as cards."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from tachos_edu.i18n import Words
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Node, h
from tachos_edu.render.svg_pictures import picture

if TYPE_CHECKING:
    from tachos_edu.explain.step import Step


def step_card(step: "Step", t: Words) -> Node:
    """One step, without its substeps: sentence, formula and picture."""
    return h(
        "div.step-card",
        h("p.why", t(step.why)),
        h("div.step-formula", formula(step.formula, t, step.highlight)) if step.formula else None,
        picture(step.picture, t) if step.picture else None,
    )


@cache
def _styles() -> str:
    return (files("tachos_edu.render") / "styles" / "maths.css").read_text(encoding="utf-8")


def steps_html(steps: Iterable["Step"], lang: str) -> str:
    """Every step and substep at once, as markup that carries its own styles."""
    t = Words(lang)
    cards = (h("li", step_card(part, t)) for step in steps for part in step.flat())
    page = h("div.tachos", h("ol.step-list", cards), lang=lang)
    return f"<style>{_styles()}</style>{page.html()}"
