"""Where a device keeps each child's game under way, so that nobody's is played over."""

from contextlib import suppress

from tachos_edu.core.errors import TachosError
from tachos_edu.match import saved
from tachos_edu.screens.learners import GUEST, Learners


def key_of_game(learners: Learners, slug: str) -> str:
    """The active child's own game or, if they have none, one in which they have a seat."""
    device, active = learners.device, learners.active
    own = learners.game_key(slug, active)
    if active != GUEST and device.read(own) is None:
        for key in (learners.game_key(slug, who) for who in (*learners.children, GUEST)):
            if active in _seated(learners, key):
                return key
    return own


def adopt_old_game(learners: Learners, slug: str) -> None:
    """Version 1 kept one game for everybody. It is the active child's, unless it names others."""
    device, active = learners.device, learners.active
    old, own = learners.game_key(slug, GUEST), learners.game_key(slug, active)
    text = device.read(old)
    is_old = saved.FORMAT.read_or(text, lambda fields: fields["version"] == 1, False)
    if is_old and device.read(own) is None and not _seated(learners, old):
        device.write(own, text)
        device.write(old, None)


def _seated(learners: Learners, key: str) -> set[str]:
    with suppress(TachosError):
        seats = saved.loads(learners.device.read(key) or "").seats
        return {who for seat in seats if not seat.level and (who := learners.named(seat.name))}
    return set()
