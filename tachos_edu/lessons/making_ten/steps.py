from tachos_edu.core.pictures import Balance, TenFrames
from tachos_edu.core.table_game import numbers_in
from tachos_edu.course.activities.choosing import Card, Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.frames import MakeTen
from tachos_edu.course.activities.hosted import Explain, FindMove, Judge, Solve, WholeGame, worked
from tachos_edu.course.activities.lines import Bridge
from tachos_edu.course.shown import makes, plus
from tachos_edu.games.cero.rules import TachosEnCero, passes_ten
from tachos_edu.i18n.messages import Sum, Value
from tachos_edu.lessons.cards import equalities
from tachos_edu.lessons.positions import any_move, building, builds


def _summing_to(total: int) -> Judge:
    return lambda moves, state: sum(numbers_in(str(moves[0]))) == total


def _past_ten(*terms: int) -> Card:
    facts: dict[str, Value] = {"sum": Sum(terms), "total": sum(terms)}
    mistake = "ten_included" if sum(terms) == 10 else None
    return Card(plus(*terms), passes_ten(terms), (makes(*terms), TenFrames(terms)), facts, mistake)


STEPS = {
    "surprise": Guess(
        ("first", "second", "same"),
        "same",
        shown=[TachosEnCero.position([2, 4, 5, 9], [[], []])],
        seen=[TenFrames((9, 4)), TenFrames((10, 3))],
        facts={"one": Sum((9, 4)), "other": Sum((10, 3)), "total": 9 + 4},
    ),
    "setup": MakeTen(9, 4),
    "rule": FindMove(TachosEnCero.position([2, 3, 4, 5, 6, 7, 8, 9], [[], []]), ("4+9",), any_move),
    "rule2": FindMove(building(1, 1, 5), ("1-1=0",), builds(1)),
    "endgame": FindMove(
        TachosEnCero.position([2, 5, 6, 8], [[], []], build=True),
        ("6+8",),
        _summing_to(14),
        {"total": 14},
    ),
    "predict": Guess(
        (2, 4, 6), 8 + 6 - 10, shown=[TenFrames((8,)), TenFrames((6,))], facts={"a": 8, "b": 6}
    ),
    "predict2": MakeTen(8, 6),
    "explain": Explain(worked("sum", 8, 5), {"sum": Sum((8, 5))}),
    "look": PickOut([_past_ten(*n) for n in ((9, 3), (4, 5), (6, 4), (7, 4), (8, 1), (5, 8))]),
    "explore": Bridge(7, 5),
    "explore2": Bridge(8, 7),
    "pattern": Choose(
        ("grows", "shrinks", "stays"),
        "stays",
        shown=[TenFrames((8, 4)), plus(8, 4), plus(9, 3), plus(10, 2)],
        seen=[Balance((8, 4), (10, 2))],
    ),
    "practise": Solve("split:8,7"),
    "practise2": Solve("ten_and:9,7"),
    "practise3": Solve("add:7,6"),
    "mistake": PickOut(
        equalities(((9, 3), (10, 2)), ((7, 4), (10, 1)), ((8, 5), (10, 5)), true=False)
    ),
    "game": WholeGame([TenFrames((9, 5)), makes(9, 5)]),
    "exit": Solve("add:8,4"),
    "summary": Recap(
        ("8 + □ = 10", TenFrames((8,), missing=2)),
        (f"5 = {plus(2, 3)}", TenFrames((2, 3))),
        (makes(10, 3), TenFrames((8, 5))),
    ),
}
