"""A pupil gives the file or the code that they brought from home."""

from tachos_edu.hosts.classroom.frame import sign_card
from tachos_edu.hosts.classroom.pupil.screen import PupilScreen
from tachos_edu.hosts.classroom.taking_in import TakingIn
from tachos_edu.render.controls import prompt
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Node


class HandingIn(PupilScreen):
    def restore(self) -> None:
        self.taking = TakingIn(self.device, self.room, self.class_id, self.pupil.id)

    def scene(self) -> Node:
        ask = prompt(self.t("homework.take.ask"), self.t)
        return sign_card(icon("home"), ask, self.taking.scene(), key="handing-in")
