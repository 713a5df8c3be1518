"""Choosing who gets something: the class, a group, or some pupils."""

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.teacher.screen import TeacherScreen, name_button
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import choices
from tachos_edu.render.scene import Node, h, tap
from tachos_edu.school.groups import Group

# Any other choice is the id of a group.
EVERYONE, SOME = 0, -1


class Audience(TeacherScreen):
    chosen = EVERYONE
    picked: frozenset[int] = frozenset()

    def choose_who(self, chosen: int) -> None:
        self.chosen = chosen

    def pick(self, pupil: int) -> None:
        self.picked ^= {pupil}

    @property
    def group(self) -> Group | None:
        groups = self.school.groups.of_class(self.class_id)
        return next((group for group in groups if group.id == self.chosen), None)

    def pupils(self) -> frozenset[int] | None:
        """None is the whole class. A group that is gone or empty is refused, never widened."""
        if self.chosen == EVERYONE:
            return None
        group = self.group
        pupils = self.picked if self.chosen == SOME else frozenset(group.pupils if group else ())
        if not pupils:
            raise TachosError(Message("class.who.nobody"))
        return pupils

    def scene(self) -> Node:
        t, group, pupils = self.t, self.group, self.roll.pupils(self.class_id)
        groups = ((each.id, each.name) for each in self.school.groups.of_class(self.class_id))
        options = [(EVERYONE, t("class.knows.everyone")), *groups, (SOME, t("class.who.some"))]
        members = tuple(pupil.name for pupil in pupils if group and pupil.id in group.pupils)
        names = (name_button(p, tap(self.pick, p.id), p.id in self.picked) for p in pupils)
        return h(
            "div.class-stack",
            choices(t("class.who.title"), options, self.chosen, lambda c: tap(self.choose_who, c)),
            self.chosen == SOME and h("div.class-names.class-pupils", names),
            bool(members) and h("p.class-help", t("class.names", names=members)),
        )
