"""Chapter 1: a game is a value."""

from sympy import Symbol

from tachos_edu.book._moves import legal
from tachos_edu.explain.exercise import Exercise
from tachos_edu.games.tachos.rules import Tachos
from tachos_edu.i18n.messages import Message

n = Symbol("n")


def _leaves_fewest(move: object) -> bool | Message:
    if not isinstance(move, str) and move not in Tachos().legal_moves():
        return Message("book.game_value.fewest_replies.no_quotes")
    start = Tachos()
    if (ruling := legal(str(move), start)) is not True:
        return ruling
    left = len(start.play(str(move)).legal_moves())
    return left == min(len(start.after(m).legal_moves()) for m in start.legal_moves()) or Message(
        "book.game_value.fewest_replies.fewer", left=left
    )


EXERCISES = {
    "long_game": Exercise(
        290,
        hint=Message("book.game_value.long_game.hint"),
        mistakes={
            360: Message("book.game_value.long_game.formula"),
            60: Message("book.game_value.long_game.short"),
        },
    ),
    "fewest_replies": Exercise(
        accept=_leaves_fewest, hint=Message("book.game_value.fewest_replies.hint")
    ),
    "pairs": Exercise(
        n * (n - 1) / 2,
        hint=Message("book.game_value.pairs.hint"),
        mistakes={
            n * (n - 1): Message("book.game_value.pairs.twice"),
            n * (n + 1) / 2: Message("book.game_value.pairs.itself"),
        },
    ),
    "all_games": Exercise(
        241_852_346,
        hint=Message("book.game_value.all_games.hint"),
        mistakes={306_901: Message("book.game_value.all_games.four")},
        praise=Message("book.game_value.all_games.praise"),
    ),
}
