"""What each child on this device has done, and the ways to save it or erase it."""

import re

from tachos_edu.core.errors import TachosError
from tachos_edu.course.wording import asked_text, given_text
from tachos_edu.i18n.messages import Message
from tachos_edu.practice import SKILLS, Attempt, Record, Skill, mistake_name
from tachos_edu.practice.attempt import FROM_PLAY
from tachos_edu.practice.family import FamilyReport, file_name
from tachos_edu.render.controls import button, file_button, link, notice
from tachos_edu.render.icons import icon
from tachos_edu.render.mastery import meter
from tachos_edu.render.scene import Child, Node, entry, flags, h, tap
from tachos_edu.screens import transfer
from tachos_edu.screens.learners import GUEST, Learners
from tachos_edu.screens.screen import Device, Screen, read_upload
from tachos_edu.screens.who import name_button

_FEW_ATTEMPTS, _MOST_ATTEMPTS = 6, 40
_SPANS = (("days", 86_400), ("hours", 3600), ("minutes", 60))


class Progress(Screen):
    """Looking at a child's progress does not make them the active child."""

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.learners = Learners(device)
        self.chosen: str | None = None
        self.erasing: str | None = None
        self.giving = self.every_attempt = False
        # A copy that waits for an answer: its entries, the answers so far, and the question.
        self.opening: tuple[list[transfer.Entry], dict[str, bool], transfer.Unsure] | None = None
        # What the last action did, and in which tone to say it.
        self.news: tuple[Message, str] | None = None

    def _children(self) -> list[str]:
        learners = self.learners
        unnamed = (
            not learners.children
            or learners.record(GUEST).has_work
            or learners.is_unreadable(GUEST)
        )
        return learners.in_order() + [GUEST] * unnamed

    def _name(self, who: str) -> str:
        return self.learners.child(who).label(self.t)

    def practise(self, who: str) -> None:
        self.learners.choose(who)
        self.device.open("practice")

    def give_to(self, who: str) -> None:
        self.learners.claim(who)
        self.look_at(who)
        self.news = Message("progress.given", name=self._name(who)), "good"

    def look_at(self, who: str) -> None:
        self.chosen, self.erasing, self.news, self.every_attempt = who, None, None, False
        self.giving = False

    def show_attempts(self) -> None:
        self.every_attempt = not self.every_attempt

    def export(self, who: str | None = None) -> None:
        learners, chosen = self.learners, [who] if who else self._children()
        entries = (transfer.Entry(one, learners.child(one), learners.record(one)) for one in chosen)
        name = learners.names.get(who or "", "")
        words = re.findall(r"\w+", f"{self.t('progress.file')} {name}")
        self.device.download("-".join(words) + ".json", transfer.write(entries), "application/json")

    def print_page(self, who: str) -> None:
        t, name = self.t, "" if who == GUEST else self._name(who)
        try:
            from tachos_edu.print.family import family_pdf
        except ImportError:
            self.news = Message("printpage.unavailable"), "think"
            return
        report = FamilyReport.alone(name, self.device.today(), self.learners.record(who))
        self.device.download(file_name(name, t), family_pdf([report], t, "a4"), "application/pdf")

    def import_file(self, upload: str) -> None:
        self.keep()
        try:
            self._bring_in(transfer.read(read_upload(upload, transfer.LARGEST)[1]), {})
        except TachosError as error:
            self.news = error.reason, "think"

    def settle_doubt(self, topic: str, same: bool) -> None:
        if self.opening:
            (entries, said, _), self.opening = self.opening, None
            self._bring_in(entries, {**said, topic: same})

    def _bring_in(self, entries: list[transfer.Entry], said: dict[str, bool]) -> None:
        try:
            gained = transfer.bring_in(self.learners, entries, said)
        except transfer.Unsure as doubt:
            self.opening, self.news = (entries, said, doubt), None
            return
        added = Message("progress.imported", names=tuple(map(self._name, gained)))
        self.news = (added if gained else Message("progress.nothing_new")), "good"
        self.chosen = gained[0] if gained else self.chosen

    def ask_to_erase(self, who: str) -> None:
        self.erasing, self.news = who, None

    def ask_whose(self) -> None:
        self.giving, self.news = True, None

    def keep(self) -> None:
        self.erasing, self.giving, self.opening = None, False, None

    def erase(self, who: str) -> None:
        name = self._name(who)
        self.learners.erase(who)
        self.chosen = self.erasing = None
        self.news = Message("progress.erased", name=name), "good"

    def scene(self) -> Node:
        t, children = self.t, self._children()
        who = next(one for one in (self.chosen, self.learners.active, *children) if one in children)
        record = self.learners.record(who)
        tabs = (
            name_button(self.learners, one, tap(self.look_at, one), aria_pressed=one == who)
            for one in children
        )
        unread = self.learners.is_unreadable(who)
        keeping = "keeping" if self.device.shared else "saving"
        return h(
            "div.progress",
            h(
                "div.practice-bar",
                self.device.shared
                and h("div.row.children", tabs, role="group", aria_label=t("progress.children")),
                self._practise(who),
            ),
            unread and notice(t("progress.set_aside"), "think"),
            self._card(
                "path",
                h("ul", (self._skill(s, record) for s in SKILLS.values())),
                self._start(who, record),
            ),
            h("div.history", self._attempts(record), self._mistakes(record)),
            self._card("keeping", self._keeping(who, len(children) > 1), title=keeping),
        )

    def _practise(self, who: str) -> Node:
        if who == self.learners.active:
            return link(self.t("progress.practise"), "practice", icon="pencil", kind="primary")
        label = self.t("progress.practise_as", name=self._name(who))
        return button(label, tap(self.practise, who), icon="pencil", kind="primary")

    def _start(self, who: str, record: Record) -> Child:
        t, found = self.t, record.placement
        said = t("placement.started_all")
        if found and found.skill:
            said = t("placement.started", skill=SKILLS[found.skill].name)
        check = link(t("placement.title"), "placement", icon="pin")
        return h(
            "div.row", found is not None and h("p", said), who == self.learners.active and check
        )

    def _card(self, name: str, *content: Child, title: str = "") -> Node:
        return h(f"div.card.progress-{name}", h("h2", self.t(f"progress.{title or name}")), content)

    def _skill(self, skill: Skill, record: Record) -> Node:
        t, lesson = self.t, record.lesson(skill.slug)
        state = "finished" if lesson.finished else "begun" if lesson.begun else "ahead"
        return h(
            "li",
            h(f"span.lesson-number.{state}", icon("check") if lesson.finished else skill.lesson),
            h(
                "span.skill-title",
                h("b", t(skill.name)),
                h("small", t(f"progress.lesson.{state}", number=skill.lesson)),
            ),
            meter(record.mastery(skill.slug), t),
        )

    def _attempts(self, record: Record) -> Node:
        t = self.t
        recent = [a for a in reversed(record.recent[-_MOST_ATTEMPTS:]) if asked_text(a.fact, t)]
        shown = recent if self.every_attempt else recent[:_FEW_ATTEMPTS]
        more = t("progress.fewer" if self.every_attempt else "progress.more")
        return self._card(
            "attempts",
            h("ul", map(self._attempt, shown)) if recent else h("p", t("progress.no_attempts")),
            len(recent) > _FEW_ATTEMPTS and button(more, tap(self.show_attempts)),
        )

    def _attempt(self, attempt: Attempt) -> Node:
        t, asked = self.t, asked_text(attempt.fact, self.t)
        if attempt.right:
            how = "retried" if not attempt.first else "aided" if attempt.aided else "alone"
        else:
            how = "game" if attempt.source == FROM_PLAY else "missed"
        facts = (
            t("progress.answered", answer=given_text(attempt.fact, attempt.answer, t)),
            t(f"progress.how.{how}"),
            self._ago(attempt.time),
        )
        return h(
            "li",
            h(
                "span.outcome",
                icon("check" if attempt.right else "again"),
                cls=flags(right=attempt.right),
            ),
            h("span.skill-title", h("b", asked), h("small", " · ".join(facts))),
        )

    def _ago(self, time: float) -> str:
        # Not a date: the server may be in another time zone.
        seconds = int(self.device.now() - time)
        for unit, length in _SPANS:
            if seconds >= length:
                return self.t(f"progress.ago.{unit}", count=seconds // length)
        return self.t("progress.ago.now")

    def _mistakes(self, record: Record) -> Node | None:
        t = self.t
        rows = [
            h("li", h("span.skill-title", t(mistake_name(slip))), t("progress.times", count=count))
            for slip, count in record.mistakes.most_common()
        ]
        return self._card("mistakes", h("ul", rows)) if rows else None

    def _doubt(self, doubt: transfer.Unsure) -> list[Child]:
        t, words = self.t, doubt.question.key.removesuffix("ask")
        answers = (
            button(t(words + answer), tap(self.settle_doubt, doubt.topic, answer == "same"))
            for answer in ("same", "other")
        )
        back = button(t("progress.unsure.cancel"), tap(self.keep), icon="close", data_focus=True)
        return [notice(t(doubt.question), "think"), h("div.row", answers, back, key=doubt.topic)]

    def _keeping(self, who: str, several: bool) -> list[Child]:
        t, shared = self.t, self.device.shared
        if self.opening:
            return self._doubt(self.opening[2])
        if self.erasing == who:
            return [
                notice(t("progress.sure", name=self._name(who)), "think"),
                h(
                    "div.row",
                    button(t("progress.keep"), tap(self.keep), kind="primary", data_focus=True),
                    button(t("progress.erase_now"), tap(self.erase, who), icon="erase"),
                    key="sure",
                ),
            ]
        takers = self.learners.in_order() if who == GUEST else []
        if self.giving and takers:
            named = (name_button(self.learners, one, tap(self.give_to, one)) for one in takers)
            back = button(t("progress.keep"), tap(self.keep), kind="primary", data_focus=True)
            return [notice(t("progress.whose"), "think"), h("div.row", back, named, key="whose")]
        opening = entry(self.import_file)
        erasing = tap(self.ask_to_erase, who)
        return [
            shared and h("p", t("progress.where")),
            h(
                "div.row",
                button(t("progress.export"), tap(self.export, who), icon="save", data_focus=True),
                shared and button(t("family.button"), tap(self.print_page, who), icon="print"),
                several and button(t("progress.export_all"), tap(self.export), icon="people"),
                shared and file_button(t("progress.import"), opening, transfer.LARGEST, ".json"),
                bool(takers) and button(t("progress.give"), tap(self.ask_whose), icon="person"),
                shared and button(t("progress.erase"), erasing, icon="erase", key="erase"),
            ),
            self.news and notice(t(self.news[0]), self.news[1]),
        ]
