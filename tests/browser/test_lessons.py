"""Every lesson to its end. A pupil with no browser finds the taps, and the page repeats them."""

from functools import cache

import pytest
from playwright.sync_api import expect

from tachos_edu.core.syllabus import LESSONS
from tachos_edu.course.activities.activity import steps_on
from tachos_edu.course.activities.choosing import Choose
from tachos_edu.course.activities.hosted import FindMove
from tachos_edu.screens.screen import Device
from tests.support.access import layout_faults, violations
from tests.support.browser import open_page, wait_until_drawn
from tests.support.lessons import Pupil
from tests.support.taps import PHONE, TABLET, tap, wait_for_scene

BY_KEYBOARD = 8
BOTTOM = "document.querySelector('.lesson').getBoundingClientRect().bottom + scrollY"


# There are a thousand taps, and each of Playwright's own costs several times as much.
CLICK_EACH = """async (taps) => {
  const root = document.querySelector(".tachos");
  for (const [action, target] of taps) {
    const found = root.querySelector(`.lesson [data-action=${action}][data-target="${target}"]`);
    if (!found) throw Error(`${action} ${target} is not on the page`);
    found.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = found.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!found.contains(hit)) throw Error(`${action} ${target} is under ${hit?.outerHTML}`);
    // A key in between, or two quick taps would be taken for a double tap.
    dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
    found.click();
    while ("busy" in root.dataset) await new Promise((resolve) => setTimeout(resolve, 4));
  }
}"""


def _kind(activity):
    return activity.state.slug if isinstance(activity, FindMove) else type(activity)


@cache
def audited_at():
    """Each kind of step is audited in the first lesson that has it."""
    return {
        _kind(task): (lesson.number, task.context.step)
        for lesson in reversed(LESSONS.values())
        for task in reversed(steps_on(Device(), lesson).values())
    }


def by_keyboard(page, taps):
    for action, target in taps:
        tap(page, action, target, "keyboard")


def by_pointer(page, taps):
    page.evaluate(CLICK_EACH, [list(each) for each in taps])


def repeat(page, pupil, how):
    how(page, pupil.taps)
    pupil.taps.clear()


def audit(page):
    assert violations(page, ".lesson") == []
    page.set_viewport_size(PHONE)
    assert layout_faults(page) == []
    page.set_viewport_size(TABLET)


@pytest.mark.parametrize("number", list(LESSONS))
def test_a_lesson_to_its_end_with_a_wrong_answer(page, pages, number):
    lang, how = ("es", "en")[number % 3 == 0], by_keyboard if number == BY_KEYBOARD else by_pointer
    pupil = Pupil(number, lang)
    open_page(page, pages, f"{lang}/lesson-{number}.ipynb")
    wait_for_scene(page)
    lesson = page.locator(".lesson")
    for step, task in enumerate(pupil.lesson.steps):
        expect(lesson).to_have_attribute("data-step", str(step))
        if type(task) is Choose and task.part == "pattern":
            pupil.tap("choose", next(o for o in task.options if o != task.right))
            repeat(page, pupil, how)
            expect(lesson.locator(".reply.think p")).to_have_text(
                pupil.find("reply")[0].children[1].text
            )
            assert page.evaluate(BOTTOM) <= TABLET["height"]
        audited = audited_at()[_kind(task)] == (number, task.context.step)
        if audited and task.part != "surprise":
            pupil.act()
            repeat(page, pupil, how)
        if audited:
            audit(page)
        pupil.finish_step()
        repeat(page, pupil, how)
        assert page.evaluate(BOTTOM) <= TABLET["height"], task.context.step
        if task.part == "game":
            expect(lesson.locator(".btn.move").first).to_be_visible()
        pupil.tap("go_on")
        repeat(page, pupil, how)
    onward = f"lesson-{number + 1}" if number < len(LESSONS) else "puzzles"
    expect(lesson.locator(".ending a.primary")).to_have_attribute("data-page", onward)
    if number == 1:
        audit(page)


def test_the_teachers_pages_link_fit_and_print(page, pages):
    open_page(page, pages, "es/teacher.ipynb")
    for link, shown in (("curriculum", "curriculum"), ("teacher-4", "answers")):
        page.locator(f"a[data-page={link}]").click()
        expect(page.locator(f"table.{shown}")).to_be_visible(timeout=90_000)
        assert violations(page, ".guide") == []
        page.set_viewport_size(PHONE)
        assert layout_faults(page) == []
        page.set_viewport_size(TABLET)
    page.emulate_media(media="print")
    expect(page.locator(".guide .ways")).to_be_hidden()
    expect(page.locator("table.answers thead")).to_be_visible()


def test_a_teacher_jumps_to_the_game_and_a_reload_keeps_it(page, pages):
    pupil = Pupil(6)
    open_page(page, pages, "es/lesson-6.ipynb")
    wait_for_scene(page)
    tap(page, "toggle_who")
    audit(page)
    assert page.locator(".who-chooser input").bounding_box()["width"] > 150
    tap(page, "toggle_who")
    tap(page, "list_steps")
    audit(page)
    pupil.go_to("game")
    pupil.finish_step()
    for action, target in pupil.taps[1:]:
        tap(page, action, target)
    moves = page.locator(".lesson .btn.move")
    expect(moves).to_have_count(2)
    played = moves.all_inner_texts()
    page.reload()
    wait_until_drawn(page)
    expect(moves).to_have_count(2)
    assert moves.all_inner_texts() == played


def test_a_corrected_variant_downloads_at_the_first_tap(page, pages):
    open_page(page, pages, "en/teacher-3.ipynb")
    wait_for_scene(page)
    tap(page, "show_sheets")
    variant = page.locator(".variant input")
    variant.fill("x")
    variant.blur()
    expect(page.locator(".order .think")).to_be_visible()
    variant.fill("7")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click(delay=300)
    assert download.value.suggested_filename == "sheet-lesson-3-7.pdf"
    assert violations(page, ".guide") == []
