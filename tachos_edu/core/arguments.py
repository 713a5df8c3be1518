"""Checks on what a caller passes to a public function."""

import operator
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice

from tachos_edu.core.errors import BadOption, quoted
from tachos_edu.i18n.messages import Message, Value

# The bound where mathematics sets none: Python cannot print a number of any length.
HUGE = 10**30 - 1


def integer(value: object) -> int | None:
    """A Python, SymPy or NumPy integer as a plain int. None for all else, True and 2.0 too."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    try:
        return int(operator.index(value))
    except TypeError:
        return None


def whole(value: object, name: str, low: int = 0, high: int = HUGE) -> int:
    """The argument `name` as a plain int from `low` to `high`, or a BadOption that says so."""
    number = value if type(value) is int else integer(value)
    if number is not None and low <= number <= high:
        return number
    if high < HUGE:
        raise refused(value, name, "argument.between", low=low, high=high)
    if low > -HUGE:
        raise refused(value, name, "argument.at_least", low=low, digits=len(str(high)))
    raise refused(value, name, "argument.any_sign", digits=len(str(high)))


def list_of(
    value: object, name: str, fewest: int, most: int, wanted: str = "argument.list"
) -> list[object]:
    """The argument `name` as a list of `fewest` to `most` items, even if it never ends."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        # A NumPy array of no dimensions only looks like a list.
        with suppress(TypeError):
            if fewest <= len(items := list(islice(value, most + 1))) <= most:
                return items
    raise refused(value, name, wanted, fewest=fewest, most=most)


def refused(value: object, name: str, wanted: str, /, **values: Value) -> BadOption:
    """The error for any argument: its name, what came, and the key of what is `wanted`."""
    shown = quoted(repr(value[:50]) if isinstance(value, str) else value)
    return BadOption("argument.refused", name=name, value=shown, wanted=Message(wanted, **values))
