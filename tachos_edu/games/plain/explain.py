"""What a game's rules alone can tell of a move and a score."""

from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.step import Step
from tachos_edu.explain.scores import compared, towers
from tachos_edu.i18n.messages import Message


def move_steps(state: AnyGame, move: Move) -> list[Step]:
    before, after = state.scores[state.turn], state.play(move).scores[state.turn]
    if before == after:
        return [Step(Message("plain.same_score", move=str(move), score=after))]
    why = Message("plain.new_score", move=str(move), before=before, after=after)
    return [Step(why, compared(before, after), picture=towers(before, after))]


def refusal_steps(state: AnyGame, reason: Message) -> list[Step]:
    return []


def score_steps(state: AnyGame, player: int) -> list[Step]:
    return [Step(Message("plain.score", score=state.scores[player]), picture=towers(*state.scores))]
