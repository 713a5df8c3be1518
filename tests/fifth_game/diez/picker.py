from tachos_edu.games.diez.rules import Diez, Hop

from tachos_edu.i18n.messages import Message
from tachos_edu.render.board_context import Spot
from tachos_edu.screens.picker import Picker


class DiezPicker(Picker):
    demonstration = Diez(), "+2"

    def pieces(self):
        return {Spot("hop", size - 1): size for size in (1, 2, 3)}

    @staticmethod
    def parts(move):
        return [move.size]

    def touch(self, spot):
        return Hop(self.pieces()[spot])

    def prompt(self):
        return Message("diez.prompt")
