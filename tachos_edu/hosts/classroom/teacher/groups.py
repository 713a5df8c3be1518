"""Groups by need: proposed from the pupils' answers, and then the teacher's to change."""

from collections.abc import Sequence
from functools import cached_property
from itertools import count

from tachos_edu.hosts.classroom.frame import nameplate
from tachos_edu.hosts.classroom.teacher.homework import Homework
from tachos_edu.hosts.classroom.teacher.screen import Picking, TeacherScreen, help_text, section
from tachos_edu.hosts.classroom.teacher.sending import Sending
from tachos_edu.hosts.classroom.teacher.teams import Teams
from tachos_edu.practice import SKILLS
from tachos_edu.render.controls import button, choices, text_field
from tachos_edu.render.scene import Child, Node, entry, flags, h, tap
from tachos_edu.school import needs
from tachos_edu.school.findings import Level
from tachos_edu.school.groups import Group
from tachos_edu.school.roll import LONGEST_NAME, Pupil
from tachos_edu.school.route import Route


class NeedGroups(Picking):
    # Shown until it is used or put away. It stays still while the pupils go on answering.
    proposal: list[Group] | None = None
    _begun = False

    @property
    def _stored(self) -> list[Group]:
        return self.school.groups.of_class(self.class_id)

    def catch_up(self) -> None:
        results, pupils = self.school.results, self.roll.pupil_names(self.class_id)
        self.found = results.findings(self.class_id)
        self.standings = {pupil: needs.standing_of(results, self.found, pupil) for pupil in pupils}
        if not self._begun and not self._stored:
            self.propose()
            self.proposal = self.proposal or None
        self._begun = True

    def propose(self) -> None:
        self.picked, self.proposal = frozenset(), []
        for need, pupils in needs.by_need(self.standings).items():
            name = self.t(SKILLS[need].name if need in SKILLS else "class.needs.ready")
            self.proposal.append(Group(name, need, tuple(pupils)))

    def use_proposal(self) -> None:
        self.school.groups.replace(self.class_id, self.proposal or [])
        self.proposal = None

    def put_away(self) -> None:
        self.proposal = None

    def move_to(self, group: int | None) -> None:
        self.school.groups.move(self.picked, group)
        self.picked = frozenset()

    def add_group(self) -> None:
        taken = {group.name for group in self._stored}
        names = (self.t("class.needs.number", number=n) for n in count(len(taken) + 1))
        name = next(name for name in names if name not in taken)
        self.school.groups.add(self.class_id, Group(name, "", tuple(self.picked)))
        self.picked = frozenset()

    def rename_group(self, name: str, group: int) -> None:
        self.school.groups.rename(group, name)

    def remove_group(self, group: int) -> None:
        self.school.groups.remove(group)

    def give(self, group: int, now: bool) -> None:
        page = Sending(self.desk) if now else Homework(self.desk)
        page.audience.choose_who(str(group))
        if (chosen := page.audience.group) and (activity := self._activity(chosen)):
            page.chooser.suggest(activity)
        self.show(page)

    def _activity(self, group: Group) -> Route | None:
        if not (group.need and group.pupils):
            return None
        members = {pupil: self.standings[pupil] for pupil in group.pupils}
        return needs.activity_for(self.school.results, group.need, members)

    def _reason(self, group: Group) -> str:
        """True of whoever is in the group now."""
        t, standings = self.t, [self.standings[pupil] for pupil in group.pupils]
        if group.need not in SKILLS:
            ready = sum(bool(each.known and not each.needs) for each in standings)
            return t("class.needs.why_ready", count=ready, total=len(standings))
        evidence = [self.found.evidence(pupil, group.need) for pupil in group.pupils]
        right, total = sum(e.right for e in evidence), sum(len(e.numbers) for e in evidence)
        placed = sum(each.placed_at == group.need for each in standings)
        needy, skill = sum(group.need in each.needs for each in standings), SKILLS[group.need].name
        size = len(standings)
        why = "class.needs.why_alone" if needy == size == 1 else "class.needs.why"
        sentences = (
            t(why, count=needy, total=size, skill=skill),
            t("class.needs.why_answers", count=size, right=right, total=total) if total else "",
            t("class.needs.why_placed", count=placed) if placed else "",
        )
        return " ".join(filter(None, sentences))

    def _member(self, pupil: Pupil, need: str) -> Node:
        note: Child = None
        if need in SKILLS:
            numbers, right, level = self.found.evidence(pupil.id, need)
            said = self.t(f"class.knows.level.{level}")
            score = "–" if level is Level.NOT_SEEN else f"{right}/{len(numbers)}"
            note = h(f"small.class-cell.{level}", score, title=said)
        if self.proposal is not None:
            return h("div.class-member", nameplate(pupil), note)
        return self.name_button(pupil, note)

    def _head(self, group: Group) -> Node:
        t = self.t
        if not group.id:
            return h("h3", group.name)
        rename, remove = entry(self.rename_group, group.id), tap(self.ask_to_erase, group.id)
        return h(
            "div.class-record",
            text_field(t("class.needs.name"), group.name, rename, maxlength=LONGEST_NAME),
            button(t("class.needs.remove", name=group.name), remove, icon="erase", quiet=True),
        )

    def _actions(self, group: Group) -> Node:
        t = self.t
        if self.picked:
            move = None if self.picked <= set(group.pupils) else tap(self.move_to, group.id)
            return h("div.row", button(t("class.needs.move"), move, icon="people", kind="primary"))
        now, later = (tap(self.give, group.id, n) if group.pupils else None for n in (True, False))
        return h(
            "div.row",
            button(t("class.needs.now"), now, icon="play"),
            button(t("class.needs.later"), later, icon="clock"),
        )

    def _card(self, group: Group, pupils: Sequence[Pupil]) -> Node:
        t, activity, key = self.t, self._activity(group), f"group-{group.id or group.need}"
        if group.id == self.erasing:
            sure, yes = t("class.needs.sure", name=group.name), t("class.needs.yes_remove")
            return h("li", self.confirmation(sure, yes, tap(self.remove_group, group.id)), key=key)
        members = (self._member(pupil, group.need) for pupil in pupils if pupil.id in group.pupils)
        return h(
            "li.class-stack.card.class-group",
            self._head(group),
            activity is not None
            and [
                help_text(self._reason(group)),
                h("p", t("class.needs.activity"), " ", h("b", t(activity.title))),
            ],
            h("div.class-names", members) if group.pupils else help_text(t("class.needs.empty")),
            group.id > 0 and self._actions(group),
            key=key,
        )

    def _bar(self, has_groups: bool) -> Child:
        t = self.t
        if self.proposal:
            away = t("class.cancel" if has_groups else "class.needs.by_hand")
            return [
                button(t("class.needs.use"), tap(self.use_proposal), icon="check", kind="primary"),
                button(away, tap(self.put_away)),
            ]
        if self.proposal is not None:
            return button(t("class.back"), tap(self.put_away), icon="back")
        take_out = tap(self.move_to, None) if self.picked and has_groups else None
        return [
            button(t("class.needs.propose"), tap(self.propose), icon="star"),
            button(t("class.needs.add"), tap(self.add_group), icon="plus"),
            button(t("class.needs.take_out"), take_out, icon="undo"),
        ]

    def scene(self) -> Node:
        t, pupils, stored = self.t, self.roll.pupils(self.class_id), self._stored
        groups = stored if self.proposal is None else self.proposal
        loose = [pupil for pupil in pupils if all(pupil.id not in g.pupils for g in groups)]
        if self.proposal is None:
            why = "help" if stored or needs.by_need(self.standings) else "nothing"
        else:
            why = "nothing" if not groups else "replacing" if stored else "proposed"
        rest = t("class.needs.loose" if self.proposal is None else "class.needs.unseen")
        return h(
            "div.class-stack",
            help_text(t(f"class.needs.{why}")),
            h(
                "div.row.class-bar-of-groups",
                self._bar(bool(stored)),
                cls=flags(class_sticky=self.picked),
            ),
            h("ul.class-teams.class-groups", (self._card(group, pupils) for group in groups)),
            bool(loose)
            and [h("h3", rest), h("div.class-names", (self._member(p, "") for p in loose))],
        )


class Grouping(TeacherScreen):
    view = "needs"

    @cached_property
    def views(self) -> dict[str, TeacherScreen]:
        return {"needs": NeedGroups(self.desk), "tables": Teams(self.desk)}

    def set_view(self, view: str) -> None:
        self.view = view

    def catch_up(self) -> None:
        self.views[self.view].catch_up()

    def scene(self) -> Node:
        t = self.t
        views = ((view, t(f"class.groups.view.{view}")) for view in self.views)
        return section(
            t("class.tab.groups"),
            choices(t("class.knows.view"), views, self.view, self.set_view),
            h("div", self.views[self.view].scene(), key=self.view),
        )
