from datetime import date
from io import BytesIO

import pytest
from pypdf import PdfReader

from tachos_edu.course.progress import Progress
from tachos_edu.i18n import Words
from tachos_edu.practice import SKILLS, Record, exercise_for
from tachos_edu.practice.family import FamilyReport
from tachos_edu.practice.growth import Week, week_number
from tachos_edu.print.family import family_pdf
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor

TODAY = date(2026, 6, 1)


def texts(pdf):
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_fullest_page_of_each_skill_fits_the_shorter_paper(lang):
    weeks = [Week(week_number(TODAY) - ago, 1000, 999) for ago in range(30)]
    record = Record()
    for fact in ("total:9,9,9,9,9,9,9,9", "split:8,5", "leftover:44"):
        record.add(exercise_for(fact).attempt(99, 0))
    reports = [
        FamilyReport(
            "W" * 80, TODAY, record, dict.fromkeys(SKILLS, "known") | {s: "learning"}, weeks, rule
        )
        for s, rule in zip(SKILLS, ("class", "alone") * 5, strict=True)
    ]
    pages = texts(family_pdf(reports, t := Words(lang), "letter"))
    for page, skill in zip(pages, SKILLS.values(), strict=True):
        assert t("family.home", skill=skill.name) in page


def test_a_child_alone_gets_the_page_from_progress():
    learners = Learners(device := Device("en", now=lambda: 1.78e9))
    learners.add("Beto")
    learners.add("Ana")
    for have in range(10):
        learners.note(exercise_for(f"friend:{have}").attempt(10 - have, 1.78e9))
    learners.note(exercise_for("add:8,5").attempt(12, 1.78e9))
    (parent := Visitor(Progress(device))).tap("print_page")
    (page,) = texts(parent.downloads["family-page-Ana.pdf"])
    words = " ".join(page.split())
    for said in ("7 + 3 Does it well", "8 + 5 Has just begun", "10 of 11", "at home: Making ten"):
        assert said in words
    assert "Beto" not in words
