from tachos_edu.core.pictures import TenFrames
from tachos_edu.course.activities.choosing import Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.frames import FillFrame, SplitTen
from tachos_edu.course.activities.gathering import Gather
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame, worked
from tachos_edu.course.shown import makes
from tachos_edu.games.hacer.drawing import Tiles
from tachos_edu.games.hacer.tree import aiming_at
from tachos_edu.lessons.cards import lines
from tachos_edu.lessons.positions import any_move, holding, wins

STEPS = {
    "surprise": Guess(
        ("red", "same", "blue"),
        "same",
        shown=[Tiles("R9 R1 R0"), Tiles("B5 B5 B0")],
        seen=[TenFrames((9, 1)), TenFrames((5, 5))],
    ),
    "setup": FillFrame(7),
    "rule": FindMove(holding("R0 R3 R7 R9"), ("R0 R3 R7",), any_move, reword=aiming_at(10)),
    "rule2": FindMove(
        holding("R2 R4 R8", "R0 R3 R7"), ("R: R2@1,0 R8@2,0",), any_move, reword=aiming_at(10)
    ),
    "endgame": FindMove(
        holding("B1 B9 G4 G6", "B0 B5 B5", "G0 G2 G8"),
        ("B: B1@1,0 B9@2,0", "G: G4@1,0 G6@2,0"),
        wins,
        reword=aiming_at(10),
    ),
    "predict": Guess(
        (3, 5, 7),
        10 - 3,
        shown=[makes(7, 3), "3 + □ = 10"],
        seen=[TenFrames((7, 3)), TenFrames((3, 7))],
        facts={"a": 7, "b": 3},
    ),
    "explain": Explain(worked("missing", (6,), 10), {"have": 6}),
    "look": Gather((1, 4, 7, 9, 5, 3, 6)),
    "explore": SplitTen(),
    "pattern": Choose(
        ("rises", "falls", "stays"),
        "falls",
        shown=[makes(6, 4), makes(7, 3), makes(8, 2)],
        seen=[TenFrames((6, 4)), TenFrames((7, 3))],
    ),
    "practise": Solve("friend:8"),
    "practise2": Solve("friend_first:4"),
    "practise3": Solve("ten_less:3"),
    "mistake": PickOut(lines((0, 2, 8), (0, 6, 5), (0, 9, 1), good=False)),
    "game": WholeGame([Tiles("R0 R4 R6")], seed=8, options={"short": True, "free_draw": True}),
    "exit": Solve("friend:1"),
    "summary": Recap(
        (makes(6, 4), TenFrames((6, 4))),
        (makes(4, 6), TenFrames((4, 6))),
        (makes(0, 6, 4), Tiles("R0 R6 R4")),
    ),
}
