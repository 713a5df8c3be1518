"""Practice: a menu of skills, and short rounds of questions."""

from dataclasses import replace

from tachos_edu.core.pictures import Balance, Hops, Pairs, Picture, TenFrames, TensAndOnes, Towers
from tachos_edu.practice import SKILLS, Fading, Record, Skill
from tachos_edu.practice.skills import skill_named
from tachos_edu.render.controls import big_button, button, confetti, dots, link, prompt
from tachos_edu.render.icons import icon
from tachos_edu.render.mastery import meter
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.render.svg_pictures import picture
from tachos_edu.screens.learners import Learners
from tachos_edu.screens.question import Question
from tachos_edu.screens.rounds import LENGTH, Round, missed_in_games
from tachos_edu.screens.screen import Device, Screen
from tachos_edu.screens.who import Who

_COVERS: dict[str, Picture] = {
    "friends": TenFrames((7,), missing=3),
    "making_ten": TenFrames((8, 5)),
    "addends": TenFrames((6, 4, 7)),
    "missing": Balance((7, 3), (None, 4)),
    "compare": Towers((3, 7)),
    "digits": TensAndOnes(24),
    "nines": Hops(0, (9, 9)),
    "zero": Hops(0, (1, 2, -3)),
    "parity": Pairs(7),
    "ahead": Towers((2, 5, 9, 4)),
}


class Practice(Screen):
    """With a `skill` there is no menu: every round is of that skill. `fading` fixes how much of
    a worked example is shown, which otherwise follows the child's answers."""

    def __init__(
        self, device: Device, skill: str | None = None, fading: Fading | None = None
    ) -> None:
        super().__init__(device)
        self.fading = fading
        self.skill = None if skill is None else skill_named(skill).slug
        self.learners, self.who = Learners(device), Who(device)
        self.round: Round | None = None
        self.question: Question | None = None
        # Whose round it is, and what was stored of it when this screen last looked.
        self._child = ""
        self._kept: str | None = None
        self.restore()

    @property
    def _key(self) -> str:
        return self.learners.key("round")

    def restore(self) -> None:
        self._child, self._kept = self.learners.active, self.device.read(self._key)
        kept = Round.loads(self._kept)
        if self.skill and (kept is None or kept.skill != self.skill):
            kept = self._new_round(self.skill)
        self._show(kept and kept.asking(self.learners.record()))

    def _new_round(self, skill: str | None) -> Round:
        return Round(skill, int(self.device.now()))

    def _show(self, shown: Round | None) -> None:
        if shown and self.fading is not None:
            shown = replace(shown, fading=self.fading)
        exercise = shown.exercise if shown else None
        self.round = shown
        self.question = Question(self.device, exercise, on_done=self._solved) if exercise else None

    def _keep(self, kept: Round | None) -> None:
        self._kept = kept.dumps() if kept else None
        self.device.write(self._key, self._kept)

    def _ask(self, going: Round) -> None:
        going = going.asking(self.learners.record())
        self._keep(going)
        self._show(going)

    def _solved(self, _right_first_time: bool) -> None:
        if self.round:
            self.round = self.round.answered()
            self._keep(self.round if self.round.solved < LENGTH else None)

    def start(self, skill: str | None = None) -> None:
        self._ask(self._new_round(skill))

    def go_on(self) -> None:
        if self.round and self.round.solved < LENGTH:
            self._ask(self.round)
        else:
            self.question = None

    def leave(self) -> None:
        self._keep(None)
        self._show(None)

    def catch_up(self) -> None:
        """Another child may have been chosen, and another tab may have gone on with the round."""
        stored = self.device.read(self._key)
        kept = Round.loads(stored)
        # A board of one skill is not disturbed by a round of another on the same page.
        moved = stored != self._kept and (not self.skill or (kept and kept.skill == self.skill))
        if moved or self._child != self.learners.active:
            self.restore()

    def scene(self) -> Node:
        if self.round is None:
            bar, body = self._menu()
        elif self.question:
            bar, body = self._asking(self.round, self.question)
        else:
            bar, body = [], self._finish(self.round)
        return h("div.practice", h("div.practice-bar", bar, self.who.scene()), body)

    def _menu(self) -> tuple[Child, Node]:
        t, record = self.t, self.learners.record()
        played = len(missed_in_games(record))
        why = t("progress.from_games", count=played) if played else t("progress.needed_is")
        needed = big_button(t("progress.needed"), tap(self.start), "play")
        return link(t("progress.see"), "progress", icon="star"), h(
            "div.skill-menu",
            prompt(t("progress.choose"), t),
            h("div.needed.card", needed, h("p", why)),
            h("div.skills", (self._skill(skill, record) for skill in SKILLS.values())),
        )

    def _skill(self, skill: Skill, record: Record) -> Node:
        return h(
            "button.btn.skill",
            h("span.skill-cover", picture(_COVERS[skill.slug], self.t), aria_hidden=True),
            h("span.skill-name", self.t(skill.name)),
            meter(record.mastery(skill.slug), self.t),
            on=tap(self.start, skill.slug),
        )

    def _asking(self, going: Round, question: Question) -> tuple[Child, Node]:
        t, at = self.t, going.solved - question.solved
        back = button(t("progress.other_skill"), tap(self.leave), icon="back", quiet=True)
        where = h(
            "div.round-place",
            h("span.caption", t(SKILLS[question.exercise.skill].name)),
            dots(at, LENGTH, t("progress.question_of", number=at + 1, total=LENGTH)),
        )
        onward = big_button(t("progress.go_on"), tap(self.go_on), "next")
        origin = h("p.from-game", icon("dice"), t("progress.from_game"), data_speak=True)
        return [not self.skill and back, where], h(
            "div.round-body", going.from_game and origin, question.scene(onward), key=f"round-{at}"
        )

    def _finish(self, over: Round) -> Node:
        t, record = self.t, self.learners.record()
        practised = (
            attempt.skill for attempt in reversed(record.recent) if attempt.skill in SKILLS
        )
        skill = SKILLS[over.skill or next(practised, next(iter(SKILLS)))]
        mastery = record.mastery(skill.slug)
        again = tap(self.start, over.skill)
        return h(
            "div.round-end.card",
            confetti(),
            h("span.trophy", icon("cup")),
            prompt(t("progress.finished", count=over.solved), t),
            # A row of empty dots would be a poor reward for a finished round.
            mastery.earned > 0 and [h("p.caption", t(skill.name)), meter(mastery, t)],
            0 < mastery.earned < mastery.goal and h("p", t("progress.how_to_earn")),
            h(
                "div.row",
                button(t("progress.again"), again, icon="again", kind="primary", data_focus=True),
                not self.skill and button(t("progress.other_skill"), tap(self.leave), icon="menu"),
            ),
        )
