"""Reads a sum from text or from SymPy, within limits. It is never run as code."""

import re
import unicodedata
from typing import NoReturn

from sympy import Basic, Eq, Integer, Mul, S, UnevaluatedExpr

from tachos_edu.core.arguments import integer, refused
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.explain.limits import LONGEST, MOST_DIGITS, MOST_NUMBERS
from tachos_edu.explain.notation import (
    Factors,
    Part,
    Terms,
    factors,
    inside,
    leaves,
    terms,
    unknowns,
)
from tachos_edu.i18n.messages import Value

MOST_CHARACTERS = 2000
DEEPEST = 20
MOST_UNKNOWN_FACTORS = 6
# What pupils put between one line and the next, labels such as "a)" included.
_BREAK = re.compile(r"[;→⇒]|[-=]>|,(?!\d)|\.(?=\s|$)|^ *\w\w?(?:\)|\.(?= ))", re.MULTILINE)


def refuse(key: str, **values: Value) -> NoReturn:
    raise TachosError(f"expression.bad.{key}", **values)


def sides_of(given: object, chain: bool = False) -> list[Part]:
    """One side, or the two of an equation. A `chain` may have more."""
    if isinstance(given, str):
        if len(given) > MOST_CHARACTERS:
            refuse("too_long", most=MOST_CHARACTERS)
        sides = _split_sides(_symbols_of(given))
        # "8 + 5 =" asks for the sum.
        if len(sides) == 2 and not sides[1]:
            sides.pop()
        if sides == [[]]:
            refuse("empty")
        if len(sides) > 2 and not chain:
            refuse("chain")
        read = [_read_side(side) for side in sides]
    else:
        read = _SympyReader().sides(given)
    _within_limits(read)
    return read


def lines_of(working: object) -> list[list[Part]]:
    """The sides in each line of a working."""
    listed = working[: MOST_CHARACTERS + 1] if isinstance(working, list | tuple) else [working]
    given = [line for line in listed if isinstance(line, str)]
    if len(given) < len(listed):
        raise refused(working, "working", "working.wanted")
    if len(given) > MOST_CHARACTERS or sum(map(len, given)) > MOST_CHARACTERS:
        refuse("too_long", most=MOST_CHARACTERS)
    rows: list[list[str]] = []
    for text in _BREAK.sub("\n", "\n".join(given)).splitlines():
        if not (symbols := _symbols_of(text)):
            continue
        if rows and "=" in (symbols[0], rows[-1][-1]):
            # An "=" that ends one line and starts the next is one sign.
            rows[-1] += symbols[symbols[0] == rows[-1][-1] :]
        else:
            rows.append(symbols)
    lines = [[_read_side(side) for side in _split_sides(row)] for row in rows]
    if all(len(line) < 2 for line in lines):
        refuse("nothing_to_check")
    _within_limits([side for line in lines for side in line], most=5 * MOST_NUMBERS)
    return lines


def _degree(part: Part) -> int:
    if isinstance(part, int | str):
        return int(isinstance(part, str))
    degrees = [_degree(inner) for inner in inside(part)]
    return sum(degrees) if isinstance(part, Factors) else max(degrees)


def _depth(part: Part) -> int:
    """How many brackets it takes to write the innermost part."""
    bare = Factors if isinstance(part, Terms) else ()
    inner = (p for p in inside(part) if inside(p))
    return max((_depth(p) + (not isinstance(p, bare)) for p in inner), default=0)


def _within_limits(sides: list[Part], most: int = MOST_NUMBERS) -> None:
    if len(list(leaves(*sides))) > most:
        refuse("too_many", most=most)
    if max(map(_depth, sides)) > DEEPEST:
        refuse("too_deep", most=DEEPEST)
    if len(names := sorted(set(unknowns(*sides)))) > 1:
        refuse("two_unknowns", first=quoted(names[0]), second=quoted(names[1]))
    if max(map(_degree, sides)) > MOST_UNKNOWN_FACTORS:
        refuse("power", most=MOST_UNKNOWN_FACTORS)


_SAME = {"-": "−–—‐‑‒", "*": "×·⋅∙•✕✖∗", "□": "?_☐▢◻⬜■", "(": "[{", ")": "]}"}
_PLAIN = str.maketrans({other: sign for sign, others in _SAME.items() for other in others})
_CLOSES = {"(": ")", "[": "]", "{": "}"}


def _symbols_of(text: str) -> list[str]:
    """Numbers, words and signs, with one spelling for each sign."""
    # Full-width signs are plain ones, but a raised ² is no digit.
    text = re.sub("[\uff01-\uff5e]", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = re.sub("[\u200b\ufeff\ufe0f]", "", unicodedata.normalize("NFC", text))
    opened = []
    for sign in re.findall(r"[][(){}]", text):
        if sign in _CLOSES:
            opened.append(_CLOSES[sign])
        elif not opened or opened.pop() != sign:
            refuse("brackets")
        if len(opened) > DEEPEST:
            refuse("too_deep", most=DEEPEST)
    if opened:
        refuse("brackets")
    found = re.findall(r"\d+(?:[.,]\d+)*|[^\W\d]+|\S", re.sub("_+", "_", text).translate(_PLAIN))
    # Between two things to multiply, an x is the times sign.
    for place in range(1, len(found) - 1):
        before, here, after = found[place - 1 : place + 2]
        if here in "xX" and _is_operand(before, ")") and _is_operand(after, "("):
            found[place] = "*"
    return found


def _is_operand(symbol: str, bracket: str) -> bool:
    return symbol in (bracket, "□") or symbol.isalnum()


def _read_side(symbols: list[str]) -> Part:
    """One side of an equation, from `_symbols_of`."""
    left = symbols[::-1]
    part = _read_terms(left)
    if left:
        _unexpected(left[-1])
    return part


def _unexpected(symbol: str) -> NoReturn:
    if symbol in "+-*()=":
        refuse("number_missing")
    if re.fullmatch(r"\d+[.,][\d.,]+", symbol):
        refuse("not_whole", value=quoted(symbol))
    if symbol.isdecimal() or symbol == "□" or (symbol.isalpha() and len(symbol) == 1):
        refuse("sign_missing", value=quoted(symbol))
    refuse("symbol", value=quoted(symbol))


def _read_sign(left: list[str]) -> int:
    return -1 if left and left[-1] in ("+", "-") and left.pop() == "-" else 1


def _read_terms(left: list[str]) -> Part:
    signed = [(_read_sign(left), _read_factors(left))]
    while left and left[-1] in ("+", "-"):
        signed.append((_read_sign(left), _read_factors(left)))
    return terms(*signed)


def _read_factors(left: list[str]) -> Part:
    parts = [_read_factor(left)]
    while left:
        # 2(3 + 4) and 2n need no sign.
        after_number = not isinstance(parts[-1], str) and len(left[-1]) == 1 and left[-1].isalpha()
        if left[-1] == "*":
            left.pop()
        elif left[-1] != "(" and not after_number:
            break
        parts.append(_read_factor(left))
    return factors(*parts)


def _read_factor(left: list[str]) -> Part:
    if left and left[-1] == "-":
        return terms((_read_sign(left), _read_atom(left)))
    return _read_atom(left)


def _read_atom(left: list[str]) -> Part:
    symbol = left.pop() if left else ")"
    if symbol == "(":
        part = _read_terms(left)
        if (closing := left.pop() if left else "=") != ")":
            _unexpected(closing)
        return part
    if symbol.isdecimal():
        if len(symbol) > MOST_DIGITS:
            refuse("long_number", most=MOST_DIGITS)
        return int(symbol)
    if symbol == "□" or (symbol.isalpha() and len(symbol) == 1):
        return symbol
    _unexpected(symbol)


def _split_sides(symbols: list[str]) -> list[list[str]]:
    sides: list[list[str]] = [[]]
    for symbol in symbols:
        if symbol == "=":
            sides.append([])
        else:
            sides[-1].append(symbol)
    return sides


class _SympyReader:
    """Reads SymPy expressions, and stops at once when they pass the limits set for text."""

    def __init__(self) -> None:
        self.numbers = self.digits = 0

    def sides(self, given: object) -> list[Part]:
        if given is S.true or given is S.false or isinstance(given, bool):
            refuse("decided", value=str(given))
        if (number := integer(given)) is not None:
            given = Integer(number)
        if not isinstance(given, Basic):
            raise refused(given, "expression", "expression.wanted")
        return [self.read(side) for side in (given.args if isinstance(given, Eq) else (given,))]

    def read(self, node: Basic, depth: int = 0) -> Part:
        # A chain of unevaluated additions nests once for each number.
        if depth > MOST_NUMBERS:
            refuse("too_deep", most=DEEPEST)
        if node.is_Integer or node.is_Symbol:
            return self._leaf(node)
        if isinstance(node, UnevaluatedExpr):
            return self.read(node.args[0], depth + 1)
        if node.is_Add:
            signed = [self._signed(term, depth + 1) for term in node.args]
            sign, first = signed[0]
            if sign > 0 and isinstance(first, Terms):
                signed[:1] = first.signed
            # SymPy keeps x − 3 as −3 + x.
            elif sign < 0 and isinstance(first, int) and unknowns(*(t for _, t in signed)):
                signed.append(signed.pop(0))
            return terms(*signed)
        if node.is_Mul:
            return terms(self._signed(node, depth + 1))
        if node.is_Pow and node.exp.is_Integer and 0 < node.exp <= MOST_NUMBERS:
            return factors(*(self.read(node.base, depth + 1) for _ in range(int(node.exp))))
        refuse("not_whole" if node.is_Number else "symbol", value=quoted(node))

    def _leaf(self, node: Basic) -> Part:
        self.numbers += 1
        if self.numbers > MOST_NUMBERS:
            refuse("too_many", most=MOST_NUMBERS)
        if node.is_Symbol:
            if node.name in ("?", "_", "□"):
                return "□"
            if not node.name.isidentifier() or len(node.name) > 20:
                refuse("symbol", value=quoted(node))
            return str(node.name)
        if abs(node.p) > LONGEST:
            refuse("long_number", most=MOST_DIGITS)
        self.digits += len(str(node.p))
        if self.digits > MOST_CHARACTERS:
            refuse("too_long", most=MOST_CHARACTERS)
        return int(node.p)

    def _signed(self, term: Basic, depth: int) -> tuple[int, Part]:
        first, *others = Mul.make_args(term)
        sign, parts = 1, [first, *others]
        if first.is_Integer and first < 0:
            sign, parts = -1, others if others and first == -1 else [-first, *others]
        lead, *rest = (self.read(part, depth) for part in parts)
        return sign, factors(*(lead.parts if isinstance(lead, Factors) else [lead]), *rest)
