"""Claims and pictures about scores. A game of one's own may score with any kind of number."""

import tachos_edu.explain.claims as claims
from tachos_edu.core.pictures import Towers

_TALLEST_TOWER = 60


def compared(first: int, second: int) -> claims.Claim | None:
    whole = type(first) is type(second) is int and min(first, second) >= 0
    return claims.compared(first, second) if whole else None


def towers(*scores: int) -> Towers | None:
    fit = all(type(score) is int and 0 <= score <= _TALLEST_TOWER for score in scores)
    return Towers(scores) if fit else None
