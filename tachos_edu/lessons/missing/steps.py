from tachos_edu.core.pictures import Balance, TenFrames
from tachos_edu.course.activities.balances import Weigh
from tachos_edu.course.activities.choosing import Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame, worked
from tachos_edu.course.shown import plus
from tachos_edu.games.hacer.drawing import Tiles
from tachos_edu.games.hacer.tree import aiming_at
from tachos_edu.lessons.cards import equalities
from tachos_edu.lessons.positions import any_move, holding, wins

STEPS = {
    "surprise": Guess(
        (6, 10, 14),
        7 + 3 - 4,
        shown=[Tiles("R7 R3 R0"), f"{plus(7, 3)} = {plus(None, 4)}"],
        seen=[Balance((7, 3), (6, 4))],
        against={n: Balance((7, 3), (n, 4)) for n in (10, 14)},
    ),
    "setup": Weigh((7, 3), (None, 4)),
    "rule": FindMove(
        holding("R1 R3 R9", "R6 R2 R2"),
        ("R: R1@1,0 R3@2,0",),
        any_move,
        {"end": 6},
        reword=aiming_at(10),
    ),
    "rule2": FindMove(
        holding("G7 B4 K4", "G9 G5 G6"), ("G: G7@1,0 K4@2,0",), any_move, reword=aiming_at(20)
    ),
    "endgame": FindMove(
        holding("B2 B3 G8 K4", "B5 B4 B1", "G8 G1 G1"),
        ("B: B2@1,0 B3@2,0", "G: G8@1,0 K4@2,0"),
        wins,
    ),
    "predict": Guess(
        ("yes", "no"), "yes", shown=[f"10 = {plus(4, 6)}"], seen=[Balance((10,), (4, 6))]
    ),
    "explain": Explain(worked("equality", (8, 4), (5,))),
    "look": PickOut(
        equalities(
            ((5, 5), (6, 4)),
            ((4, 3), (7, 2)),
            ((9,), (2, 7)),
            ((8,), (8,)),
            ((6, 2), (5, 4)),
            ((3, 6), (6, 3)),
        )
    ),
    "explore": Weigh((4, None), (6, None), ways=3),
    "pattern": Choose(
        ("result", "same", "alike"),
        "same",
        shown=[f"{plus(4, 5)} = {plus(6, 3)}"],
        seen=[Balance((4, 5), (6, 3))],
        mistakes={"result": "equals_as_next"},
    ),
    "practise": Solve("tile:10,2,5"),
    "practise2": Solve("backwards:8,13"),
    "practise3": Solve("equal:5,4,2"),
    "mistake": Weigh((5, 3), (None, 2), placed=(5 + 3,)),
    "game": WholeGame([f"{plus(6, None, None)} = 10"], seed=61, options={"short": True}),
    "exit": Solve("equal:6,3,5"),
    "summary": Recap(
        (f"{plus(7, 3)} = {plus(6, 4)}", Balance((7, 3), (6, 4))),
        (f"10 = {plus(4, 6)}", Balance((10,), (4, 6))),
        (f"{plus(2, 5, None)} = 10", TenFrames((2, 5), missing=3)),
    ),
}
