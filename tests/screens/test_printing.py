import sys

import pytest

from tachos_edu.print import KINDS, make_pdf
from tachos_edu.screens.printing import Printing
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor


def test_the_download_is_the_sheet_that_was_chosen():
    teacher = Visitor(Printing(Device("en")))
    assert sorted(teacher.offers("choose_kind")) == sorted(KINDS)
    teacher.tap("choose_kind", "lesson-3")
    teacher.tap("choose_paper", "letter")
    teacher.tap("type_variant", value=" 07 ")
    teacher.tap("other_exercises")
    teacher.tap("download")
    teacher.tap("switch_answers")
    teacher.tap("download")
    assert teacher.downloads == {
        "sheet-lesson-3-8.pdf": make_pdf("lesson-3", "en", 8, "letter"),
        "answers-lesson-3-8.pdf": make_pdf("lesson-3", "en", 8, "letter", answers=True),
    }


@pytest.mark.parametrize("text", ["", "uno", "1.5", "²", "--1", "9" * 19, "9" * 9999])
def test_a_bad_variant_is_explained(text):
    teacher = Visitor(Printing(Device("es")))
    teacher.tap("type_variant", value=text)
    teacher.tap("download")
    assert "número entero" in teacher.text and not teacher.downloads
    teacher.tap("other_exercises")
    teacher.tap("download")
    assert list(teacher.downloads) == ["hoja-tachos-1.pdf"]


def test_what_has_no_key_is_never_named_as_one():
    teacher = Visitor(Printing(Device("en")))
    teacher.tap("choose_kind", "lesson-3")
    teacher.tap("switch_answers")
    teacher.tap("choose_kind", "tiles")
    teacher.tap("download")
    assert list(teacher.downloads) == ["sheet-tiles-1.pdf"] and not teacher.offers("switch_answers")


def test_a_games_option_goes_to_its_sheet_alone():
    teacher = Visitor(Printing(Device("en")))
    teacher.tap("choose_kind", "rivales")
    teacher.tap("set_option", "top,5")
    teacher.tap("download")
    teacher.tap("choose_kind", "tachos")
    teacher.tap("download")
    assert teacher.downloads == {
        "sheet-rivales-top5-1.pdf": make_pdf("rivales", "en", top=5),
        "sheet-tachos-1.pdf": make_pdf("tachos", "en"),
    }


def test_without_reportlab_the_page_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "reportlab", None)
    teacher = Visitor(Printing(Device("en")))
    assert "cannot make PDF" in teacher.text and not teacher.session.offered
