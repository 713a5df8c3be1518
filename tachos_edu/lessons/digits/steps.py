from tachos_edu.core.arithmetic import digit_root
from tachos_edu.core.pictures import TensAndOnes, Towers
from tachos_edu.course.activities.blocks import Bundle
from tachos_edu.course.activities.choosing import Card, Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame, worked
from tachos_edu.course.shown import makes, plus, reduced
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.lessons.positions import LAST_MOVE, LONG_GAME, any_move, wins

_TOTALS = range(7, 13)


def _beating(rival: int, total: int) -> Card:
    """Wanted if the total scores more than `rival`."""
    score, shown = digit_root(total), (reduced(total), TensAndOnes(total))
    facts = {"total": total, "score": score, "rival": rival}
    return Card(str(total), score > rival, shown, facts, "bigger_total" if total > rival else None)


STEPS = {
    "surprise": Guess(
        ("mine", "theirs"),
        "mine",
        shown=[Tachos.position([], [[4, 5], [6, 8]])],
        seen=[reduced(6 + 8), Towers((4 + 5, digit_root(6 + 8)))],
        facts={"small": 4 + 5, "big": 6 + 8, "score": digit_root(6 + 8)},
    ),
    "setup": Bundle(14, trade=False),
    "rule": Bundle(14, tied=True),
    "rule2": FindMove(Tachos.position([3, 5, 7], [[1, 2, 4], [1, 2, 3]]), ("1+4>5",), any_move),
    "endgame": FindMove(
        Tachos.position([2, 6], [[3, 4, 7], [8]]), ("3+4>2",), wins, {"rival": digit_root(8)}
    ),
    "endgame2": FindMove(LONG_GAME, (LAST_MOVE,), facts={"kept": (6, 8, 9)}),
    "predict": Guess(
        (12, "tie", 21),
        "tie",
        shown=[TensAndOnes(12), TensAndOnes(21)],
        seen=[f"{plus(1, 2)} = {makes(2, 1)}"],
        facts={"a": 12, "b": 21},
    ),
    "explain": Explain(worked("digit_root", 24), {"number": 24}),
    "look": PickOut([_beating(5, total) for total in (8, 12, 7, 10, 15, 14)]),
    "explore": Bundle(23),
    "explore2": Bundle(19),
    "pattern": Choose(
        ("grows", "restarts", "stops"),
        "restarts",
        # The drop must be in sight: from 10 on, the scores do keep growing.
        shown=[Towers(tuple(map(digit_root, _TOTALS)))],
        seen=[reduced(10), TensAndOnes(10)],
        facts={"first": _TOTALS[0], "last": _TOTALS[-1]},
        mistakes={"grows": "bigger_total"},
    ),
    "practise": Solve("place:21"),
    "practise2": Solve("root:15"),
    "practise3": Solve("winner:8,13"),
    "mistake": Bundle(2 + 8, tied=True, origin=28),
    "game": WholeGame([TensAndOnes(24), reduced(24)], options={"sheet": 9}),
    "exit": Solve("root:29"),
    "summary": Recap(
        (f"24 = {plus(20, 4)}", TensAndOnes(24)),
        (reduced(19), TensAndOnes(19)),
        (reduced(14), Towers((9, digit_root(14)))),
    ),
}
