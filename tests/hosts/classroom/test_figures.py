"""What the teacher is told about a child is true, whatever happens in between."""

from datetime import timedelta

import pytest

from tachos_edu.coach.puzzles import recipe_in
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.days import day_text
from tachos_edu.course.wording import right_text
from tachos_edu.hosts.classroom.teacher.live import SILENT_SECONDS
from tachos_edu.hosts.classroom.wording import answer_text
from tachos_edu.i18n import Words
from tachos_edu.match import Match
from tachos_edu.practice import BLANK, SKILLS, Attempt, exercise_for
from tachos_edu.school.route import Route
from tachos_edu.screens.puzzles import challenge_of
from tests.support.classes import SAMPLE_NAMES, LocalClass, copy_of_match, text_in

ANA, BETO, CLEO, *_ = SAMPLE_NAMES
EN = Words("en")


@pytest.fixture
def group():
    return LocalClass()


def send(group, route):
    group.school.roll.send(1, Route.read(route))
    group.room.changed()
    group.room.flush()


def live(group):
    return group.teacher.tap("open_tab", "live").text


def practise(page, answers):
    """Gives right answers in the practice that is on screen."""
    for _ in range(answers):
        if page.settle().offers("go_on"):
            page.tap("go_on")
        exercise = page.session.screen.inside.screen.question.exercise
        if exercise.choices:
            page.tap("answer", exercise.answer)
        else:
            page.tap("enter", value=exercise.answer)
    return page


def set_practice(group, day="today"):
    page = group.teacher.tap("open_tab", "work").tap("choose_kind", "practice")
    return page.tap("choose_subject", "friends").press(day).tap("set_work")


@pytest.mark.parametrize("hours", [0, 24])
def test_a_tablet_that_scans_the_code_asks_who_holds_it(group, hours):
    group.join(ANA, "tablet")
    group.wait(hours)
    page = group.tablet("tablet", group.code)
    assert f"Are you {ANA}?" in page.text and "0 of 5 in class" in live(group)
    assert "Hello, Beto!" in page.tap("it_is_not_me").press(BETO).text
    assert "Hello, Ana!" in group.join(ANA, "another").text


def test_a_page_left_open_overnight_asks_too(group):
    group.time += 12 * 3600
    page = group.join(ANA)
    group.wait(10)
    assert f"Are you {ANA}?" in page.settle().text
    assert "Hello, Ana!" in page.tap("it_is_me").text


def test_a_pause_keeps_a_silence_and_whoever_has_finished_is_not_silent(group):
    _, beto = group.join(ANA), group.join(BETO)
    assert group.room.visits[ANA].waiting_since is None
    send(group, "practice:friends")
    while beto.session.screen.inside.screen.question:
        practise(beto, 1).tap("go_on")
    assert group.room.visits[BETO].waiting_since is None and "No tap" not in live(group)
    group.room.visits[ANA].waiting_since -= SILENT_SECONDS
    assert "No tap" not in group.teacher.tap("pause").settle().text
    assert f"May need help: {ANA}." in group.teacher.tap("pause").settle().text
    send(group, "lesson:2")
    assert "Lesson 2, step 1" in live(group) and "May need help" not in live(group)


def test_a_paused_tablet_has_a_way_into_another_class(group):
    page = group.join(ANA)
    group.teacher.tap("pause")
    group.school.roll.add_class("Other", ["Zoe"])
    page.tap("ask_to_leave").tap("sign_out").tap("other_code").tap("enter_code", value=group.code)
    assert "Hello, Zoe!" in page.press("Zoe").text


def test_a_flag_ends_with_its_activity(group):
    page = group.join(ANA)
    send(group, "question:friend:7")
    for _ in range(3):
        page.tap("enter", value="4").tap("retry")
    assert "Several mistakes" in live(group)
    page.tap("go", "home")
    assert "Several mistakes" not in live(group) and "0 of 3 right" in live(group)


def test_the_projector_shows_an_answer_that_nobody_gave(group):
    drills = (skill.generate(seed) for skill in SKILLS.values() for seed in range(9))
    worded = next(d for d in drills if BLANK not in d.formula or len(d.formula) < 2)
    send(group, f"question:{worded.fact}")
    shown = group.projector.settle().tap("reveal").text
    assert f"The right answer: {EN(worded.solution)}" in shown
    send(group, "lesson:1")
    fact = next(f for f in map(LESSONS[1].fact, LESSONS[1].steps) if right_text(f, EN))
    group.school.note(1, Attempt("", fact, "99", False, source="lesson"))
    shown = group.projector.settle().tap("show_tally").tap("reveal").text
    assert f"The right answer: {right_text(fact, EN)}" in shown


@pytest.mark.parametrize("moved", [True, False])
def test_answers_under_the_wrong_name_are_moved_or_erased(group, moved):
    school, impostor = group.school, group.join(ANA, "Beto's tablet")
    set_practice(group)
    practise(impostor.press("Practice: "), 2)
    send(group, "question:friend:7")
    impostor.tap("enter", value="4")
    teacher = group.teacher.tap("open_tab", "live").press(ANA).tap("free_name")
    group.join(ANA).tap("enter", value="3")
    teacher.settle().tap("start_correcting").tap("tick", "4,3,2,1").tap("tick", 4)
    if moved:
        teacher.tap("choose_owner", value="2").press("Move 3 answers")
    else:
        teacher.tap("ask_to_erase").press("Yes, erase")
    totals = school.results.findings(1).totals
    assert (totals[1][:3], totals.get(2, (0, 0))[:2]) == ((1, 1, 1), (3 * moved, 2 * moved))
    assert [school.results.record(pupil).answered for pupil in (1, 2)] == [1, 3 * moved]
    assert not school.results.record(1).missed
    (task,) = school.work.tasks(1)
    assert [school.work.headway(task, pupil).done for pupil in (1, 2)] == [0, 2 * moved]
    tally = group.projector.settle().text_of("class-tally")
    assert tally == "3 1 vote" + " 4 1 vote" * moved


@pytest.mark.parametrize("kept_whole", [150, 3])
def test_corrected_records_merge_with_their_earlier_copies(group, kept_whole, monkeypatch):
    monkeypatch.setattr("tachos_edu.practice.log.MOST_RECENT", kept_whole)
    results = group.school.results
    for pupil, have in [*((1, n) for n in range(8)), (2, 8), (2, 9)]:
        record, exercise = results.record(pupil), exercise_for(f"friend:{have}")
        attempt = record.add(exercise.attempt(exercise.answer, group.time + have))
        group.school.store(pupil, "record.guest", record.dumps(own=True), attempt)
    earlier = [results.record(pupil) for pupil in (1, 2)]
    group.school.correct(1, [1, 7, 8], 2)
    now = [results.record(pupil) for pupil in (1, 2)]
    assert [(each.answered, each.mastery("friends").earned) for each in now] == [(5, 5)] * 2
    for copy, record in zip(earlier, now, strict=True):
        copy.merge(record)
    # What the earlier copy holds only as a count cannot be taken out of it.
    assert [copy.answered for copy in earlier] == [5 + (kept_whole == 3), 5]
    group.school.correct(2, [1, 7, 8], 1)
    assert [results.record(pupil).answered for pupil in (1, 2)] == [8, 2]


def test_set_work_is_marked_late_and_counts_only_itself(group):
    set_practice(group, "tomorrow")
    teacher = set_practice(group)
    assert len(teacher.offers("ask_to_erase")) == 1 and "Due: today" in teacher.text
    group.school.note(3, exercise_for("friend:7").attempt(3, 0, source="lesson-1"))
    practise(group.join(ANA).press("Practice: "), 1)
    for _ in range(9):
        group.school.note(1, exercise_for("friend:7").attempt(3, 0))
    group.wait(24)
    for _ in range(10):
        group.school.note(2, exercise_for("friend:7").attempt(3, 0))
    text = teacher.settle().tap("open_task").text
    assert "2 of 5 have finished" in text and f"Finished late: {BETO}." in text
    assert f"Not finished: {CLEO}," in text
    assert "2 of 5" in teacher.tap("ask_to_erase").press("No, leave").text
    assert "No work is set" in teacher.tap("ask_to_erase").tap("remove_work").text


def test_a_clock_set_back_loses_no_answer(group):
    page = group.join(ANA)
    set_practice(group)
    group.wait(-30)
    assert "2 of 10" in practise(page.press("Practice: "), 2).tap("go", "home").text
    send(group, "question:friend:7")
    group.wait(-1)
    page.tap("enter", value="3")
    assert group.projector.settle().text_of("class-tally") == "3 1 vote"
    assert "wait for the others" in group.tablet(ANA).text


def test_a_solved_puzzle_stays_solved(group):
    page, puzzle = group.join(ANA), Route.read("puzzle:tachos:win_in_one:1:77")
    send(group, str(puzzle))
    challenge = challenge_of(recipe_in(str(puzzle)))
    match = Match.from_position(challenge.state)
    for move in challenge.solution:
        page.play(match, match.state.read_move(move))
    solved = page.text
    group.teacher.tap("open_tab", "records").tap("ask_to_erase", 2).tap("erase")
    assert page.settle().text == solved
    assert EN("board.solved") in group.tablet(ANA).text
    assert [a.source for a in group.school.results.of_pupil(1)] == ["puzzle", "game-sum"]


@pytest.mark.parametrize("hinted", [False, True])
@pytest.mark.parametrize("route", ["puzzle:tachos:win_in_one:1:77", "puzzles:tachos", "daily"])
def test_a_reload_forgets_no_hint_on_a_puzzle(group, route, hinted):
    page = group.join(ANA)
    send(group, route)
    if hinted:
        page.settle().tap("hint")
    page = group.tablet(ANA)
    challenge = page.session.screen.inside.screen.trial.challenge
    match = Match.from_position(challenge.state)
    for move in challenge.solution:
        page.play(match, match.state.read_move(move))
    tries = [a for a in group.school.results.of_pupil(1) if a.source == "puzzle"]
    assert [(a.right, a.aided) for a in tries] == [(True, hinted)]


def test_the_partner_of_an_erased_pupil_is_told(group):
    _, beto = group.join(ANA), group.join(BETO)
    group.teacher.send_all("game", "rivales")
    group.teacher.tap("open_tab", "records").tap("ask_to_erase", 1).tap("erase")
    assert "a player has left the class" in beto.settle().text
    assert "game called off" in live(group) and "Tables" not in live(group)


def test_a_freed_tablet_needs_the_new_code(group):
    page = group.join(ANA)
    group.teacher.tap("open_tab", "records").tap("change_code").tap("free_name", 1)
    assert "Type your class code" in page.settle().text and group.code not in str(page.tree)


def test_two_classes_with_one_name_are_told_apart(group):
    group.school.roll.add_class("Sample", ["Zoe"])
    teacher = group.teacher.settle().tap("open_tab", "records").tap("ask_to_erase", 0)
    assert "Sample (1)" in teacher.text and "Erase Sample (2)," in teacher.text


def test_a_position_sent_to_its_own_table_is_on_the_menu_once(group):
    ana, _ = group.join(ANA), group.join(BETO)
    group.teacher.send_all("game", "rivales").press("Ana and Beto").tap("send_position")
    going = copy_of_match(group.school, ANA).activity
    (line,) = ana.settle().tap("go", "home").find("class-line")
    assert (line[1]["data-target"], "Go on playing" in text_in(line)) == (str(going), True)


def test_an_answer_is_never_cut_in_the_middle_of_a_sum():
    move = "R1 R2 R7; G1 G2 G7; B1 B2 B7; K1 K2 K7; R3 R3 R4; G3 G3 G4"
    assert answer_text("puzzle:hacer:empty_hand:1:1", move, EN).endswith("3 + 3 + 4")


@pytest.mark.parametrize("helped", [False, True])
def test_refused_moves_never_stand_for_all_that_a_pupil_did(group, helped):
    ana, beto = group.join(ANA), group.join(BETO)
    match = copy_of_match(group.teacher.send_all("game", "tachos").room.school, ANA)
    copy = Match("tachos", match.seats, seed=match.seed)
    for _ in range(3):
        group.school.note(1, exercise_for("add:2,3").attempt(6, 0, source="game"))
    assert "Several mistakes" in live(group)
    if helped:
        ana.tap("toggle_help")
    for _ in range(4):
        (ana, beto)[copy.state.turn].play(copy, copy.state.legal_moves()[0])
    assert "Several mistakes" not in live(group)
    card = group.teacher.text_of("class-pupil")
    assert card.endswith("Tachos " + "2 of 2 right " * (not helped) + "3 moves refused")


def test_the_grid_and_the_square_come_from_unaided_first_attempts(group):
    def answer(pupil, fact, *given, **how):
        for each in given:
            group.school.note(pupil, exercise_for(fact).attempt(each, 0, **how))

    def cells():
        found = (node for node in page.settle().find("class-cell") if "data-action" in node[1])
        return {n[1]["data-target"]: (text_in(n), n[1]["title"]) for n in found}

    answer(1, "friend:7", 4, 4, *[3] * 9)
    answer(2, "friend:7", 4, 4, 4, 3)
    for how in ({"aided": True}, {"first": False}, {"source": "game"}):
        answer(3, "friend:7", 4, **how)
    answer(1, "add:8,5", 12, 12, source="game-sum")
    answer(1, "add:5,8", 13)
    answer(2, "add:8,5", 12)
    page = group.teacher.tap("open_tab", "knows")
    assert cells() == {
        "1,friends": ("9/10", "Known"),
        "2,friends": ("1/4", "Not yet"),
        "1,making_ten": ("1/3", "Too few answers"),
        "2,making_ten": ("0/1", "Too few answers"),
    }
    assert len(page.tap("open_cell", "2,friends").find("wrong")) == 3
    page.tap("close_cell").tap("set_view", "sums")
    assert cells()["0,sum:5+8"][0] == "1/2"
    assert cells()["0,sum:3+7"][0] == "2/2"
    assert "5 + 8" in page.tap("open_cell", "0,sum:5+8").text and len(page.find("wrong")) == 1
    page.tap("close_cell").tap("choose_pupil", value="1")
    assert cells()["1,sum:5+8"] == ("1/3", "Not yet")
    answer(1, "ones:18", 8)
    assert "8 + 10" in page.settle().tap("open_cell", "1,sum:8+10").text


def test_a_day_in_another_year_says_so(group):
    today = group.school.work.today()
    assert day_text(today + timedelta(228), today, EN) == "Friday 15 January 2027"


def test_time_passing_draws_no_menu_again(group, monkeypatch):
    page = group.join(ANA)
    monkeypatch.setattr(page.session, "refresh", pytest.fail)
    group.wait(1)
