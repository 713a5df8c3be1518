"""Bar charts as SVG. Lengths are percentages and text is not scaled, so a phone can read them."""

from collections.abc import Mapping
from math import ceil
from numbers import Real
from typing import Any, NamedTuple

from tachos_edu.core.arguments import refused
from tachos_edu.i18n import Words
from tachos_edu.render.scene import Node, h

MOST_BARS = 200
_ROW_EM = 1.6
_LONGEST_LABEL = 14
_BLOCKS = 16
_TABLE = "width:100%;max-width:44em;margin:.3em 0;table-layout:auto"
_BAR_CELL = "width:60%;color:#3b78d8"


class _Bar(NamedTuple):
    label: str
    length: float
    figure: str


def _number(value: float, t: Words) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".").replace(".", t("explore.decimal_mark"))


def _text(label: object) -> str:
    try:
        return str(label)
    except ValueError:
        # Python cannot write a number of any length.
        raise refused(label, "data", "explore.wanted.data", limit=MOST_BARS) from None


def _drawable(value: Any) -> bool:
    is_number: bool = isinstance(value, Real)
    return is_number and bool(0 <= value < 10**15)


def _bars(values: Mapping[Any, Any], percent: bool, t: Words) -> list[_Bar]:
    for value in values.values():
        if not _drawable(value):
            raise refused(value, "data", "explore.wanted.value")
    total, bars = sum(map(float, values.values())) or 1, []
    for label, value in values.items():
        length, figure = float(value), _number(float(value), t)
        if percent:
            length = 100 * length / total
            # A rare case must not read as an impossible one.
            share = "<1" if 0 < length < 1 else ">99" if 99 < length < 100 else round(length)
            figure = t("explore.share", value=figure, share=share)
        bars.append(_Bar(_text(label), length, figure))
    return bars


def _drawn(bars: list[_Bar], coloured: bool, t: Words) -> Node:
    parts = []
    for row, (label, length, figure) in enumerate(bars):
        end, middle = f"{100 * length:.2f}%", f"{(row + 0.5) * _ROW_EM:.2f}em"
        short = label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
        top, shade = f"{row * _ROW_EM + 0.2:.2f}em", row % 3 if coloured else 0
        parts += [
            h("text.bar-label", short, x=0, dx="-0.5em", y=middle),
            h(f"rect.shade-{shade}", x=0, y=top, width=end, height="1.2em", rx=2),
            h("text.bar-figure", figure, x=end, dx="0.4em", y=middle),
        ]
    said = "; ".join(t("explore.bar", label=bar.label, figure=bar.figure) for bar in bars)
    return h(
        "svg",
        parts,
        h("line", x1=0, x2=0, y1=0, y2="100%"),
        style=f"height:{len(bars) * _ROW_EM:.1f}em",
        role="img",
        aria_label=said,
    )


def _groups(data: Mapping[Any, Any], t: Words, percent: bool) -> list[tuple[str, list[_Bar]]]:
    """Each heading with its bars, whose lengths are shares of the longest."""
    if not isinstance(data, Mapping):
        raise refused(data, "data", "explore.wanted.data", limit=MOST_BARS)
    given = data if all(isinstance(value, Mapping) for value in data.values()) else {"": data}
    if not 0 < sum(map(len, given.values())) <= MOST_BARS:
        raise refused(data, "data", "explore.wanted.data", limit=MOST_BARS)
    groups = [(_text(name), _bars(values, percent, t)) for name, values in given.items() if values]
    longest = max(bar.length for _, bars in groups for bar in bars) or 1
    return [
        (name, [bar._replace(length=bar.length / longest) for bar in bars]) for name, bars in groups
    ]


def _row(bar: _Bar) -> Node:
    # The blocks are for a code host that drops the style.
    blocks = "█" * ceil(bar.length * _BLOCKS)
    style = f"width:{100 * bar.length:.3g}%;height:1.1em;overflow:hidden;background:currentColor"
    drawn = h("div", blocks, style=style, aria_hidden=True)
    return h("tr", h("th", bar.label), h("td", bar.figure), h("td", drawn, style=_BAR_CELL))


def chart_html(data: Mapping[Any, Any], title: str, t: Words, percent: bool = False) -> str:
    """The same chart as a table, which a notebook can store."""
    rows = (
        [name and h("tr", h("th", name, colspan=3, style="text-align:left")), map(_row, bars)]
        for name, bars in _groups(data, t, percent)
    )
    return h("div", h("b", title), h("table", rows, style=_TABLE), lang=t.lang).html()


def bar_chart(data: Mapping[Any, Any], title: str, t: Words, percent: bool = False) -> Node:
    """`data` maps labels to numbers, or headings to such mappings. All bars share one scale."""
    groups = _groups(data, t, percent)
    every = [bar for _, bars in groups for bar in bars]
    left = min(_LONGEST_LABEL, max(len(bar.label) for bar in every))
    right = max(len(bar.figure) for bar in every)
    return h(
        "figure.plot.card",
        h("figcaption", title),
        (
            [name and h("p.caption", name), _drawn(bars, bool(name) and len(bars) <= 3, t)]
            for name, bars in groups
        ),
        style=f"--left:{0.58 * left + 0.7:.1f}em;--right:{0.56 * right + 0.5:.1f}em",
    )
