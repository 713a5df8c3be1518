"""Steps of an explanation, as cards."""

from collections.abc import Iterable

from tachos_edu.core.step import Step
from tachos_edu.i18n import Words
from tachos_edu.render.formula import formula
from tachos_edu.render.portable import portable
from tachos_edu.render.scene import Node, h
from tachos_edu.render.svg_pictures import picture


def step_card(step: Step, t: Words) -> Node:
    """One step, without its substeps: sentence, formula and picture."""
    return h(
        "div.step-card",
        h("p.why", t(step.why)),
        h("div.step-formula", formula(step.formula, t, step.highlight)) if step.formula else None,
        picture(step.picture, t) if step.picture else None,
    )


def steps_html(steps: Iterable[Step], lang: str) -> str:
    """Every step and substep at once, as a notebook stores them."""
    t = Words(lang)
    cards = (step_card(part, t) for step in steps for part in step.flat())
    return portable(h("ol.step-list", cards), lang)
