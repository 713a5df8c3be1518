"""An exercise that checks itself, as its author writes it."""

from collections.abc import Callable, Iterable, Mapping
from inspect import Parameter, signature
from itertools import islice, product
from typing import Any

from tachos_edu.core.arguments import refused
from tachos_edu.explain.answers import size
from tachos_edu.i18n.messages import Wording, is_wording

MOST_CASES = 10_000


class Exercise:
    """What `check` compares an answer with. It never shows its solution.

    `solution` is a number, a SymPy expression, a list, a set, a text or a function. A function
    is tried on `cases`, each an argument or a tuple of arguments: small whole numbers if none
    are given. `mistakes` maps known wrong answers to their replies; it may be a list of pairs.
    `hint` follows any wrong answer and `praise` a right one. Each text may be a dictionary by
    language: `{"es": "…", "en": "…"}`.

    When many answers are right, give `accept` in place of a solution. It is called as
    `accept(answer)`, or with `cases` as `accept(result, *arguments)`, and returns True, False
    or a text that says what is wrong.

    >>> from tachos_edu import Exercise, check
    >>> box = Exercise(6, hint="Work out 7 + 3 first.", mistakes={10: "The 4 counts too."})
    >>> check(box, 10, lang="en")
    ✗ Not yet.
    Your answer: 10
    The 4 counts too.
    Hint: Work out 7 + 3 first.
    >>> even = Exercise(accept=lambda n: n % 2 == 0 or "That one is odd.")
    >>> bool(check(even, 8)), bool(check(even, 7))
    (True, False)
    """

    def __init__(
        self,
        solution: object = None,
        hint: Wording | None = None,
        *,
        cases: Iterable[object] | None = None,
        mistakes: Mapping[Any, Wording] | Iterable[tuple[object, Wording]] = (),
        accept: Callable[..., object] | None = None,
        praise: Wording | None = None,
    ) -> None:
        if accept is not None and not callable(accept):
            raise refused(accept, "accept", "check.type.function")
        if accept is None and (solution is None or solution is ...):
            raise refused(solution, "solution", "check.wanted.solution")
        if accept is None and cases is not None and not is_function(solution):
            raise refused(solution, "solution", "check.type.function")
        self.solution, self.accept = solution, accept
        self.hint = None if hint is None else _wording(hint, "hint")
        self.praise = None if praise is None else _wording(praise, "praise")
        self.mistakes = _mistakes(mistakes)
        if cases is None and callable(solution) and is_function(solution):
            cases = _small_numbers(solution)
        self.cases = None if cases is None else _smallest_first(cases)

    def __repr__(self) -> str:
        return "Exercise(…)"


def is_function(value: object) -> bool:
    # Some SymPy symbols can be called too.
    return callable(value) and not getattr(value, "is_Symbol", False)


def _wording(words: Wording, name: str) -> Wording:
    if not is_wording(words):
        raise refused(words, name, "check.wanted.words")
    return words


def _mistakes(given: object) -> tuple[tuple[object, Wording], ...]:
    pairs = list(given.items()) if isinstance(given, Mapping) else given
    if not isinstance(pairs, list | tuple) or not all(
        isinstance(pair, list | tuple) and len(pair) == 2 for pair in pairs
    ):
        raise refused(given, "mistakes", "check.wanted.mistakes")
    return tuple((wrong, _wording(reply, "mistakes")) for wrong, reply in pairs)


def _smallest_first(cases: object) -> tuple[tuple[object, ...], ...]:
    found = list(islice(cases, MOST_CASES + 1)) if isinstance(cases, Iterable) else []
    if not 0 < len(found) <= MOST_CASES:
        raise refused(cases, "cases", "check.wanted.cases", most=MOST_CASES)
    return tuple(sorted((c if isinstance(c, tuple) else (c,) for c in found), key=size))


def _small_numbers(solution: Callable[..., object]) -> list[tuple[int, ...]]:
    """Whole numbers for each argument, less those on which the solution itself fails."""
    try:
        taken = signature(solution).parameters.values()
    except ValueError:
        return []
    count = sum(p.default is Parameter.empty and p.kind < Parameter.VAR_POSITIONAL for p in taken)
    cases = []
    for case in islice(product(range({1: 21, 2: 11}.get(count, 4)), repeat=count), MOST_CASES):
        try:
            solution(*case)
        except Exception:
            continue
        cases.append(case)
    return cases
