"""The path, the puzzle of the day, things to think with and shared links, in a class."""

import pytest

from tachos_edu import Hacer10y20, Tachos
from tachos_edu.course.daily import stars
from tachos_edu.hosts.classroom.teacher.projector import Projector
from tachos_edu.screens.screen import Device
from tests.support.classes import LocalClass, LocalPage, copy_of_match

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
    *sums, puzzle = group.school.results.of_pupil(1)[::-1]
    assert (puzzle.source, puzzle.right) == ("puzzle", True) and sums
    assert not group.join("Beto Ejemplo").find("star-count")


def test_an_arrangement_goes_from_the_projector_to_a_pupil_who_has_yet_to_join():
    group = LocalClass()
    wall = group.projector.tap("toggle_things").tap("fill", 8).tap("pin").tap("fill", 13)
    link = wall.find("share")[0][3][1]["data-share"]
    ana = follow(group.tablet("a", group.code), link).press(NAME)
    assert ana.text_of("reading") == wall.text_of("reading") == "8 + 5 = 13"
    assert group.tablet("a").text_of("reading") == "8 + 5 = 13"
    another_tab = LocalPage(group.room, Projector(Device("es"), group.room)).opened()
    assert another_tab.tap("toggle_things").text_of("reading") == "8 + 5 = 13"


@pytest.mark.parametrize("state", [Tachos().play("3+5>8"), Hacer10y20(seed=4)], ids=type)
def test_a_shared_position_becomes_a_stored_match(state):
    group = LocalClass()
    ana = follow(group.join(NAME), state.notation())
    assert ana.offers("hint")
    group.school.games.forget()
    assert copy_of_match(group.school, NAME).state.notation() == state.notation()


def test_a_games_picture_starts_it_or_goes_on_with_it_and_the_rivals_are_one_button_away():
    group = LocalClass()
    ana = group.join(NAME).tap("start_game", "tachos")
    assert ana.tap("go", "game:tachos").offers("play_robot")
    assert "Go on playing" not in ana.tap("go", "home").text
    ana.tap("start_game", "tachos")
    for spot in ("sheet:0", "sheet:1", "centre:2"):
        ana.tap("touch", spot).do_sums()
    assert "Go on playing" in ana.tap("go", "home").text
    ana.tap("start_game", "tachos")
    match = copy_of_match(group.school, NAME)
    assert (match.id, len(match.moves)) == (1, 1)


def test_a_match_is_shared_with_no_hand_but_the_senders():
    group = LocalClass()
    ana = group.join(NAME).tap("start_game", "hacer")
    beto = follow(group.join("Beto Ejemplo"), ana.find("share")[0][3][1]["data-share"])
    hers, his = (copy_of_match(group.school, name).state for name in (NAME, "Beto Ejemplo"))
    assert beto.text_of("hand") == ana.text_of("hand") and hers.hands[1] != his.hands[1]


def test_the_twin_that_was_tapped_is_still_the_crossed_one_after_a_restart():
    group = LocalClass()
    ana = follow(group.join(NAME), "tachos 1234 112/345 0")
    for spot in ("sheet:1", "sheet:2", "centre:2"):
        ana.tap("touch", spot).do_sums()
    group.school.games.forget()
    sheet = copy_of_match(group.school, NAME).state.sheet_rows[0]
    assert [written.crossed_by for written in sheet[:3]] == [None, 0, 0]


@pytest.mark.parametrize("link", ["tachos 99", "frames 21", "<b>"])
def test_a_bad_link_says_so_over_the_menu(link):
    ana = follow(LocalClass().join(NAME), link)
    assert "This link could not be opened" in ana.settle().text
    assert "This link" not in ana.tap("go", "lessons").tap("go", "home").text
