"""What a shared link carries is checked like any other input, and refused in the same words."""

from collections.abc import Iterator
from contextlib import contextmanager

from tachos_edu.core.errors import TachosError
from tachos_edu.core.game import AnyGame, View
from tachos_edu.core.kit import kit_of
from tachos_edu.core.notation import from_notation
from tachos_edu.i18n import Words
from tachos_edu.i18n.messages import Message
from tachos_edu.render.controls import share
from tachos_edu.render.scene import Child

# What a link to a game's page carries to skip the choice of a rival.
START = "start"


@contextmanager
def opening_link() -> Iterator[None]:
    try:
        yield
    except TachosError as error:
        raise TachosError("page.share.broken", why=error.reason) from None


def share_position(t: Words, view: View) -> Child:
    """The button for a link to what one seat sees, if a page could open it."""
    write = getattr(view, "notation", None) if kit_of(view).is_listed and not view.is_over else None
    return write is not None and share(t, f"{kit_of(view).slug}-play", write())


def position_in(link: str, slug: str | None = None) -> AnyGame:
    """A position with a move left, of the game `slug` if one is given."""
    with opening_link():
        state = from_notation(link)
        if state.is_over:
            raise TachosError("game.over")
        if slug not in (None, other := kit_of(state).slug):
            raise TachosError("page.share.other_game", title=Message(f"{other}.title"))
        return state
