"""A position from its line of text."""

import re
import unicodedata

from tachos_edu.core.errors import BadOption, TachosError, quoted
from tachos_edu.core.game import AnyGame
from tachos_edu.core.kit import GAMES
from tachos_edu.core.table_game import TableGame
from tachos_edu.i18n.messages import Message

LONGEST_POSITION = 2000


def from_notation(text: str) -> AnyGame:
    """The position that `state.notation()` wrote, in either letter case.

    >>> state = from_notation("tachos 289 168/57 0")
    >>> state.centre, state.sheets, state.notation()
    ((2, 8, 9), ((1, 6, 8), (5, 7)), 'tachos 289 168/57 0')
    """
    line = text if isinstance(text, str) and len(text) <= LONGEST_POSITION else ""
    line = re.sub(r"\s*/\s*", "/", unicodedata.normalize("NFKC", line).lower())
    slug, *words = line.replace("−", "-").replace("–", "-").split() or [""]
    game = GAMES[slug].classes[0] if slug in GAMES else object
    if not issubclass(game, TableGame):
        raise BadOption("game.no_notation", text=quoted(text), choices=", ".join(GAMES))
    try:
        return game.from_words(words)
    except TachosError as error:
        raise BadOption("game.impossible", text=quoted(text), why=error.reason) from None
    except ValueError:
        example = Message(f"{slug}.position")
        raise BadOption("game.bad_notation", text=quoted(text), example=example) from None
