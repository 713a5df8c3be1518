from tachos_edu.games.diez.rules import Diez

from tachos_edu.games.plain.kit import PlainKit


class DiezKit(PlainKit):
    slug = "diez"
    classes = (Diez,)

    @property
    def board(self):
        from . import board

        return board

    @property
    def picker(self):
        from . import picker

        return picker.DiezPicker
