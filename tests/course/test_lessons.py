import random
import re
import subprocess
import sys
from functools import cache
from itertools import pairwise

import pytest

from tachos_edu import Tachos
from tachos_edu.core.errors import TachosError
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.activities.activity import steps_on
from tachos_edu.course.activities.choosing import Choose, Guess, PickOut
from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.activities.hosted import FindMove, Solve
from tachos_edu.course.lesson import Lesson
from tachos_edu.course.teacher import PHASES
from tachos_edu.explain import claims
from tachos_edu.practice import SKILLS, exercise_for
from tachos_edu.practice.record import IN_GAMES
from tachos_edu.screens.screen import Device
from tests.support.lessons import Pupil
from tests.support.relations import CHAIN, sentences
from tests.support.who import become

NUMBERS = list(LESSONS)
# In words, once the placeholders are filled.
LONGEST_SENTENCE = 20
# Taps that belong to the lesson's frame rather than to a step.
AROUND = {"go_on", "go_back", "list_steps", "toggle_who", "hint"}


@cache
def check_with_sympy(chain):
    """Raises FalseClaim unless each sign of `7 + 8 = 15 → 6` holds."""
    relations = {"=": claims.equal, "<": claims.less, ">": claims.greater, "≤": claims.at_most}
    parts = re.split(" ([=<>≤→]) ", chain)
    sides = [[int(n) for n in re.sub("− ", "-", side).split() if n != "+"] for side in parts[::2]]
    for sign, (left, right) in zip(parts[1::2], pairwise(sides), strict=True):
        if sign == "→":
            left = claims.reduces(claims.value(left)).args[1].rhs
        relations.get(sign, claims.equal)(left, right)


@pytest.mark.parametrize("chain", ["7 + 3 = 10 + 4", "5 < 5", "19 → 1", "7 − 3 = 4 > 4"])
def test_the_check_of_formulas_can_say_no(chain):
    with pytest.raises(claims.FalseClaim):
        check_with_sympy(chain)


class Reader(Pupil):
    """Checks all that a hands-on step shows, after every tap."""

    def _said(self):
        nodes = self.session.tree.walk()
        return {n.text for n in nodes if n.tag == "p" and "data-speak" in n.attributes}

    def tap(self, action, target=None, value=None):
        before = self._said()
        super().tap(action, target, value)
        said = self._said()
        if self.find("bench"):
            assert len([s for text in said - before for s in sentences(text)]) <= 2, said
            for formula in self.find("written"):
                if CHAIN.fullmatch(formula.text):
                    check_with_sympy(formula.text)
        for text in said:
            assert len(sentences(text)) <= 2, text
            assert all(len(s.split()) <= LONGEST_SENTENCE for s in sentences(text)), text


def test_the_index_loads_no_lesson_and_no_sympy():
    code = (
        "import sys; from tachos_edu.core.syllabus import LESSONS\n"
        "assert not [m for m in sys.modules if m.endswith(('.steps', '.worksheet'))]\n"
        "from tachos_edu.widgets import lesson, teacher\n"
        "[(lesson(each.number), teacher(each.number)) for each in LESSONS.values()]\n"
        "assert 'sympy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True, timeout=120)


@pytest.mark.parametrize("number", [0, 11, "3", True, None, 3.0, [3]])
def test_an_unknown_lesson_is_refused(number):
    with pytest.raises(TachosError) as refusal:
        Lesson(Device(), number)
    assert "“number”" in refusal.value.text("en") and "1 to 10" in refusal.value.text("en")


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.id)
def test_shape(lesson):
    steps = steps_on(Device(), lesson)
    parts = [part for phase in PHASES.values() for part in phase]
    assert list(dict.fromkeys(step.part for step in steps.values())) == parts
    assert sum(lesson.minutes) == 45
    assert SKILLS[lesson.id].lesson == lesson.number
    drills = (exercise_for(step.fact) for step in steps.values() if isinstance(step, Solve))
    assert {drill.skill for drill in drills} == {lesson.id}
    assert steps["endgame"].state.slug == lesson.game


def test_each_lesson_explores_with_a_manipulative_of_its_own():
    assert len({type(lesson.steps["explore"]) for lesson in LESSONS.values()}) == len(LESSONS)


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("number", NUMBERS)
def test_a_child_acts_in_every_step_and_reaches_the_end(number, lang):
    pupil = Reader(number, lang)
    for step in pupil.lesson.steps:
        assert not pupil.offers("go_on"), f"{step.context.step} can be passed without acting"
        if step.context.step == "practise":
            pupil.slip()
            assert pupil.find("think")
        pupil.finish_step()
        pupil.tap("go_on")
    assert pupil.record.lesson(LESSONS[number].id).finished
    assert {attempt.source for attempt in pupil.record.recent} <= {f"lesson-{number}", *IN_GAMES}
    pages = {node.attributes.get("data-page") for node in pupil.session.tree.walk()}
    assert {"practice", f"lesson-{number + 1}" if number < 10 else "puzzles"} <= pages


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("number", NUMBERS)
def test_hints_lead_out_of_any_muddle(number, lang):
    dice, pupil = random.Random(f"{number}{lang}"), Reader(number, lang)
    for step in pupil.lesson.steps:
        if not isinstance(step, HandsOn):
            continue
        for muddle in (2, 9):
            activity = pupil.go_to(step.context.step)
            for _ in range(muddle):
                taps = [offer for offer in pupil.session.offered if offer[0] not in AROUND]
                if not activity.done:
                    pupil.tap(*dice.choice(taps))
            pupil.finish_step(hints=True)
            assert pupil.offers("go_on")


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("number", NUMBERS)
def test_every_wrong_option_stays_with_a_reason_and_a_picture(number, lang):
    pupil, wrong = Reader(number, lang), 0
    for step in pupil.lesson.steps:
        if type(step) is Choose:
            taps = [("choose", option) for option in step.options if option != step.right]
        elif isinstance(step, PickOut):
            taps = [("pick", n) for n, card in enumerate(step.cards) if not card.wanted]
        else:
            continue
        pupil.go_to(step.context.step)
        for action, target in taps:
            pupil.tap(action, target)
            (reply,) = pupil.find("think")
            assert any(node.tag in ("math", "svg") for node in reply.children[-1].walk()), (
                step.context.step
            )
            assert not pupil.record.recent[-1].right
            assert not pupil.lesson.activity.done
            wrong += 1
    assert wrong >= 2


@pytest.mark.parametrize("number", NUMBERS)
def test_predictions_are_never_marked_or_recorded(number):
    pupil = Pupil(number)
    for step in pupil.lesson.steps:
        for option in step.options if isinstance(step, Guess) else ():
            pupil.go_to(step.context.step)
            pupil.tap("choose", option)
            assert pupil.lesson.activity.done
            assert not pupil.find("think") + pupil.find("good") + pupil.find("tick")
    assert pupil.taps
    assert not pupil.record.recent


@pytest.mark.parametrize("number", NUMBERS)
def test_an_endgame_can_be_got_wrong_or_takes_two_moves(number):
    pupil = Pupil(number)
    endgame = pupil.go_to("endgame")
    assert isinstance(endgame, FindMove)
    judge = endgame.trial.challenge.judge
    assert not all(judge([m], endgame.state.play(m)) for m in endgame.state.legal_moves())


@pytest.mark.parametrize("number", [1, 2, 5, 10])
def test_the_whole_game_is_played_to_its_end_across_a_reload(number):
    pupil = Pupil(number)
    pupil.go_to("game")
    pupil.finish_step()
    moves = pupil.lesson.activity.table.match.moves
    pupil = Pupil(number, stored=pupil.stored)
    match = pupil.lesson.activity.table.match
    assert match.moves == moves
    assert not match.clock.seconds
    while not match.state.is_over:
        pupil.take_a_turn()
    assert pupil.lesson.activity.pressing
    pupil.tap("rematch")
    assert not pupil.lesson.activity.table.match.moves


def test_a_damaged_game_gives_way_to_a_new_one():
    pupil = Pupil(6)
    pupil.go_to("game")
    pupil = Pupil(6, stored={**pupil.stored, "lesson.6.game.guest": "{"})
    assert pupil.offers("sit_down")


def test_the_step_survives_a_reload_and_belongs_to_the_child():
    pupil = Pupil(3)
    become(pupil, "Ana")
    pupil.go_to("look")
    step = pupil.lesson.at
    pupil = Pupil(3, "en", pupil.stored)
    assert pupil.lesson.at == step > 0
    become(pupil, "Beto")
    assert pupil.lesson.at == 0
    become(pupil, "Ana")
    assert pupil.lesson.at == step


def test_going_back_shows_the_step_as_it_was_left():
    pupil = Pupil(1)
    pupil.finish_step()
    text = pupil.text
    pupil.tap("go_on")
    pupil.tap("go_back")
    assert pupil.text == text
    assert pupil.offers("go_on")


def marks(pupil):
    return [(a.right, a.first, a.aided) for a in pupil.record.recent]


def test_a_second_try_is_not_a_first_even_after_a_reload():
    pupil = Pupil(4)
    pupil.go_to("pattern")
    pupil.tap("choose", "result")
    pupil = Pupil(4, stored=pupil.stored)
    pupil.finish_step()
    assert marks(pupil) == [(False, True, False), (True, False, False)]
    assert pupil.record.mistakes == {"equals_as_next": 1}


@pytest.mark.parametrize("key", ["pattern", "endgame", "exit"])
def test_a_hint_counts_as_aid_even_after_a_reload(key):
    pupil = Pupil(4)
    pupil.go_to(key)
    pupil.tap("hint")
    pupil = Pupil(4, stored=pupil.stored)
    pupil.finish_step()
    assert set(marks(pupil)) == {(True, True, True)}


@pytest.mark.parametrize(
    ("number", "key", "taps", "mistake"),
    [
        (2, "look", [("pick", 2)], "ten_included"),
        (2, "explore", [("land", 10), ("land", 11)], "off_by_one"),
        (4, "mistake", [("put", 8)], "equals_as_next"),
        (5, "mistake", [("check",)], "ten_included"),
        (6, "mistake", [("check",)], "stopped_early"),
        (6, "look", [("pick", 1)], "bigger_total"),
        (8, "mistake", [("choose", 2)], "subtracted_both"),
        (9, "mistake", [("choose", "go_on")], "odd_total"),
    ],
)
def test_known_mistakes_are_named_in_the_record(number, key, taps, mistake):
    pupil = Pupil(number)
    pupil.go_to(key)
    for tap in taps:
        pupil.tap(*tap)
    assert pupil.record.mistakes == {mistake: 1}


def test_a_game_waits_while_the_child_is_at_another_step():
    pupil = Pupil(5)
    pupil.go_to("game")
    pupil.finish_step()
    moves = pupil.lesson.activity.table.match.moves
    pupil.go_to("exit")
    pupil = Pupil(5, stored=pupil.stored)
    assert pupil.go_to("game").table.match.moves == moves


def test_a_game_follows_another_tab():
    first = Pupil(5)
    first.go_to("game")
    first.tap("sit_down")
    second = Pupil(5, stored=first.stored)
    second.finish_step()
    first.session.receive({"type": "stored", "stored": second.stored})
    assert first.lesson.activity.table.match.moves == second.lesson.activity.table.match.moves


def test_looking_back_does_not_lose_the_furthest_step():
    pupil = Pupil(4)
    pupil.finish_step()
    pupil.go_to("practise2")
    pupil.go_to("surprise")
    pupil = Pupil(4, stored=pupil.stored)
    assert pupil.lesson.activity.context.step == "practise2"
    assert pupil.record.lesson("missing").begun


def test_a_lesson_is_finished_only_when_every_step_is_done():
    pupil = Pupil(4, "en")
    for step in pupil.lesson.ids:
        if step not in ("setup", "look"):
            pupil.go_to(step)
            pupil.finish_step()
    pupil.tap("go_on")
    assert not pupil.record.lesson("missing").finished and not pupil.find("ending")
    assert pupil.offers("take_up") == ["1", "7"]
    pupil.tap("take_up", 1)
    pupil = Pupil(4, "en", pupil.stored)
    for step in ("setup", "look"):
        assert pupil.lesson.activity.context.step == step
        pupil.finish_step()
        pupil.tap("go_on")
    assert pupil.record.lesson("missing").finished and pupil.find("ending")

    pupil.tap("start_again")
    assert pupil.lesson.at == 0 and pupil.record.lesson("missing").finished
    assert pupil.go_to("game").table is None


@pytest.mark.parametrize("step", ["setup", "rule", "explain", "pattern", "practise"])
def test_a_step_that_was_done_is_not_asked_again_after_a_reload(step):
    pupil = Pupil(4, "en")
    pupil.go_to(step)
    pupil.finish_step()
    answers = pupil.record.recent
    pupil = Pupil(4, "en", pupil.stored)
    assert "You have done this step" in pupil.text and pupil.offers("go_on")
    assert {action for action, _ in pupil.session.offered} <= {*AROUND, "jump"}
    assert pupil.record.recent == answers
    pupil.tap("jump")
    pupil.finish_step()


@pytest.mark.parametrize("number", [4, 6])
def test_drawing_a_step_changes_nothing(number):
    pupil = Pupil(number)
    for step in pupil.lesson.ids:
        activity = pupil.go_to(step)
        while pupil.offers("hint") and not pupil.find("lit") and len(pupil.taps) % 9:
            pupil.tap("hint")
        before = dict(vars(activity)), dict(vars(pupil.lesson))
        pupil.lesson.scene()
        assert (vars(activity), vars(pupil.lesson)) == before
        assert not pupil.lesson.device.outbox


@pytest.mark.parametrize("number", [6, 7])
def test_the_lessons_on_digits_play_the_long_game(number):
    pupil = Pupil(number)
    game = pupil.go_to("game")
    pupil.tap("sit_down")
    assert game.table.match.state == Tachos(sheet=9)


def test_a_child_ends_a_real_long_game_on_24():
    pupil = Pupil(6, "en")
    step = pupil.go_to("endgame2")
    pupil.finish_step()
    assert step.trial.state.sheets == ((1, 6, 8, 9), (2, 5, 5, 7, 9))
    formulas = [" ".join(card.formula) for card in step.trial.board.panel.steps]
    assert "24 → 2 + 4 = 6" in formulas
    assert pupil.lesson.kit.steps["explain"].facts["number"] == 24
    assert LESSONS[7].steps["look2"].digits == (1, 6, 8, 9)


@pytest.mark.parametrize(("choice", "reply"), [(6, "With 6"), (10, "with 10"), (14, "14 is")])
def test_the_reply_to_a_prediction_fits_it(choice, reply):
    pupil = Pupil(4, "en")
    pupil.tap("choose", choice)
    assert reply in pupil.text
    assert pupil.lesson.activity.reply.shown[0].right == (choice, 4)


@pytest.mark.parametrize(
    ("number", "step", "move", "goal"),
    [
        (4, "rule", "R: R1@1,0 R9@2,0", 10),
        (1, "rule", "R3 R7 R9", 10),
        (3, "rule2", "R2 R3 R7", 20),
    ],
)
def test_a_wrong_line_is_measured_against_the_total_that_was_asked_for(number, step, move, goal):
    pupil = Pupil(number)
    board = pupil.go_to(step).trial.board
    pupil.make(board, move)
    assert board.panel.steps[0].why["goal"] == goal


@pytest.mark.parametrize("fact", ["backwards:8,13", "friend_first:4", "friend:8", "equal:5,4,2"])
def test_an_exercise_is_explained_with_its_box_where_it_stands(fact):
    exercise = exercise_for(fact)
    first, *_, last = exercise.steps()
    assert (first.formula, last.formula) == (exercise.formula, exercise.filled())
    assert [last.formula[place] for place in last.highlight] == [exercise.answer]
