"""Exercises on paper: a sheet for each child, and then one short key for them all."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import BLANK, Drill
from tachos_edu.print.booklet import WIDTH, Booklet
from tachos_edu.print.figures import (
    DIGIT,
    Figure,
    blank,
    column,
    either,
    formula,
    label,
    row,
    text,
    widened,
)
from tachos_edu.print.pen import BOLD, written

_NUMBER, _APART = 22, 14


class ChildSheet(NamedTuple):
    # Empty leaves a line for the child to write it.
    name: str
    # By the name of each instruction in the catalogue.
    tasks: dict[str, Sequence[Drill]]


def _in_order(sheet: ChildSheet) -> dict[str, list[tuple[int, Drill]]]:
    """Numbered through the sheet, with each task's bare sums before its questions in words."""
    tasks: dict[str, list[tuple[int, Drill]]] = {}
    for name, drills in sheet.tasks.items():
        first = 1 + sum(map(len, tasks.values()))
        if drills:
            tasks[name] = [*enumerate(sorted(drills, key=lambda each: not each.is_bare_sum), first)]
    return tasks


def _to_fill(drill: Drill, t: Words) -> Figure:
    if drill.choices and BLANK not in drill.formula:
        options = either(*(t(choice.label) for choice in drill.choices), right=-1)
        shown = [text(" ".join(drill.formula), 13, font=BOLD)] if drill.formula else []
        return column(*shown, row(label(t("print.drills.ring")), options, gap=12), gap=2, align=1)
    is_number = drill.kind == "number"
    # A box as wide as its answer would give the answer's length away.
    wide = any(len(symbol) > 2 for symbol in (*drill.formula, drill.answer))
    box = blank("0000" if wide else "") if is_number else formula("()")
    symbols = (box if s == BLANK else s if s == "→" else text(s, DIGIT) for s in drill.formula)
    return formula(*symbols)


def _question(number: int, drill: Drill, t: Words) -> Figure:
    lead, figure = widened(label(f"{number})"), _NUMBER, align=0), _to_fill(drill, t)
    if drill.is_bare_sum:
        return row(lead, figure, gap=0)
    room = WIDTH - _NUMBER - _APART - figure.width
    words = widened(text(t(drill.prompt), 11, room), room + _APART, align=0)
    return row(lead, words, figure, gap=0)


def _sheet(title: Message, sheet: ChildSheet, t: Words) -> Booklet:
    page = Booklet(t, "print.drills", title, None, key=False, runs_on=True)
    page.name_line(written(sheet.name))
    for name, drills in _in_order(sheet).items():
        page.flow(widened(text(page.say(name), 13, WIDTH, BOLD), WIDTH, align=0))
        sums = [_question(n, drill, t) for n, drill in drills if drill.is_bare_sum]
        widest = max((figure.width for figure in sums), default=WIDTH)
        across = max(1, min(3, int(WIDTH // (widest + _APART))))
        for start in range(0, len(sums), across):
            cells = (widened(each, WIDTH / across, align=0) for each in sums[start:][:across])
            page.flow(widened(row(*cells, gap=0), WIDTH, align=0), 0.5)
        for number, drill in drills[len(sums) :]:
            page.flow(_question(number, drill, t), 0.5)
    return page


def _answer(number: int, drill: Drill, t: Words) -> Figure:
    said = t(drill.solution)
    if drill.is_bare_sum:
        said = " ".join(f"[{said}]" if symbol == BLANK else symbol for symbol in drill.formula)
    return text(f"{number})  {said}", 9)


def _key(sheets: Sequence[ChildSheet], t: Words) -> Booklet:
    page = Booklet(t, "print.drills", Message("print.drills.key"), None, key=True, runs_on=True)
    for place, sheet in enumerate(sheets, 1):
        answers = [_answer(*each, t) for drills in _in_order(sheet).values() for each in drills]
        across = max(1, int(WIDTH // (max(each.width for each in answers) + _APART)))
        cells = [widened(each, WIDTH / across, align=0) for each in answers]
        lines = [row(*cells[n : n + across], gap=0) for n in range(0, len(cells), across)]
        if sheet.name:
            whose = written(sheet.name) or page.say("unwritten", number=place)
            lines.insert(0, text(whose, 10.5, WIDTH, BOLD))
        page.flow(widened(column(*lines, gap=2, align=0), WIDTH, align=0), 0)
    return page


def sheets_and_key(title: Message, sheets: Sequence[ChildSheet], t: Words) -> Iterator[Booklet]:
    """Every sheet has at least one exercise."""
    for sheet in sheets:
        yield _sheet(title, sheet, t)
    yield _key(sheets, t)
