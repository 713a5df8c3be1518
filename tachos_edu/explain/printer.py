"""A claim as the symbols that a child reads, in the order in which it was written."""

from sympy import Add, Expr, Mul, S

from tachos_edu.explain.claims import Claim, Equalities, Reduces

_RELATIONS = {"==": "=", "!=": "≠", "<": "<", ">": ">", "<=": "≤", ">=": "≥"}


def tokens(claim: Claim) -> tuple[str, ...]:
    if isinstance(claim, Reduces):
        return (*_expression(claim.args[0]), "→", *tokens(claim.args[1]))
    sign = "=" if isinstance(claim, Equalities) else _RELATIONS[claim.rel_op]
    return tuple(token for side in claim.args for token in (sign, *_expression(side)))[1:]


def _expression(expression: Expr) -> list[str]:
    shown: list[str] = []
    for term in Add.make_args(expression):
        factors = Mul.make_args(term)
        sign = "+"
        if factors[0].is_negative:
            kept = () if factors[0] is S.NegativeOne and factors[1:] else (-factors[0],)
            sign, factors = "−", (*kept, *factors[1:])
        product = [token for factor in factors for token in ("×", *_factor(factor))]
        shown += [sign, *product[1:]]
    return shown[1:] if shown[0] == "+" else shown


def _factor(factor: Expr) -> list[str]:
    if factor.is_Symbol:
        return [factor.name]
    if factor.is_Integer and factor >= 0:
        return [str(factor.p)]
    if factor.is_Add or factor.is_Mul or factor.is_Integer:
        return ["(", *_expression(factor), ")"]
    raise TypeError(f"A formula has no way to show {type(factor).__name__}.")
