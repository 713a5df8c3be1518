"""A teacher's own lesson, built in a cell and done by a child."""

import io
import re
from dataclasses import dataclass
from pathlib import Path

import nbformat
import numpy
import pytest
import sympy
from pypdf import PdfReader

from tachos_edu import Game, Hacer10y20, Tachos, TachosError
from tachos_edu.course.progress import Progress
from tachos_edu.course.teacher import Guide
from tachos_edu.explain import explain_sum
from tachos_edu.practice.attempt import ASKED_IN_PLAY
from tachos_edu.screens.screen import Device
from tachos_edu.teaching import OwnLesson, Worksheet, explanation, position, question
from tachos_edu.widgets import curriculum, lesson, printables, teacher
from tests.support.lessons import Pupil
from tests.support.screens import Visitor

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
ENDING = Tachos.position([2, 6], [[3, 4, 7], [8]])
STEP = question("Add.", "6 + 6")


@dataclass(frozen=True)
class Race(Game):
    total: int = 6
    turn: int = 0

    def legal_moves(self):
        return [n for n in (1, 2) if self.total + n <= 10]

    def after(self, move):
        return Race(self.total + move, 1 - self.turn)

    @property
    def scores(self):
        return tuple(int(self.total == 10 and p != self.turn) for p in (0, 1))


def sample():
    steps = {
        "win": position(ENDING, {"es": "Gana.", "en": "Win <b>{now}</b>."}),
        "box": question("Fill it.", "7 + x = 13", hint="Go to 10.", mistakes={20: "You added."}),
        "kind": question("Is 14…?", "even", choices=["odd", "even"], why="Seven pairs."),
        "below": question("Take away.", "3 - 15"),
        "pick": question("Which?", "2 × 6", choices=[8, sympy.Integer(12)], show=ENDING),
        "why": explanation("Look.", ("A double.", "6 + 7 = 6 + 6 + 1"), "Or:", explain_sum(6, 7)),
        "race": position(Race(), "Make sure of the 10."),
    }
    return OwnLesson("friends", "Doubles", steps, Worksheet("Doubles", ("Add.", ["6 + 6"])))


def one(step):
    return Pupil(OwnLesson("one", "One", {"step": step}), "en")


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def test_a_child_does_it_to_the_end_and_its_progress_is_its_own():
    pupil = Pupil(sample(), "en")
    assert "Win <b>{now}</b>." in pupil.text and "Gana." in Pupil(sample(), "es").text
    for _ in sample().steps:
        assert not pupil.offers("go_on")
        pupil.finish_step()
        pupil.tap("go_on")
    assert "You finished! Doubles" in pupil.text
    assert not [node for node in pupil.session.tree.walk() if "data-page" in node.attributes]
    assert pupil.record.lesson("own:friends").finished
    assert not pupil.record.lesson("friends").begun
    # Six answers to its steps, and the sum that its board asked for.
    assert [attempt.right for attempt in pupil.record.recent] == [True] * 7
    assert [attempt.source for attempt in pupil.record.recent].count(ASKED_IN_PLAY) == 1
    assert Pupil(sample(), stored=pupil.stored).find("ending")
    assert not Visitor(Progress(Device()), pupil.stored).find("trouble")


def test_progress_survives_adding_and_reordering_steps():
    pupil = Pupil(OwnLesson("mine", "Mine", {"a": STEP, "b": STEP}))
    pupil.finish_step()
    pupil.tap("go_on")
    pupil = Pupil(OwnLesson("mine", "Mine", {"c": STEP, "b": STEP, "a": STEP}), stored=pupil.stored)
    assert pupil.lesson.at == 1
    pupil.finish_step()
    pupil.tap("go_on")
    assert pupil.offers("take_up") == ["0"]


def test_each_answer_gets_its_reply():
    pupil = one(sample().steps["box"])
    assert "7 + □ = 13" in pupil.text
    for given, reply in (("20", "You added."), ("5", "Not that one."), ("6", "7 + 6 = 13")):
        pupil.answer(given)
        assert reply in pupil.text
    assert [(a.answer, a.right) for a in pupil.record.recent] == [
        ("20", False),
        ("5", False),
        ("6", True),
    ]


def test_the_hints_end_with_the_answer():
    pupil = one(sample().steps["box"])
    for hint in ("Go to 10.", "The answer is 6."):
        pupil.tap("hint")
        assert hint in pupil.text
    pupil.finish_step()
    assert pupil.record.recent[-1].aided


@pytest.mark.parametrize(
    ("moves", "move", "right"),
    [(None, "3+4>2", True), (None, "3+4>6", False), (["3+4>6", "7 + 4 > 6"], "4+7>6", True)],
)
def test_a_position_takes_the_moves_given_or_the_solvers(moves, move, right):
    pupil = one(position(ENDING, "Move.", moves))
    pupil.make(pupil.lesson.activity.trial.board, move)
    assert pupil.lesson.activity.done == right


def test_the_teacher_sees_the_answers_and_prints_the_key():
    guide = Visitor(Guide(Device("en"), sample()))
    for answer in ("added 3 + 4, wrote 2", "7 + 6 = 13", "even. Seven pairs.", "3 − 15 = −12"):
        assert answer in guide.text
    guide.tap("switch_answers")
    guide.tap("download")
    ((name, key),) = guide.downloads.items()
    assert name == "answers-friends.pdf" and "6 + 6 = 12" in pages(key)[0]
    assert not Visitor(Guide(Device(), OwnLesson("a", "A", {"a": STEP}))).offers("download")


def test_a_worksheet_hides_the_answers_that_its_key_shows():
    x = sympy.Symbol("x")
    problems = ["2 × (30 + 4)", "? - 1000 = 234", sympy.Eq(x + 3, 50), ("Hens ~ legs", 88)]
    sheet = Worksheet({"es": "Hoja", "en": "Sheet"}, ("Fill each □.", problems))
    assert sheet.answers == [[68, 1234, 47, 88]]
    (blank,), (key,) = pages(sheet.pdf("en")), pages(sheet.pdf("en", answers=True))
    assert "Sheet" in blank and "Hens ~ legs" in blank and "variant" not in blank
    assert all(str(n) in key and str(n) not in blank for n in sheet.answers[0])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_long_worksheet_runs_on_to_more_pages(paper):
    tasks = [(f"Add {n}.", [f"{n} + {m}" for m in range(100, 125)]) for n in range(1, 6)]
    printed = pages(Worksheet("Long", *tasks).pdf("en", True, paper))
    assert len(printed) > 2 and " ".join(printed).count("=") == 125
    assert "5 + 124 = 129" in printed[-1]


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("state", lambda: position(Tachos.position([], [[1], [2]]), "Move.")),
        ("state", lambda: position("tachos", "Move.")),
        ("ask", lambda: position(ENDING, " ")),
        ("moves", lambda: position(ENDING, "Move.", ["1+2>9"])),
        ("moves", lambda: position(ENDING, "Move.", [])),
        ("moves", lambda: position(Race(7), "Every move loses.")),
        ("moves", lambda: position(Hacer10y20(seed=1), "No solver here.")),
        ("ask", lambda: question({"es": 3}, 1)),
        ("answer", lambda: question("?", 2.5)),
        ("answer", lambda: question("?", True)),
        ("answer", lambda: question("?", 10_000)),
        ("answer", lambda: question("?", "seven")),
        ("answer", lambda: question("?", "2 × □ = 7")),
        ("answer", lambda: question("?", "□ + □ = 8")),
        ("answer", lambda: question("?", "1 + 1 = 2")),
        ("answer", lambda: question("?", 3, choices=[1, 2])),
        ("answer", lambda: question("?", "no", choices=["a", "b"])),
        ("choices", lambda: question("?", 1, choices=[1, 1])),
        ("choices", lambda: question("?", 1, choices="12")),
        ("choices", lambda: question("?", 1, choices=[1, None])),
        ("mistakes", lambda: question("?", 1, mistakes={1: "It is right."})),
        ("mistakes", lambda: question("?", 1, mistakes=[2])),
        ("show", lambda: question("?", 1, show="1 + 1")),
        ("cards", lambda: explanation("Look.")),
        ("cards", lambda: explanation("Look.", ("False.", "8 + 2 = 10 + 3"))),
        ("cards", lambda: explanation("Look.", explain_sum)),
        ("title", lambda: Worksheet("x" * 61, ("Add.", ["1 + 1"]))),
        ("tasks", lambda: Worksheet("Sheet")),
        ("tasks", lambda: Worksheet("Sheet", ["1 + 1", "2 + 2"])),
        ("tasks", lambda: Worksheet("Sheet", ("Add.", ["1 +"]))),
        ("tasks", lambda: Worksheet("Sheet", ("Add.", ["1 + 1"] * 101))),
        ("id", lambda: OwnLesson("two words", "Title", {"a": STEP})),
        ("steps", lambda: OwnLesson("id", "Title", [STEP])),
        ("steps", lambda: OwnLesson("id", "Title", {"a": "1 + 1"})),
        ("steps", lambda: OwnLesson("id", "Title", {1: STEP})),
        ("worksheet", lambda: OwnLesson("id", "Title", {"a": STEP}, b"%PDF")),
        ("number", lambda: lesson(STEP)),
        ("number", lambda: teacher(0)),
        ("lang", lambda: lesson(1, "fr")),
        ("lang", lambda: teacher(lang=None)),
        ("lang", lambda: curriculum(3)),
        ("lang", lambda: printables(["es"])),
    ],
)
def test_bad_input_is_refused_by_name(name, call):
    with pytest.raises(TachosError) as refusal:
        call()
    assert re.search(f"“{name}”|for {name}:", refusal.value.text("en"))
    assert name in refusal.value.text("es")


@pytest.mark.parametrize(
    ("task", "reason"),
    [
        (("Add 🐔.", ["1 + 1"]), "no “🐔”"),
        (("x" * 200, ["1 + 1"]), "does not fit"),
        (("Add.", [" + ".join("1" * 40)]), "does not fit"),
    ],
)
def test_what_cannot_be_printed_is_refused_at_once(task, reason):
    with pytest.raises(TachosError, match=reason):
        Worksheet("Sheet", task)


@pytest.mark.parametrize("three", [sympy.Integer(3), numpy.int64(3)])
def test_any_kind_of_integer_will_do(three):
    assert repr(lesson(three)) == "<Lesson>" and repr(teacher(three)) == "<Guide>"
    assert Worksheet("Sheet", ("Count.", [("Legs?", three)])).answers == [[3]]
    pupil = one(question("How many?", three))
    pupil.answer("3")
    assert pupil.lesson.activity.done


def test_the_teachers_notebook_has_the_same_code_in_both_languages_and_keeps_the_key_private():
    es, en = (
        nbformat.read(NOTEBOOKS / lang / "teachers/own-lesson.ipynb", 4).cells
        for lang in ("es", "en")
    )
    code = [cell for cell in en if cell.cell_type == "code"]
    assert [
        c.source.replace('lang = "es"', 'lang = "en"') for c in es if c.cell_type == "code"
    ] == [cell.source for cell in code]
    assert [cell.metadata for cell in es] == [cell.metadata for cell in en]
    assert [c.metadata.tags for c in code if "teacher(" in c.source] == [["lab-only"]]
    names = {}
    exec("\n".join(cell.source for cell in code), names)
    pupil = Pupil(names["mine"])
    for _ in names["mine"].steps:
        pupil.finish_step()
        pupil.tap("go_on")
    assert pupil.find("ending") and names["sheet"].answers[1] == [9, 15, 6, 10]
