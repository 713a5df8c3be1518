from tachos_edu.core.pictures import TenFrames
from tachos_edu.course.activities.choosing import Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.gathering import Gather, Triples, triples
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame, worked
from tachos_edu.course.shown import makes
from tachos_edu.games.hacer.drawing import Tiles
from tachos_edu.games.hacer.tree import aiming_at
from tachos_edu.i18n.messages import Sum
from tachos_edu.lessons.cards import lines
from tachos_edu.lessons.positions import any_move, holding, wins

STEPS = {
    "surprise": Guess(
        (3, 6, len(triples(10))), len(triples(10)), shown=[Tiles("R2 R3 R5"), Tiles("B1 B1 B8")]
    ),
    "setup": Gather((6, 7, 4)),
    "rule": FindMove(holding("R4 R5 R7 R9"), ("R4 R7 R9",), any_move, reword=aiming_at(20)),
    "rule2": FindMove(holding("R2 R3 R7 R8 G1"), ("R2 R3 R7 R8",), any_move, reword=aiming_at(20)),
    "endgame": FindMove(
        holding("R1 R6 B5 B8", "R3 R5 R2", "B7 B1 B2"),
        ("R: R1@1,0 R6@2,0", "B: B5@1,0 B8@2,0"),
        wins,
    ),
    "predict": Guess(
        ("more", "same", "less"),
        "same",
        shown=[Tiles("R8 R5 R2"), Tiles("R8 R2 R5")],
        seen=[TenFrames((8, 5, 2)), TenFrames((8, 2, 5))],
        facts={"total": 8 + 5 + 2},
    ),
    "explain": Explain(worked("sum", 7, 4, 3, 6), {"sum": Sum((7, 4, 3, 6))}),
    "look": PickOut(lines((1, 4, 5), (4, 6, 3), (9, 9, 2), (2, 3, 4), (5, 1, 5, 9), (7, 7, 7))),
    "explore": Triples(10, given=0),
    "explore2": Triples(20, given=9),
    "pattern": Choose(
        ("trade", "both_up", "one_up"),
        "trade",
        shown=[Tiles("G2 G3 G5"), Tiles("G2 G4 G4")],
        seen=[TenFrames((2, 3, 5)), TenFrames((2, 4, 4))],
    ),
    "practise": Solve("total:3,5,7"),
    "practise2": Solve("ten_inside:2,6,8"),
    "practise3": Solve("total:1,4,9,6"),
    "mistake": Choose(
        (8, 2, 3),
        3,
        shown=[Tiles("B8 B2 B3")],
        seen=[makes(8, 2, 3), TenFrames((8, 2, 3))],
        facts={"total": 8 + 2 + 3},
    ),
    "game": WholeGame([Tiles("R0 R5 R5"), Tiles("G6 G6 G8")], seed=8, options={"short": True}),
    "exit": Solve("total:6,9,4"),
    "summary": Recap(
        (makes(8, 2, 5), TenFrames((8, 2, 5))),
        (makes(4, 7, 9), Tiles("G4 G7 G9")),
        (makes(2, 8, 3, 7), TenFrames((2, 8, 3, 7))),
    ),
}
