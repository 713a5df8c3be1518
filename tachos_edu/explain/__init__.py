"""Step-by-step explanations whose arithmetic SymPy builds and checks."""

from tachos_edu.core.step import Step
from tachos_edu.explain.checking import check
from tachos_edu.explain.digits import explain_digit_root, explain_nines, explain_place_value
from tachos_edu.explain.equations import explain_compare, explain_equality, explain_missing
from tachos_edu.explain.exercise import Exercise
from tachos_edu.explain.explanation import Explanation
from tachos_edu.explain.expression import explain_expression, explain_sum
from tachos_edu.explain.play import explain_move, explain_refusal, explain_result, explain_score
from tachos_edu.explain.sums import ways_to_make
from tachos_edu.explain.working import check_working
from tachos_edu.explain.zeros import explain_parity, explain_signed, explain_zero

__all__ = [
    "Exercise",
    "Explanation",
    "Step",
    "check",
    "check_working",
    "explain_compare",
    "explain_digit_root",
    "explain_equality",
    "explain_expression",
    "explain_missing",
    "explain_move",
    "explain_nines",
    "explain_parity",
    "explain_place_value",
    "explain_refusal",
    "explain_result",
    "explain_score",
    "explain_signed",
    "explain_sum",
    "explain_zero",
    "warm_up",
    "ways_to_make",
]


def warm_up() -> None:
    """Make SymPy load now what it loads on first use, so that the first tap does not wait.

    >>> from tachos_edu.explain import warm_up
    >>> warm_up()
    """
    explain_sum(8, 5)
    explain_nines(24)
