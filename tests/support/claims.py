"""A second checker for steps, on plain integers: it asks SymPy to compute nothing."""

import math
import operator
import re
from functools import cache
from itertools import pairwise

from tachos_edu.core.pictures import TenFrames
from tachos_edu.i18n import Words, languages

RELATIONS = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
}
KINDS = {
    "Equality": "=",
    "Equalities": "=",
    "Unequality": "≠",
    "StrictLessThan": "<",
    "StrictGreaterThan": ">",
    "LessThan": "≤",
    "GreaterThan": "≥",
}
WORDS = [Words(lang) for lang in languages()]


def _value(node, letters):
    if node.is_Symbol:
        return letters[node.name]
    if node.is_Integer:
        return node.p
    combine = {"Add": sum, "Mul": math.prod}[type(node).__name__]
    return combine(_value(part, letters) for part in node.args)


def read_claim(claim, letters):
    """The values of a claim's sides, and the signs between them."""
    if type(claim).__name__ == "Reduces":
        values, signs = read_claim(claim.args[1], letters)
        return [claim.args[0].p, *values], ["→", *signs]
    values = [_value(side, letters) for side in claim.args]
    return values, [KINDS[type(claim).__name__]] * (len(values) - 1)


def read_formula(formula, letters):
    """The same, from what is shown, with Python as the calculator."""
    text = " ".join(str(letters.get(token, token)) for token in formula)
    parts = re.split("([=≠<>≤≥→])", text.replace("−", "-").replace("×", "*"))
    assert all(re.fullmatch(r"[-+*() 0-9]+", side) for side in parts[::2]), formula
    return [eval(side) for side in parts[::2]], parts[1::2]


def is_true(values, signs):
    return all(
        sum(map(int, str(a))) == b if sign == "→" else RELATIONS[sign](a, b)
        for (a, b), sign in zip(pairwise(values), signs, strict=True)
    )


@cache
def check_claim(claim, formula):
    cases = [{}]
    if "□" in formula:
        cases = [{"□": n} for n in range(100) if is_true(*read_claim(claim, {"□": n}))]
        assert len(cases) == 1, formula
    elif "a" in formula:
        cases = [{"a": a, "b": b} for a in range(10) for b in range(10)]
    for letters in cases:
        assert is_true(*read_claim(claim, letters)), formula
        assert read_formula(formula, letters) == read_claim(claim, letters)


@cache
def check_message(message):
    for t in WORDS:
        sentence = t(message)
        assert sentence[-1] in ".!?" and not re.search(r"[{}]|  |None", sentence), sentence
        assert len(sentence) <= 130, sentence


def check(explanation):
    """Every claim is true, as held and as shown, and every sentence can be said."""
    steps = explanation.flat()
    assert steps
    for step in steps:
        check_message(step.why)
        assert all(0 <= place < len(step.formula) for place in step.highlight)
        if step.claim is not None:
            check_claim(step.claim, step.formula)
        if isinstance(picture := step.picture, TenFrames):
            assert min(*picture.groups, picture.missing, picture.struck) >= 0
            assert picture.struck <= sum(picture.groups)
    return steps


def shown(explanation):
    return [" ".join(step.formula) for step in explanation.flat() if step.formula]
