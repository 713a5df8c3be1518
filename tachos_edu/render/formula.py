"""A formula as MathML, which needs no download, and as words to say aloud."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from tachos_edu.i18n import Words, has
from tachos_edu.render.scene import Node, h

BOX = "□"
_SIGNS = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "=": "equals",
    "≠": "differs",
    "<": "less",
    ">": "greater",
    "≤": "at_most",
    "≥": "at_least",
    "→": "becomes",
    "(": "opens",
    ")": "closes",
    BOX: "box",
}
_TYPED = {"-": "−", "–": "−", "*": "×", "->": "→", "<=": "≤", ">=": "≥", "!=": "≠"}


def tokens(text: str) -> tuple[str, ...]:
    """The symbols of a plain formula such as "7 + □ = 10". Nothing is evaluated."""
    return tuple(_TYPED.get(t, t) for t in re.findall(r"[0-9]+|[^\W\d]+|->|[<>!]=|\S", text))


def _symbols(shown: Sequence[str | int]) -> list[str]:
    return [_TYPED.get(str(token), str(token)).replace("-", "−") for token in shown]


def _said(token: str, t: Words) -> str:
    if token in _SIGNS:
        return t(f"maths.sign.{_SIGNS[token]}")
    if token.startswith("−"):
        return f"{_said('−', t)} {_said(token[1:], t)}"
    key = f"maths.number.{token}"
    return t(key) if has(key, t.lang) else token


def spoken(tokens: Sequence[str | int], t: Words) -> str:
    """The formula in words: "siete más tres es igual a diez"."""
    return " ".join(_said(token, t) for token in _symbols(tokens))


def _element(token: str, before: str) -> Node:
    if token == BOX:
        return h("mi.box", token, mathvariant="normal")
    if token in _SIGNS:
        # In "= −2" the minus belongs to its number.
        leads = token == "−" and before in _SIGNS and before not in (BOX, ")")
        form = "prefix" if leads else None
        return h("mo", token, stretchy="false", form=form)
    if fraction := re.fullmatch(r"(\d+)/(\d+)", token):
        return h("mfrac", h("mn", fraction[1]), h("mn", fraction[2]))
    if power := re.fullmatch(r"(\w+|\))\*\*(\d+)", token):
        return h("msup", _element(power[1], before), h("mn", power[2]))
    return h("mn" if token.lstrip("−").isdigit() else "mi", token)


def formula(tokens: Sequence[str | int], t: Words, highlight: Collection[int] = ()) -> Node:
    """`highlight` holds places in `tokens`."""
    symbols, said = _symbols(tokens), spoken(tokens, t)
    elements = [_element(token, before) for before, token in pairwise(["=", *symbols])]
    row = h("mrow")
    # Neighbours that are lit share one patch of colour.
    for lit, places in groupby(range(len(elements)), key=lambda place: place in highlight):
        run = [elements[place] for place in places]
        row.children += [h("mrow.lit", run)] if lit else run
    # MathML does not wrap, so the styles shrink a formula by its width in a wide bold face.
    ems = sum(1.4 if s in _SIGNS and s not in "()" else 0.7 * len(s) for s in symbols)
    style = f"--ems:{ems + 0.35 * len(highlight) + 0.4:.1f}"
    return h("math.formula", row, style=style, role="math", aria_label=said, data_say=said)
