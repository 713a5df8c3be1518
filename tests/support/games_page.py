"""A game's page, and a child at it."""

from tachos_edu.match import saved
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.play import Play
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor


def family(*names):
    """What a device stores once these children have used it. The last is the active one."""
    learners = Learners(Device())
    for name in names:
        learners.add(name)
    return learners.device.stored


def opened(slug, stored, lang="en", **device):
    play = Play(Device(lang, **device), slug)
    return play, Visitor(play, stored)


def at(match, lang="en", stored=None, **device):
    stored = {f"game.{match.slug}": saved.dumps(match), **(stored or {})}
    return opened(match.slug, stored, lang, **device)


def record_of(visitor, name):
    learners = Learners(visitor.screen.device)
    return learners.record(learners.named(name) or "guest")


def let_the_computer_play(child):
    while action := next((a for a in ("think", "act") if child.offers(a)), None):
        child.tap(action)
