from random import Random

import pytest

from tachos_edu import TachosError
from tachos_edu.practice import exercise_for, read_answer
from tachos_edu.practice.answers import read_signs


@pytest.mark.parametrize(
    ("text", "number"),
    [("7", 7), (" 07\n", 7), ("1 2", 12), ("\u00a010", 10), ("+3", 3), ("＋３", 3), ("-0", 0)]
    + [("١٣", 13), ("۱۳", 13), ("१३", 13), ("٠٠٠٠١٣", 13)]
    + [(f"{minus} 3", -3) for minus in "-−–—‐－"],
)
def test_reads_what_a_child_types(text, number):
    assert read_answer(text) == number


@pytest.mark.parametrize(
    "text",
    ["", " ", "3+4", "tres", "3.0", "3,5", "1e1", "1_0", "--3", "3-", "²", "½", "9" * 5000, None],
)
def test_anything_else_gets_a_gentle_message(text):
    with pytest.raises(TachosError) as caught:
        read_answer(text)
    assert "número" in caught.value.text("es")


def test_fuzzed_text_is_read_as_its_digits_or_refused():
    random, read = Random(4), 0
    alphabet = [*"0123456789" * 3, *" \t+-−–*/().,_e²٣\x00\ud800", "abs(1)", "🙂"]
    for _ in range(5000):
        text = "".join(random.choices(alphabet, k=random.randrange(6)))
        try:
            number = read_answer(text)
        except TachosError:
            continue
        read += 1
        bare = "".join(text.split())
        digits = bare[1:] if bare[0] in "+-−–" else bare
        assert set(digits) <= set("0123456789٣")
        assert number == int(digits) * (-1 if bare[0] in "-−–" else 1)
    assert 500 < read < 4500


def test_signs():
    assert read_signs(" ＋ − ", 2) == "+-"
    for text in ("+", "+-+", "+3"):
        with pytest.raises(TachosError):
            read_signs(text, 2)


@pytest.mark.parametrize("fact", ["friend:7", "signs:1,2,3", "can_zero:1,2,4"])
@pytest.mark.parametrize("answer", [None, True, 3.0, 10**5000, "maybe", []], ids=type)
def test_an_exercise_refuses_what_is_no_answer(fact, answer):
    with pytest.raises(TachosError):
        exercise_for(fact).check(answer)
