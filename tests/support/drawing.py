"""Checks that drawing a screen changes nothing."""

from functools import cache, cached_property

from tachos_edu.course.activities.activity import LessonActivity
from tachos_edu.match import Match
from tachos_edu.match.clock import Clock
from tachos_edu.screens.picker import Picker
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.turn_clock import TurnClock

_CHANGEABLE = (Screen, LessonActivity, Device, Picker, Match, Clock, TurnClock)
_PLAIN = {str, int, bool, type(None)}


@cache
def _is_changeable(kind):
    return issubclass(kind, _CHANGEABLE)


@cache
def _is_cached(kind, name):
    return type(getattr(kind, name, None)) is cached_property


def _state(value, seen):
    kind = type(value)
    if kind in _PLAIN:
        return value
    if _is_changeable(kind):
        if id(value) in seen:
            return id(value)
        seen.add(id(value))
        return {n: _state(v, seen) for n, v in vars(value).items() if not _is_cached(kind, n)}
    if isinstance(value, dict):
        return {key: _state(item, seen) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_state(item, seen) for item in value]
    return set(value) if isinstance(value, set) else value


def watch_drawing(screen, elsewhere=lambda: None):
    """From now on drawing a scene must leave state and storage as they were, and what `elsewhere`
    returns."""
    draw = type(screen).scene

    def scene():
        before = _state(screen, set()), elsewhere()
        drawn = draw(screen)
        assert (_state(screen, set()), elsewhere()) == before
        return drawn

    screen.scene = scene
    return screen
