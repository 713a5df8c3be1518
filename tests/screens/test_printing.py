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
    assert "número entero" in teacher.text and not teacher.offers("download")
    teacher.tap("other_exercises")
    assert teacher.offers("download")


def test_without_reportlab_the_page_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "reportlab", None)
    teacher = Visitor(Printing(Device("en")))
    assert "cannot make PDF" in teacher.text and not teacher.session.offered
