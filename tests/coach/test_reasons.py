from collections import Counter

import pytest

from tachos_edu import IllegalMove, Tachos, TachosEnCero, TachosRivales, solve
from tachos_edu.coach.reasons import why
from tachos_edu.core.dice import Dice
from tachos_edu.solver import NotSolvable
from tests.support.coach import endgame, flat, most_zeros, played_out, said, sure_of

RESULTS = {1: "win", 0: "tie", -1: "loss"}


def test_a_reason_in_a_childs_words():
    reason = why(Tachos.position([8, 9], [[2, 4, 5], [7]]), "4+5>8")
    assert (reason.value, reason.reply, reason.deep) == (-1, None, False)
    assert said(reason.steps) == (
        "If you cross out 4 and 5 and take the 8, your sheet adds up to 10. "
        "The digits of 10 are added, and 1 + 0 is only 1. "
        "Your rival's score is 7. The game ends 1 to 7: your rival wins."
    )


@pytest.mark.parametrize("state", [Tachos(), TachosEnCero(build=True), TachosRivales()])
def test_the_reason_for_an_opening_move_is_deep(state):
    move = state.legal_moves()[0]
    reason = why(state, move)
    assert reason.deep
    assert "several moves ahead" in said(reason.steps)
    assert reason.reply in solve(state.play(move)).best_moves


def retell(state, steps):
    """Play the moves that the steps tell of, holding each stated fact against the position."""
    me = state.turn
    for step in flat(steps):
        name, facts = step.why.key.split(".")[-1], dict(step.why.values)
        who, _, what = name.partition("_")
        player = {"you": me, "rival": 1 - me}.get(who)
        if player is not None and what in ("take", "zero", "strike", "pick"):
            assert state.turn == player
        match what if player is not None else name:
            case "zero" if "digits" in facts:
                assert any(Counter(facts["digits"]) <= Counter(held) for held in state.held)
            case "take" | "zero":
                state = state.play("{low}+{high}>{taken}".format(**facts))
                assert sum(state.sheets[player]) == facts["total"]
            case "strike":
                state = state.play("{mine}x{theirs}".format(**facts))
            case "pick":
                held = state.held[player]
                state = state.play("+".join(map(str, facts["numbers"])))
                assert tuple(sorted(held + facts["digits"])) == state.held[player]
            case "score" | "clean":
                assert state.scores[player] == facts["score"]
            case "none" | "most":
                most = most_zeros(state.held[player]) if state.slug == "cero" else None
                assert facts.get("count", 0) == (state.scores[player] if most is None else most)
            case "stuck":
                assert state.is_over and state.turn == player
            case "last":
                assert all(state.play(m).winners not in ((), (me,)) for m in state.legal_moves())
            case "end_win" | "end_tie" | "end_loss":
                assert state.is_over
                assert (facts["mine"], facts["theirs"]) == (state.scores[me], state.scores[1 - me])
    return state


@pytest.mark.parametrize(
    "start",
    [Tachos(), Tachos(zeros=2), TachosEnCero(), TachosEnCero(2, "crossed"), TachosRivales()],
)
def test_every_stated_fact_holds_in_the_position(start):
    depths = set()
    for seed in range(18):
        state = endgame(start, seed, moves_left=1 + seed % 3, widest=130)
        for move in Dice.for_coach(seed).shuffled(state.legal_moves())[:8]:
            reason, after = why(state, move), state.play(move)
            assert reason.value == sure_of(after, state.turn)
            assert "{" not in said(reason.steps, "es")
            end = retell(state, reason.steps)
            assert sure_of(end, state.turn) == reason.value
            assert (reason.reply is None) == after.is_over
            if reason.reply:
                assert sure_of(after.play(reason.reply), state.turn) == reason.value
            verdict = f"coach.why.{'deep' if reason.deep else 'end'}_{RESULTS[reason.value]}"
            assert verdict in [step.why.key for step in reason.steps]
            if reason.value == 1 and not reason.deep:
                assert all(after.play(reply).is_over for reply in after.legal_moves())
            depths.add(reason.deep)
    assert depths == {True, False}


def test_reasons_while_zeros_are_built():
    seen = set()
    for seed in range(8):
        states = played_out(TachosEnCero(build=True), seed=seed)[0]
        for state in [state for state in states if state.building]:
            for move in state.legal_moves():
                reason = why(state, move)
                closing = reason.steps[-1].why
                lead = closing["mine"] - closing["theirs"]
                assert (lead > 0) - (lead < 0) == reason.value
                assert reason.value == sure_of(state.play(move), state.turn)
                assert not reason.deep
                seen.add(reason.value)
    assert seen == {1, 0, -1}


def test_no_reason_is_guessed():
    with pytest.raises(NotSolvable):
        why(Tachos(3), "1+2>3")
    with pytest.raises(IllegalMove):
        why(Tachos(), "1+2>9")


def test_a_winning_move_is_not_told_that_its_score_is_only_so_much():
    steps = why(Tachos.position([9], [[3, 4, 5], [1, 1]]), "4+5>9").steps
    assert [step.why.key for step in steps[:2]] == ["tachos.coach.you_take", "tachos.coach.digits"]
