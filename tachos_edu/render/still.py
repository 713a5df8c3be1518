"""A position by itself, in a notebook or a terminal."""

from collections.abc import Sequence
from typing import Any

from tachos_edu.core.game import AnyGame
from tachos_edu.games import part_for
from tachos_edu.i18n import Words
from tachos_edu.match import Seat
from tachos_edu.render import assets
from tachos_edu.render.board_context import BoardContext
from tachos_edu.render.scene import Node, h


def board_of(slug: str) -> Any:
    return part_for(slug, "board")


def still_context(t: Words, players: int, seats: Sequence[Seat] | None = None) -> BoardContext:
    return BoardContext(t, seats or [Seat(number) for number in range(players)], still=True)


def still(view: Any, t: Words, seats: Sequence[Seat] | None = None) -> Node:
    """One seat's view as a picture that cannot be tapped."""
    return h("div.still", board_of(view.slug).board(view, still_context(t, view.players, seats)))


def cover(slug: str, t: Words) -> Node:
    """A game's picture on a list of games."""
    return h("div.picture", board_of(slug).cover(still_context(t, 2)), aria_hidden=True)


def outcome(view: Any, context: BoardContext) -> str:
    """Whose turn it is, or who won."""
    if not view.is_over:
        return context.t("board.turn_of", name=context.name(view.turn))
    return context.t(
        "board.winners", names=tuple(map(context.name, view.winners)), count=len(view.winners)
    )


def as_text(state: AnyGame, lang: str) -> str:
    view, context = state.view(state.turn), still_context(Words(lang), state.players)
    scores = context.t("board.scores", scores=state.scores)
    lines = board_of(state.slug).text(view, context)
    return "\n".join([context.t(f"{state.slug}.title"), *lines, scores, outcome(view, context)])


def as_html(state: AnyGame, lang: str) -> str:
    t, view = Words(lang), state.view(state.turn)
    caption = h("p.caption", outcome(view, still_context(t, state.players)))
    drawn = h("div.tachos", h("div.screen", caption, still(view, t)), lang=lang)
    return f"<style>{assets.styles()}</style>{drawn.html()}"
