"""Lessons 1 to 4: friends of 10, making ten, more addends, and the missing one."""

from tachos_edu.core.arithmetic import friends_first, is_good_line
from tachos_edu.core.dice import Dice
from tachos_edu.core.pictures import Balance, TenFrames
from tachos_edu.i18n.messages import Sum
from tachos_edu.practice import mistakes
from tachos_edu.practice.forms.form import YES_NO, Posed, form, require, require_digits


def _up_to(goal: int, formula: str, *have: int) -> Posed:
    gap = goal - sum(have)
    require(gap >= 0)
    slips = [*mistakes.dropped_addend(have, goal), *mistakes.off_by_one(gap, sum(have), gap)]
    values = {"have": sum(have), "goal": goal}
    return Posed(formula, gap, TenFrames(have, missing=gap), slips=slips, values=values)


@form("friend", "friends", lambda dice: dice.several(1, 0, 10))
def friend(have: int) -> Posed:
    return _up_to(10, f"{have} + □ = 10", have)


@form("friend_first", "friends", lambda dice: dice.several(1, 1, 9))
def friend_first(have: int) -> Posed:
    return _up_to(10, f"□ + {have} = 10", have)


@form("ten_less", "friends", lambda dice: dice.several(1, 1, 9))
def ten_less(taken: int) -> Posed:
    require(taken <= 10)
    frame, left = TenFrames((10,), struck=taken), 10 - taken
    slips = mistakes.off_by_one(left, taken, left)
    return Posed(f"10 − {taken} = □", left, frame, slips=slips, values={"taken": taken})


@form(
    "are_friends", "friends", lambda dice: (a := dice.between(2, 8), 10 - a + dice.between(-1, 1))
)
def are_friends(a: int, b: int) -> Posed:
    require_digits((a, b))
    answer = "yes" if a + b == 10 else "no"
    frame = TenFrames((a, b), missing=max(0, 10 - a - b))
    return Posed(f"{a} + {b}", answer, frame, choices=YES_NO, values={"a": a, "b": b})


def _past_ten(dice: Dice) -> tuple[int, ...]:
    a = dice.between(6, 9)
    return a, dice.between(11 - a, 9)


@form("add", "making_ten", _past_ten)
def add(a: int, b: int) -> Posed:
    require_digits((a, b))
    big, total = max(a, b), a + b
    slips = [*mistakes.off_by_one(total, big, total - big), *mistakes.swapped_digits(total)]
    return Posed(f"{a} + {b} = □", total, TenFrames((a, b)), slips=slips, values={"big": big})


@form("ten_and", "making_ten", _past_ten)
def ten_and(a: int, b: int) -> Posed:
    require_digits((a, b))
    require(a + b >= 10)
    rest = a + b - 10
    slips = [*mistakes.equals_as_next((a, b), (10,)), *mistakes.off_by_one(rest, a, b)]
    formula = f"{a} + {b} = 10 + □"
    return Posed(formula, rest, TenFrames((a, b)), slips=slips, values={"big": max(a, b)})


@form("split", "making_ten", _past_ten)
def split(a: int, b: int) -> Posed:
    require_digits((a, b))
    require(a + b >= 10)
    fill, rest = 10 - a, a + b - 10
    slips = [*mistakes.equals_as_next((a, b), (a, fill)), *mistakes.off_by_one(rest, fill, rest)]
    formula, values = f"{a} + {b} = {a} + {fill} + □", {"a": a, "b": b, "fill": fill}
    return Posed(formula, rest, TenFrames((a, b)), slips=slips, values=values)


def _with_friends(dice: Dice) -> tuple[int, ...]:
    """Three or four digits, two of which are friends."""
    a = dice.between(1, 9)
    return dice.shuffled((a, 10 - a, *dice.several(dice.pick((1, 1, 2)), 1, 9)))


@form("total", "addends", _with_friends)
def total(*terms: int) -> Posed:
    require_digits(terms, 3, 8)
    answer = sum(terms)
    slips = [
        *mistakes.dropped_addend(terms)[:1],
        *mistakes.off_by_one(answer, answer - terms[-1], terms[-1]),
        *mistakes.swapped_digits(answer),
        *mistakes.dropped_addend(terms)[1:],
    ]
    frame = TenFrames(friends_first(terms))
    return Posed(f"{Sum(terms)} = □", answer, frame, TenFrames(terms), slips)


@form("ten_inside", "addends", _with_friends)
def ten_inside(*terms: int) -> Posed:
    require_digits(terms, 3, 4)
    frame, slips = TenFrames(friends_first(terms)), mistakes.equals_as_next(terms, (10,))
    require(sum(frame.groups[:2]) == 10)
    return Posed(f"{Sum(terms)} = 10 + □", sum(terms) - 10, frame, TenFrames(terms), slips)


def _near_a_line(dice: Dice) -> tuple[int, ...]:
    a, b = dice.several(2, 1, 9)
    return a, b, (10 if a + b < 11 else 20) - a - b + dice.pick((0, 0, 0, -1, 1, 2))


@form("line", "addends", _near_a_line)
def line(a: int, b: int, c: int) -> Posed:
    terms = (a, b, c)
    require_digits(terms)
    answer = str(sum(terms)) if is_good_line(terms) else "neither"
    slips, choices = mistakes.dropped_addend(terms), (10, 20, "neither")
    return Posed(str(Sum(terms)), answer, TenFrames(terms), slips=slips, choices=choices)


def _all_but_one(dice: Dice) -> tuple[int, ...]:
    goal, count = dice.pick(((10, 2), (10, 2), (20, 2), (20, 3)))
    return goal, *dice.several(count, 1, 9)


@form("tile", "missing", _all_but_one)
def tile(goal: int, *have: int) -> Posed:
    require_digits(have, 1, 3)
    require(goal <= 20 and goal - sum(have) <= 9)
    return _up_to(goal, f"{Sum(have)} + □ = {goal}", *have)


@form("equal", "missing", lambda dice: dice.several(3, 1, 9))
def equal(a: int, b: int, c: int) -> Posed:
    require_digits((a, b, c))
    gap = a + b - c
    require(0 <= gap <= 9)
    slips = [*mistakes.equals_as_next((a, b), (c,)), *mistakes.off_by_one(gap, c, gap)]
    frame, picture = TenFrames((c,), missing=gap), Balance((a, b), (None, c))
    return Posed(f"{a} + {b} = □ + {c}", gap, frame, picture, slips)


@form("backwards", "missing", lambda dice: (a := dice.between(2, 9), a + dice.between(1, 9)))
def backwards(have: int, goal: int) -> Posed:
    require(0 < have <= goal <= 20)
    gap = goal - have
    slips = [*mistakes.equals_as_next((goal,), (have,)), *mistakes.off_by_one(gap, have, gap)]
    frame, picture = TenFrames((have,), missing=gap), Balance((goal,), (have, None))
    values = {"have": have, "goal": goal}
    return Posed(f"{goal} = {have} + □", gap, frame, picture, slips, values=values)
