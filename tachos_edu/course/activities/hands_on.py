"""What the manipulatives share: a bench of pieces, a reply under it, and a ladder of hints."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from tachos_edu.course.activities.activity import LessonActivity
from tachos_edu.course.shown import Shown, figures
from tachos_edu.i18n.messages import Message
from tachos_edu.render import icons
from tachos_edu.render.bench import piece
from tachos_edu.render.controls import button, prompt
from tachos_edu.render.scene import Attribute, Child, Node, Tap, h, tap

_ICONS = {"good": "check", "think": "look", "hint": "hint", "plain": "eye"}


class Reply(NamedTuple):
    text: Message
    tone: str
    shown: Sequence[Shown] = ()


class HandsOn(LessonActivity):
    gives_hints: ClassVar[bool] = True
    reply: Reply | None = None
    rung = 0
    # After the last hint, the piece to tap next glows.
    _pointing = False
    done = False

    @abstractmethod
    def bench(self) -> Child: ...

    @abstractmethod
    def next_tap(self) -> Tap:
        """The next tap towards the end, from wherever the child has got to."""

    def aid(self) -> Sequence[Shown]:
        """The picture that the second hint shows, if the bench is not that picture already."""
        return ()

    def remark(self, text: Message, *shown: Shown) -> None:
        self.reply = Reply(text, "plain", shown)

    def wrong(
        self, answer: object, why: Message, *shown: Shown, mistake: str | None = None
    ) -> None:
        self.reply = Reply(why, "think", shown)
        self.context.note(answer, False, self.rung > 0, mistake)

    def finish(self, *shown: Shown, answer: object = None) -> None:
        """With no `answer` there was nothing to get wrong, and nothing is recorded."""
        self.done, self.reply = True, Reply(self.say("done"), "good", shown)
        if answer is not None:
            self.context.note(answer, True, self.rung > 0)

    def _ladder(self) -> list[Reply]:
        look = [Reply(Message("lesson.hint.look"), "hint", self.aid())] if self.aid() else []
        return [Reply(self.say("hint"), "hint"), *look, Reply(Message("lesson.hint.glow"), "hint")]

    def hint(self) -> None:
        self.context.note_hint()
        ladder = self._ladder()
        self.rung = min(self.rung + 1, len(ladder))
        self.reply, self._pointing = ladder[self.rung - 1], self.rung == len(ladder)

    def _glows(self, on: Tap | None) -> bool:
        if on is None or self.done or not self._pointing:
            return False
        wanted = self.next_tap()
        return (on.action, on.target) == (wanted.action, wanted.target)

    def piece(self, kind: str, label: str, on: Tap | None, *face: Child, **more: Attribute) -> Node:
        """Something to tap until the step is done, which glows when a hint points at it."""
        on = None if self.done else on
        if self._glows(on):
            kind, label = f"{kind}.lit", self.t("lesson.hint.this", label=label)
        return piece(kind, label, on, *face, **more)

    def check_button(self, on: Tap) -> Child:
        kind = "accent.lit" if self._glows(on) else "accent"
        return not self.done and button(self.t("lesson.check"), on, icon="check", kind=kind)

    def scene(self) -> Node:
        t, reply = self.t, self.reply
        said = reply and h(
            f"div.reply.card.{reply.tone}",
            icons.icon(_ICONS[reply.tone]),
            h("p", t(reply.text), data_speak=True),
            figures(reply.shown, t),
        )
        on = None if self.done else tap(self.hint)
        hint = button(t("board.hint"), on, icon="hint", kind="ask-hint", key="hint")
        return h(
            "div.hands-on",
            prompt(self.question(), t),
            h("div.bench.card", self.bench()),
            h("div.under", said, self.gives_hints and hint),
            cls="answered" if self.done else None,
        )
