import pytest

from tachos_edu.i18n import Words
from tachos_edu.render.formula import formula, spoken, tokens

ES, EN = Words("es"), Words("en")


@pytest.mark.parametrize(
    ("text", "spanish", "english"),
    [
        ("7 + 3 = 10", "siete más tres es igual a diez", "seven plus three equals ten"),
        ("16-□=0", "dieciséis menos cuánto es igual a cero", "sixteen minus what equals zero"),
        (
            "21 < 99",
            "veintiuno es menor que noventa y nueve",
            "twenty-one is less than ninety-nine",
        ),
        ("100 -> 1", "100 se convierte en uno", "100 becomes one"),
    ],
)
def test_a_formula_is_spoken(text, spanish, english):
    assert spoken(tokens(text), ES) == spanish
    node = formula(tokens(text), EN)
    assert node.attributes["aria-label"] == node.attributes["data-say"] == english


@pytest.mark.parametrize("t", [ES, EN])
def test_every_number_and_sign_has_words_of_its_own(t):
    symbols = [*range(100), *"+−×=≠<>≤≥→()□"]
    said = {spoken([symbol], t) for symbol in symbols}
    assert len(said) == len(symbols)
    assert all(words.replace(" ", "").replace("-", "").isalpha() for words in said)


def test_a_negative_number_has_a_real_minus():
    node = formula([-2], ES)
    assert (node.text, node.attributes["data-say"]) == ("−2", "menos dos")


def test_tokens_become_mathml():
    (row,) = formula(tokens("7 + □ = 10"), ES, highlight=(3, 4)).children
    assert [part.tag for part in row.children] == ["mn", "mo", "mi", "mrow"]
    assert [part.text for part in row.children if part.attributes.get("class") == "lit"] == ["= 10"]


def test_only_a_leading_minus_sticks_to_its_number():
    signs = [node for node in formula(tokens("1 − 3 = −2"), ES).walk() if node.tag == "mo"]
    assert [sign.attributes.get("form") for sign in signs] == [None, None, "prefix"]


def test_text_stays_text():
    assert "<script" not in formula(["<script>"], ES).html()
