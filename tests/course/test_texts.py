"""Every number that the course states is a placeholder, a rule of the games, or checked here."""

import re
from pathlib import Path

import nbformat
import pytest

from tachos_edu import Tachos, TachosRivales, solve
from tachos_edu.core.arithmetic import zero_sum
from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.activities.activity import steps_on
from tachos_edu.course.activities.gathering import triples
from tachos_edu.course.activities.hosted import Explain, WholeGame
from tachos_edu.i18n import Words, catalogue
from tachos_edu.lessons.ahead import steps as ahead
from tachos_edu.lessons.ahead.tree import GameTree
from tachos_edu.match import Match, Seat
from tachos_edu.screens.screen import Device
from tests.support.relations import CHAIN, is_true, sentences

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
CHILD_AREAS = ["lesson", *(lesson.id for lesson in LESSONS.values())]
# The ends of the row of digits, and the totals of the games.
OF_THE_RULES = {"0", "1", "9", "10", "20"}
languages = pytest.mark.parametrize("lang", ["es", "en"])


def texts(lang, *areas):
    for area in areas:
        for key, entry in catalogue(lang, area).items():
            yield from (
                (key, text) for text in ([entry] if isinstance(entry, str) else entry.values())
            )


def unchecked_numbers(text):
    chains = CHAIN.findall(text)
    assert [chain for chain in chains if not is_true(chain)] == []
    checked = set(re.findall(r"\d+", " ".join(chains)))
    return set(re.findall(r"\d+", text)) - checked - OF_THE_RULES


def activity(number, key):
    return LESSONS[number].steps[key]


def test_the_judge_of_relations_can_say_no():
    assert is_true("7 − 3 + 2 = 6 < 7")
    assert is_true("9 + 10 = 19 → 10 → 1")
    assert not any(map(is_true, ["7 + 3 = 10 + 4", "5 < 5", "19 → 2", "2 = 2 > 3"]))


@languages
def test_a_child_gets_two_short_sentences_at_most(lang):
    for key, text in texts(lang, *CHILD_AREAS):
        if not re.search(r"\.answer$|\.(guide|print)\.", key):
            assert len(sentences(text)) <= 2, key
            assert max(len(sentence.split()) for sentence in sentences(text)) <= 16, key


@languages
def test_no_number_in_a_text_is_unchecked(lang):
    for key, text in texts(lang, *CHILD_AREAS, "teacher"):
        # The number of a Spanish decree.
        if key != "teacher.curriculum.spain" and ".print." not in key:
            assert not unchecked_numbers(text), key


@languages
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.id)
def test_the_note_under_a_lesson(lesson, lang):
    cells = nbformat.read(NOTEBOOKS / lang / f"lessons/{lesson.page}.ipynb", as_version=4).cells
    masthead, widget, note, example = (cell.source for cell in cells)
    title = Words(lang)(lesson.title)
    assert " ".join(title.split()) in " ".join(masthead.split())
    assert f'lesson({lesson.number}, lang="{lang}")' in widget
    assert not unchecked_numbers(re.sub(r"\(\S+\.ipynb\)", "", note))
    assert "steps(explain" in example


@languages
def test_no_sign_of_a_title_can_end_up_alone_on_a_line(lang):
    for lesson in LESSONS.values():
        title = Words(lang)(lesson.title)
        assert not set(title.split(" ")) & set("+−="), title


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.id)
def test_no_card_of_an_explanation_is_a_bare_sentence(lesson):
    explain = activity(lesson.number, "explain")
    assert isinstance(explain, Explain)
    cards = [card for step in explain.steps() for card in step.flat()]
    assert [card.why.key for card in cards if not (card.formula or card.picture)] == []


def test_the_pattern_of_scores_shows_them_drop():
    assert activity(6, "pattern").shown[0].heights == (7, 8, 9, 1, 2, 3)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=lambda lesson: lesson.id)
def test_a_reply_has_no_two_formulas_to_run_together(lesson):
    for step in steps_on(Device(), lesson).values():
        assert sum(isinstance(seen, str) for seen in getattr(step, "seen", ())) <= 1


@pytest.mark.parametrize("number", [2, 5])
def test_a_pattern_s_figures_do_not_state_the_relation_asked_for(number):
    formulas = [shown for shown in activity(number, "pattern").shown if isinstance(shown, str)]
    assert not set("".join(formulas)) & set("=≤")


def test_the_counts_of_lines():
    fours = LESSONS[3].guide_facts["quadruples"]
    assert (len(triples(10)), len(triples(20)), fours) == (13, 8, 41)


def test_the_first_deal_holds_the_line_that_lesson_1_asks_for():
    game = activity(1, "game")
    assert isinstance(game, WholeGame)
    state = Match("hacer", [Seat(0), Seat(1)], game.options, seed=game.seed).state
    assert state.play("R0 R4 R6").scores[0] == state.scores[0] - 3


def test_only_the_1_can_never_be_eliminated():
    safe = set(range(1, 10)) - {move.theirs for move in TachosRivales().legal_moves()}
    assert safe == {activity(5, "surprise").right}


@pytest.mark.parametrize(("number", "winners"), [(6, (0,)), (7, (0, 1))])
def test_who_wins_the_opening_question(number, winners):
    assert activity(number, "surprise").shown[0].winners == winners


def test_19_is_the_least_total_that_takes_two_rounds():
    assert next(n for n in range(100) if sum(divmod(n, 10)) > 9) == activity(6, "explore2").number


def test_the_zeros_that_can_and_cannot_be_made():
    assert zero_sum(activity(8, "surprise").facts["digits"])
    odd, even = activity(9, "explore"), activity(9, "explore2")
    assert (odd.gaps(), even.gaps()) == ((1, 3, 5, 7), (2, 4, 6, 8))
    assert activity(9, "surprise").facts["digits"] == odd.digits
    assert activity(9, "pattern").facts["digits"] == even.digits
    assert activity(9, "mistake").facts["total"] % 2


def test_the_solver_agrees_with_lesson_10():
    values = {str(move): value for move, value in solve(ahead.TRAP).move_values.items()}
    assert values == {"4+5>2": -1, ahead.SAFE: 1, ahead.GREEDY: -1}
    assert solve(Tachos()).value == 1
    trees = [step for step in ahead.STEPS.values() if isinstance(step, GameTree)]
    assert len(trees) == 3
    for tree in trees:
        winning = [m.taken for m, value in solve(tree.state).move_values.items() if value == 1]
        assert len(winning) == 1 if tree.claim is None else tree.claim not in winning
        for move in tree.state.legal_moves():
            after = tree.state.play(move)
            assert all(after.play(reply).is_over for reply in after.legal_moves())
