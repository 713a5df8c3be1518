from tachos_edu.core.arithmetic import sign_between
from tachos_edu.core.pictures import TenFrames, Towers
from tachos_edu.core.table_game import numbers_in
from tachos_edu.course.activities.choosing import Card, Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame, worked
from tachos_edu.course.activities.lines import MarkLine
from tachos_edu.games.rivales.rules import TachosRivales
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.lessons.positions import any_move, wins


def _comparison(text: str) -> Card:
    a, b = numbers_in(text)
    true = f"{a} {sign_between(a, b)} {b}"
    return Card(text, text == true, [true, Towers((a, b))], {"a": a, "b": b})


STEPS = {
    "surprise": Guess((1, 5, 9), 1, shown=[TachosRivales()], seen=[Towers(tuple(range(1, 10)))]),
    "setup": MarkLine(">", 6),
    "rule": FindMove(TachosRivales(), ("2x7",), any_move),
    "rule2": FindMove(Tachos.position([4, 5, 6, 7], [[2, 4], [1, 2, 3]]), ("2+4>6",)),
    "endgame": FindMove(
        TachosRivales.position([{3: 1, 4: 0}, {1: 2, 2: 2, 5: 1, 7: 0}]), ("3x7",), wins
    ),
    "predict": Guess(
        ("yes", "no"),
        "no",
        shown=[TachosRivales.position([[5], [3, 5]])],
        seen=["5 = 5", Towers((5, 5))],
        facts={"number": 5},
    ),
    "explain": Explain(worked("compare", 7, 4), {"a": 7, "b": 4}),
    "look": PickOut(
        [_comparison(each) for each in ("8 > 3", "2 > 6", "4 < 9", "7 < 7", "9 < 1", "5 < 6")]
    ),
    "explore": MarkLine("<", 5),
    "explore2": MarkLine("≤", 5),
    "pattern": Choose(
        ("less", "greater", "at_most"),
        "at_most",
        shown=[Towers((3, 4, 5, 6, 7))],
        seen=["5 ≤ 5", Towers((5, 5))],
        against={"greater": Towers((5, 6))},
        facts={"bound": 5},
    ),
    "practise": Solve("sign:3,4,8"),
    "practise2": Solve("reach:2,5,3,6,8,9"),
    "practise3": Solve("least:7"),
    "mistake": MarkLine(">", 10, range(6, 15), marked=range(10, 15)),
    "game": WholeGame([Towers((2, 7)), "2 < 7"]),
    "exit": Solve("reach:3,3,2,5,6,7"),
    "summary": Recap(
        ("7 > 4", Towers((7, 4))), ("5 ≤ 5", Towers((5, 5))), ("11 > 10", TenFrames((10, 1)))
    ),
}
