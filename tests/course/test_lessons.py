import random
import subprocess
import sys

import pytest

from tachos_edu.core.errors import TachosError
from tachos_edu.course.activities.choosing import Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.activities.hosted import FindMove, Solve
from tachos_edu.course.lesson import Lesson
from tachos_edu.course.lessons import LESSONS
from tachos_edu.course.plan import PARTS, Plan
from tachos_edu.practice import SKILLS, exercise_for
from tachos_edu.screens.screen import Device
from tests.support.lessons import Pupil
from tests.support.relations import CHAIN, is_true, sentences
from tests.support.who import become

NUMBERS = [lesson.number for lesson in LESSONS]
# In words, once the placeholders are filled.
LONGEST_SENTENCE = 20
# Taps that belong to the lesson's frame rather than to a step.
AROUND = {"go_on", "go_back", "list_steps", "toggle_who", "hint"}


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
                assert not CHAIN.fullmatch(formula.text) or is_true(formula.text), formula.text
        for text in said:
            assert len(sentences(text)) <= 2, text
            assert all(len(s.split()) <= LONGEST_SENTENCE for s in sentences(text)), text


def test_the_index_loads_no_lesson_and_no_sympy():
    code = (
        "import sys; from tachos_edu.course.lessons import LESSONS\n"
        "assert not [m for m in sys.modules if m.startswith('tachos_edu.course.lessons.')]\n"
        "from tachos_edu.widgets import lesson, teacher\n"
        "[(lesson(each.number), teacher(each.number)) for each in LESSONS]\n"
        "assert 'sympy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True, timeout=120)


@pytest.mark.parametrize("number", [0, 11, "3", True, None])
def test_an_unknown_lesson_is_refused(number):
    with pytest.raises(TachosError) as refusal:
        Lesson(Device(), number)
    assert refusal.value.reason.key == "lesson.unknown"


def test_a_plan_without_every_part_is_refused():
    with pytest.raises(ValueError, match="surprise"):
        Plan((45, 0, 0, 0, 0, 0), surprise=Recap([]))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.skill)
def test_shape(lesson):
    plan = lesson.plan()
    assert len(PARTS) == 14
    assert tuple(dict.fromkeys(task.part for task in plan.tasks)) == PARTS
    assert sum(plan.minutes.values()) == 45
    assert SKILLS[lesson.skill].lesson == lesson.number
    activities = [task.activity for task in plan.tasks]
    assert {exercise_for(a.fact).skill for a in activities if isinstance(a, Solve)} == {
        lesson.skill
    }
    (endgame,) = (task.activity for task in plan.tasks if task.part == "endgame")
    assert endgame.state.slug == lesson.game


def test_each_lesson_explores_with_a_manipulative_of_its_own():
    kinds = [
        next(type(task.activity) for task in lesson.plan().tasks if task.part == "explore")
        for lesson in LESSONS
    ]
    assert len(set(kinds)) == len(LESSONS)


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("number", NUMBERS)
def test_a_child_acts_in_every_step_and_reaches_the_end(number, lang):
    pupil = Reader(number, lang)
    for task in pupil.lesson.tasks:
        assert not pupil.offers("go_on"), f"{task.key} can be passed without acting"
        if task.key == "practise":
            pupil.slip()
            assert pupil.find("think")
        pupil.finish_step()
        pupil.tap("go_on")
    assert pupil.record.lesson(LESSONS[number - 1].skill).finished
    assert {attempt.source for attempt in pupil.record.recent} <= {f"lesson-{number}", "game"}
    pages = {node.attributes.get("data-page") for node in pupil.session.tree.walk()}
    assert {"practice", f"lesson-{number + 1}" if number < 10 else "puzzles"} <= pages


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize("number", NUMBERS)
def test_hints_lead_out_of_any_muddle(number, lang):
    dice, pupil = random.Random(f"{number}{lang}"), Reader(number, lang)
    for task in pupil.lesson.tasks:
        if not isinstance(task.activity, HandsOn):
            continue
        for muddle in (2, 9):
            activity = pupil.go_to(task.key)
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
    for task in pupil.lesson.tasks:
        given = task.activity
        if type(given) is Choose:
            taps = [("choose", option) for option in given.options if option != given.right]
        elif isinstance(given, PickOut):
            taps = [("pick", n) for n, card in enumerate(given.cards) if not card.wanted]
        else:
            continue
        pupil.go_to(task.key)
        for action, target in taps:
            pupil.tap(action, target)
            (reply,) = pupil.find("think")
            assert any(node.tag in ("math", "svg") for node in reply.children[-1].walk()), task.key
            assert not pupil.record.recent[-1].right
            assert not pupil.lesson.activity.done
            wrong += 1
    assert wrong >= 2


@pytest.mark.parametrize("number", NUMBERS)
def test_predictions_are_never_marked_or_recorded(number):
    pupil = Pupil(number)
    for task in pupil.lesson.tasks:
        for option in task.activity.options if isinstance(task.activity, Guess) else ():
            pupil.go_to(task.key)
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
    assert marks(pupil) == [(True, True, True)]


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
