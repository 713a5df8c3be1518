"""A position by itself, in a notebook or a terminal."""

from collections.abc import Sequence
from typing import Any

from tachos_edu.games import AnyGame, part_for
from tachos_edu.i18n import Words
from tachos_edu.match import Seat
from tachos_edu.render import assets
from tachos_edu.render.look import Look
from tachos_edu.render.scene import Node, h


def board_of(slug: str) -> Any:
    return part_for("tachos_edu.render.boards", slug)


def still_look(t: Words, players: int, seats: Sequence[Seat] | None = None) -> Look:
    return Look(t, seats or [Seat(number) for number in range(players)], still=True)


def still(view: Any, t: Words, seats: Sequence[Seat] | None = None) -> Node:
    """One seat's view as a picture that cannot be tapped."""
    return h("div.still", board_of(view.slug).board(view, still_look(t, view.players, seats)))


def cover(slug: str, t: Words) -> Node:
    """A game's picture on a list of games."""
    return h("div.picture", board_of(slug).cover(still_look(t, 2)), aria_hidden=True)


def outcome(view: Any, look: Look) -> str:
    """Whose turn it is, or who won."""
    if not view.is_over:
        return look.t("board.turn_of", name=look.name(view.turn))
    return look.t(
        "board.winners", names=tuple(map(look.name, view.winners)), count=len(view.winners)
    )


def as_text(state: AnyGame, lang: str) -> str:
    view, look = state.view(state.turn), still_look(Words(lang), state.players)
    scores = look.t("board.scores", scores=state.scores)
    lines = board_of(state.slug).text(view, look)
    return "\n".join([look.t(f"{state.slug}.title"), *lines, scores, outcome(view, look)])


def as_html(state: AnyGame, lang: str) -> str:
    t, view = Words(lang), state.view(state.turn)
    caption = h("p.caption", outcome(view, still_look(t, state.players)))
    drawn = h("div.tachos", h("div.screen", caption, still(view, t)), lang=lang)
    return f"<style>{assets.styles()}</style>{drawn.html()}"
