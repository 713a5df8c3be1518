from tachos_edu.games.diez.rules import Diez

from tachos_edu.games.plain.kit import PlainKit


class DiezKit(PlainKit):
    slug = "diez"
    classes = (Diez,)

    def load(self, part):
        match part:
            case "board":
                from . import board

                self.board = board
            case "picker":
                from . import picker

                self.picker = picker.DiezPicker
            case _:
                super().load(part)
