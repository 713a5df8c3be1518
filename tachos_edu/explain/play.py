"""Moves, refusals, scores and results, for any game.

A game's module has `move_steps` (which raises IllegalMove), `refusal_steps` and `score_steps`.
"""

from collections.abc import Sequence
from types import ModuleType
from typing import Any

from tachos_edu.core.errors import IllegalMove, TachosError, quoted
from tachos_edu.core.game import Move
from tachos_edu.core.pictures import Towers
from tachos_edu.explain import claims
from tachos_edu.explain.limits import whole
from tachos_edu.explain.step import Explanation, Step
from tachos_edu.games import GAMES, part_for
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Message, Value


def _part(state: Any) -> ModuleType:
    if isinstance(state, type) or getattr(state, "slug", None) not in GAMES:
        raise TachosError(Message("explain.bad.state", value=quoted(state)))
    return part_for(state.slug, "explain")


def explain_move(state: Any, move: Move | str, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """A move or its notation, from the state or view BEFORE it. A refused move says why."""
    part = _part(state)
    try:
        read = GAMES[state.slug].read_move(move)
        if state.is_over:
            raise IllegalMove(Message("game.over"))
        return Explanation(part.move_steps(state, read), lang)
    except IllegalMove as error:
        return explain_refusal(state, move, error, lang=lang)


def explain_refusal(
    state: Any, move: Move | str | None, error: TachosError, *, lang: str = DEFAULT_LANGUAGE
) -> Explanation:
    """Why `move` raised `error`. The first step's sentence is the error's own reason."""
    # The reason carries the move's numbers, so a move that could not be read will do.
    steps = _part(state).refusal_steps(state, error.reason)
    return Explanation(steps or [Step(error.reason)], lang)


def explain_score(state: Any, player: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """How one player's score comes about, at any time."""
    part = _part(state)
    return Explanation(part.score_steps(state, whole(player, high=state.players - 1)), lang)


def explain_result(
    state: Any, *, names: Sequence[str] = (), lang: str = DEFAULT_LANGUAGE
) -> Explanation:
    """Who won, and why. A player without one of `names` is called by number."""
    _part(state)
    scores, winners = state.scores, state.winners
    towers = Towers(scores)
    if not winners:
        return Explanation([Step(Message("explain.result.not_yet"), picture=towers)], lang)
    called: tuple[Value, ...] = tuple(
        names[player] if player < len(names) else Message("game.player", number=player + 1)
        for player in winners
    )
    best = scores[winners[0]]
    others = [score for score in scores if score != best]
    claim = None
    if others:
        claim = claims.compared(best, min(others, key=lambda score: abs(score - best)))
    steps = [
        Step(
            Message(f"{state.slug}.wins"),
            claim,
            (0,) if claim is not None else (),
            (),
            towers,
        )
    ]
    if len(winners) == 1:
        won = Message("explain.result.wins", name=called[0], score=best)
        steps.append(Step(won, picture=towers))
    else:
        tie = Message("explain.result.tie", names=called, score=best)
        steps.append(Step(tie, claims.equal(*(scores[w] for w in winners)), picture=towers))
    return Explanation(steps, lang)
