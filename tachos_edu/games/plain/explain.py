"""For a game with no explanations of its own: what the protocol alone can tell."""

from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.pictures import Towers
from tachos_edu.explain import claims
from tachos_edu.explain.step import Step
from tachos_edu.i18n.messages import Message


def move_steps(state: AnyGame, move: Move) -> list[Step]:
    before, after = state.scores[state.turn], state.play(move).scores[state.turn]
    why = Message("explain.generic.move", move=str(move), before=before, after=after)
    return [Step(why, claims.compared(before, after), picture=Towers((before, after)))]


def refusal_steps(state: AnyGame, reason: Message) -> list[Step]:
    return [Step(reason)]


def score_steps(state: AnyGame, player: int) -> list[Step]:
    why = Message("explain.generic.score", score=state.scores[player])
    return [Step(why, picture=Towers(state.scores))]
