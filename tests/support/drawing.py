"""Checks that drawing a screen changes nothing."""

from functools import cached_property

from tachos_edu.course.activities.activity import LessonActivity
from tachos_edu.match import Match
from tachos_edu.match.clock import Clock
from tachos_edu.screens.picker import Picker
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.turn_clock import TurnClock

_CHANGEABLE = (Screen, LessonActivity, Device, Picker, Match, Clock, TurnClock)


def _state(value, seen):
    if isinstance(value, _CHANGEABLE):
        if id(value) in seen:
            return id(value)
        seen.add(id(value))
        cached = {n for n in vars(value) if type(getattr(type(value), n, 0)) is cached_property}
        return {n: _state(v, seen) for n, v in vars(value).items() if n not in cached}
    if isinstance(value, dict):
        return {key: _state(item, seen) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_state(item, seen) for item in value]
    return set(value) if isinstance(value, set) else value


def watch_drawing(screen, elsewhere=lambda: None):
    """From now on each scene is drawn twice, and must leave state and storage as they were, and
    what `elsewhere` returns."""
    draw = type(screen).scene

    def scene():
        before = _state(screen, set()), elsewhere()
        draw(screen)
        drawn = draw(screen)
        assert (_state(screen, set()), elsewhere()) == before
        return drawn

    screen.scene = scene
    return screen
