"""What a move does in Tachos Rivales: the highest clean number on each sheet."""

from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.games.plain.reasons import final_scores
from tachos_edu.games.rivales.rules import Strike, TachosRivales
from tachos_edu.i18n.messages import Message

__all__ = ["effect", "final_scores", "standing"]


def effect(state: TachosRivales, move: Strike, who: str) -> list[Step]:
    after, mover = state.play(move), state.turn
    why = Message(f"rivales.coach.{who}_strike", mine=move.mine, theirs=move.theirs)
    steps = [Step(why, claims.less(move.mine, move.theirs)), standing(after, mover, who)]
    other = "rival" if who == "you" else "you"
    # `why` closes a last move of yours with the rival's score.
    if after.scores[1 - mover] != state.scores[1 - mover] and (other == "you" or not after.is_over):
        steps.append(standing(after, 1 - mover, other))
    if after.is_over:
        steps.append(Step(Message(f"rivales.coach.{other}_stuck")))
    return steps


def standing(state: TachosRivales, player: int, who: str) -> Step:
    score = state.scores[player]
    return Step(Message(f"rivales.coach.{who}_{'clean' if score else 'none'}", score=score))
