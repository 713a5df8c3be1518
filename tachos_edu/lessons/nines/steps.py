from tachos_edu.core.arithmetic import digit_root
from tachos_edu.core.pictures import Hops, TenFrames
from tachos_edu.course.activities.blocks import Bundle
from tachos_edu.course.activities.choosing import Choose, Guess, Recap
from tachos_edu.course.activities.gathering import Gather
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame, worked
from tachos_edu.course.activities.lines import Chart
from tachos_edu.course.shown import makes, plus, reduced
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.lessons.positions import LAST_MOVE, LONG_GAME, wins

STEPS = {
    "surprise": Guess(
        ("mine", "tie", "theirs"),
        "tie",
        shown=[Tachos.position([], [[5], [5, 9]])],
        seen=[f"{plus(5, 9)} = {reduced(5 + 9)}"],
        facts={"score": digit_root(5)},
    ),
    "setup": Bundle(32, tied=True),
    "rule": FindMove(Tachos.position([9], [[3, 4, 5], [1]]), ("4+5>9",), facts={"kept": 3}),
    "endgame": FindMove(Tachos.position([3, 9], [[4, 5, 6], [7]]), ("4+5>3",), wins, {"rival": 7}),
    "predict": Guess(
        (1, 7, 9),
        digit_root(16 + 9),
        shown=[reduced(16), f"{plus(16, 9)} → □"],
        seen=[reduced(16 + 9), Hops(7, (9, 9))],
        facts={"total": 16, "score": digit_root(16)},
    ),
    "explain": Explain(worked("nines", 24), {"number": 24}),
    "look": Gather((4, 7, 9, 3, 5, 2), goal=9),
    "look2": Gather(LONG_GAME.play(LAST_MOVE).sheets[0], goal=9),
    "explore": Chart(5),
    "explore2": Chart(9, earlier=5),
    "pattern": Choose(
        ("last", "left", "nines"),
        "left",
        shown=[reduced(23), Hops(23, (-9, -9))],
        seen=[f"23 = {plus(9, 9, 5)}"],
        facts={"total": 23, "score": digit_root(23), "last": 23 % 10, "nines": 23 // 9},
    ),
    "practise": Solve("leftover:22"),
    "practise2": Solve("cast:2,6,7"),
    "practise3": Solve("to_nine:15"),
    "mistake": Choose(
        (0, 8, 9),
        digit_root(18),
        shown=[f"18 = {plus(9, 9)}"],
        seen=[makes(1, 8), TenFrames((1, 8))],
        facts={"total": 18},
    ),
    "game": WholeGame([Hops(4, (9,)), reduced(4 + 9)], level=2, options={"sheet": 9}),
    "exit": Solve("cast:4,8,5"),
    "summary": Recap(
        (makes(10, minus=(1,)), TenFrames((10,), struck=9)),
        (reduced(23), Hops(23, (-9, -9))),
        (reduced(18), Hops(18, (-9,))),
    ),
}
