"""Claims that print as the symbols that a child reads, in the order in which they were written."""

from collections.abc import Iterable

import sympy
from sympy import Add, Basic, Expr, Mul, S
from sympy.printing.pretty.stringpict import prettyForm

_RELATIONS = {"==": "=", "!=": "≠", "<": "<", ">": ">", "<=": "≤", ">=": "≥"}
_LATEX = {
    "−": "-",
    "×": r"\times",
    "≠": r"\neq",
    "≤": r"\leq",
    "≥": r"\geq",
    "→": r"\rightarrow",
    "□": r"\square",
}


class AsWritten(Basic):  # type: ignore[misc]
    """SymPy's printers ask an object how it prints before they sort its terms."""

    def _sympystr(self, printer: object) -> str:
        return as_text(tokens(self))

    def _pretty(self, printer: object) -> prettyForm:
        return prettyForm(self._sympystr(printer))

    def _latex(self, printer: object) -> str:
        return _closed_up(map(_in_latex, _signs_joined(tokens(self))))


class Equalities(AsWritten):
    """8 + 5 = 10 + 3 = 13: three or more sides, all equal."""


class Reduces(AsWritten):
    """24 → 2 + 4 = 6: a number, and the sum of its digits. The two are not equal."""


class _Relation(AsWritten):
    """One of SymPy's relations, and in all but its printing no other."""

    @property
    def func(self) -> type[Basic]:
        # SymPy reverses and negates a relation by looking its class up.
        return type(self).__bases__[-1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, self.func) and bool(self.args == other.args)

    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        return self.func, self.args

    __hash__ = Basic.__hash__


_WRITTEN = {
    kind: type(kind.__name__, (_Relation, kind), {"__module__": __name__})
    for kind in (sympy.Eq, sympy.Ne, sympy.Lt, sympy.Gt, sympy.Le, sympy.Ge)
}


def as_written(claim: Basic) -> Basic:
    kind = _WRITTEN.get(type(claim))
    return kind(*claim.args, evaluate=False) if kind else claim


def tokens(claim: Basic) -> tuple[str, ...]:
    if isinstance(claim, Reduces):
        return (*side_tokens(claim.args[0]), "→", *tokens(claim.args[1]))
    sign = "=" if isinstance(claim, Equalities) else _RELATIONS[claim.rel_op]
    return tuple(token for side in claim.args for token in (sign, *side_tokens(side)))[1:]


def side_tokens(expression: Expr) -> list[str]:
    shown: list[str] = []
    for term in Add.make_args(expression):
        first, *others = Mul.make_args(term)
        sign, factors = "+", [first, *others]
        # A negative number that is added keeps its brackets.
        if first.is_Rational and first < 0 and (others or not shown):
            sign, factors = "−", others if first is S.NegativeOne and others else [-first, *others]
        product = [token for factor in factors for token in ("×", *_factor(factor))]
        shown += [sign, *product[1:]]
    return shown[1:] if shown[0] == "+" else shown


def _factor(factor: Expr) -> list[str]:
    if factor.is_Symbol:
        return [factor.name]
    if factor.is_Rational and factor.p >= 0:
        return [str(factor.p) if factor.q == 1 else f"{factor.p}/{factor.q}"]
    if factor.is_Add or factor.is_Mul or factor.is_Rational:
        return ["(", *side_tokens(factor), ")"]
    raise TypeError(f"A formula has no way to show {type(factor).__name__}.")


def _signs_joined(shown: Iterable[str]) -> list[str]:
    """In "= −2" the minus belongs to its number."""
    joined: list[str] = []
    for token in shown:
        leads = joined[-1:] == ["−"] and (len(joined) == 1 or joined[-2].lstrip("−") in "(=≠<>≤≥→")
        joined.append(joined.pop() + token if leads else token)
    return joined


def _closed_up(shown: Iterable[str]) -> str:
    return " ".join(shown).replace("( ", "(").replace(" )", ")")


def as_text(shown: Iterable[str]) -> str:
    return _closed_up(_signs_joined(shown))


def _in_latex(token: str) -> str:
    if token != "−" and token.startswith("−"):
        return "-" + _in_latex(token[1:])
    if "/" in token:
        return r"\frac{{{}}}{{{}}}".format(*token.split("/"))
    return str(sympy.latex(sympy.Symbol(token))) if token[0].isalpha() else _LATEX.get(token, token)
