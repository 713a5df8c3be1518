from collections.abc import Iterator

from tachos_edu.core.arithmetic import digit_root
from tachos_edu.core.pictures import TenFrames, Towers
from tachos_edu.core.step import Step
from tachos_edu.course.activities.choosing import Card, Choose, Guess, PickOut, Recap
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame
from tachos_edu.course.shown import makes, plus, reduced
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.i18n.messages import Message
from tachos_edu.lessons.ahead.tree import GameTree
from tachos_edu.lessons.positions import wins
from tachos_edu.solver import solve

# Taking the greatest number loses, to one reply alone.
TRAP = Tachos.position([2, 7, 8], [[4, 5], [2, 3, 4]])
GREEDY, SAFE = "4+5>8", "4+5>7"


def _proof() -> Iterator[Step]:
    from tachos_edu.explain import claims

    after = TRAP.play(SAFE)
    mine, replies = after.scores[0], after.legal_moves()
    start = Message("ahead.explain.start", mine=mine, count=len(replies))
    yield Step(start, picture=Towers((mine,)))
    for reply in replies:
        theirs = after.play(reply).scores[1]
        why = Message(
            "ahead.explain.reply", low=reply.low, high=reply.high, taken=reply.taken, theirs=theirs
        )
        yield Step(why, claims.greater(mine, theirs), picture=Towers((mine, theirs)))
    scores = _scores_against(SAFE)
    proved = Message("ahead.explain.proved")
    yield Step(proved, claims.greater(mine, max(scores)), picture=Towers((mine, *scores)))


def _scores_against(move: str) -> tuple[int, ...]:
    after = TRAP.play(move)
    return tuple(after.play(reply).scores[1] for reply in after.legal_moves())


def _leading_to_nine(kept: int, number: int) -> Card:
    """Wanted if writing the number brings the sheet to the top score."""
    sum_, score = plus(kept, number), digit_root(kept + number)
    shown = (f"{sum_} = {reduced(kept + number)}", TenFrames((kept, number)))
    return Card(sum_, score == 9, shown, {"kept": kept, "number": number, "score": score})


STEPS = {
    "surprise": Guess(TRAP.centre, TRAP.read_move(SAFE).taken, shown=[TRAP]),
    "setup": GameTree(TRAP, claim=TRAP.read_move(GREEDY).taken),
    "rule": FindMove(Tachos.position([3, 6], [[2, 5, 6], [7]]), ("2+5>3",), wins, {"rival": 7}),
    "endgame": FindMove(TRAP, (SAFE,), lambda moves, state: moves[0] in solve(TRAP).best_moves),
    "predict": Guess(
        ("yes", "no"),
        "no",
        shown=[Towers(_scores_against(GREEDY))],
        seen=[Towers(TRAP.play(GREEDY).play("3+4>7").scores)],
        facts={
            "mine": TRAP.play(GREEDY).scores[0],
            "all": len(_scores_against(GREEDY)),
            "good": sum(n < TRAP.play(GREEDY).scores[0] for n in _scores_against(GREEDY)),
        },
    ),
    "explain": Explain(_proof),
    "look": PickOut([_leading_to_nine(3, number) for number in (2, 5, 6, 8)]),
    "explore": GameTree(Tachos.position([1, 6, 7], [[2, 5], [3, 3, 4]])),
    "pattern": Choose(
        ("one", "every", "most"),
        "every",
        shown=[TRAP],
        seen=[Towers(_scores_against(SAFE))],
        against=dict.fromkeys(("one", "most"), Towers(_scores_against(GREEDY))),
    ),
    "practise": Solve("best_take:4,2,5,7,8"),
    "practise2": Solve("beat:3,6"),
    "practise3": Solve("block:11"),
    "mistake": GameTree(Tachos.position([5, 7], [[3, 4], [1, 3, 6]]), claim=7),
    "game": WholeGame([Tachos()], level=3),
    "exit": Solve("block:4"),
    "summary": Recap(
        (makes(2, 7), TenFrames((2, 7))),
        ("8 < 9", Towers((8, 9))),
        ("7 > 6 > 5 > 4", Towers((7, *_scores_against(SAFE)))),
    ),
}
