"""The coach speaks to the mover as "you". For anyone else's move, the players are named."""

from collections.abc import Iterable
from dataclasses import replace

from tachos_edu.core.step import Step
from tachos_edu.i18n import has
from tachos_edu.i18n.messages import Message


def named(steps: Iterable[Step], mover: Message, rival: Message) -> tuple[Step, ...]:
    """`AREA.named.X` stands in for `AREA.X` and `AREA.you_X`, about the mover, and for
    `AREA.rival_X`, about the rival. A sentence with no such entry speaks of nobody."""

    def told(why: Message) -> Message:
        area, _, last = why.key.rpartition(".")
        name, other = (rival, mover) if last.startswith("rival_") else (mover, rival)
        key = f"{area}.named.{last.removeprefix('rival_').removeprefix('you_')}"
        return Message(key, **dict(why.values), name=name, other=other) if has(key) else why

    return tuple(
        replace(step, why=told(step.why), substeps=named(step.substeps, mover, rival))
        for step in steps
    )
