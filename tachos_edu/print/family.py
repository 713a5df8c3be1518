"""One page for a child's family."""

from collections.abc import Sequence

from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import BLANK, SKILLS, Drill
from tachos_edu.practice.family import WEEKS, FamilyReport, Grasp
from tachos_edu.practice.growth import Week
from tachos_edu.print.booklet import WIDTH, Booklet, bound
from tachos_edu.print.figures import (
    Figure,
    blank,
    column,
    label,
    panel,
    row,
    sized,
    text,
    widened,
    writing_line,
)
from tachos_edu.print.pen import BOLD, FAINT, GREY, INK, REGULAR, WHITE, Pen, width_of, written
from tachos_edu.render.growth import short_date

_INSIDE, _NAME_WIDTH, _BARS = WIDTH - 20, 410, 76
# The fill of the mark beside a skill, for a printer with no colour.
_FILLS: dict[Grasp, str] = {"known": INK, "checked": GREY, "learning": FAINT, "begun": WHITE}


def _part(heading: str, *figures: Figure, gap: float = 4) -> Figure:
    return widened(column(text(heading, 12, font=BOLD), *figures, gap=gap, align=0), WIDTH, align=0)


def _opening(report: FamilyReport, t: Words) -> Figure:
    if name := written(report.name).strip():
        size = min(16, 16 * (_NAME_WIDTH - 1) / max(width_of(name, 16, BOLD), 1))
        who = widened(text(name, size, font=BOLD), _NAME_WIDTH, align=0)
    else:
        who = writing_line(t("print.word.name"), _NAME_WIDTH)
    day = text(t("family.date", day=short_date(report.today, t), year=str(report.today.year)), 11)
    top = row(who, widened(day, WIDTH - _NAME_WIDTH, align=1), gap=0)
    return column(top, text(t("family.lead"), 10, WIDTH), gap=3, align=0)


def _skill(skill: str, grasp: Grasp, t: Words) -> Figure:
    @sized(WIDTH, 16)
    def drawn(pen: Pen, x: float, y: float) -> None:
        met = pen.ink(INK if grasp in _FILLS else GREY, 0.8)
        met.write(x, y + 8, t(f"family.skill.{skill}"), 10.5)
        if grasp in _FILLS:
            met.circle(x + 345, y + 8, 4.5, _FILLS[grasp])
        font = BOLD if grasp == "known" else REGULAR
        met.write(x + 356, y + 8, t(f"family.grasp.{grasp}"), 10.5, font)
        pen.ink(FAINT, 0.4).line((x, y + 16), (x + WIDTH, y + 16))

    return drawn


def _skills(report: FamilyReport, t: Words) -> Figure:
    lines = column(*(_skill(skill, report.grasp(skill), t) for skill in SKILLS), gap=0)
    rule = text(t(f"family.rule.{report.rule}"), 8.5, WIDTH, colour=GREY)
    return _part(t("family.skills"), lines, rule)


def _chart(weeks: Sequence[Week], t: Words) -> Figure:
    pitch = WIDTH / WEEKS

    @sized(WIDTH, _BARS + 28)
    def drawn(pen: Pen, x: float, y: float) -> None:
        floor = y + 14 + _BARS
        for at, week in enumerate(weeks):
            middle, tall = x + pitch * (at + 0.5), _BARS * week.percent / 100
            if week.tried:
                pen.ink(INK, 0).box(middle - 15, floor - tall, 30, tall, fill=FAINT)
                pen.ink(INK, 0.8).box(middle - 15, floor - _BARS, 30, _BARS)
            said = t("growth.of", right=week.right, tried=week.tried)
            said = said if week.tried else t("growth.no_work")
            size = min(8, 8 * (pitch - 3) / width_of(said, 8))
            pen.ink(INK if week.tried else GREY).centred(
                middle, y + 7 if week.tried else floor - 7, said, size
            )
            pen.ink(GREY).centred(middle, floor + 9, short_date(week.monday, t), 8)
        pen.ink(GREY).line((x, floor), (x + pitch * len(weeks), floor))

    return drawn


def _weeks(weeks: Sequence[Week], t: Words) -> Figure:
    if not weeks:
        return _part(t("family.weeks"), label(t("family.no_weeks", count=WEEKS)))
    return _part(t("family.weeks"), text(t("family.weeks_help"), 10, WIDTH), _chart(weeks, t))


def _sums(drills: Sequence[Drill]) -> list[Figure]:
    """As many as fit on one line."""
    sums: list[Figure] = []
    for drill in drills:
        parts = (blank(side=26) if part == BLANK else text(part, 13) for part in drill.formula)
        figure = row(*parts, gap=4)
        if row(*sums, figure, gap=36).width <= _INSIDE:
            sums.append(figure)
    return sums


def _at_home(report: FamilyReport, t: Words) -> Figure:
    parts = [
        text(t("family.home", skill=SKILLS[report.focus].name), 12, _INSIDE, BOLD),
        text(t(f"family.try.{report.focus}"), 11, _INSIDE),
    ]
    if sums := _sums(report.to_go_over):
        parts += [text(t("family.sums"), 11, _INSIDE), row(*sums, gap=36)]
    return panel(widened(column(*parts, gap=6, align=0), _INSIDE, align=0), "#f8f8f8")


def _page(report: FamilyReport, t: Words) -> Booklet:
    page = Booklet(t, "family", Message("family.title"), None, key=False)
    parts = _opening(report, t), _skills(report, t), _weeks(report.weeks, t), _at_home(report, t)
    for part in parts:
        page.add(part)
    return page


def family_pdf(reports: Sequence[FamilyReport], t: Words, paper: str) -> bytes:
    return bound([_page(report, t) for report in reports], paper)
