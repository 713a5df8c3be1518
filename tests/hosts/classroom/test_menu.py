"""The path, the puzzle of the day, things to think with and shared links, in a class."""

import pytest

from tachos_edu import Hacer10y20, Tachos
from tachos_edu.course.daily import stars
from tests.support.classes import LocalClass, copy_of_match

NAME = "Ana Muestra"


def follow(page, link):
    page.send(type="hello", link=link)
    return page.settle()


def test_the_path_leads_to_a_lesson_and_the_days_puzzle_reaches_the_teacher():
    group = LocalClass()
    ana = group.join(NAME).tap("go", "lessons")
    assert ana.offers("go")[1:3] == ["lesson:1", "lesson:2"]
    ana.tap("go", "home").tap("go", "daily")
    trial = ana.session.screen.inside.screen.trial
    for move in trial.challenge.solution:
        for spot in trial.board.picker.route(trial.state.read_move(move)):
            ana.tap("touch", spot).do_sums()
    assert stars(group.school.results.record(1)) == 1
    assert "1 of 1 right" in group.teacher.settle().text
    assert not group.join("Beto Ejemplo").find("star-count")


def test_an_arrangement_goes_from_the_projector_to_a_pupil_who_has_yet_to_join():
    group = LocalClass()
    wall = group.projector.tap("toggle_things").tap("fill", 8).tap("pin").tap("fill", 13)
    link = wall.find("share")[0][3][1]["data-share"]
    ana = follow(group.tablet("a", group.code), link).press(NAME)
    assert ana.text_of("reading") == wall.text_of("reading") == "8 + 5 = 13"
    assert group.tablet("a").text_of("reading") == "8 + 5 = 13"


@pytest.mark.parametrize("state", [Tachos().play("3+5>8"), Hacer10y20(seed=4)], ids=type)
def test_a_shared_position_becomes_a_stored_match(state):
    group = LocalClass()
    ana = follow(group.join(NAME), state.notation())
    assert ana.offers("hint")
    group.school.games.forget()
    assert copy_of_match(group.school, NAME).state.notation() == state.notation()


@pytest.mark.parametrize("link", ["tachos 99", "frames 21", "<b>"])
def test_a_bad_link_says_so_over_the_menu(link):
    ana = follow(LocalClass().join(NAME), link)
    assert "This link could not be opened" in ana.settle().text
    assert "This link" not in ana.tap("go", "lessons").tap("go", "home").text
