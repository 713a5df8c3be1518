import re
import subprocess
import sys
from collections import Counter
from io import BytesIO
from itertools import combinations, pairwise
from unittest.mock import Mock

import pytest
from pypdf import PdfReader
from reportlab.pdfbase.ttfonts import TTFont

from tachos_edu import TachosError
from tachos_edu.i18n import catalogue, translate
from tachos_edu.print import KINDS, PRINTABLES, make_pdf
from tachos_edu.print.figures import grid, space
from tachos_edu.print.pen import Pen
from tests.print.reading import pages, pdf, words

LESSONS = [f"lesson-{number}" for number in range(1, 11)]


def test_the_kinds():
    assert list(KINDS) == ["tachos", "cero", "rivales", "tiles", *LESSONS]


def test_listing_the_kinds_loads_nothing_heavy():
    code = (
        "import sys, tachos_edu.cli.print_command;"
        "sys.exit(bool({'reportlab', 'sympy', 'tachos_edu.practice'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("lang", "paper", "size"),
    [
        ("es", "a4", (595, 842)),
        ("es", "letter", (612, 792)),
        ("en", "a4", (595, 842)),
        ("en", "letter", (612, 792)),
    ],
)
def test_nothing_leaves_the_page_or_is_overprinted(kind, lang, paper, size):
    for page in pages(kind, lang=lang, paper=paper, answers=paper == "letter"):
        assert (round(page.width), round(page.height)) == size
        assert page.words[0].text == translate(PRINTABLES[kind].title(), lang)
        corners = [(x, word.y) for word in page.words for x in (word.left, word.right)]
        for x, y in corners + page.points:
            assert 30 < x < page.width - 30 and 30 < y < page.height - 30
        assert not any(re.search("[0-9] [+−=]$|^[+−=] [0-9]", word.text) for word in page.words)
        for a, b in combinations(page.words, 2):
            level = abs(a.y - b.y) < 0.4 * (a.size + b.size)
            assert not (level and a.left < b.right and b.left < a.right), (a, b)


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_font_has_every_letter(lang):
    used = set(str([*catalogue(lang, "print").values(), "−"]))
    assert not used - set(map(chr, TTFont("Vera", "Vera.ttf").face.charToGlyph))


def test_accents_are_intact_and_fonts_embedded():
    reader = PdfReader(BytesIO(pdf("lesson-1")))
    text = " ".join(page.extract_text() for page in reader.pages)
    assert all(part in text for part in ("Lección 1", "¿Cuántos", "¡A jugar!", "número", "−"))
    for font in reader.pages[0]["/Resources"]["/Font"].values():
        assert "/FontFile2" in font["/FontDescriptor"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", LESSONS)
def test_a_seed_chooses_the_exercises(kind):
    assert make_pdf(kind, seed=1) == pdf(kind, seed=1)
    first, second = ([w.text for w in words(kind, seed=n) if w.size == 18] for n in (1, 2))
    assert first != second


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_other_seeds_fit_too(kind):
    for seed in (0, -1, 3, 10**18):
        assert make_pdf(kind, "es", seed, "letter").startswith(b"%PDF")


@pytest.mark.parametrize("kind", LESSONS)
def test_the_key_is_the_same_sheet_with_answers_added(kind):
    sheet, key = words(kind, seed=1), words(kind, seed=1, answers=True)

    def printed(all_words):
        return [w.text for w in all_words if w.size >= 18 and w.font != "VeraBI"]

    assert printed(sheet) == printed(key)
    # Only the worked example is answered on the child's sheet.
    first_task = next(n for n, w in enumerate(sheet) if (w.font, w.size) == ("VeraBd", 11))
    assert not any(w.font == "VeraBI" or w.marked for w in sheet[first_task:])
    assert sum(w.font == "VeraBI" for w in key) > 12


@pytest.mark.parametrize("seed", range(1, 13))
def test_the_example_of_tachos_writes_a_number_that_it_did_not_cross_out(seed):
    said = next(w.text for w in words("tachos", seed=seed) if w.text.startswith("Tachas"))
    a, b, total, taken = map(int, re.findall("[0-9]", said))
    assert taken <= total == a + b and taken not in (a, b)


def test_a_rule_parts_sums_that_would_run_together():
    def rules(width):
        canvas = Mock()
        grid([space(width, 30)] * 3, 3, 522).draw(Pen(canvas), 0, 0)
        return len(canvas.mock_calls)

    assert rules(160) > rules(100) == 0


def test_all_110_tiles_are_named_and_sixes_and_nines_underlined():
    found = Counter()
    for page in pages("tiles"):
        for digit, name in pairwise(page.words):
            if digit.size == 50:
                found[name.text, int(digit.text)] += 1
                under = [y for x, y in page.points if digit.left < x < digit.right]
                assert any(20 < digit.y - y < 30 for y in under) == (digit.text in "69")
    copies = {"rojo": 3, "azul": 3, "verde": 3, "negro": 2}
    assert found == {(name, digit): n for name, n in copies.items() for digit in range(10)}


@pytest.mark.parametrize(
    "how",
    [{"kind": "hacer"}, {"kind": None}, {"lang": "xx"}, {"paper": "a3"}]
    + [{"seed": seed} for seed in ("1", 1.0, True, 10**19)],
)
def test_bad_arguments_get_a_clear_error(how):
    with pytest.raises(TachosError) as caught:
        make_pdf(**{"kind": "tachos", **how})
    assert caught.value.reason.key == f"print.unknown.{next(iter(how))}"


@pytest.mark.parametrize("lang", ["es", "en"])
@pytest.mark.parametrize(
    ("kind", "option", "top"),
    [*(("tachos", "sheet", n) for n in range(6, 10)), *(("rivales", "top", n) for n in (3, 8))],
)
def test_a_variant_gives_each_player_the_numbers_up_to_its_top(kind, option, top, lang):
    _, back = PdfReader(BytesIO(make_pdf(kind, lang, paper="letter", **{option: top}))).pages
    numbers = " ".join(back.extract_text().split())
    own = " ".join(map(str, range(1, top + 1)))
    rows = re.findall(rf"0 0 {own}(?! \d)" if kind == "tachos" else rf" {own}(?! \d)", numbers)
    assert len(rows) == (4 if kind == "tachos" else 8)
