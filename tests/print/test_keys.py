"""Checks the printed keys with arithmetic of its own."""

import re
from itertools import combinations

import pytest

from tachos_edu import Tachos, solve
from tests.print.reading import sums, tasks
from tests.support.relations import score, zero

pytestmark = pytest.mark.parametrize("seed", [1, 2, 3])


def key(lesson, seed):
    return tasks(f"lesson-{lesson}", seed=seed, answers=True)


def value(side):
    return sum(map(int, re.findall("[-+]?[0-9]+", side.replace("−", "-"))))


def holds(run):
    parts = re.split("([=<>→])", "".join(run))
    for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
        a, b = value(left), value(right)
        reduced = right in ("+".join(left), str(score(a)))
        if not {"=": a == b, "<": a < b, ">": a > b, "→": reduced}[sign]:
            return False
    return True


def numbers(part, marked=None):
    return [int(w.text) for w in part if w.text.isdigit() and marked in (None, w.marked)]


def chosen(part):
    return [w.text for w in part if w.marked and not w.text.isdigit()]


def groups(items, size):
    assert items and len(items) % size == 0
    return [items[n : n + size] for n in range(0, len(items), size)]


def relations(part):
    found, kept = [], None
    for run in sums(part):
        kept = run if len(run) == 1 else kept
        if set(run) & set("=<>→"):
            # The branches of a fork share the number at its root.
            found.append(kept + run if run[0] == "+" else run)
    return found


@pytest.mark.parametrize("lesson", range(1, 11))
def test_every_equation_is_true(lesson, seed):
    # These two tasks are not plain equations, and are checked below.
    apart = {4: 3, 7: 3}.get(lesson)
    runs = [run for n, p in enumerate(key(lesson, seed)) if n != apart for run in relations(p)]
    assert len(runs) >= 8
    assert [run for run in runs if not holds(run)] == []


def test_friends(seed):
    _, _, join, split, _, game = key(1, seed)
    top, bottom = groups(numbers(join), 6)
    assert sorted(top) == sorted(10 - n for n in bottom)
    assert all(a + b != 10 for line in (top, bottom) for a, b in combinations(line, 2))
    assert all(whole == a + b for whole, a, b in groups(numbers(split), 3))
    hand = numbers(game)[:5]
    lines = [sorted(line) for line in combinations(hand, 3) if sum(line) in (10, 20)]
    assert lines == [sorted(numbers(game, marked=True))]


def test_making_ten(seed):
    _, _, split, _, _, game = key(2, seed)
    for a, b, fill, rest, *_ in groups(numbers(split), 7):
        assert (a + fill, fill + rest) == (10, b)
    passing = [list(pair) for pair in combinations(numbers(game)[:4], 2) if sum(pair) > 10]
    assert passing == [numbers(game, marked=True)]


def test_addends(seed):
    _, ring, _, _, good, game = key(3, seed)
    assert all(sum(pair) == 10 for pair in groups(numbers(ring, marked=True), 2))
    assert all(sum(n[:3]) == n[5] for n in groups(numbers(ring), 6))
    assert chosen(good) == ["Sí" if value(run[-1]) in (10, 20) else "No" for run in relations(good)]
    assert sorted(numbers(game, marked=True)) == sorted(numbers(game)[8:11])


def test_equality(seed):
    _, _, _, true, cross, game = key(4, seed)
    assert chosen(true) == ["Sí" if holds(run) else "No" for run in relations(true)]
    lines = [(a + mid + b, c + mid + d) for a, mid, b, c, d in groups(numbers(cross), 5)]
    assert lines == [(10, 10), (10, 10), (20, 20)]
    assert numbers(game)[0] + sum(numbers(game, marked=True)) == 10


def test_comparing(seed):
    _, _, reach, _, least, game = key(5, seed)
    for line in groups([word for word in reach if word.text.isdigit()], 12):
        assert numbers(line, marked=True) == list(range(1, numbers(line)[2] + 1))
    assert all(a + b == 11 for a, b, _ in groups(numbers(least), 3))
    mine, *theirs = numbers(game)
    assert numbers(game, marked=True) == [n for n in theirs if n > mine]


def test_scores(seed):
    example, *_, duels, _ = key(6, seed)
    assert numbers(example)[0] % 11
    pairs = groups(groups(numbers(duels), 2), 2)
    assert all(score(total) == points for pair in pairs for total, points in pair)
    assert numbers(duels, marked=True) == [max(pair, key=lambda n: n[1])[0] for pair in pairs]
    assert {total > 9 for total in numbers(duels, marked=True)} == {True, False}


def test_nines(seed):
    _, _, chart, cast, game = key(7, seed)
    assert numbers(chart) == [*range(1, 28), *range(1, 10)]
    assert all(score(sum(sheet)) == points for *sheet, points in groups(numbers(cast), 5))
    *_, a, b, kept, taken = numbers(game)
    assert (score(kept + taken), numbers(game, marked=True)) == (9, [taken]) and taken <= a + b


def test_parity(seed):
    _, paired, evens, possible, spare, _ = key(9, seed)
    assert chosen(paired) == [("par", "impar")[n % 2] for n in numbers(paired)]
    assert numbers(evens, marked=True) == [n for n in numbers(evens) if n % 2 == 0]
    lines = groups(numbers(possible), 4)
    verdicts = [[("par", "impar")[n[3] % 2], "Sí" if zero(n[:3]) else "No"] for n in lines]
    assert groups(chosen(possible), 2) == verdicts and ["par", "No"] in verdicts
    assert all(map(zero, groups(numbers(spare, marked=False), 3)))


def test_the_proved_move_is_the_solvers_only_win(seed):
    game = key(10, seed)[-1]
    shown = numbers(game)
    solution = solve(Tachos.position(shown[:2], [shown[2:5], shown[5:8]]))
    taken, a, b = numbers(game, marked=True)
    assert solution.value == 1
    assert list(map(str, solution.best_moves)) == [f"{a}+{b}>{taken}"]
