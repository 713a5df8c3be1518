"""A class from end to end, over the real protocol."""

import csv
import io
from pathlib import Path
from random import Random

import pytest

from tachos_edu.coach.puzzles import recipe_in
from tachos_edu.core.kit import GAMES
from tachos_edu.match import Match
from tachos_edu.practice import exercise_for
from tachos_edu.screens.puzzles import challenge_of
from tests.support.classes import (
    SAMPLE_NAMES,
    class_server,
    copy_of_match,
    school_in,
    text_in,
    walk,
)
from tests.support.lessons import Pupil

ANA, BETO, CLEO, DANI, ELI = SAMPLE_NAMES
LISTS = Path(__file__).parents[2] / "school/roster/data"


def seated(room, count=2, names=SAMPLE_NAMES):
    teacher = room.make_class(names)
    return teacher, *(room.join(teacher.code, name) for name in names[:count])


def question_sent(teacher):
    teacher.send_all("question", "friends")
    return exercise_for(teacher.stored().roll.open_class().sent.subject)


def answer(page, given):
    return page.tap("answer" if page.settle().offers("answer") else "enter", value=str(given))


def number_question(teacher):
    """Sends questions until one takes a number, and has a known way to be one too high."""
    while True:
        exercise = question_sent(teacher)
        slip = exercise.kind == "number" and exercise.slip(int(exercise.answer) + 1)
        if slip and slip.mistake == "off_by_one":
            return exercise


def test_a_list_is_previewed_before_it_is_stored(room):
    teacher = room.make_class()
    teacher.tap("open_tab", "records").tap("read_list", "False")
    teacher.upload("open_list", b"\x89PNG\r\n\x1a\n\0\0", "photo.png").wait_for("photo.png")
    assert not teacher.offers("keep_list")
    teacher.upload("open_list", (LISTS / "school-register.xls").read_bytes())
    read = [text_in(name) for name in teacher.wait_for("Nothing is saved").find("class-tick")]
    school = room.teacher().stored()
    assert school.roll.names(school.roll.open_class().id) == list(SAMPLE_NAMES)
    school = teacher.tap("toggle_name", 0).tap("keep_list").stored()
    assert len(read) > 2
    assert school.roll.names(school.roll.open_class().id) == [*SAMPLE_NAMES, *read[1:]]


def test_the_same_list_again_adds_only_the_newcomer(room):
    teacher = room.make_class([ANA, BETO]).tap("open_tab", "records").tap("read_list", "False")
    teacher.tap("paste", value=f"{ANA}\n{BETO}\n{ANA}").wait_for("Save 1 pupil").tap("keep_list")
    assert f"{ANA} (1)" in teacher.text and f"{ANA} (2)" in teacher.text


def test_another_spelling_is_no_newcomer_and_a_reload_keeps_the_preview(room):
    room.make_class(["Inés Muñoz Peña"])
    teacher = room.teacher(tab="one").tap("open_tab", "records").tap("read_list", "False")
    teacher.tap("paste", value=f"ines muñoz peña\n{BETO}").wait_for("Save 1 pupil").close()
    assert "Save 1 pupil" in room.teacher(tab="one").text
    assert "Save 1 pupil" not in room.teacher(tab="two").text


def test_a_name_is_taken_once_and_the_teacher_can_free_it(room):
    teacher = room.make_class()
    second = room.tablet(query=f"&code={teacher.code}")
    target = second.offers("claim")[0]
    first = room.join(teacher.code, ANA)
    assert "Hello, Ana!" in first.text
    assert not second.answered(action="claim", target=target)
    teacher.wait_for("1 of 5 in class").tap("watch_pupil", target).tap("free_name")
    assert "Tap your name" in first.settle().text
    assert "Hello, Ana!" in second.tap("claim", target).text


def test_a_shared_tablet_changes_hands_and_classes(room):
    teacher, ana = seated(room, 1)
    ana.tap("ask_to_leave").tap("sign_out").press(BETO)
    assert "Hello, Beto!" in ana.text
    other = room.make_class([CLEO], "Other")
    assert "Hello, Beto!" in room.tablet(ana.cookies, f"&code={teacher.code}").tap("it_is_me").text
    assert "Hello, Cleo!" in room.tablet(ana.cookies, f"&code={other.code}").press(CLEO).text


@pytest.mark.parametrize("slug", GAMES)
def test_two_devices_play_a_whole_game(room, slug):
    teacher, *pages = seated(room)
    short = [("set_option", "short,True")] * GAMES[slug].hides_hands
    match, dice = copy_of_match(teacher.send_all("game", slug, *short).stored(), ANA), Random(1)
    while not match.state.is_over:
        turn = match.state.turn
        if len(match.moves) == 3:
            pages[turn] = room.tablet(pages[turn].cookies)
        pages[turn].play(match, dice.choice(match.state.legal_moves()))
    for page in pages:
        points = page.settle().do_sums().find("points")
        assert [text_in(n) for n in points] == [*map(str, match.state.scores)]
    assert copy_of_match(teacher.stored(), ANA).states == match.states
    pages[0].tap("rematch")
    assert "Beto:" in pages[1].settle().text_of("prompt")


def test_pupils_find_each_other_or_a_robot(room):
    teacher, ana, beto, cleo = seated(room, 3)
    ana.tap("start_game", "rivales").tap("go", "game:rivales").tap("go", "waiting:rivales")
    cleo.settle()
    beto.press(f"Play with {ANA}")
    assert not cleo.answered(action="accept", target=cleo.offers("accept")[0])
    assert ana.settle().offers("touch") and "Ana" in beto.text_of("prompt")
    ana.tap("go", "home")
    assert "Ana is to move, but is not here" in beto.settle().text
    assert ana.press("Go on playing with Beto").offers("touch")

    cleo.tap("start_game", "tachos")
    match = copy_of_match(teacher.stored(), CLEO)
    cleo.play(match, match.state.legal_moves()[0])
    cleo.tap("think")
    while cleo.offers("act"):
        cleo.tap("act")
    assert len(copy_of_match(teacher.stored(), CLEO).moves) == 2


def test_a_game_opens_with_its_demonstration_once_for_each_pupil(room):
    teacher, ana, beto = seated(room)
    ana.skips_demonstrations = beto.skips_demonstrations = False
    assert ana.tap("start_game", "rivales").tap("act").find("pointer")
    assert ana.tap("seen").offers("touch")
    teacher.send_all("game", "rivales")
    assert ana.settle().find("class-table")
    assert beto.settle().find("demonstration") and beto.tap("seen").find("class-table")
    teacher.send_all("game", "cero")
    assert ana.settle().find("demonstration")


def test_groups_share_a_table_and_a_latecomer_gets_the_robot(room):
    teacher, *_ = seated(room, 3)
    school = (
        teacher.tap("open_tab", "groups")
        .tap("set_view", "tables")
        .tap("by_lot", 3)
        .send_all("game", "hacer")
        .stored()
    )
    assert len(copy_of_match(school, ANA).people) == 3
    assert room.join(teacher.code, DANI).offers("touch")
    assert [seat.level for seat in copy_of_match(teacher.stored(), DANI).seats] == [None, 1]


def test_a_watched_position_goes_to_everyone(room):
    teacher, ana, *_ = seated(room, 4)
    school = teacher.send_all("game", "hacer").stored()
    match = copy_of_match(school, ANA)
    assert match.state != copy_of_match(school, CLEO).state
    ana.play(match, match.state.legal_moves()[0])
    teacher.press("Ana and Beto")
    assert ana.find("hand") and not teacher.find("hand")
    school = teacher.tap("send_position").stored()
    assert copy_of_match(school, CLEO).states == copy_of_match(school, ANA).states == match.states


def test_a_pause_stops_taps_and_clocks(room):
    teacher, ana, beto = seated(room)
    teacher.send_all("game", "hacer", ("set_seconds", 30))
    spot = ana.settle().offers("touch")[0]
    assert "data-running" in beto.settle().find("clock")[0][1]
    teacher.tap("pause")
    assert not ana.answered(action="touch", target=spot)
    assert "Look at your teacher" in ana.text and "Look at your teacher" in beto.settle().text
    assert "data-running" not in teacher.press("Ana and Beto").find("clock")[0][1]
    teacher.tap("pause")
    assert "data-running" in ana.tap("touch", spot).find("clock")[0][1]
    ana.close()
    assert "data-running" not in beto.wait_for("not here").find("clock")[0][1]


def test_the_dashboard_and_the_nameless_tally(room):
    teacher, ana, beto, cleo = seated(room, 3)
    exercise, projector = number_question(teacher), room.teacher("projector")
    wrong = str(int(exercise.answer) + 1)
    for given in (wrong, 77, 78):
        answer(ana, given).tap("retry")
    answer(beto, wrong).tap("retry")
    answer(beto, exercise.answer)
    answer(cleo, exercise.answer)
    teacher.wait_for(f"May need help: {ANA}.").wait_for("Missed by 2 of 3")
    assert f"2 pupils: {ANA} and {BETO}" in teacher.text
    tally = projector.wait_for("3 answers").text_of("class-tally")
    assert tally == f"{wrong} 2 votes {exercise.answer} 1 vote"
    assert f"Right {exercise.answer}" in projector.tap("reveal").text_of("class-tally")
    assert teacher.code in projector.tap("show_tally").text
    for private in ("Ana", "Beto", "Cleo", room.secret):
        assert private not in str(projector.heard)
    rows = [n for n in walk(teacher.tap("open_tab", "results").tree) if n[0] == "tr"]
    assert [text_in(row[6]) for row in rows[1:]] == [
        *[exercise.answer] * 2,
        *(wrong, "78", "77", wrong),
    ]
    assert "wait for the others" in room.tablet(cleo.cookies).text


def test_the_teacher_sees_a_screen_but_cannot_tap_it(room):
    teacher, ana = seated(room, 1)
    teacher.send_all("lesson", 3).press(ANA)
    assert ana.settle().text_of("class-body") == teacher.text_of("class-mirror")
    assert not any("data-action" in node[1] for node in walk(teacher.find("class-mirror")[0]))


def test_a_sent_puzzle_is_stored_and_counts_as_set_work(room):
    teacher, ana = seated(room, 1)
    teacher.tap("open_tab", "work").tap("choose_kind", "puzzles").tap(
        "type_due", value="2001-01-01"
    )
    assert "has passed" in teacher.tap("set_work").text
    teacher.press("tomorrow").tap("set_work")
    assert "Tachos puzzles Due: tomorrow · 0 of 3" in ana.settle().text
    sent = teacher.send_all("puzzle", "tachos").stored().roll.open_class().sent
    challenge = challenge_of(recipe_in(str(sent)))
    match = Match.from_position(challenge.state)
    for move in challenge.solution:
        ana.play(match, match.state.read_move(move))
    assert "1 of 3" in ana.tap("go", "home").text
    puzzle = ana.press("Tachos puzzles").text
    assert ana.offers("touch") and room.tablet(ana.cookies).text == puzzle
    assert f"{ANA} (1 of 3)" in teacher.tap("open_tab", "work").text


def test_lessons_keep_their_step_and_their_links_stay_in_the_class(room):
    teacher, ana = seated(room, 1)
    teacher.tap("open_tab", "work").tap("set_work")
    ana.press("Lesson 1").tap("list_steps")
    last = ana.offers("jump")[-1]
    ana = room.tablet(ana.tap("jump", last).cookies)
    assert ana.find("lesson")[0][1]["data-step"] == last
    while not ana.offers("go_on"):
        card = next(n[1] for n in walk(ana.find("lesson-step")[0]) if "data-action" in n[1])
        ana.tap(card["data-action"], card["data-target"])
    ana.tap("go_on")
    assert ana.offers("take_up") and "Done!" not in ana.tap("go", "home").text_of("class-lines")
    pupil = Pupil(1, "en")
    while not pupil.record.lesson("friends").finished:
        pupil.finish_step()
        pupil.tap("go_on")
    ana.press("Lesson 1").tap("list_steps").tap("jump", 0)
    for action, target in pupil.taps:
        # The last step is done already, so the one before it leads to the end.
        if not ana.find("ending"):
            ana.tap(action, None if action == "go_on" else target)
    assert {"lesson:2", "practice", "game:hacer"} <= set(ana.offers("go"))
    assert "Done!" in ana.tap("go", "home").text_of("class-lines")
    teacher.wait_for("1 of 5 has finished")


def test_every_menu_entry_and_every_tab_opens(room):
    teacher, ana = seated(room, 1)
    entries = ana.offers("go")
    assert len(entries) == 7 and ana.offers("start_game") == list(GAMES)
    for entry in entries:
        assert "Hello, Ana!" not in ana.tap("go", entry).text
        ana.tap("go", "home")
    for tab in teacher.offers("open_tab"):
        for kind in teacher.tap("open_tab", tab).offers("choose_kind"):
            for subject in teacher.tap("choose_kind", kind).offers("choose_subject")[:4]:
                assert teacher.tap("choose_subject", subject).find("card")


@pytest.mark.parametrize(
    ("style", "encoding", "separator"),
    [("excel", "utf-16", "\t"), ("semicolon", "utf-8-sig", ";"), ("comma", "utf-8-sig", ",")],
)
def test_exported_names_stay_text(room, style, encoding, separator):
    teacher, ana = seated(room, 1)
    names = ["=1+1", "<b>Ana</b>", 'Ñusta "Pé;rez", hija', "@SUM(1)", "-2"]
    teacher.tap("open_tab", "records")
    for target, name in zip(teacher.offers("rename")[:-1], names, strict=True):
        teacher.tap("rename", target, name)
    number_question(teacher)
    answer(ana, 77)
    teacher.tap("open_tab", "results").tap("set_style", style)
    attempts, summary = (
        list(csv.reader(io.StringIO(data.decode(encoding)), delimiter=separator))
        for data in (teacher.download("export", report) for report in ("attempts", "summary"))
    )
    assert [row[0] for row in summary] == ["Pupil", "'=1+1", *names[1:3], "'@SUM(1)", "'-2"]
    assert [(row[0], *row[5:7]) for row in attempts[1:]] == [("'=1+1", "77", "No")]


def test_an_erased_pupil_and_class_leave_no_trace(room):
    names = ["Zenobia Borrable", "Quirino Efímero"]
    teacher, zenobia, quirino = seated(room, 2, names)
    teacher.send_all("game", "rivales").tap("open_tab", "records")

    def on_disk(name):
        return any(name.encode() in file.read_bytes() for file in room.folder.iterdir())

    assert on_disk("Zenobia")
    teacher.tap("ask_to_erase").tap("erase").wait_for_job()
    assert not on_disk("Zenobia") and on_disk("Quirino")
    assert "Tap your name" in zenobia.settle().text
    assert "Zenobia" not in zenobia.text + quirino.settle().text + teacher.text
    teacher.tap("ask_to_erase", 0).tap("erase", 0).wait_for_job()
    assert not on_disk("Quirino") and "Type your class code" in quirino.settle().text


def test_many_pages_follow_by_themselves_and_take_no_outdated_tap(room):
    names = [f"Muestra {letter}" for letter in "ABCDEFGHIJKL"]
    teacher, *pupils = seated(room, len(names), names)
    onward = pupils[-1].settle().offers("go")[0]
    teacher.tap("pause")
    assert not pupils[-1].answered(action="go", target=onward)
    for page in pupils:
        while "Pause" not in page.text:
            page.hear()


def test_a_backup_comes_back_and_a_bad_one_changes_nothing(room):
    teacher, ana, _ = seated(room)
    match = copy_of_match(teacher.send_all("game", "rivales").stored(), ANA)
    backup, opening = teacher.backup(), ana.settle().text
    ana.play(match, match.state.legal_moves()[0])
    teacher.tap("open_tab", "records")
    teacher.open_backup(backup[:-5000]).wait_for("damaged")
    teacher.open_backup(b"Ana\nBeto").wait_for("not a Tachos Edu backup")
    teacher.open_backup(backup).wait_for("The backup holds")
    assert ana.settle().text != opening
    replaced = school_in(teacher.download("replace_all"))
    assert len(copy_of_match(replaced, ANA).moves) == 1
    assert ana.settle().text == opening
    assert [name.startswith("tachos-before") for name in teacher.downloads] == [True]
    assert copy_of_match(teacher.stored(), ANA).moves == []


def test_past_the_limit_a_newcomer_waits_and_the_class_goes_on(tmp_path):
    with class_server(tmp_path, "--pupils", 2) as room:
        teacher = room.make_class()
        early = room.tablet(query=f"&code={teacher.code}")
        ana, beto = (room.join(teacher.code, name) for name in (ANA, BETO))
        assert "The class is full" in room.tablet().text
        assert not early.answered(action="claim", target=early.offers("claim")[-1])
        ana.close()
        teacher.wait_for("1 of 5 in class").wait_for("Every place is taken")
        assert "The class is full" in early.settle().text
        assert "Hello, Ana!" in room.tablet(ana.cookies).text
        beto.tap("ask_to_leave").tap("sign_out")
        assert "Hello, Eli!" in early.press(ELI).text
        # Ctrl-C in mid-class ends quietly, and leaves one whole file.
        for _ in range(300):
            early.send(type="hello")
        assert room.server.stop() == 0
        assert {file.name for file in tmp_path.iterdir()} == {
            "classes.sqlite3",
            "teacher-secret.txt",
        }
