"""A teacher's own sums as exercises. A sum is kept as short text with one box: "8+_=13".

Asking and marking one needs no SymPy; its worked steps do.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tachos_edu.core.dice import Dice
from tachos_edu.core.facts import fact_of
from tachos_edu.core.pictures import TenFrames
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message
from tachos_edu.practice.exercise import BLANK, NO_PICTURE, Drill, Rung
from tachos_edu.practice.skills import find_exercise

MOST_SUMS, LONGEST_SUM, LARGEST = 40, 40, 9999
OPERATIONS = ("add", "take", "both", "missing")
IN_RANGE = 10
_MOST_COUNTERS = 30
_SHOWN = {"_": BLANK, "-": "−", "*": "×"}
_OPERAND = r"\(*(?:0|[1-9][0-9]{0,3}|_)\)*"
_SIDE = rf"{_OPERAND}(?:[-+*]{_OPERAND})*"
# The forms of practice that a sum may be, so that its answers count for that skill.
_FORMS = ("friend", "friend_first", "ten_less", "add", "total", "tile", "backwards", "equal")


@dataclass(frozen=True)
class OwnDrill(Drill):
    """A sum that is none of the forms of practice, and so belongs to no skill."""

    def steps(self) -> tuple[Step, ...]:
        from tachos_edu.explain import explain_expression

        return tuple(explain_expression(" ".join(self.formula).removesuffix(f" = {BLANK}")))

    def hints(self) -> tuple[Rung, Rung, Rung, Rung]:
        _, look, first_step, answer = super().hints()
        if self.frame == NO_PICTURE:
            look = Rung(Message("practice.own.write"))
        return Rung(Message("practice.own.ask")), look, first_step, answer


def _symbols(text: str) -> list[str]:
    return re.findall(r"[0-9]+|.", text)


def formula_of(text: str) -> tuple[str, ...]:
    return tuple(_SHOWN.get(symbol, symbol) for symbol in _symbols(text))


def text_of(formula: tuple[str, ...]) -> str:
    return "".join(formula).translate({ord(shown): plain for plain, shown in _SHOWN.items()})


def _value(symbols: Iterator[str], box: int) -> int:
    """Up to the end, or to the bracket that closes."""
    total, term = 0, 1
    while (symbol := next(symbols, ")")) != ")":
        if symbol in ("+", "-"):
            total, term = total + term, 1 if symbol == "+" else -1
        elif symbol != "*":
            term *= _value(symbols, box) if symbol == "(" else box if symbol == "_" else int(symbol)
    return total + term


def _answer(text: str) -> int | None:
    """The one number that fits the box, if a keypad can give it."""
    sides = text.split("=")
    if len(text) > LONGEST_SUM or text.count("_") != 1 or len(sides) != 2:
        return None
    if not all(re.fullmatch(_SIDE, s) and s.count("(") == s.count(")") for s in sides):
        return None

    def gap(box: int) -> int:
        left, right = (_value(iter(_symbols(side)), box) for side in sides)
        return left - right

    if (slope := gap(0) - gap(1)) == 0:
        return None
    answer, rest = divmod(gap(0), slope)
    return answer if rest == 0 and 0 <= answer <= LARGEST else None


def _frame(text: str, numbers: list[int], answer: int) -> TenFrames:
    shape = re.sub("[0-9]+", "n", text)
    if max(*numbers, answer) > _MOST_COUNTERS:
        return NO_PICTURE
    if re.fullmatch(r"n(\+n)+=_", shape):
        return TenFrames(tuple(numbers))
    if shape == "n-n=_":
        return TenFrames((numbers[0],), struck=numbers[1])
    return TenFrames((numbers[0],), answer) if shape in ("n+_=n", "_+n=n") else NO_PICTURE


def _practised(formula: tuple[str, ...], numbers: list[int]) -> Drill | None:
    for form in _FORMS:
        for order in (numbers, numbers[:1], numbers[-1:], [numbers[-1], *numbers[:-1]]):
            found = find_exercise(fact_of(form, *order))
            if found and found.formula == formula:
                return found
    return None


@lru_cache(maxsize=1024)
def own_exercise(text: str) -> Drill | None:
    """None if the text is no sum that can be asked."""
    if (answer := _answer(text)) is None:
        return None
    formula, numbers = formula_of(text), [*map(int, re.findall("[0-9]+", text))]
    known = _practised(formula, numbers)
    # 2 + 3 has its place in the square of sums, but it says nothing about making ten.
    if known and (known.form != "add" or answer > 10):
        return known
    fact, frame = known.fact if known else f"own:{text}", _frame(text, numbers, answer)
    prompt = Message("practice.own.result" if text.endswith("=_") else "practice.own.missing")
    shown, slips = TenFrames(frame.groups), known.slips if known else ()
    return OwnDrill("", fact, prompt, formula, shown, "number", str(answer), (), frame, slips)


def exercise_of(fact: str) -> Drill | None:
    """The exercise that a stored fact names, a teacher's own included."""
    form, _, text = fact.partition(":")
    return own_exercise(text) if form == "own" else find_exercise(fact)


def sums_in_range(operation: str, low: int, high: int, seed: int) -> list[str]:
    """Different sums whose greatest number lies from `low` to `high`. Set work names its sums by
    these arguments, so what they give may not change."""
    dice, found = Dice.for_exercises("range", seed), dict[str, None]()
    for _ in range(20 * IN_RANGE):
        total = dice.between(max(low, 2), high)
        part = dice.between(1, total - 1)
        ways = {
            "add": f"{part}+{total - part}=_",
            "take": f"{total}-{part}=_",
            "missing": f"{part}+_={total}",
        }
        found[ways[dice.pick(("add", "take")) if operation == "both" else operation]] = None
        if len(found) == IN_RANGE:
            break
    return list(found)
