"""What every screen of a joined pupil can do: know who they are, and go somewhere else."""

from tachos_edu.hosts.classroom.pupil.device import PupilDevice
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.render.ladder import next_level
from tachos_edu.render.scene import Node, tap
from tachos_edu.school.games import Robot, new_match
from tachos_edu.school.roll import Pupil
from tachos_edu.school.route import HOME, Route
from tachos_edu.screens.credit import wins_of
from tachos_edu.screens.links import START
from tachos_edu.screens.screen import Screen


class PupilScreen(Screen):
    device: PupilDevice

    def __init__(self, device: PupilDevice, room: Room, pupil: Pupil) -> None:
        super().__init__(device)
        self.room, self.school = room, room.school
        self.pupil, self.class_id = pupil, pupil.class_id

    def go(self, activity: Route) -> None:
        kinds = (activity.kind, self.school.roll.pupil(self.pupil.id).activity.kind)
        self.school.roll.move([self.pupil.id], activity)
        if "waiting" in kinds:
            self.room.lobby_changed()

    def start_game(self, slug: str) -> None:
        """Go on with the game against robots that is under way, or play the next robot."""
        if under_way := self.school.games.against_robots(self.pupil.id, slug):
            self.go(under_way)
            return
        robot = Robot(next_level(wins_of(self.school.results.record(self.pupil.id), slug)))
        self.school.start(self.class_id, new_match(slug, 2), [self.pupil.id, robot])


def activity_of(page: str) -> Route:
    """What a notebook's name stands for in a class. The menu, if it is not for pupils."""
    first, _, last = page.partition("-")
    by_ending = {"play": Route("game", first), "rules": Route("rules", first)}
    found = by_ending.get(last, Route(first, last))
    return found if found.exists else HOME


def links_as_taps(scene: Node, place: PupilScreen) -> Node:
    """So that a pupil can only go where a scene offered."""
    for node in scene.walk():
        if page := node.attributes.pop("data-page", None):
            to, at_once = activity_of(page), node.attributes.pop("data-carries", None) == START
            node.tag = "button"
            node.tap = tap(place.start_game, to.subject) if at_once else tap(place.go, to)
            node.attributes["type"] = "button"
    return scene
