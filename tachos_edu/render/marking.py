"""A marked answer or working, as small markup with no style sheet.

Text keeps the page's own colours, so that it reads in a light or a dark theme.
"""

import re
from collections.abc import Iterable, Sequence

from tachos_edu.i18n import Words
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Child, h

_COLOURS = {"right": "#2e9e5b", "wrong": "#d97706", "untried": "#8a8a8a"}
# A power or a fraction is one symbol.
_SYMBOL = re.compile(r"(?:\w+|\))\*\*\d+|\d+/\d+(?!\d|\*\*)|\d+\.\d+|\w+|\*\*|[<>]=|\S")
_LINE = "margin:.3em 0;overflow-wrap:anywhere"


def _panel(outcome: str, lang: str, *children: Child) -> str:
    colour = _COLOURS[outcome]
    style = f"border-left:5px solid {colour};background:{colour}1a;padding:.4em .9em;max-width:46em"
    return h("div", children, lang=lang, style=style, data_outcome=outcome).html()


def _maths(symbols: Sequence[str], t: Words) -> Child:
    return h("span", formula(symbols, t), style="font-size:1.25em")


def verdict_html(outcome: str, title: str, remarks: Iterable[tuple[str, str]], lang: str) -> str:
    """Each remark is a sentence, and mathematics as SymPy prints it."""
    t = Words(lang)
    lines = (
        h("p", text, maths and (" ", _maths(_SYMBOL.findall(maths), t)), style=_LINE)
        for text, maths in remarks
    )
    return _panel(outcome, lang, h("p", h("b", title), style=_LINE), lines)


def working_html(
    lines: Iterable[Sequence[Sequence[str]]], false: Sequence[int], said: Sequence[str], lang: str
) -> str:
    """`lines` holds each line's sides, and `false` the "=" signs to mark, counted from 0."""
    t, rows, count = Words(lang), [], 0
    ring = f"border:2px solid {_COLOURS['wrong']};border-radius:1em;padding:0 .4em"
    for first, *others in lines:
        row = [_maths(first, t)]
        for side in others:
            marked = h("b", _maths(["≠"], t), style=ring, title=t("working.false"))
            row += [marked if count in false else _maths(["="], t), _maths(side, t)]
            count += 1
        layout = "display:flex;flex-wrap:wrap;align-items:baseline;gap:.35em;overflow-x:auto"
        rows.append(h("div", row, style=f"{layout};padding:.25em 0"))
    title, *more = said
    remarks = [h("p", h("b", title), style=_LINE), *(h("p", text, style=_LINE) for text in more)]
    return _panel("wrong" if false else "right", lang, rows, remarks)
