"""Telling a reader whether an answer is right, and what shows that it is not."""

import dis
import re
from collections.abc import Callable, Collection, Mapping
from copy import deepcopy
from typing import cast

from sympy import Basic, Eq

from tachos_edu.core.arguments import refused
from tachos_edu.core.errors import TachosError
from tachos_edu.explain.answers import (
    comparable,
    counterexample,
    plain,
    same,
    shown,
    sort_of,
    strays,
)
from tachos_edu.explain.exercise import Exercise, is_function
from tachos_edu.explain.verdict import CheckResult, Remark
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.i18n.messages import Message, is_wording, own_words

Case = tuple[object, ...]
Function = Callable[..., object]
_IDLE = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


class _Untried(Exception):
    """The answer still has a gap for the reader to fill."""


def check(exercise: Exercise | str, answer: object, *, lang: str = DEFAULT_LANGUAGE) -> CheckResult:
    """Say whether `answer` is right. `exercise` is an `Exercise`, or the id of one in the book.

    The result draws itself, and is true for a right answer. Its `outcome` is "right", "wrong"
    or "untried": `...`, None and a function whose body is `...` have not been tried yet.

    >>> from tachos_edu import Exercise, check
    >>> friend = Exercise(lambda n: 10 - n, cases=range(11), hint="Together they make 10.")
    >>> def friend_of(n):
    ...     return abs(n - 10) % 10
    >>> check(friend, friend_of, lang="en")
    ✗ Not yet.
    friend_of(0) gives 0, but it should give 10.
    Hint: Together they make 10.
    >>> check(friend, ...).outcome
    'untried'
    """
    t = Words(lang)
    if isinstance(exercise, str):
        from tachos_edu.book import find

        exercise = find(exercise)
    if not isinstance(exercise, Exercise):
        raise refused(exercise, "exercise", "check.wanted.exercise")
    try:
        if _is_blank(answer):
            raise _Untried
        judge = _judge_value if exercise.cases is None else _judge_function
        faults = judge(exercise, answer, t)
    except _Untried:
        return CheckResult("untried", (Remark(t("check.invite")),), lang)
    if not faults:
        praise = (Remark(t(own_words(exercise.praise))),) if exercise.praise else ()
        return CheckResult("right", praise, lang)
    if exercise.hint:
        faults.append(Remark(t("check.hint", hint=own_words(exercise.hint))))
    return CheckResult("wrong", tuple(faults), lang)


def _is_blank(answer: object) -> bool:
    if isinstance(answer, list | tuple | set | dict):
        return any(
            item is ... for item in (answer.values() if isinstance(answer, dict) else answer)
        )
    if code := getattr(answer, "__code__", None):
        # A body of `...` compiles to `return None`.
        return all(
            step.opname in _IDLE and (step.argval is None or step.argval is ... or index == 0)
            for index, step in enumerate(dis.get_instructions(code))
        )
    return answer is None or answer is ...


def _error_text(error: Exception, t: Words) -> str:
    if isinstance(error, TachosError):
        return error.text(t.lang)
    try:
        said = re.sub(r" at 0x[0-9a-fA-F]+", "", str(error))[:200]
    except Exception:
        said = ""
    return f"{type(error).__name__}: {said}".removesuffix(": ")


def _sort(value: object) -> Message:
    return Message(f"check.type.{sort_of(value)}")


def _objections(accept: Function, given: Case, t: Words) -> list[Remark] | None:
    """None if the author's own test passes. It may fail on an answer that it did not foresee."""
    try:
        ruling = accept(*given)
        if is_wording(ruling):
            return [Remark(t(own_words(ruling)))]
        return None if ruling else []
    except Exception as error:
        return [Remark(t("check.unusable", error=_error_text(error, t)))]


def _judge_value(exercise: Exercise, answer: object, t: Words) -> list[Remark]:
    """Nothing if the answer is right."""
    if exercise.accept:
        reasons = _objections(exercise.accept, (answer,), t)
    else:
        right = same(answer, exercise.solution)
        reasons = None if right else _differences(answer, exercise.solution, t)
    if reasons is None:
        return []
    known = [reply for wrong, reply in exercise.mistakes if same(answer, wrong)]
    if known:
        # Whether a number is too big or too small adds nothing to its own reply.
        kept = [] if sort_of(answer) == "number" else reasons
        reasons = [*kept, Remark(t(own_words(known[0])))]
    if isinstance(plain(answer), Basic):
        return [Remark(t("check.yours"), shown(answer)), *reasons]
    name = getattr(answer, "__name__", None) if callable(answer) else None
    return [Remark(f"{t('check.yours')} {name or shown(answer)}"), *reasons]


def _differences(answer: object, solution: object, t: Words) -> list[Remark]:
    """What can be said of a wrong answer without giving the right one away."""
    if not comparable(answer, solution):
        return [Remark(t("check.wrong_type", given=_sort(answer), wanted=_sort(solution)))]
    given, expected = plain(answer), plain(solution)
    if isinstance(given, Basic) and isinstance(expected, Basic):
        return [Remark(t(said)) for said in _in_mathematics(given, expected)]
    if isinstance(given, Collection) and isinstance(expected, Collection):
        if isinstance(given, str | Mapping):
            return []
        if odd := strays(given, expected):
            return [Remark(t("check.stray", item=shown(odd[0])))]
        short, long = len(given) < len(expected), len(given) > len(expected)
        key = "too_few" if short else "repeated" if long else "order"
        return [Remark(t(f"check.{key}"))]
    return []


def _in_mathematics(given: Basic, expected: Basic) -> list[Message]:
    if not expected.free_symbols:
        if given.free_symbols:
            return [Message("check.wrong_type", given=_sort(given), wanted=_sort(expected))]
        if not (given.is_extended_real and expected.is_extended_real):
            return []
        return [Message("check.too_big" if (given - expected).evalf() > 0 else "check.too_small")]
    found = counterexample(given, expected)
    if found is None:
        return [Message("check.other_equation")] if isinstance(expected, Eq) else []
    at, theirs, ours = found
    values = tuple(f"{letter} = {number}".replace("-", "−") for letter, number in at.items())
    theirs, ours = (shown(value).replace("-", "−") for value in (theirs, ours))
    return [Message("check.differs_at", values=values, given=theirs, wanted=ours)]


def _call(function: object, case: Case) -> object:
    # Each call gets lists of its own, which it may change.
    fresh = (deepcopy(a) if isinstance(a, list | dict | set) else a for a in case)
    return cast(Function, function)(*fresh)


def _judge_function(exercise: Exercise, answer: object, t: Words) -> list[Remark]:
    if not is_function(answer):
        return [Remark(t("check.not_a_function", given=_sort(answer)))]
    cases = exercise.cases or ()
    for case in cases:
        if faults := _judge_case(exercise, answer, case, t):
            known = (reply for wrong, reply in exercise.mistakes if _alike(answer, wrong, cases))
            return faults + [Remark(t(own_words(reply))) for reply in known][:1]
    return []


def _judge_case(exercise: Exercise, answer: object, case: Case, t: Words) -> list[Remark]:
    has_gap = any(c is ... for c in getattr(getattr(answer, "__code__", None), "co_consts", ()))
    try:
        result = _call(answer, case)
    except Exception as error:
        if has_gap or isinstance(error, NotImplementedError):
            raise _Untried from error
        call = _written(answer, case)
        return [Remark(t("check.raised", call=call, error=_error_text(error, t)))]
    if result is ...:
        raise _Untried
    expected = None if exercise.accept else _call(exercise.solution, case)
    if exercise.accept:
        reasons = _objections(exercise.accept, (result, *case), t)
    else:
        reasons = None if same(result, expected) else []
    if reasons is None:
        return []
    call, given = _written(answer, case), shown(result)
    if result is None:
        return [Remark(t("check.no_return", call=call))]
    if exercise.accept:
        return [Remark(t("check.will_not_do", call=call, given=given)), *reasons]
    if not comparable(result, expected):
        reasons = [Remark(t("check.wrong_type", given=_sort(result), wanted=_sort(expected)))]
    return [Remark(t("check.gives", call=call, given=given, wanted=shown(expected))), *reasons]


def _written(function: object, case: Case) -> str:
    name = getattr(function, "__name__", "")
    return f"{name if name.isidentifier() else 'f'}({', '.join(map(shown, case))})"


def _alike(answer: object, wrong: object, cases: tuple[Case, ...]) -> bool:
    try:
        return all(same(_call(answer, case), _call(wrong, case)) for case in cases)
    except Exception:
        return False
