"""The names of practice's facts, for a game to say which sum it asks or a move got wrong."""

from typing import NamedTuple


class Misjudged(NamedTuple):
    """What a refused move took to be true."""

    fact: str
    answer: int | str
    # Set where the move shows a mistake that the answer alone does not.
    mistake: str | None = None


def fact_of(form: str, *numbers: int) -> str:
    return f"{form}:{','.join(map(str, numbers))}"


def sum_of(*terms: int) -> str:
    """The fact that asks what two or more digits add up to."""
    return fact_of("add" if len(terms) == 2 else "total", *terms)
