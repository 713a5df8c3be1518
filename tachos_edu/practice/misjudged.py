"""What a refused move took to be true."""

from typing import NamedTuple


class Misjudged(NamedTuple):
    fact: str
    answer: int | str
    # Set where the move shows a mistake that the answer alone does not.
    mistake: str | None = None


def fact_of(form: str, *numbers: int) -> str:
    return f"{form}:{','.join(map(str, numbers))}"
