"""The steps that a teacher can make: a position, a question and an explanation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tachos_edu.core.arguments import integer, refused, whole
from tachos_edu.core.game import AnyGame, Move, checked_game
from tachos_edu.core.step import Step
from tachos_edu.course.activities.activity import LessonActivity
from tachos_edu.course.activities.choosing import Choose
from tachos_edu.course.activities.hosted import Explain, FindMove
from tachos_edu.course.activities.typed import LARGEST_ANSWER, TypeNumber
from tachos_edu.course.shown import Shown
from tachos_edu.explain import Explanation
from tachos_edu.explain.blanks import blank_in, equality_in
from tachos_edu.i18n.messages import Message, Wording
from tachos_edu.solver import solve
from tachos_edu.teaching.checks import items_of, naming, text_of

MOST_MOVES, MOST_CHOICES, MOST_CARDS = 1000, 8, 100
_LISTED_MOVES = 6


@dataclass
class FindAnyOf(FindMove):
    """One move, of those that are `right`."""

    right: Sequence[Move] = ()

    def meets_goal(self, moves: Sequence[Move], _state: AnyGame) -> bool:
        return moves[0] in self.right

    def answer(self) -> str:
        listed = self.worded(self.right[:_LISTED_MOVES])
        return self.t("teaching.moves", moves=listed, count=len(self.right))


def position(state: AnyGame, ask: Wording, moves: Sequence[object] | None = None) -> LessonActivity:
    """A step in which the child makes one move on a board. Any of `moves` is right. Without
    them, the solver's best moves are.

    >>> from tachos_edu import Tachos
    >>> ending = Tachos.position([2, 6], [[3, 4, 7], [8]])
    >>> step = position(ending, "Win with your last move.")
    >>> step = position(ending, "Take the 6.", moves=["3+4>6", "3+7>6", "4+7>6"])
    """
    words = text_of(ask, "ask")
    if checked_game(state).is_over:
        raise refused(state, "state", "teaching.wanted.unfinished")
    if moves is None:
        with naming("moves", None):
            solution = solve(state)
        right = list(solution.best_moves)
        if len(right) == len(solution.move_values):
            raise refused(None, "moves", "teaching.wanted.moves")
    else:
        right = []
        for move in items_of([moves] if isinstance(moves, str) else moves, "moves", 1, MOST_MOVES):
            with naming("moves", move):
                state.play(move)
            right.append(state.read_move(move))
    step = FindAnyOf(state, (str(right[0]),), right=list(dict.fromkeys(right)))
    return step.saying(ask=words, name=Message("teaching.position"))


def _options(choices: list[object]) -> tuple[list[int | str], dict[str, Message]]:
    """Numbers stand for themselves, and each text gets a name."""
    options: list[int | str] = []
    labels = {}
    for place, choice in enumerate(choices):
        if integer(choice) is None:
            labels[name := f"choice{place + 1}"] = text_of(choice, "choices", 80)
            options.append(name)
        else:
            options.append(whole(choice, "choices", -LARGEST_ANSWER, LARGEST_ANSWER))
    if len({labels.get(str(option), option) for option in options}) < len(options):
        raise refused(choices, "choices", "teaching.wanted.different")
    return options, labels


def question(
    ask: Wording,
    answer: object,
    *,
    choices: Sequence[int | Wording] | None = None,
    hint: Wording | None = None,
    why: Wording | None = None,
    mistakes: Mapping[object, Wording] | None = None,
    show: AnyGame | None = None,
) -> LessonActivity:
    """A step in which the child types a number, or taps one of `choices`.

    `answer` is a whole number, one of the choices, or a sum such as "7 + □ = 13", which is shown
    and which SymPy answers. `why` follows the right answer, `mistakes` maps wrong answers to
    their replies, and `show` is a position to look at.

    >>> step = question("What goes in the box?", "7 + □ = 13", hint="Go to 10 first.")
    >>> step = question("How many legs do 3 hens have?", 6, mistakes={3: "Each hen has two."})
    >>> step = question("Is 14 odd or even?", "even", choices=["odd", "even"])
    """
    words = {
        "name": Message("teaching.question"),
        "ask": text_of(ask, "ask"),
        "hint": Message("teaching.hint") if hint is None else text_of(hint, "hint"),
        "done": Message("practice.reply.right") if why is None else text_of(why, "why"),
        "not": Message("teaching.not"),
    }
    shown: list[Shown] = [] if show is None else [checked_game(show, "show")]
    offered = [] if choices is None else items_of(choices, "choices", 2, MOST_CHOICES)
    options, labels = _options(offered)

    def option_for(given: object, name: str) -> int | str:
        if not offered:
            return whole(given, name, -LARGEST_ANSWER, LARGEST_ANSWER)
        for option, choice in zip(options, offered, strict=True):
            texts = choice.values() if isinstance(choice, Mapping) else ()
            named = isinstance(given, str | Mapping) and given in (choice, *texts)
            if named or option == integer(given):
                return option
        raise refused(given, name, "teaching.wanted.choice")

    formula = ""
    if not labels and integer(answer) is None:
        with naming("answer", answer):
            symbols, answer = blank_in(answer)
        formula = " ".join(symbols)
    right = option_for(answer, "answer")
    if not isinstance(mistakes, Mapping | None):
        raise refused(mistakes, "mistakes", "teaching.wanted.mistakes")
    for given, reply in (mistakes or {}).items():
        if (wrong := option_for(given, "mistakes")) == right:
            raise refused(given, "mistakes", "teaching.wanted.mistakes")
        words[f"not_{wrong}"] = text_of(reply, "mistakes")
    if isinstance(right, int) and not offered:
        return TypeNumber(right, formula, shown).saying(**words)
    return Choose(options, right, [*shown, formula] if formula else shown).saying(**words, **labels)


def _cards(card: object) -> list[Step]:
    if isinstance(card, Explanation | Step):
        return [card] if isinstance(card, Step) else list(card)
    if isinstance(card, tuple | list) and len(card) == 2:
        words = text_of(card[0], "cards")
        with naming("cards", card[1]):
            return [Step(words, equality_in(card[1]))]
    if isinstance(card, str | Mapping):
        return [Step(text_of(card, "cards"))]
    raise refused(card, "cards", "teaching.wanted.card")


def explanation(ask: Wording, *cards: object) -> LessonActivity:
    """A step that the child reads, one card to a tap. A card is a text, a text with an equality
    that SymPy checks, or all that a function of `tachos_edu.explain` returns.

    >>> from tachos_edu.explain import explain_sum
    >>> step = explanation(
    ...     "Two ways to add 6 and 7.",
    ...     ("It is a double, and one more.", "6 + 7 = 6 + 6 + 1 = 13"),
    ...     "Or you can make ten.",
    ...     explain_sum(6, 7),
    ... )
    """
    words = text_of(ask, "ask")
    steps = [step for card in items_of(cards, "cards", 1, MOST_CARDS) for step in _cards(card)]
    return Explain(lambda: steps).saying(ask=words, name=Message("lesson.part.explain"))
