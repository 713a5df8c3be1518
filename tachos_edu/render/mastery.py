"""How far a child has come in a skill. It shows what is earned, never what was missed."""

from tachos_edu.i18n import Words
from tachos_edu.practice import Mastery
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Node, flags, h


def meter(mastery: Mastery, t: Words) -> Node:
    if mastery.mastered:
        return h("span.meter.mastered", icon("star"), t("progress.mastered"))
    beads = (h("i", cls=flags(earned=n < mastery.earned)) for n in range(mastery.goal))
    label = t("progress.earned", earned=mastery.earned, goal=mastery.goal)
    return h("span.meter", beads, role="img", aria_label=label)
