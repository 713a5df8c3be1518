"""Choosing who gets something: the class, a group, or some pupils."""

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.classroom.teacher.screen import Picking, select
from tachos_edu.render.scene import Node, entry, h
from tachos_edu.school.groups import Group

# Any other choice is the id of a group.
EVERYONE, SOME = 0, -1


class Audience(Picking):
    chosen = EVERYONE

    def choose_who(self, value: str) -> None:
        self.chosen = next((each for each in self._options() if str(each) == value), SOME)

    def _options(self) -> dict[int, str]:
        t, groups = self.t, self.school.groups.of_class(self.class_id)
        named = {each.id: t("class.who.group", name=each.name) for each in groups}
        return {EVERYONE: t("class.knows.everyone"), **named, SOME: t("class.who.some")}

    def catch_up(self) -> None:
        """A group that was removed in another tab leaves nobody chosen, not everybody."""
        self.choose_who(str(self.chosen))

    @property
    def group(self) -> Group | None:
        groups = self.school.groups.of_class(self.class_id)
        return next((group for group in groups if group.id == self.chosen), None)

    def pupils(self) -> frozenset[int] | None:
        """None is the whole class. Raises TachosError if that leaves nobody."""
        if self.chosen == EVERYONE:
            return None
        group = self.group
        pupils = self.picked if self.chosen == SOME else frozenset(group.pupils if group else ())
        if not pupils:
            raise TachosError("class.who.nobody")
        return pupils

    def scene(self) -> Node:
        t, group, pupils = self.t, self.group, self.roll.pupils(self.class_id)
        title = t("class.who.title")
        who = select(title, self._options(), self.chosen, entry(self.choose_who))
        members = tuple(pupil.name for pupil in pupils if group and pupil.id in group.pupils)
        names = map(self.name_button, pupils)
        return h(
            "div.class-stack",
            h("label.choices", h("span.caption", title), who),
            self.chosen == SOME and h("div.class-names.class-pupils", names),
            bool(members) and h("p.class-help", t("class.names", names=members)),
        )
