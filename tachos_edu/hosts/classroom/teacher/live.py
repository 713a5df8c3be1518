"""The class as it is now: how to join, who is where, who is stuck, and the tables."""

import time

from tachos_edu.hosts.classroom import qr
from tachos_edu.hosts.classroom.frame import line_button, nameplate, players_text
from tachos_edu.hosts.classroom.room import Visit
from tachos_edu.hosts.classroom.teacher import findings
from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, help_text, section
from tachos_edu.hosts.classroom.teacher.watching import PupilView, TableView
from tachos_edu.practice.placement import given_so_far
from tachos_edu.render.controls import button, choices, notice
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, flags, h, tap
from tachos_edu.school.findings import Total
from tachos_edu.school.roll import Pupil, SchoolClass
from tachos_edu.school.route import Route

# A child who has had something to do for this long without a tap may be stuck.
SILENT_SECONDS = 120


class Live(TeacherScreen):
    helping = False

    def watch_pupil(self, pupil: int) -> None:
        self.show(PupilView(self.desk, self.roll.pupil(pupil).id))

    def watch_table(self, activity: Route) -> None:
        if match := self.school.games.match(activity):
            self.show(TableView(self.desk, match))

    def release(self) -> None:
        self.roll.send(self.class_id, None)
        self.room.changed()

    def toggle_help(self) -> None:
        self.helping = not self.helping

    def use_address(self, address: str) -> None:
        self.room.where.chosen = address

    def _trouble(self) -> Child:
        t, where = self.t, self.room.where
        tips = (h("li", t(f"class.help.{tip}")) for tip in ("wifi", "firewall", "hotspot"))
        found = ((address, address) for address in where.found)
        return [
            h("ol.class-notes", tips),
            len(where.found) > 1
            and choices(t("class.help.other"), found, where.address, self.use_address),
        ]

    def _joining(self, own: SchoolClass, nobody: bool) -> Node:
        t, where = self.t, self.room.where
        kind, label = "a.btn.primary" if nobody else "a.btn", t("class.live.project")
        projector = h(kind, icon("fit"), label, href="/projector", target="projector")
        return section(
            t("class.live.joining"),
            h(
                "div.class-joining",
                qr.picture(where.joining(own.code), t("class.projector.qr")),
                h("p", h("span.caption", t("class.code")), h("b.class-digits", own.code)),
            ),
            h("p", h("b.class-address", where.url.removeprefix("http://"))),
            not where.is_reachable and notice(t("class.help.no_network"), "think"),
            projector,
            button(t("class.help.title"), tap(self.toggle_help), aria_expanded=self.helping),
            self.helping and self._trouble(),
        )

    def _stuck(self, pupil: Pupil, visit: Visit | None) -> str:
        if visit is None:
            return ""
        if self.school.results.is_stuck(pupil):
            return self.t("class.live.stuck")
        silent = time.monotonic() - (visit.waiting_since or time.monotonic())
        minutes = int(silent // 60)
        return self.t("class.live.silent", minutes=minutes) if silent >= SILENT_SECONDS else ""

    def _in_check(self, pupil: Pupil) -> str:
        t, results = self.t, self.school.results
        record, (sent, _, after) = results.record(pupil.id), self.roll.sent_to(pupil)
        if given := given_so_far(record, self.school.now()):
            return t("class.live.check_question", number=len(given) + 1)
        # A result from before the check was last sent is not this one's.
        done = record.placement and (sent != pupil.activity or results.began_check(pupil.id, after))
        return t("class.live.check_done" if done else "class.kind.placement")

    def _where(self, pupil: Pupil, online: bool) -> str:
        t, activity = self.t, pupil.activity
        if not online:
            return t("class.live.away" if self.roll.is_held(pupil) else "class.live.not_joined")
        if activity.kind == "placement":
            return self._in_check(pupil)
        if activity.kind != "lesson":
            return t(activity.title)
        _, at, finished = self.school.results.lesson(pupil.id, activity)
        keys = list(activity.lesson.steps)
        step = keys.index(at) if at in keys else 0
        key = "class.live.lesson_done" if finished else "class.live.lesson_step"
        return t(key, number=activity.subject, step=step + 1)

    def _pupil(self, pupil: Pupil, online: bool, stuck: str, total: Total) -> Node:
        t = self.t
        return h(
            "button.btn.class-pupil",
            nameplate(pupil),
            h("small.where", self._where(pupil, online)),
            total.attempts > 0
            and h("small", t("class.live.right", right=total.right, total=total.attempts)),
            total.refused > 0 and h("small", t("class.live.refused", count=total.refused)),
            stuck and h("small.class-label", icon("hand"), stuck),
            on=tap(self.watch_pupil, pupil.id),
            cls=flags(stuck=stuck, away=not online),
            key=f"pupil-{pupil.id}",
        )

    def _tables(self, pupils: list[Pupil]) -> Child:
        t, taken = self.t, {pupil.activity for pupil in pupils}
        tables = [
            line_button(
                icon("cup" if each.is_over else "eye"),
                players_text(each, t),
                t(each.activity.title),
                tap(self.watch_table, each.activity),
            )
            for each in self.school.games.listed(a for a in taken if a.kind == "match")
        ]
        return bool(tables) and section(t("class.live.tables"), h("div.class-names", tables))

    def scene(self) -> Node:
        t, own, online = self.t, self.roll.school_class(self.class_id), self.room.online()
        pupils, today = self.roll.pupils(own.id), self.days_ago(0)
        found = self.school.results.findings(own.id, today)
        totals = found.totals
        stuck = {pupil.id: self._stuck(pupil, online.get(pupil.id)) for pupil in pupils}
        needy = tuple(pupil.name for pupil in pupils if stuck[pupil.id])
        here = sum(pupil.id in online for pupil in pupils)
        cards = (
            self._pupil(p, p.id in online, stuck[p.id], totals.get(p.id, Total())) for p in pupils
        )
        apart = self.roll.any_sent_apart(own.id) and t("class.live.sent_apart")
        said = apart or (own.sent and t("class.live.sent", title=own.sent.title))
        sent = said and h(
            "div.class-head",
            h("p", said),
            button(t("class.live.release"), tap(self.release), icon="home"),
        )
        main = section(
            t("class.live.online", count=here, total=len(pupils)),
            sent or help_text(t("class.live.help" if here else "class.live.nobody")),
            h("div.class-names.class-pupils", cards),
            key="pupils",
        )
        full = here < len(pupils) and not self.room.has_room(None)
        side = [
            full and notice(t("class.live.full", limit=self.room.most_pupils), "think", key="full"),
            bool(needy) and notice(t("class.live.needy", count=len(needy), names=needy), "think"),
            bool(found.missed(1)) and findings.missed(self, found, 3),
            bool(found.mistakes) and findings.mistakes(self, found, 3),
            self._joining(own, not here),
        ]
        return h(
            "div.class-live",
            h("div.class-stack", main, self._tables(pupils), key="main"),
            h("div.class-stack", side, key="side"),
            cls=flags(empty=not here),
        )
