"""Making zero: there and back on a line, then with signs."""

from tachos_edu.core.arithmetic import digits_of
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import Hops
from tachos_edu.games.cero.sheet import zeros_of
from tachos_edu.i18n.messages import Sum
from tachos_edu.print.booklet import Booklet
from tachos_edu.print.figures import Figure, column, formula, row
from tachos_edu.print.numbers import boxes, exercises, one, some, with_blanks
from tachos_edu.print.pdf_pictures import balance, number_line
from tachos_edu.print.pieces import cards


def _there_and_back(a: int, b: int) -> Figure:
    line = number_line(Hops(0, (a, b, -a - b)), 10, 290)
    return row(line, formula(f"{a} + {b} − [{a + b}] = 0"), gap=30, align=1)


def _to_build(zero: Sum) -> Figure:
    signs = [f"(+) [{n}]" for n in zero.terms[1:]] + [f"(−) [{n}]" for n in zero.minus]
    return formula(f"[{zero.terms[0]}]", *signs, "= 0")


def fill(booklet: Booklet, dice: Dice) -> None:
    (a, b), *rest = some(4, lambda: dice.several(2, 1, 6), lambda n: 4 < sum(n) < 10, sum)
    booklet.opening(_there_and_back(a, b), a=a, b=b, total=a + b)
    booklet.task("hop", (_there_and_back(*pair) for pair in rest), 1)
    booklet.task("order", (formula(with_blanks(e)) for e in exercises(dice, "signed", 6)), 3)

    booklet.turn_page()
    signs = sorted(exercises(dice, "signs", 4), key=lambda exercise: len(exercise.answer))
    booklet.task("signs", (formula(with_blanks(exercise)) for exercise in signs), 2)
    fours = some(2, lambda: dice.distinct(4, 1, 8), lambda n: n[0] + n[3] == n[1] + n[2], sum)
    booklet.task("share", (_shared(dice, digits) for digits in fours), 2)

    def has_a_long_zero(sums: tuple[int, ...]) -> bool:
        return sorted(len(zero.terms + zero.minus) for zero in zeros_of(sums)) == [2, 3]

    sums = one(lambda: dice.distinct(3, 11, 24), has_a_long_zero)
    digits = row(*(cards(digits_of(total), gap=1) for total in sums), gap=24)
    built = row(*map(_to_build, zeros_of(sums)), gap=40)
    booklet.position("cero", column(digits, built, gap=16), sums=sums)


def _shared(dice: Dice, digits: tuple[int, ...]) -> Figure:
    a, b, c, d = digits
    pans = balance(formula(boxes((a, d))), formula(boxes((b, c))))
    return column(cards(dice.shuffled(digits)), pans, gap=12)
