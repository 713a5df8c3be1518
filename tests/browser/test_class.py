"""A teacher, a projector and two tablets, in a real browser."""

import io
from string import ascii_lowercase

import zxingcpp
from openpyxl import load_workbook
from PIL import Image
from playwright.sync_api import expect

from tests.support.access import violations
from tests.support.classes import class_server, copy_of_match, route
from tests.support.taps import PHONE, TABLET, control, do_sums, settle, tap, wait_for_scene

MARKUP = "<b>Beto</b> <img src=x>"


def check(page):
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def by_keyboard(page, target):
    """Reaches a control with Tab alone, and presses it."""
    element = target.element_handle()
    for _ in range(60):
        if element.evaluate("(element) => element === document.activeElement"):
            page.keyboard.press("Enter")
            settle(page)
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}.")


def hand(page):
    return "".join(filter(str.isdigit, page.locator(".hand").text_content()))


def test_a_class_plays_hacer_through_a_reload_and_a_restart(new_page, problems, tmp_path):
    teacher = new_page(painted=True)
    ana, beto = new_page(), new_page(viewport=PHONE, has_touch=True)

    def make_moves(count):
        for _ in range(count):
            turn = match.state.turn
            move = min(match.state.legal_moves(), key=lambda move: len(str(move)))
            expect(control((ana, beto)[turn], "hint")).to_be_visible()
            for spot in route(match, move):
                if not match.moves:
                    by_keyboard(ana, control(ana, "touch", spot))
                else:
                    tap((ana, beto)[turn], "touch", spot, ("click", "tap")[turn])
                do_sums((ana, beto)[turn])
            match.play(move)
        for page, tiles in zip((ana, beto), match.state.hands, strict=True):
            expect(page.locator(".hand .piece")).to_have_count(len(tiles))
            assert hand(page) == "".join(str(tile.digit) for tile in tiles)

    with class_server(tmp_path) as room:
        teacher.goto(room.login)
        assert teacher.url == f"{room.url}/teacher"
        teacher.locator("textarea").fill("Ana Muestra\nBeto Ejemplo")
        teacher.get_by_role("button", name="Ver cómo queda").click()
        expect(control(teacher, "keep_list")).to_have_text("Guardar 2 estudiantes")
        check(teacher)
        by_keyboard(teacher, control(teacher, "keep_list"))
        with teacher.context.expect_page() as opened:
            teacher.get_by_role("link", name="Mostrar en el proyector").click()
        projector = opened.value
        code = projector.locator(".class-digits").inner_text()
        check(projector)
        tap(teacher, "open_tab", "records")
        name = control(teacher, "rename", 2)
        name.fill("")
        name.blur()
        expect(name).to_have_value("Beto Ejemplo")
        name.fill(MARKUP)
        tap(teacher, "open_tab", "work")
        due = control(teacher, "type_due")
        due.focus()
        # The day and the month are alike, so the browser's order of them does not matter.
        for key in "11112999":
            teacher.keyboard.press(key)
            settle(teacher)
        expect(due).to_have_value("2999-11-11")
        tap(teacher, "open_tab", "send")
        teacher.reload()
        expect(control(teacher, "open_tab", "send")).to_have_attribute("aria-pressed", "true")

        ana.goto(room.url)
        wait_for_scene(ana)
        check(ana)
        by_keyboard(ana, ana.locator("input"))
        ana.keyboard.type(code)
        ana.keyboard.press("Enter")
        expect(control(ana, "claim", 2)).to_contain_text(MARKUP)
        check(ana)
        by_keyboard(ana, control(ana, "claim", 1))
        (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(projector.screenshot())))
        assert scanned.text == f"{room.url}/?code={code}"
        beto.goto(scanned.text)
        beto.get_by_role("link", name="English").tap()
        expect(beto.locator(".prompt")).to_contain_text("Tap your name")
        tap(beto, "claim", 2, "tap")
        expect(beto).to_have_url(f"{room.url}/")
        check(beto)

        tap(teacher, "choose_subject", "hacer")
        check(teacher)
        tap(teacher, "send")
        match = copy_of_match(room.teacher().stored(), "Ana Muestra")
        by_keyboard(ana, control(ana, "seen"))
        tap(beto, "seen", how="tap")
        make_moves(2)
        beto.reload()
        wait_for_scene(beto)
        expect(beto.locator("html")).to_have_attribute("lang", "en")
        check(ana)
        expect(control(teacher, "watch_pupil", 2)).to_contain_text(MARKUP)
        check(teacher)
        assert teacher.locator("img").count() == ana.locator("img").count() == 0
        problems.allow("WebSocket connection to")
        room.server.process.kill()
        expect(ana.locator(".banner")).to_contain_text("Se cortó la conexión")

    with class_server(tmp_path, port=room.port):
        for page in (ana, beto, teacher):
            expect(page.locator(".banner")).to_be_empty()
        make_moves(2)
        by_keyboard(teacher, control(teacher, "pause"))
        expect(ana.locator(".prompt")).to_contain_text("Mira a tu profe")
        for tab, action in (("groups", "set_view"), ("work", "set_work"), ("records", "free_name")):
            by_keyboard(teacher, control(teacher, "open_tab", tab))
            by_keyboard(teacher, control(teacher, action))
            check(teacher)
        by_keyboard(teacher, control(teacher, "open_tab", "results"))
        with teacher.expect_download() as download:
            by_keyboard(teacher, control(teacher, "export", "summary"))
        with download.value.path().open("rb") as file:
            assert load_workbook(file).active["A3"].value == MARKUP
        check(teacher)
        tap(teacher, "open_tab", "records")
        with teacher.expect_download() as download:
            tap(teacher, "save_backup")
        teacher.locator("[data-upload]").set_input_files(download.value.path())
        expect(control(teacher, "replace_all")).to_be_visible()
        with teacher.expect_download() as download:
            tap(teacher, "replace_all")
        assert download.value.suggested_filename.startswith("tachos-antes-de-restaurar")


def test_the_teachers_forms_keep_still_and_keep_their_own_drafts(new_page, tmp_path):
    with class_server(tmp_path) as room:
        room.make_class()
        teacher = new_page(viewport=TABLET)
        teacher.goto(room.login)
        wait_for_scene(teacher)
        tab, pause = (control(teacher, action).bounding_box() for action in ("open_tab", "pause"))
        assert pause["y"] < tab["y"] + tab["height"]

        def open_list():
            tap(teacher, "open_tab", "records")
            tap(teacher, "read_list")
            return teacher.locator("textarea")

        open_list().fill("Fe Muestra")
        tap(teacher, "open_tab", "work")
        tap(teacher, "choose_kind", "sums")
        sums, button = control(teacher, "type_sums"), control(teacher, "set_work")
        expect(sums).to_have_value("")
        sums.fill("8 +\n" * 5)
        tap(teacher, "set_work")
        # The press leaves the field, and so the preview changes before the release.
        sums.fill("8 + 5")
        teacher.evaluate("scrollTo(0, document.body.scrollHeight)")
        teacher.keyboard.press("Shift")
        button.hover()
        teacher.mouse.down()
        expect(teacher.locator(".class-sums")).to_contain_text("13")
        teacher.mouse.up()
        expect(control(teacher, "send_home")).to_be_visible()
        expect(open_list()).to_have_value("Fe Muestra")
        teacher.close()


def test_the_grid_keeps_its_heads_in_sight_and_its_place_after_a_cell(new_page, tmp_path):
    with class_server(tmp_path) as room:
        own = room.make_class([f"Ana Muestra{letter}" for letter in ascii_lowercase])
        room.join(own.code, "Muestraz").tap("go", "placement").tap("begin").tap("answer")
        teacher = new_page(viewport=TABLET)
        teacher.goto(room.login)
        wait_for_scene(teacher)
        tap(teacher, "open_tab", "knows")
        control(teacher, "open_cell").scroll_into_view_if_needed()
        expect(teacher.locator("thead th").first).to_be_in_viewport()
        tap(teacher, "open_cell")
        tap(teacher, "close_cell")
        expect(control(teacher, "open_cell")).to_be_in_viewport()
        teacher.close()
