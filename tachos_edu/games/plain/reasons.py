"""What a move does, in any game. `who` is "you" or "rival": whose move or score it is."""

from tachos_edu.core.game import AnyGame, Move
from tachos_edu.core.step import Step
from tachos_edu.i18n.messages import Message


def final_scores(state: AnyGame) -> tuple[int, ...] | None:
    """The scores, once no player can do anything to another's."""
    return state.scores if state.is_over else None


def effect(state: AnyGame, move: Move, who: str) -> list[Step]:
    score = state.play(move).scores[state.turn]
    return [Step(Message(f"coach.why.{who}_play", move=str(move), score=score))]


def standing(state: AnyGame, player: int, who: str) -> Step:
    return Step(Message(f"coach.why.{who}_score", score=state.scores[player]))
