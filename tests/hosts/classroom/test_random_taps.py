"""A class of children and a teacher who tap anything at all, while pages reload, days pass, groups
change and the disk comes and goes. What the teacher is told must be what the log of attempts says,
and what is given to some pupils must reach exactly them."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest

from tachos_edu.hosts.classroom.teacher.families import family_report
from tachos_edu.hosts.classroom.teacher.reports import summary_rows
from tachos_edu.i18n import Words
from tachos_edu.practice import SKILLS, Attempt, Record
from tachos_edu.school.route import Route
from tests.support.classes import LocalClass, school_in, text_in, walk
from tests.support.ledger import Ledger, same, unaided

TYPED = ("", "3", "10", "+-", "<b>", "2999-01-01", "\ud800")
# These work in the background, which needs a running server.
LEFT_OUT = ("paste", "open_list", "save_backup", "export", "print_pages", "print_sheets")
LEFT_OUT += ("print_slips", "print_worksheet")
EAGER = ("enter", "answer", "retry", "go_on", "claim", "begin")
NAMES = ("Ana", "Ana", "Beto", "Cleo", "Dani")


def log_of(school, pupil):
    sql = "SELECT * FROM attempts WHERE pupil_id = ? ORDER BY id"
    cursor = school.db.connection.execute(sql, (pupil,))
    return [dict(zip((c[0] for c in cursor.description), row, strict=True)) for row in cursor]


def monday_of(day):
    return day - timedelta(day.weekday())


def weeks_in(logs, skill, today):
    """Each week's Monday, right answers, questions and pupils, from the first with work."""
    firsts = [a for log in logs for a in log if a["is_first"] and skill in ("all", a["skill"])]
    firsts = [a for a in firsts if a["source"] not in ("game", "puzzle")]
    mondays = [monday_of(date.fromtimestamp(a["time"])) for a in firsts]
    for days in range(0, (today - min(mondays)).days + 1 if firsts else 0, 7):
        monday = min(mondays) + timedelta(days)
        own = [a for a, its in zip(firsts, mondays, strict=True) if its == monday]
        right = sum(a["is_right"] and not a["aided"] for a in own)
        yield monday, right, len(own), len({a["pupil_id"] for a in own})


def check_growth(group, logs):
    school, page = group.school, group.teacher.tap("set_view", "growth")
    today, busiest = school.work.today(), max(logs, key=lambda pupil: len(logs[pupil]), default=0)
    skills = ["all", *{a["skill"] for a in logs.get(busiest, [])[-3:]} & {*SKILLS}]
    for pupil, skill in ((pupil, skill) for pupil in (0, busiest) for skill in skills):
        page.tap("choose_pupil", value=str(pupil)).tap("choose_skill", value=skill)
        rows = [[text_in(cell) for cell in n[2:]] for n in walk(page.tree) if n[0] == "tr"][1:]
        weeks = list(weeks_in([logs[pupil]] if pupil else logs.values(), skill, today))
        assert len(page.find("growth-week")) == len(weeks)
        for (day, share, *counts), (monday, *figures) in zip(rows, weeks, strict=True):
            assert day == f"{monday.day} {monday:%b}"
            assert list(map(int, counts)) == figures[: 2 if pupil else 3]
            right, tried, _ = figures
            assert abs(int(share[:-1]) - 100 * right / tried) < 1 if tried else share == "no work"
    for pupil, log in logs.items():
        report = family_report(school, school.roll.open_class().id, pupil, "")
        worked = [week[:3] for week in weeks_in([log], "all", today) if week[2]]
        assert [(w.monday, w.right, w.tried) for w in report.worked] == worked
        alone = [a for a in log if a["is_first"] and not a["aided"] and a["source"] != "game"]
        for skill in SKILLS:
            last = [a["is_right"] for a in alone if a["skill"] == skill][-10:]
            known = len(last) >= 4 and sum(last) >= 0.8 * len(last)
            assert (report.grasp(skill) == "known") == known
            assert (report.grasp(skill) == "not_seen") == (not last)


def check_square(group, logs):
    page, last = group.teacher.tap("set_view", "sums").tap("choose_pupil", value="0"), {}
    for pupil, log in logs.items():
        for a in (a for a in unaided(log) if same(a["fact"]).startswith("sum:")):
            last.setdefault(f"0,{same(a['fact'])}", {})[pupil] = a["is_right"]
    cells = (node for node in page.find("class-cell") if "data-target" in node[1])
    shown = {node[1]["data-target"].rstrip("'"): text_in(node) for node in cells}
    assert shown == {cell: f"{sum(own.values())}/{len(own)}" for cell, own in last.items()}


def check_starts(group, logs):
    rows = group.teacher.tap("set_view", "starts").find("class-start")
    for row, log in zip(rows, logs.values(), strict=True):
        record = Record()
        for a in (a for a in log if a["source"] == "placement"):
            said = a["skill"], a["fact"], a["answer"], bool(a["is_right"])
            record.add(Attempt(*said, source=a["source"], time=a["time"]))
        start = f"{len(record.placement.known) + 1}" if record.placement else ""
        assert text_in(row[3]).partition(".")[0] == start


def check_figures(group, ledger):
    school = group.school
    own = school.roll.open_class()
    logs = {pupil.id: log_of(school, pupil.id) for pupil in school.roll.pupils(own.id)}
    cards = group.teacher.settle().tap("open_tab", "live").find("class-pupil")
    _, *summary = (row for row, _ in summary_rows(school, own.id, Words("en")))
    for (pupil, whole), card, row in zip(logs.items(), cards, summary, strict=True):
        log = [a for a in whole if a["source"] != "game"]
        assert row[-1] == len(whole) - len(log)
        today = [a["is_right"] for a in log if date.fromtimestamp(a["time"]) == school.work.today()]
        assert (f"{sum(today)} of {len(today)} right" in text_in(card)) == bool(today)
        alone = [a for a in log if a["is_right"] and a["is_first"] and not a["aided"]]
        assert row[1:4] == [len(log), sum(a["is_right"] for a in log), len(alone)]
        firsts = [a for a in log if a["is_first"] and a["source"] != "puzzle"]
        assert school.results.record(pupil).answered == len(firsts)
    cells = group.teacher.tap("open_tab", "knows").find("class-cell")
    grid = {n[1]["data-target"]: text_in(n) for n in cells if "data-target" in n[1]}
    for pupil, log in logs.items():
        alone = [a for a in log if a["is_first"] and not a["aided"] and a["source"] != "game"]
        for skill in SKILLS:
            last = [a["is_right"] for a in alone if a["skill"] == skill][-10:]
            assert grid.get(f"{pupil},{skill}", "0/0") == f"{sum(last)}/{len(last)}"
    check_growth(group, logs)
    check_square(group, logs)
    check_starts(group, logs)
    ledger.check(own, logs)
    page = group.teacher.tap("open_tab", "results").tap("set_period", "all")
    facts = [{a["fact"] for a in log} for log in logs.values()]
    missed = Counter(
        f for log in logs.values() for f in {a["fact"] for a in log if not a["is_right"]}
    )
    ranks = sorted((-count, sum(fact in own for own in facts)) for fact, count in missed.items())
    said = [text_in(node[3]) for node in page.find("class-finding")]
    expected = [f"Missed by {-count} of {tried}" for count, tried in ranks[:8]]
    assert [line for line in said if line.startswith("Missed by")] == expected
    return sum(map(len, logs.values()))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_screen_fails_and_every_figure_is_the_logs(seed):
    dice, group = Random(seed), LocalClass(NAMES)
    school, checked, ledger = group.school, 0, Ledger(group)
    pages = {"teacher": group.teacher, "projector": group.projector}
    pages |= {device: group.tablet(device, group.code) for device in "abcd"}
    for step in range(900):
        school.db.rows("PRAGMA query_only = OFF")
        if school.roll.open_class() is None:
            school.roll.add_class("Sample", NAMES)
        if step % 100 == 99:
            checked += check_figures(group, ledger)
        if step % 100 == 0:
            practice, own = Route("practice", dice.choice(list(SKILLS))), school.roll.open_class()
            school.work.add(own.id, practice, school.work.today())
            school.roll.send(own.id, Route("placement") if step % 300 == 100 else practice)
            group.room.changed()
            group.wait(dice.choice([0, 0.5, 24, 24 * 15]))
        if step % 100 == 50:
            ledger.give(dice)
        if step == 570:
            # As a restore does, but in memory.
            school_in(school.db.connection.serialize()).db.connection.backup(school.db.connection)
            school.start_afresh()
            group.room.changed()
        if step == 770:
            pupils = school.roll.pupils(school.roll.open_class().id)
            school.erase_pupil(dice.choice(pupils).id)
            group.room.changed()
        name = dice.choice(list(pages))
        if len(name) == 1 and dice.random() < 0.04:
            pages[name] = group.tablet(name, lang=dice.choice(["es", "en"]))
        page = pages[name].settle()
        offers = [key for key in page.session.offered if key[0] not in LEFT_OUT]
        eager = [key for key in offers if key[0] in EAGER]
        if not offers:
            continue
        action, target = dice.choice(eager if eager and dice.random() < 0.7 else offers)
        value = dice.choice(TYPED) if page.session.offered[action, target].takes_value else None
        if action == "enter_code":
            value = group.code
        elif action == "enter" and dice.random() < 0.8:
            value = str(dice.randrange(1, 10))
        elif action == "choose_owner":
            value = str(dice.randrange(1, 6))
        school.db.rows(f"PRAGMA query_only = {int(dice.random() < 0.05)}")
        if name == "teacher":
            ledger.tap(action, target, value)
        else:
            page.answered(action=action, target=target, value=value)
    assert checked > 20
    assert all(ledger.checked[each] for each in ("sent", "given", "done", "need"))
    assert school_in(school.db.connection.serialize()).roll.classes() == school.roll.classes()
