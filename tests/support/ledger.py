"""Who a teacher's page said that each thing was for, to hold against what the pupils got."""

from collections import defaultdict

from tachos_edu.hosts.classroom.pupil.device import PupilDevice
from tachos_edu.hosts.classroom.pupil.menus import Menu
from tachos_edu.hosts.classroom.teacher.reports import summary_rows
from tachos_edu.i18n import Words
from tachos_edu.practice import SKILLS
from tachos_edu.practice.own import exercise_of
from tachos_edu.school.needs import missed_by
from tachos_edu.screens.learners import Learners
from tests.support.classes import text_in, walk

SUMS = ("2+3, 7+_=10, 13-5", "4+4\n9-2", "1+2")


def pressed(page, action):
    nodes = (node[1] for node in walk(page.tree) if node[1].get("data-action") == action)
    return {int(node["data-target"]) for node in nodes if node["aria-pressed"] == "true"}


def whom(page):
    (select,) = (node for node in walk(page.tree) if node[1].get("data-action") == "choose_who")
    return [option[1] for option in select[2:]]


def same(fact):
    """An addition fact as its cell in the square of sums, and any other as it is."""
    drill = exercise_of(fact)
    match drill.filled() if drill and drill.kind == "number" else ():
        case [a, "+", b, "=", _] | [_, "=", a, "+", b] if max(int(a), int(b)) <= 10:
            return "sum:{}+{}".format(*sorted((int(a), int(b))))
    return fact


def keyed(node, prefix):
    found = (each for each in walk(node) if each[1].get("key", "").startswith(prefix))
    return {each[1]["key"].removeprefix(prefix): each for each in found}


def unaided(log):
    return [a for a in log if a["is_first"] and not a["aided"] and a["source"] != "game"]


def last_ten(log, skill):
    return [a["is_right"] for a in unaided(log) if a["skill"] == skill][-10:]


class Ledger:
    def __init__(self, group):
        self.group, self.school, self.page = group, group.school, group.teacher
        # By the id of the work. None is the whole class.
        self.given = defaultdict(lambda: None)
        self.checked = defaultdict(int)

    def members(self, group):
        sql = "SELECT pupil_id FROM members WHERE group_id = ?"
        return {pupil for (pupil,) in self.school.db.rows(sql, group)}

    def tap(self, action, target=None, value=None):
        """Any tap on the teacher's page, which must be up to date."""
        page, db = self.page, self.school.db
        target = page.offers(action)[0] if target is None else str(target)
        if action not in ("set_work", "send"):
            page.answered(action=action, target=target, value=value)
            return
        (chosen,) = (int(each["value"]) for each in whom(page) if "selected" in each)
        meant = None if chosen == 0 else self.members(chosen) or pressed(page, "pick")
        places = "SELECT id, activity FROM pupils"
        work, before = set(db.rows("SELECT id FROM work")), set(db.rows(places))
        page.answered(action=action, target=target)
        for (number,) in set(db.rows("SELECT id FROM work")) - work:
            self.given[number] = meant
        if action == "send" and meant is not None:
            assert {pupil for pupil, _ in set(db.rows(places)) - before} <= meant
            if not page.offers("send"):
                sent = {self.school.roll.sent_to(self.school.roll.pupil(p)) for p in meant}
                assert len(sent) == 1 and sent.pop().at == self.group.time
                self.checked["sent"] += 1

    def tap_any(self, dice, action):
        if offers := self.page.offers(action):
            self.tap(action, dice.choice(offers))

    def give(self, dice):
        """Changes the groups, and then gives some pupils work and sends them to it."""
        self.page.settle()
        self.tap("open_tab", "groups")
        first = dice.choice(
            [("propose", "use_proposal"), ("put_away", "pick", "pick", "add_group")]
        )
        for action in (*first, "put_away", "pick", "move_to"):
            self.tap_any(dice, action)
        kind, text = dice.choice(["sums", "sums", "practice"]), dice.choice(SUMS)
        for tab, action in (("work", "set_work"), ("send", "send")):
            self.tap("open_tab", tab)
            self.tap("choose_who", value=dice.choice(whom(self.page)[1:])["value"])
            for _ in range(3):
                self.tap_any(dice, "pick")
            self.tap("choose_kind", kind)
            if kind == "sums":
                self.tap("type_sums", value=text)
            self.tap(action)
        self._answer(dice)

    def _answer(self, dice):
        """Random taps are seldom right, so one pupil also answers the latest sums given to them."""
        given = [k for k in self.school.work.tasks(self.school.roll.open_class().id) if k.pupils]
        for task in [k for k in given if k.activity.questions][-1:]:
            device = PupilDevice("en", self.school)
            device.pupil = dice.choice(sorted(task.pupils))
            for drill in task.activity.questions[: dice.randint(1, 3)]:
                Learners(device).note(drill.attempt(drill.answer, self.group.time, source="sums"))

    def _done(self, task, pupil, log):
        kind, subject = task.activity.kind, task.activity.parts[0]
        right = [a for a in log if a["id"] > task.set_after and a["is_right"]]
        if kind == "practice":
            return min(10, sum((a["source"], a["skill"]) == (kind, subject) for a in right))
        if kind == "puzzles":
            return min(3, len({a["fact"] for a in right if f"puzzle:{subject}:" in a["fact"]}))
        if asked := {each.fact for each in task.activity.questions}:
            return len(asked & {a["fact"] for a in right if a["source"] == "sums"})
        # A lesson's end and a game's are not in the log.
        return self.school.work.of_task(task).get(pupil, [0])[0]

    def check_work(self, own, logs):
        school, names = self.school, self.school.roll.pupil_names(own.id)
        self.tap("open_tab", "work")
        if self.page.offers("show_all_past"):
            self.tap("show_all_past")
        cards, tasks = keyed(self.page.tree, "task-"), school.work.tasks(own.id)
        _, *summary = (row for row, _ in summary_rows(school, own.id, Words("en")))
        has = defaultdict(list)
        for place, task in enumerate(tasks):
            meant = self.given[task.id]
            done = {p: self._done(task, p, logs[p]) for p in logs if meant is None or p in meant}
            cells = [row[6 + place].removesuffix(", late") for row in summary]
            assert cells == [f"{done[p]} of {task.goal}" if p in done else "" for p in logs]
            finished, card = [*done.values()].count(task.goal), cards[str(task.id)]
            assert f" {finished} of {len(done)} ha" in text_in(card)
            if meant is not None:
                (whose,) = (n for n in walk(card) if n[1].get("class") == "class-for")
                listed = Words("en")("class.names", names=tuple(names[pupil] for pupil in done))
                assert text_in(whose) in (
                    f"For {listed}.",
                    f"For the group “{task.group}”: {listed}.",
                )
                self.checked["given"] += 1
                self.checked["done"] += any(done.values())
            for pupil in done:
                has[pupil].append(task)
        for pupil in school.roll.pupils(own.id):
            (device := PupilDevice("en", school)).pupil = pupil.id
            lines = Menu(device, self.group.room, pupil).scene().walk()
            marks = ("Due: ", "Was due: ", "Done!")
            shown = {n.tap.target for n in lines if n.tap and any(m in n.text for m in marks)}
            due = {str(k.activity) for k in has[pupil.id] if k.due >= school.work.today()}
            assert due <= shown <= {str(task.activity) for task in has[pupil.id]}

    def check_groups(self, logs):
        def scores(card, skill):
            pupils = self.members(int(card)) if card.isdigit() else proposed[skill]
            return [last_ten(logs[pupil], skill) for pupil in sorted(pupils)]

        self.tap("open_tab", "groups")
        screen = self.page.session.screen.page.views["needs"]
        needs = dict(self.school.db.rows("SELECT CAST(id AS TEXT), need FROM teaching_groups"))
        for action in ("put_away", "propose"):
            if self.page.offers(action):
                self.tap(action)
            proposed = {group.need: group.pupils for group in screen.proposal or ()}
            for key, card in keyed(self.page.tree, "group-").items():
                if (skill := needs.get(key, key)) in SKILLS:
                    last = scores(key, skill)
                    cells = [text_in(n) for n in walk(card) if n[0] == "small"]
                    assert cells == [f"{sum(own)}/{len(own)}" if own else "–" for own in last]
                    right, total = sum(map(sum, last)), sum(map(len, last))
                    assert (f"got {right} of {total} right" in text_in(card)) == bool(total)
                    self.checked["need"] += 1
        for pupil, log in logs.items():
            lasts = {skill: last_ten(log, skill) for skill in SKILLS}
            judged = {skill: sum(last) / len(last) for skill, last in lasts.items() if last[3:]}
            weak = {skill for skill, share in judged.items() if share < 0.8}
            placement = self.school.results.record(pupil).placement
            weak |= {placement and placement.skill} - {None, *judged}
            found = {need for need, pupils in proposed.items() if pupil in pupils}
            assert len(found) == bool(judged or placement) and found <= (weak or {"ready"})

    def check_sheets(self, logs):
        for pupil, log in logs.items():
            tries = defaultdict(list)
            for a in unaided(log):
                if exercise_of(a["fact"]):
                    tries[same(a["fact"])].append(a["is_right"])
            printed = [same(drill.fact) for drill in missed_by(self.school.results, pupil, 999)]
            assert sorted(printed) == sorted(f for f, rights in tries.items() if 0 in rights[-3:])

    def check(self, own, logs):
        self.check_work(own, logs)
        self.check_groups(logs)
        self.check_sheets(logs)
