"""A game's robots as steps to climb, with a star for each unaided win."""

from collections.abc import Callable, Mapping

from tachos_edu.i18n import Words
from tachos_edu.match import LEVELS
from tachos_edu.render.faces import robot_face
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Node, Tap, flags, h

STARS = 3


def next_level(wins: Mapping[int, int]) -> int:
    """The one above the highest that was beaten."""
    return min(max((level for level in LEVELS if wins[level]), default=0) + 1, LEVELS[-1])


def ladder(t: Words, wins: Mapping[int, int], play: Callable[[int], Tap]) -> Node:
    def step(level: int) -> Node:
        won, is_next = wins[level], level == next_level(wins)
        stars = (h("i", icon("star"), cls=flags(won=n < won)) for n in range(STARS))
        return h(
            "button.btn.rung",
            h("span.avatar", robot_face(level), aria_hidden=True),
            h("span.name", t(f"setup.robot_name.{level}")),
            h("span.caption", t(f"setup.level.{level}")),
            h(
                "span.stars",
                stars if won <= STARS else [h("i.won", icon("star")), h("b", won)],
                role="img",
                aria_label=t("setup.wins", count=won),
            ),
            on=play(level),
            aria_current="step" if is_next else None,
            style=f"--level:{level}",
        )

    return h("div.ladder", map(step, LEVELS), role="group", aria_label=t("setup.robots"))
