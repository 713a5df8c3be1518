"""Who shares a table at a game: by lot, or by tapping names."""

from tachos_edu.core.kit import GAMES
from tachos_edu.hosts.classroom.teacher.screen import Picking, help_text
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Node, flags, h, tap
from tachos_edu.school.roll import Pupil

SIZES = (2, 3, 4)
LARGEST = max(count for kit in GAMES.values() for count in kit.players.choices)


class Teams(Picking):
    def by_lot(self, size: int) -> None:
        self.school.make_teams(self.class_id, size, self.room.present())
        self.picked = frozenset()

    def join(self) -> None:
        last = max(pupil.team or 0 for pupil in self.roll.pupils(self.class_id))
        self.roll.set_team(self.picked, last + 1)
        self.picked = frozenset()

    def ungroup(self) -> None:
        everyone = (pupil.id for pupil in self.roll.pupils(self.class_id))
        self.roll.set_team(self.picked or everyone, None)
        self.picked = frozenset()

    def _pupil(self, pupil: Pupil, present: set[int]) -> Node:
        away = pupil.id not in present
        note = away and h("small", self.t("class.groups.away"))
        return self.name_button(pupil, note, flags(away=away))

    def scene(self) -> Node:
        t, present = self.t, self.room.present()
        teams: dict[int | None, list[Node]] = {}
        for pupil in sorted(self.roll.pupils(self.class_id), key=lambda pupil: pupil.team or 0):
            teams.setdefault(pupil.team, []).append(self._pupil(pupil, present))
        loose = teams.pop(None, [])
        lots = (
            button(t(f"class.groups.by_lot.{size}"), tap(self.by_lot, size), icon="dice")
            for size in SIZES
        )
        join = tap(self.join) if 2 <= len(self.picked) <= LARGEST else None
        undo = t("class.groups.take_out" if self.picked else "class.groups.undo")
        cards = (
            h("li.class-stack.card", h("h3", t("class.groups.number", number=number)), members)
            for number, members in enumerate(teams.values(), 1)
        )
        return h(
            "div.class-stack",
            help_text(t("class.groups.help", limit=LARGEST)),
            h(
                "div.row.class-sticky",
                lots,
                button(t("class.groups.join"), join, icon="people", kind="primary"),
                button(undo, tap(self.ungroup) if teams else None, icon="undo"),
            ),
            h("ul.class-teams", cards),
            bool(loose) and [h("h3", t("class.groups.loose")), h("div.class-names", loose)],
        )
