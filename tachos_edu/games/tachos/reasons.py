"""What a move does in Tachos: the sheet's new total, and the sum of its digits."""

from tachos_edu.core.arithmetic import digits_of
from tachos_edu.core.step import Step
from tachos_edu.explain import claims
from tachos_edu.explain.sums import frames
from tachos_edu.games.plain.reasons import final_scores, standing
from tachos_edu.games.tachos.rules import Tachos, Take
from tachos_edu.i18n.messages import Message, Sum
from tachos_edu.solver import can_solve, solution_of

__all__ = ["effect", "final_scores", "standing"]


def effect(state: Tachos, move: Take, who: str) -> list[Step]:
    sheet = state.play(move).sheets[state.turn]
    total = sum(sheet)
    key = f"tachos.coach.{who}_{'take' if move.taken else 'zero'}"
    why = Message(key, low=move.low, high=move.high, taken=move.taken, total=total)
    steps = [Step(why, claims.makes(sheet) if len(sheet) > 1 else None, picture=frames(*sheet))]
    # "Only 1" is a reproach, which a winning move has not earned.
    wins = total > 9 and can_solve(state) and solution_of(state).move_values[move] > 0
    while total > 9:
        digits = digits_of(total)
        how = "only" if sum(digits) < 5 and not wins else "digits"
        why = Message(f"tachos.coach.{how}", total=total, sum=Sum(digits), root=sum(digits))
        steps.append(Step(why, claims.reduces(total), (-1,)))
        total = sum(digits)
    return steps
