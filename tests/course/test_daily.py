from datetime import UTC, date, datetime, timedelta

import pytest

from tachos_edu.core.kit import GAMES
from tachos_edu.course.daily import DailyPuzzle, outcome, recipe_for, stars
from tachos_edu.course.home import Home
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor
from tests.support.who import become

# A day of Tachos, whose puzzles are of one move.
DAY = next(
    day for day in (date(2030, 3, n) for n in range(1, 9)) if recipe_for(day).slug == "tachos"
)


def at(day, hour=9):
    return datetime(day.year, day.month, day.day, hour).timestamp()


def opened(stored=None, day=DAY, hour=9, lang="en"):
    return Visitor(DailyPuzzle(Device(lang, lambda: at(day, hour))), stored)


def solve(child):
    for move in child.screen.trial.challenge.solution:
        child.make(child.screen.trial.board, move)


def miss(child):
    trial = child.screen.trial
    moves = trial.state.legal_moves()
    child.make(trial.board, next(m for m in moves if not trial.challenge.judge([m], trial.state)))


def earned(child, who=None, day=DAY):
    record = Learners(child.screen.device).record(who)
    return outcome(record, day), stars(record)


def test_a_date_has_one_puzzle_and_the_dates_go_through_every_kind():
    assert opened(hour=0).screen.trial.state == opened(hour=23, lang="es").screen.trial.state
    recipes = [recipe_for(DAY + timedelta(n)) for n in range(24)]
    kinds = {(slug, kind) for slug, kit in GAMES.items() for kind in kit.puzzles}
    assert {recipe[:3] for recipe in recipes} == {(*k, grade) for k in kinds for grade in (1, 2)}


def test_an_unaided_first_try_wins_one_star_a_day_and_days_off_cost_nothing():
    stored = {}
    for count, days in enumerate((0, 1, 30, 31), start=1):
        day = DAY + timedelta(days)
        for first in (True, False):
            child = opened(stored, day)
            solve(child)
            assert earned(child, day=day) == ("star", count)
            assert bool(child.find("confetti")) == first
    home = Visitor(Home(Device("en", lambda: at(day))), stored)
    assert home.find("star-count")[0].text == "4"
    assert home.find("milestone-mark")


@pytest.mark.parametrize("help_", [lambda child: child.tap("hint"), miss])
def test_a_hint_or_a_miss_is_not_washed_away_by_a_reload(help_):
    help_(child := opened())
    solve(child := opened(child.stored))
    assert earned(child) == ("solved", 0)
    assert "Solved!" in child.text


def test_the_next_child_gets_a_clean_board_and_a_star_of_their_own():
    child = opened()
    become(child, "Ejemplo A", "fox")
    first = Learners(child.screen.device).active
    child.tap("hint")
    solve(child)
    become(child, "Ejemplo B", "cat")
    assert earned(child) == ("open", 0)
    solve(child)
    assert (earned(child), earned(child, first)) == (("star", 1), ("solved", 0))


def test_a_page_left_open_overnight_moves_on():
    child, tomorrow = opened(), DAY + timedelta(1)
    child.screen.device.now = lambda: at(tomorrow)
    child.session.refresh()
    assert child.screen.trial.recipe == recipe_for(tomorrow)


def test_the_day_is_that_of_the_browsers_time_zone():
    noon = datetime(2030, 3, 5, 12, tzinfo=UTC).timestamp()
    child = Visitor(DailyPuzzle(Device(now=lambda: noon)))
    for minutes, day in ((13 * 60, 6), (-180, 5), (10**9, 5), ("x", 5)):
        child.session.receive({"type": "hello", "minutes_east": minutes})
        assert child.screen.day == date(2030, 3, day)
