"""Errors that carry a reason a person can read."""

# The first two are defined a layer down, where an unknown language is refused.
from tachos_edu.i18n import BadOption, TachosError
from tachos_edu.i18n.messages import quoted

__all__ = ["BadOption", "IllegalMove", "TachosError", "quoted"]


class IllegalMove(TachosError):
    """A move that the rules refuse, or notation that cannot be read.

    >>> from tachos_edu import IllegalMove, Tachos
    >>> try:
    ...     Tachos().play("1+2>9")
    ... except IllegalMove as refusal:
    ...     print(refusal.text("en"))
    1 + 2 makes 3. That is not enough for the 9.
    """
