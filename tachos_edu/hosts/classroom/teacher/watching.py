"""Looking over a pupil's shoulder, and at a table."""

from tachos_edu.hosts.classroom.frame import nameplate
from tachos_edu.hosts.classroom.teacher.corrections import OwnAttempts
from tachos_edu.hosts.classroom.teacher.screen import Desk, TeacherScreen, help_text, section
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.school.games import StoredMatch
from tachos_edu.screens.table import Table

# Attributes that would make the teacher's browser act or speak for the pupil's.
_LIVE = ("data-after", "data-speak", "data-focus", "data-voice", "data-follow", "data-view", "href")


def mirror(node: Node) -> Node:
    """A scene with nothing to tap."""
    attributes = {name: value for name, value in node.attributes.items() if name not in _LIVE}
    children = [child if isinstance(child, str) else mirror(child) for child in node.children]
    return Node(node.tag, attributes, children)


class PupilView(TeacherScreen):
    def __init__(self, desk: Desk, pupil: int) -> None:
        super().__init__(desk)
        self.pupil = pupil
        self.attempts = OwnAttempts(desk, pupil)

    def free_name(self) -> None:
        self.room.free([self.pupil])

    def _screen(self) -> Child:
        visit = self.room.online().get(self.pupil)
        for node in visit.session.tree.walk() if visit else ():
            if node.attributes.get("class") == "class-body":
                return h("div.class-mirror", mirror(node), inert=True)
        return None

    def scene(self) -> Node:
        t, screen = self.t, self._screen()
        pupil = next(each for each in self.roll.pupils(self.class_id) if each.id == self.pupil)
        free = tap(self.free_name) if pupil.device else None
        return h(
            "div.class-stack",
            h(
                "div.class-head",
                self.back_button(),
                nameplate(pupil),
                button(t("class.records.free_name"), free, icon="person"),
            ),
            section(
                t("class.watch.screen"),
                help_text(t("class.watch.only_looking" if screen else "class.watch.offline")),
                screen,
            ),
            self.attempts.scene(),
        )


class TableView(TeacherScreen):
    """An onlooker's view, with no hand in it, so that it may be projected."""

    def __init__(self, desk: Desk, match: StoredMatch) -> None:
        super().__init__(desk)
        self.match = match
        self.table = Table(self.device, match, here=(), kept=False)

    def catch_up(self) -> None:
        self.table.catch_up()

    def send_position(self) -> None:
        self.school.send_game(self.class_id, self.match, self.room.present(), same=True)
        self.room.changed()
        self.back()

    def scene(self) -> Node:
        t = self.t
        send = None if self.match.state.is_over else tap(self.send_position)
        head = h(
            "div.class-head",
            self.back_button(),
            h("h2", t(self.match.activity.title)),
            button(t("class.watch.send_position"), send, icon="people", kind="primary"),
        )
        return h("div.class-stack", head, self.table.scene())
