from tachos_edu.core.pictures import Balance, Hops, Pairs
from tachos_edu.course.activities.balances import Gaps
from tachos_edu.course.activities.blocks import PairUp
from tachos_edu.course.activities.choosing import Card, Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame, worked
from tachos_edu.course.shown import makes, plus
from tachos_edu.games.cero.rules import TachosEnCero
from tachos_edu.i18n.messages import Sum
from tachos_edu.lessons.positions import building, builds, wins


def _odd(*terms: int) -> Card:
    total = sum(terms)
    shown = (makes(*terms), Pairs(total))
    return Card(plus(*terms), total % 2 == 1, shown, {"sum": Sum(terms), "total": total})


STEPS = {
    "surprise": Guess(
        ("yes", "no"),
        "no",
        shown=[building(1, 2, 4, rival=(1, 5))],
        seen=[Balance((1, 2), (4,)), Balance((1, 4), (2,))],
        facts={"digits": (1, 2, 4)},
    ),
    "setup": PairUp((1, 2, 4)),
    "setup2": PairUp((1, 2, 3)),
    "rule": FindMove(building(1, 2, 4, 6, rival=(1, 5)), ("2+4-6=0",), builds(1)),
    "endgame": FindMove(
        TachosEnCero.position([4, 8, 9], [[4], [1, 5]]), ("4+9",), wins, {"held": 4}
    ),
    "predict": Guess(
        (6, 5, 4),
        2 + 4 - 1,
        shown=[makes(2, 4, 1), "2 + 4 − 1 = □"],
        seen=[Hops(2 + 4 + 1, (-1, -1))],
        facts={"number": 1, "twice": 2 * 1},
    ),
    "explain": Explain(worked("zero", (1, 2, 4)), {"digits": (1, 2, 4)}),
    "look": PickOut(
        [_odd(*n) for n in ((1, 3, 4), (2, 3, 4), (1, 1, 3), (2, 2, 4), (3, 5, 8), (2, 4, 5))]
    ),
    "explore": Gaps((1, 2, 4)),
    "explore2": Gaps((1, 2, 5)),
    "pattern": Choose(
        ("even_always", "odd_sometimes", "odd_never"),
        "odd_never",
        shown=[Pairs(1 + 2 + 4), Pairs(1 + 2 + 5)],
        seen=[Pairs(1 + 2 + 4)],
        against={"even_always": Balance((1, 2), (5,))},
        facts={"digits": (1, 2, 5), "total": 1 + 2 + 5},
        mistakes={"odd_sometimes": "odd_total"},
    ),
    "practise": Solve("odd_or_even:13"),
    "practise2": Solve("can_zero:2,3,4"),
    "practise3": Solve("half:1,3,4,6"),
    "mistake": Choose(
        ("go_on", "stop"),
        "stop",
        shown=[Balance((2, 3), (6,)), Balance((2, 6), (3,))],
        seen=[makes(2, 3, 6), Pairs(2 + 3 + 6)],
        facts={"digits": (2, 3, 6), "total": 2 + 3 + 6},
        mistakes={"go_on": "odd_total"},
    ),
    "game": WholeGame([Pairs(1 + 3 + 4), makes(1, 3, minus=(4,))], level=2),
    "exit": Solve("spare:2,3,5,9"),
    "summary": Recap(
        (f"7 = {plus(2, 2, 2, 1)}", Pairs(7)),
        (makes(7, minus=(1, 1)), Hops(7, (-1, -1))),
        (f"{plus(1, 2)} < 5", Balance((1, 2), (5,))),
    ),
}
