"""A bar for each week, a gap where there was no work, and the same figures as a table."""

from collections.abc import Sequence
from datetime import date

from tachos_edu.i18n import Words
from tachos_edu.practice.growth import FEW, Week
from tachos_edu.render.controls import headed_row, table
from tachos_edu.render.scene import Node, flags, h

# With more weeks than this, only months are named, and the figures are left to the table.
_ROOMY = 12


def month_name(day: date, t: Words) -> str:
    return t("growth.months").split()[day.month - 1]


def short_date(day: date, t: Words) -> str:
    return t("growth.day", day=day.day, month=month_name(day, t))


def _share(week: Week, t: Words) -> str:
    return t("growth.percent", percent=week.percent) if week.tried else t("growth.no_work")


def _column(week: Week, roomy: bool, t: Words) -> Node:
    figure, day = _share(week, t), short_date(week.monday, t)
    counts = t("growth.of", right=week.right, tried=week.tried) if week.tried else ""
    bar = h("i", roomy and h("b", figure), style=(week.tried and f"height:{week.percent}%") or None)
    month = week.monday.day <= 7 and month_name(week.monday, t)
    return h(
        "div.growth-week",
        h("div.growth-bar", bar),
        h("div.growth-label", [h("span", day), h("small", counts)] if roomy else month),
        cls=flags(gap=not week.tried, few=0 < week.tried < FEW),
        title=" · ".join(filter(None, (day, figure, counts))),
    )


def _summary(weeks: Sequence[Week], t: Words) -> str:
    worked = [week for week in weeks if week.tried]
    ends = (
        t("growth.week", day=short_date(w.monday, t), right=w.right, tried=w.tried)
        for w in dict.fromkeys((worked[0], worked[-1]))
    )
    return " ".join([t("growth.worked", count=len(worked), total=len(weeks)), *ends])


def growth_chart(weeks: Sequence[Week], t: Words, pupils: Sequence[int] = ()) -> Node:
    """`weeks` has the empty ones too. For a class, `pupils` is how many worked in each."""
    roomy, axis = len(weeks) <= _ROOMY, (t("growth.percent", percent=n) for n in (100, 50, 0))
    heads = ["week", "share", "right", "tried", *["pupils"] * bool(pupils)]
    rows = (
        headed_row(short_date(w.monday, t), (_share(w, t), w.right, w.tried, *pupils[at : at + 1]))
        for at, w in enumerate(weeks)
    )
    figures = table((t(f"growth.column.{name}") for name in heads), rows)
    signs = (
        h("li", h(f"span.{sign}", h("i")), t(f"growth.key.{sign}", few=FEW))
        for sign in ("few", "gap")
    )
    return h(
        "div.growth",
        h(
            "div.growth-plot",
            h("div.growth-axis", (h("span", mark) for mark in axis)),
            (_column(week, roomy, t) for week in weeks),
            cls=flags(roomy=roomy, crowded=len(weeks) >= 5, packed=len(weeks) >= 9),
            role="img",
            aria_label=_summary(weeks, t),
            tabindex=0,
        ),
        h("ul.row.growth-key", signs),
        h("details", h("summary", t("growth.as_table")), figures, key="figures"),
    )
