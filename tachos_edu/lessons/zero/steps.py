from tachos_edu.core.pictures import Balance, Hops
from tachos_edu.course.activities.balances import Signs
from tachos_edu.course.activities.choosing import Card, Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame, worked
from tachos_edu.course.shown import makes
from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.lessons.positions import building, builds


def _zero(a: int, b: int, taken: int) -> Card:
    shown = (makes(a, b, minus=(taken,)), Balance((a, b), (taken,)))
    return Card(f"{a} + {b} − {taken}", a + b == taken, shown, {"left": a + b - taken})


STEPS = {
    "surprise": Guess(
        ("yes", "no"),
        "yes",
        shown=[building(3, 5, 8)],
        seen=[makes(3, 5, minus=(8,)), Hops(0, (3, 5, -8))],
        facts={"digits": (3, 5, 8)},
    ),
    "setup": Signs((1, 2, 3)),
    "rule": FindMove(building(2, 4, 6), ("2+4-6=0",), builds(1)),
    "rule2": FindMove(TachosEnCero.position([4, 5, 7], [[], [1, 4]]), ("4+7",)),
    "endgame": FindMove(building(1, 2, 3, 7, 7), ("7-7=0", "1+2-3=0"), builds(2)),
    "predict": Guess(
        (2, 4, 8),
        5 - 2 + 1,
        shown=["5 − 2 + 1 = □"],
        seen=[Hops(5, (-2, 1))],
        facts={"taken": 2, "added": 1},
    ),
    "explain": Explain(worked("zero", (1, 3, 4, 6)), {"digits": (1, 3, 4, 6)}),
    "look": PickOut(
        [_zero(*n) for n in ((2, 5, 7), (4, 4, 7), (3, 6, 9), (5, 3, 6), (6, 2, 5), (1, 7, 8))]
    ),
    "explore": Signs((2, 3, 4, 9)),
    "explore2": Signs((1, 2, 4, 5, 8)),
    "pattern": Choose(
        ("as_many", "weigh", "biggest"),
        "weigh",
        shown=[makes(2, 3, 4, minus=(9,)), makes(1, 4, 5, minus=(2, 8))],
        seen=[Balance((1, 4, 5), (2, 8))],
        against={"as_many": Balance((2, 3, 4), (9,))},
    ),
    "practise": Solve("take:2,4,3,5"),
    "practise2": Solve("close:5,4,3"),
    "practise3": Solve("signs:2,5,3,4"),
    "mistake": Choose(
        (7 - 3 - 2, 7 - 3, 7 - 3 + 2),
        7 - 3 + 2,
        shown=["7 − 3 + 2 = □"],
        seen=[Hops(7, (-3, 2))],
        facts={"said": 7 - 3 - 2, "taken": 3, "added": 2},
        mistakes={7 - 3 - 2: "subtracted_both"},
    ),
    "game": WholeGame([Balance((1, 2), (3,)), makes(1, 2, minus=(3,))]),
    "exit": Solve("signed:8,3,2"),
    "summary": Recap(
        (makes(4, minus=(4,)), Balance((4,), (4,))),
        (makes(3, 5, minus=(8,)), Balance((3, 5), (8,))),
        ("5 − 2 + 1 = 4", Hops(5, (-2, 1))),
    ),
}
