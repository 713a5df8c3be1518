"""A class of children and a teacher who tap anything at all, while pages reload, days pass and the
disk comes and goes. What the teacher is told must be what the log of attempts says."""

from collections import Counter
from datetime import date
from random import Random

import pytest

from tachos_edu.hosts.classroom.teacher.reports import summary_rows
from tachos_edu.i18n import Words
from tachos_edu.practice import SKILLS
from tachos_edu.school.route import Route
from tests.support.classes import LocalClass, school_in, text_in

TYPED = ("", "3", "10", "+-", "<b>", "2999-01-01", "\ud800")
# These work in the background, which needs a running server.
LEFT_OUT = ("paste", "open_list", "save_backup", "export")
NAMES = ("Ana", "Ana", "Beto", "Cleo", "Dani")


def log_of(school, pupil):
    sql = "SELECT * FROM attempts WHERE pupil_id = ? ORDER BY id"
    cursor = school.db.connection.execute(sql, (pupil,))
    return [dict(zip((c[0] for c in cursor.description), row, strict=True)) for row in cursor]


def check_figures(group):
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
        for task, cell in zip(school.work.tasks(own.id), row[6:], strict=False):
            if task.activity.kind == "practice":
                wanted = (1, "practice", task.activity.subject)
                since = (a for a in log if a["id"] > task.set_after)
                done = sum((a["is_right"], a["source"], a["skill"]) == wanted for a in since)
                assert cell.startswith(f"{min(done, 10)} of 10")
    cells = group.teacher.tap("open_tab", "knows").find("class-cell")
    grid = {n[1]["data-target"]: text_in(n) for n in cells if "data-target" in n[1]}
    for pupil, log in logs.items():
        alone = [a for a in log if a["is_first"] and not a["aided"] and a["source"] != "game"]
        for skill in SKILLS:
            last = [a["is_right"] for a in alone if a["skill"] == skill][-10:]
            assert grid.get(f"{pupil},{skill}", "0/0") == f"{sum(last)}/{len(last)}"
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
    school, checked = group.school, 0
    pages = {"teacher": group.teacher, "projector": group.projector}
    pages |= {device: group.tablet(device, group.code) for device in "abcd"}
    for step in range(900):
        school.db.rows("PRAGMA query_only = OFF")
        if school.roll.open_class() is None:
            school.roll.add_class("Sample", NAMES)
        if step % 100 == 99:
            checked += check_figures(group)
        if step % 100 == 0:
            practice, own = Route("practice", dice.choice(list(SKILLS))), school.roll.open_class()
            school.work.add(own.id, practice, school.work.today())
            school.roll.send(own.id, practice)
            group.room.changed()
            group.wait(dice.choice([0, 0.5, 24]))
        name = dice.choice(list(pages))
        if len(name) == 1 and dice.random() < 0.04:
            pages[name] = group.tablet(name, lang=dice.choice(["es", "en"]))
        page = pages[name].settle()
        offers = [key for key in page.session.offered if key[0] not in LEFT_OUT]
        eager = [key for key in offers if key[0] in ("enter", "answer", "retry", "go_on", "claim")]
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
        page.answered(action=action, target=target, value=value)
    assert checked > 20
    assert school_in(school.db.connection.serialize()).roll.classes() == school.roll.classes()
