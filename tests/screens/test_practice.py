import pytest

from tachos_edu.core.errors import TachosError
from tachos_edu.practice import SKILLS, Record, attempt_from_missed_line
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.practice import Practice
from tachos_edu.screens.rounds import LENGTH, Round
from tachos_edu.screens.screen import Device
from tachos_edu.widgets import practice, progress
from tests.support.screens import Visitor
from tests.support.who import become

ROUND_1 = (
    '{"version": 1, "skill": "friends", "seed": 5, "solved": 2, "fact": "friend:7",'
    ' "fading": 3, "from_game": false}'
)


def visit(stored=None, skill=None, lang="es"):
    return Visitor(Practice(Device(lang, now=lambda: 1000), skill), stored)


def solve(child):
    exercise = child.screen.question.exercise
    if exercise.choices:
        child.tap("answer", exercise.answer)
    else:
        child.tap("enter", value=exercise.answer)
    child.tap("go_on")


@pytest.mark.parametrize("skill", ["", *SKILLS])
def test_a_round_ends_and_another_begins(skill):
    child = visit(lang="en")
    child.tap("start", skill)
    for _ in range(LENGTH):
        solve(child)
    assert f"You solved {LENGTH} exercises" in child.text
    recent = Learners(child.screen.device).record().recent
    assert [attempt.skill for attempt in recent] == [skill or "friends"] * LENGTH
    child.tap("start")
    child.tap("leave")
    assert len(child.offers("start")) == len(SKILLS) + 1


def test_a_child_who_knows_the_facts_earns_the_star():
    child = visit(skill="making_ten")
    for _ in range(3):
        for _ in range(LENGTH):
            solve(child)
        end = child.text
        child.tap("start")
    assert "¡Lo dominas!" in end


def test_facts_from_games_come_first_and_say_so():
    child = visit()
    for line in ((3, 5, 2), (9, 8, 3), (1, 2, 7)):
        Learners(child.screen.device).note(attempt_from_missed_line(line, 0))
    child.session.refresh()
    assert "3 ejercicios de tus partidas" in child.text
    child.tap("start", "")
    for fact in ("tile:10,3,5", "tile:20,9,8", "tile:10,1,2"):
        assert child.screen.question.exercise.fact == fact and "tus partidas" in child.text
        solve(child)
    assert "tus partidas" not in child.text


def test_a_reload_comes_back_to_the_question():
    stored = {"round.guest": ROUND_1}
    visit(stored).tap("enter", value="4")
    child = visit(stored)
    assert child.screen.question.exercise.fact == "friend:7"
    child.tap("enter", value="3")
    assert Learners(child.screen.device).record().mastery("friends").earned == 0
    child = visit(stored)
    assert child.screen.round.solved == 3 and child.screen.question.exercise.fact != "friend:7"


@pytest.mark.parametrize(
    ("good", "bad"),
    [("friends", "x"), (": 3", ": 9"), (": 2", ": -1"), (": 5", ": []")],
)
def test_a_damaged_round_gives_the_menu(good, bad):
    assert visit({"round.guest": ROUND_1.replace(good, bad)}).find("skill-menu")


def test_a_round_goes_on_past_a_fact_that_is_not_known():
    child = visit({"round.guest": ROUND_1.replace("friend:7", "future:7")})
    assert child.screen.round.solved == 2 and child.screen.question


def test_each_child_has_a_round_and_a_record():
    child = visit()
    become(child, "Ana")
    child.tap("start", "friends")
    solve(child)
    waiting = child.screen.question.exercise
    become(child, "Beto")
    assert child.find("skill-menu") and not Learners(child.screen.device).record().recent
    become(child, "ana")
    assert (child.screen.round.solved, child.screen.question.exercise) == (1, waiting)


@pytest.mark.parametrize("skill", ["algebra", "", 3, ["friends"], 10**5000], ids=range(5))
def test_an_unknown_skill_is_refused(skill):
    with pytest.raises(TachosError, match=r"skill.*friends"):
        practice(skill)


@pytest.mark.parametrize("page", [practice, progress])
@pytest.mark.parametrize("lang", ["fr", None, []])
def test_an_unknown_language_is_refused(page, lang):
    with pytest.raises(TachosError, match="es, en"):
        page(lang=lang)


def test_a_new_skill_opens_with_a_bare_question():
    child = visit(skill="making_ten")
    assert not child.find("help")
    solve(child)
    assert [attempt.alone for attempt in Learners(child.screen.device).record().recent] == [True]


@pytest.mark.parametrize("skill", ["friends", "ahead"])
def test_a_round_does_not_ask_again_what_was_answered_rightly(skill):
    for seed in range(40):
        going, record = Round(skill, seed), Record()
        for _ in range(LENGTH):
            going = going.asking(record)
            record.add(going.exercise.attempt(going.exercise.answer, 0))
            going = Round.loads(going.dumps()).answered()
        assert len({attempt.fact for attempt in record.recent}) == LENGTH


def test_a_second_tab_follows_the_round():
    first = visit()
    first.tap("start", "making_ten")
    second = visit(first.stored)
    solve(first)
    second.session.receive({"type": "stored", "stored": dict(first.stored)})
    assert second.screen.round == first.screen.round


def test_an_answer_on_its_way_is_not_given_to_the_next_child():
    first = visit(skill="making_ten")
    second, revision = visit(first.stored, "making_ten"), first.session.revision
    become(second, "Beto")
    first.session.receive({"type": "stored", "stored": dict(first.stored)})
    late = {"type": "tap", "action": "enter", "target": "", "value": "7", "revision": revision}
    first.session.receive(late)
    assert first.sent[-1] == {"type": "dropped"}
