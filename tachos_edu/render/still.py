"""A position by itself, in a notebook or a terminal."""

from collections.abc import Sequence

from tachos_edu.core.game import AnyGame, View
from tachos_edu.core.kit import kit_named, kit_of
from tachos_edu.i18n import Words
from tachos_edu.match import Seat
from tachos_edu.render.board_context import BoardContext
from tachos_edu.render.portable import portable
from tachos_edu.render.scene import Node, h


def still_context(t: Words, players: int, seats: Sequence[Seat] | None = None) -> BoardContext:
    return BoardContext(t, seats or [Seat(number) for number in range(players)], still=True)


def still(view: View, t: Words, seats: Sequence[Seat] | None = None) -> Node:
    """One seat's view as a picture that cannot be tapped."""
    return h("div.still", kit_of(view).board.board(view, still_context(t, view.players, seats)))


def cover(slug: str, t: Words) -> Node:
    """A game's picture on a list of games."""
    return h("div.picture", kit_named(slug).board.cover(still_context(t, 2)), aria_hidden=True)


def outcome(view: View, context: BoardContext) -> str:
    """Whose turn it is, or who won."""
    if not view.is_over:
        return context.t("board.turn_of", name=context.name(view.turn))
    if not view.winners:
        return context.t("table.over")
    return context.t(
        "board.winners", names=tuple(map(context.name, view.winners)), count=len(view.winners)
    )


def as_text(state: AnyGame, lang: str) -> str:
    view, context = state.view(state.turn), still_context(Words(lang), state.players)
    scores = context.t("board.scores", scores=tuple(state.scores))
    lines = kit_of(state).board.text(view, context)
    return "\n".join([context.t(kit_of(state).title(view)), *lines, scores, outcome(view, context)])


def captioned(view: View, t: Words, caption: str = "") -> Node:
    """The picture under a line that says whose turn it is, unless another is given."""
    caption = caption or outcome(view, still_context(t, view.players))
    return h("div", h("p.caption", caption), still(view, t))


def view_html(view: View, t: Words, caption: str = "") -> str:
    return portable(captioned(view, t, caption), t.lang)


def as_html(state: AnyGame, lang: str) -> str:
    return view_html(state.view(state.turn), Words(lang))
