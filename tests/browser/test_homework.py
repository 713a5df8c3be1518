"""From a picture of a printed slip, through the work at home, and back into the class."""

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

from tests.support.access import layout_faults, violations
from tests.support.browser import open_page
from tests.support.classes import SAMPLE_NAMES, class_server
from tests.support.taps import PHONE, control, tap, wait_for_scene


def scanned(pdf):
    """The links on the first page, in reading order, from a picture as coarse as a fax."""
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=150 / 72).to_pil()
    codes = zxingcpp.read_barcodes(picture)
    codes.sort(key=lambda code: (code.position.top_left.y // 100, code.position.top_left.x))
    return [code.text for code in codes]


def test_a_printed_slip_is_scanned_done_and_taken_in(new_page, pages, tmp_path):
    with class_server(tmp_path / "class") as room:
        teacher = room.make_class().tap("open_tab", "work").tap("choose_kind", "sums")
        teacher.tap("type_sums", value="8 + 5\n9 + 4").tap("set_work").tap("send_home")
        links = scanned(teacher.tap("set_site", value="school.example/t").download("print_slips"))
        assert len(set(links)) == len(SAMPLE_NAMES)
        tablet, files = new_page(viewport=PHONE), []
        for link in (links[1], links[2], links[1]):
            address, _, fragment = link.partition("#")
            assert address == "https://school.example/t/en/homework.html"
            tablet.goto("about:blank")
            open_page(tablet, pages, f"en/lessons/homework.ipynb#{fragment}")
            for digit in "13":
                tap(tablet, "press", digit)
            tap(tablet, "check")
            tap(tablet, "hand_in")
            with tablet.expect_download() as saving:
                tap(tablet, "save_work")
            files.append(tmp_path / saving.value.suggested_filename)
            saving.value.save_as(files[-1])
        assert layout_faults(tablet) == violations(tablet) == []

        laptop = new_page()
        laptop.goto(room.login + "&lang=en")
        wait_for_scene(laptop)
        tap(laptop, "open_tab", "work")
        control(laptop, "take_files").set_input_files([*files, files[0]])
        expect(laptop.locator(".notice")).to_contain_text(
            ["Beto Ejemplo", "Cleo Prueba", "1 new answer. Finished.", "Nothing new"]
        )
        expect(laptop.locator("main")).to_contain_text("1 of 5 has finished.")
        assert violations(laptop) == []
        laptop.close()
