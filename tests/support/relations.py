"""Reads the arithmetic that a page shows, and judges it with no help from the product."""

import operator
import re
from itertools import pairwise, product

_SIDE = r"\d+(?: [+−] \d+)*"
CHAIN = re.compile(rf"{_SIDE}(?: [=<>≤→] {_SIDE})+")


def _value(side):
    return sum(int(term) for term in side.replace("− ", "-").replace("+ ", "").split())


def _reduces(number, to):
    while number > 9:
        number = sum(map(int, str(number)))
        if number == to:
            return True
    return False


_HOLDS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "→": _reduces}


def is_true(chain):
    values = map(_value, re.split(" [=<>≤→] ", chain))
    signs = re.findall("[=<>≤→]", chain)
    return all(_HOLDS[s](*pair) for s, pair in zip(signs, pairwise(values), strict=True))


def score(total):
    return total if total < 10 else score(sum(map(int, str(total))))


def zero(digits):
    return any(sum(terms) == 0 for terms in product(*((n, -n) for n in digits)))


def sentences(text):
    return [part for part in re.split(r"(?<=[.?!])\s+", text) if part]
