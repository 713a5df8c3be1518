"""A sum as it was written, read from text or from SymPy. Nothing is evaluated."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import NoReturn, TypeAlias

from sympy import Basic, Expr, Integer, Mul, S, Symbol, UnevaluatedExpr

import tachos_edu.explain.claims as claims
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.explain.limits import LONGEST, MOST_DIGITS, MOST_NUMBERS
from tachos_edu.i18n.messages import Value

MOST_CHARACTERS = 2000
DEEPEST = 20
MOST_UNKNOWN_FACTORS = 6


@dataclass(frozen=True)
class Terms:
    """Parts that are added or taken away, each after its sign: 1 or -1."""

    signed: tuple[tuple[int, "Part"], ...]


@dataclass(frozen=True)
class Factors:
    parts: tuple["Part", ...]


# A text is the name of the unknown.
Part: TypeAlias = int | str | Terms | Factors


def terms(*signed: tuple[int, Part]) -> Part:
    (sign, first), *others = signed
    if others:
        return Terms(signed)
    if sign > 0:
        return first
    return -first if isinstance(first, int) and first > 0 else Terms(signed)


def factors(*parts: Part) -> Part:
    return Factors(parts) if len(parts) > 1 else parts[0]


def inside(part: Part) -> tuple[Part, ...]:
    if isinstance(part, Terms):
        return tuple(term for _, term in part.signed)
    return part.parts if isinstance(part, Factors) else ()


def rebuilt(part: Terms | Factors, parts: list[Part]) -> Part:
    """The same operation on other parts."""
    if isinstance(part, Factors):
        return Factors(tuple(parts))
    return Terms(tuple((sign, new) for (sign, _), new in zip(part.signed, parts, strict=True)))


def leaves(*parts: Part) -> Iterator[int | str]:
    for part in parts:
        if isinstance(part, int | str):
            yield part
        else:
            yield from leaves(*inside(part))


def unknowns(*parts: Part) -> list[str]:
    return [leaf for leaf in leaves(*parts) if isinstance(leaf, str)]


def filled(part: Part, number: int) -> Part:
    """With `number` in place of the unknown."""
    if isinstance(part, int | str):
        return number if isinstance(part, str) else part
    return rebuilt(part, [filled(inner, number) for inner in inside(part)])


def value_of(part: Part) -> int:
    if isinstance(part, Terms):
        return sum(sign * value_of(term) for sign, term in part.signed)
    return prod(map(value_of, part.parts)) if isinstance(part, Factors) else int(part)


def expression(part: Part) -> Expr:
    """As SymPy holds it, unevaluated and in the order written."""
    if isinstance(part, str):
        return Symbol(part)
    if isinstance(part, int):
        return claims.side(part)
    if isinstance(part, Factors):
        return Mul(*map(expression, part.parts), evaluate=False)
    return claims.plus(*(_term(sign, term) for sign, term in part.signed))


def _term(sign: int, term: Part) -> Expr:
    if sign > 0:
        # A negative Integer keeps its brackets: 5 + (−3).
        return Integer(term) if isinstance(term, int) else expression(term)
    parts = term.parts if isinstance(term, Factors) else (term,)
    return Mul(S.NegativeOne, *map(expression, parts), evaluate=False)


def refuse(key: str, **values: Value) -> NoReturn:
    raise TachosError(f"expression.bad.{key}", **values)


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


def within_limits(sides: list[Part], most: int = MOST_NUMBERS) -> None:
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


def symbols_of(text: str) -> list[str]:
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


def read_side(symbols: list[str]) -> Part:
    """One side of an equation, from `symbols_of`."""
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


def split_sides(symbols: list[str]) -> list[list[str]]:
    sides: list[list[str]] = [[]]
    for symbol in symbols:
        if symbol == "=":
            sides.append([])
        else:
            sides[-1].append(symbol)
    return sides


class SympyReader:
    """Reads SymPy expressions, and stops at once when they pass the limits set for text."""

    def __init__(self) -> None:
        self.numbers = self.digits = 0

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
