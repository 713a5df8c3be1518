"""Moves, refusals, scores and results, for any game."""

from collections.abc import Sequence

import tachos_edu.explain.claims as claims
from tachos_edu.core.arguments import whole
from tachos_edu.core.errors import BadOption, IllegalMove, TachosError, quoted
from tachos_edu.core.game import Game, Move, View, checked_view
from tachos_edu.core.kit import kit_of
from tachos_edu.core.step import Step
from tachos_edu.explain.explanation import Explanation
from tachos_edu.explain.scores import compared, towers
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.i18n.messages import Message, Value


def _seen(state: View) -> View:
    """A view as it is, and a whole position as its mover sees it."""
    checked_view(state, "state")
    return state.view(state.turn) if isinstance(state, Game) else state


def explain_move(state: View, move: Move, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """A move or its notation, from the position before it. A refused move says why.

    >>> from tachos_edu import Tachos
    >>> " ".join(explain_move(Tachos(), "1+2>9")[0].formula)
    '1 + 2 < 9'
    """
    view, kit = _seen(state), kit_of(state)
    try:
        if view.is_over:
            raise IllegalMove("game.over")
        read = view.read_move(move) if isinstance(view, Game) else kit.parse_move(move)
        return Explanation(kit.explain.move_steps(view, read), lang)
    except IllegalMove as error:
        return explain_refusal(view, move, error, lang=lang)


def explain_refusal(
    state: View, move: Move, error: TachosError, *, lang: str = DEFAULT_LANGUAGE
) -> Explanation:
    """Why `move` raised `error`. The first step's sentence is the error's own reason.

    >>> from tachos_edu import IllegalMove, Tachos
    >>> try:
    ...     Tachos().play("1+2>9")
    ... except IllegalMove as error:
    ...     print(len(explain_refusal(Tachos(), "1+2>9", error)))
    3
    """
    if not isinstance(error, TachosError):
        raise BadOption("game.not_a_refusal", value=quoted(error))
    # The reason carries the move's numbers, so a move that could not be read will do.
    steps = kit_of(state).explain.refusal_steps(_seen(state), error.reason)
    return Explanation(steps or [Step(error.reason)], lang)


def explain_score(state: View, player: int, *, lang: str = DEFAULT_LANGUAGE) -> Explanation:
    """How one player's score comes about, at any time.

    >>> from tachos_edu import Tachos
    >>> " ".join(explain_score(Tachos(), 0)[0].formula)
    '1 + 2 + 3 + 4 + 5 = 15'
    """
    view = _seen(state)
    player = whole(player, "player", 0, view.players - 1)
    return Explanation(kit_of(view).explain.score_steps(view, player), lang)


def explain_result(
    state: View, *, names: Sequence[str] = (), lang: str = DEFAULT_LANGUAGE
) -> Explanation:
    """Who won, and why. A player without one of `names` is called by number.

    >>> from tachos_edu import from_notation
    >>> " ".join(explain_result(from_notation("tachos - 1689/25579 1"))[0].formula)
    '6 > 1'
    """
    view = _seen(state)
    if isinstance(names, str) or not isinstance(names, Sequence):
        raise BadOption("game.bad_list", name="names", value=quoted(names))
    scores, winners = view.scores, view.winners
    picture = towers(*scores)
    if not winners:
        return Explanation([Step(Message("explain.result.not_yet"), picture=picture)], lang)
    called: tuple[Value, ...] = tuple(
        str(names[player]) if player < len(names) else Message("game.player", number=player + 1)
        for player in winners
    )
    best = scores[winners[0]]
    others = [score for score in scores if score != best]
    claim = compared(best, min(others, key=lambda score: abs(score - best))) if others else None
    rule = Message(f"{kit_of(view).slug}.wins")
    steps = [Step(rule, claim, () if claim is None else (0,), (), picture)]
    if len(winners) == 1:
        won = Message("explain.result.wins", name=called[0], score=best)
        steps.append(Step(won, picture=picture))
    else:
        tie = Message("explain.result.tie", names=called, score=best)
        equal = claims.equal(*[best] * len(winners)) if picture else None
        steps.append(Step(tie, equal, picture=picture))
    return Explanation(steps, lang)
