"""Bar charts as SVG. Lengths are percentages and text is not scaled, so a phone can read them."""

from collections.abc import Mapping
from numbers import Real
from typing import Any, NamedTuple

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.render.scene import Node, h

MOST_BARS = 200
_ROW_EM = 1.6
_LONGEST_LABEL = 14


class _Bar(NamedTuple):
    label: str
    length: float
    figure: str


def _number(value: float, t: Words) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".").replace(".", t("explore.decimal_mark"))


def _drawable(value: Any) -> bool:
    is_number: bool = isinstance(value, Real)
    return is_number and bool(0 <= value < 10**15)


def _bars(values: Mapping[Any, Any], percent: bool, t: Words) -> list[_Bar]:
    for value in values.values():
        if not (_drawable(value)):
            raise TachosError(Message("explore.bad_value", value=quoted(value)))
    total, bars = sum(values.values()) or 1, []
    for label, value in values.items():
        length, figure = float(value), _number(float(value), t)
        if percent:
            length = 100 * length / total
            # A rare case must not read as an impossible one.
            share = "<1" if 0 < length < 1 else ">99" if 99 < length < 100 else round(length)
            figure = t("explore.share", value=figure, share=share)
        bars.append(_Bar(str(label), length, figure))
    return bars


def _drawn(bars: list[_Bar], longest: float, coloured: bool, t: Words) -> Node:
    parts = []
    for row, (label, length, figure) in enumerate(bars):
        end, middle = f"{100 * length / longest:.2f}%", f"{(row + 0.5) * _ROW_EM:.2f}em"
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


def bar_chart(data: Mapping[Any, Any], title: str, t: Words, percent: bool = False) -> Node:
    """`data` maps labels to numbers, or headings to such mappings. All bars share one scale."""
    if not isinstance(data, Mapping) or not data:
        raise TachosError(Message("explore.bad_data"))
    grouped = all(isinstance(value, Mapping) for value in data.values())
    given = data if grouped else {"": data}
    if sum(map(len, given.values())) > MOST_BARS:
        raise TachosError(Message("explore.too_many", limit=MOST_BARS))
    groups = [(str(name), _bars(values, percent, t)) for name, values in given.items() if values]
    every = [bar for _, bars in groups for bar in bars]
    if not every:
        raise TachosError(Message("explore.bad_data"))
    longest = max(bar.length for bar in every) or 1
    left = min(_LONGEST_LABEL, max(len(bar.label) for bar in every))
    right = max(len(bar.figure) for bar in every)
    return h(
        "figure.plot.card",
        h("figcaption", str(title)),
        (
            [name and h("p.caption", name), _drawn(bars, longest, grouped and len(bars) <= 3, t)]
            for name, bars in groups
        ),
        style=f"--left:{0.58 * left + 0.7:.1f}em;--right:{0.56 * right + 0.5:.1f}em",
    )
