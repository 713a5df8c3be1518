"""Predicting, choosing, picking out cards, and turning over the summary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.shown import Shown, figures, written
from tachos_edu.i18n.messages import Message, Value
from tachos_edu.render import icons
from tachos_edu.render.formula import spoken, tokens
from tachos_edu.render.scene import Child, Tap, flags, h, tap


def mark(right: bool) -> Child:
    return h("span.tick", icons.icon("check" if right else "close"))


@dataclass
class Choose(HandsOn):
    """An option is a number, or the name of a text. A wrong one is answered by `not_OPTION`
    or else by `not`, and by its picture in `against` or else by `seen`."""

    kind, usual_part = "choose", "practise"
    options: Sequence[int | str]
    right: int | str
    shown: Sequence[Shown] = ()
    seen: Sequence[Shown] = ()
    facts: Mapping[str, Value] = field(default_factory=dict)
    against: Mapping[int | str, Shown] = field(default_factory=dict)
    mistakes: Mapping[int | str, str] = field(default_factory=dict)

    def start(self) -> None:
        self.chosen: list[int | str] = []

    def values(self) -> dict[str, Value]:
        return {"right": self.right, **self.facts}

    def label(self, option: int | str) -> str:
        return str(option) if isinstance(option, int) else self.t(self.say(option))

    def answer(self) -> str:
        return self.t(self.say("answer", label=self.label(self.right), why=self.say("done")))

    def aid(self) -> Sequence[Shown]:
        return self.seen

    def choose(self, option: int | str) -> None:
        self.chosen.append(option)
        if option == self.right:
            self.finish(*self.seen, answer=option)
            return
        why = self.own_text(f"not_{option}", choice=option) or self.say("not", choice=option)
        self.wrong(option, why, *self._seen_after(option), mistake=self.mistakes.get(option))

    def _seen_after(self, option: int | str) -> Sequence[Shown]:
        return [self.against[option]] if option in self.against else self.seen

    def next_tap(self) -> Tap:
        return tap(self.choose, self.right)

    def _verdict(self, option: int | str) -> Child:
        return option in self.chosen and mark(option == self.right)

    def bench(self) -> Child:
        options = (
            self.piece(
                "option",
                self.label(option),
                None if option in self.chosen else tap(self.choose, option),
                self.label(option),
                self._verdict(option),
                cls=flags(figure=isinstance(option, int)),
                aria_pressed=option in self.chosen,
            )
            for option in self.options
        )
        return [figures(self.shown, self.t), h("div.spread", options)]


class Guess(Choose):
    """A prediction: whatever the child thinks, they then see. It is neither marked nor recorded."""

    kind, usual_part = "guess", "predict"
    gives_hints = False

    def choose(self, option: int | str) -> None:
        self.chosen.append(option)
        self.finish()
        why = self.own_text(f"not_{option}", choice=option) or self.say("done")
        self.remark(why, *self._seen_after(option))

    def _verdict(self, option: int | str) -> Child:
        return None


@dataclass(frozen=True)
class Card:
    formula: str
    wanted: bool
    # What a tap on it shows, and the values of the step's `yes` or `no`.
    shown: Sequence[Shown]
    facts: Mapping[str, Value] = field(default_factory=dict)
    mistake: str | None = None


@dataclass
class PickOut(HandsOn):
    """Tap every card of a kind."""

    kind = "pick_out"
    cards: Sequence[Card]
    facts: Mapping[str, Value] = field(default_factory=dict)

    def start(self) -> None:
        self.turned: set[int] = set()

    def values(self) -> dict[str, Value]:
        wanted = [card for card in self.cards if card.wanted]
        return {"count": len(wanted), **wanted[0].facts, **self.facts}

    def answer(self) -> str:
        return "; ".join(card.formula for card in self.cards if card.wanted)

    def _left(self) -> list[int]:
        return [n for n, card in enumerate(self.cards) if card.wanted and n not in self.turned]

    def pick(self, place: int) -> None:
        card = self.cards[place]
        self.turned.add(place)
        if not card.wanted:
            why = self.say("no", **card.facts)
            self.wrong(card.formula, why, *card.shown, mistake=card.mistake)
        elif self._left():
            self.remark(self.say("yes", count=len(self._left())), *card.shown)
        else:
            self.finish(*card.shown, answer=self.answer())

    def next_tap(self) -> Tap:
        return tap(self.pick, self._left()[0])

    def aid(self) -> Sequence[Shown]:
        return self.cards[self._left()[0]].shown

    def bench(self) -> Child:
        cards = (
            self.piece(
                "option.sum-card",
                spoken(tokens(card.formula), self.t),
                None if place in self.turned else tap(self.pick, place),
                card.formula,
                place in self.turned and mark(card.wanted),
                cls=flags(found=place in self.turned and card.wanted),
                aria_pressed=place in self.turned,
            )
            for place, card in enumerate(self.cards)
        )
        return h("div.spread.cards", cards)


class Recap(HandsOn):
    """Cards to turn over, each with a formula, a picture and one sentence: `card1`, `card2`."""

    kind, usual_part = "recap", "summary"
    gives_hints = False

    def __init__(self, *cards: tuple[str, Shown]) -> None:
        self.cards = cards

    def start(self) -> None:
        self.turned: set[int] = set()

    def _text(self, place: int) -> Message:
        return self.say(f"card{place + 1}")

    def answer(self) -> str:
        return " ".join(self.t(self._text(place)) for place in range(len(self.cards)))

    def turn(self, place: int) -> None:
        self.turned.add(place)
        self.done = len(self.turned) == len(self.cards)
        self.remark(self._text(place))

    def next_tap(self) -> Tap:
        return tap(self.turn, min(set(range(len(self.cards))) - self.turned))

    def bench(self) -> Child:
        t = self.t
        cards = (
            h("div.keepsake", figures([shown], t), written(text, t))
            if place in self.turned
            else self.piece(
                "keepsake.face-down",
                t("lesson.recap.card", number=place + 1),
                tap(self.turn, place),
                icons.icon("star"),
                key=place,
            )
            for place, (text, shown) in enumerate(self.cards)
        )
        return h("div.spread", cards)
