"""Lessons 6 and 7: tens and ones, digit roots, and casting out nines."""

from tachos_edu.core.arithmetic import digit_root, digits_of
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import TenFrames, TensAndOnes, Towers
from tachos_edu.i18n.messages import Sum
from tachos_edu.practice import mistakes
from tachos_edu.practice.forms.form import Posed, form, require, require_digits


def _tens_and_ones(number: int) -> TenFrames:
    require(10 <= number <= 59)
    return TenFrames((number - number % 10, number % 10))


@form("place", "digits", lambda dice: dice.several(1, 11, 39))
def place(number: int) -> Posed:
    frame, blocks = _tens_and_ones(number), TensAndOnes(number)
    slips = mistakes.swapped_digits(number)
    return Posed("□", number, frame, blocks, slips, values=blocks.in_words)


@form("ones", "digits", lambda dice: dice.several(1, 11, 39))
def ones(number: int) -> Posed:
    frame = _tens_and_ones(number)
    tens, loose = frame.groups
    slips = mistakes.equals_as_next((number,), (tens,))
    return Posed(f"{number} = {tens} + □", loose, frame, slips=slips)


@form(
    "root",
    "digits",
    lambda dice: (dice.pick((dice.between(10, 39), dice.pick((19, 28, 29, 38, 39)))),),
)
def root(number: int) -> Posed:
    require(10 <= number <= 99)
    frame, slips = TenFrames(digits_of(number)), mistakes.stopped_early(number)
    picture, values = TensAndOnes(number), {"number": number}
    return Posed(f"{number} → □", digit_root(number), frame, picture, slips, values=values)


@form("winner", "digits", lambda dice: dice.shuffled((dice.between(3, 12), dice.between(10, 15))))
def winner(a: int, b: int) -> Posed:
    require(a != b and max(a, b) <= 30)
    first, second = digit_root(a), digit_root(b)
    answer = "tie" if first == second else str(a if first > second else b)
    slips = mistakes.bigger_total(max(a, b), max(a, b), min(a, b))
    frame = Towers((first, second))
    return Posed("", answer, frame, Towers((a, b)), slips, (a, b, "tie"), {"a": a, "b": b})


@form("leftover", "nines", lambda dice: dice.several(1, 10, 35))
def leftover(number: int) -> Posed:
    require(10 <= number <= 44 and number % 9)
    nines, left = divmod(number, 9)
    frame, picture = TenFrames((number,), struck=9 * nines), TensAndOnes(number)
    formula, slips = f"{number} = {Sum((9,) * nines)} + □", mistakes.stopped_early(number)
    return Posed(formula, left, frame, picture, slips, values={"number": number})


def _hiding_nines(dice: Dice) -> tuple[int, ...]:
    a = dice.between(1, 8)
    return dice.shuffled((a, 9 - a, dice.between(1, 9), *dice.pick(((), (9,)))))


@form("cast", "nines", _hiding_nines)
def cast(*sheet: int) -> Posed:
    require_digits(sheet, 2, 5)
    total = sum(sheet)
    require(total > 9)
    answer, slips = digit_root(total), mistakes.stopped_early(total, also_total=True)
    frame = TenFrames(sheet, struck=total - answer)
    return Posed(f"{Sum(sheet)} → □", answer, frame, slips=slips)


@form("to_nine", "nines", lambda dice: dice.several(1, 10, 35))
def to_nine(total: int) -> Posed:
    require(10 <= total <= 44 and total % 9)
    gap = 9 - total % 9
    frame = TenFrames((total,), missing=gap)
    return Posed(f"{total} + □ → 9", gap, frame, TensAndOnes(total), values={"total": total})
