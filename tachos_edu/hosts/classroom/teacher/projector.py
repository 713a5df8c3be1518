"""For the wall: how to join, and the class's answers with no names."""

from tachos_edu.coach.puzzles import recipe_in
from tachos_edu.course.wording import right_text
from tachos_edu.course.workbench import Workbench
from tachos_edu.hosts.classroom import qr
from tachos_edu.hosts.classroom.frame import frame
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.hosts.classroom.teacher.findings import bar
from tachos_edu.hosts.classroom.wording import answer_text, question_text
from tachos_edu.practice import BLANK
from tachos_edu.practice.skills import find_exercise
from tachos_edu.render.controls import button, notice
from tachos_edu.render.formula import formula
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, flags, h, tap
from tachos_edu.render.still import still
from tachos_edu.render.svg_pictures import picture
from tachos_edu.school.roll import SchoolClass
from tachos_edu.school.route import Route
from tachos_edu.screens.puzzles import challenge_of
from tachos_edu.screens.screen import Device, Screen

MOST_BARS = 6
MOST_QUESTIONS = 30
_LATELY_SECONDS = 2 * 3600


def _fact_of(sent: Route | None) -> str | None:
    if sent and sent.kind in ("question", "puzzle"):
        return sent.subject if sent.kind == "question" else str(sent)
    return None


class Projector(Screen):
    def __init__(self, device: Device, room: Room) -> None:
        super().__init__(device)
        self.room, self.results = room, room.school.results
        self.tallying, device.stored = False, room.on_the_wall
        self.workbench, self.at_workbench = Workbench(device), False
        # None follows the question that most of the class has answered.
        self.fact: str | None = None
        self.revealed: str | None = None
        self._seen: tuple[int, int, int] | None = None

    def show_tally(self, tallying: bool) -> None:
        self.tallying = tallying

    def toggle_things(self) -> None:
        self.at_workbench = not self.at_workbench

    def show_question(self, fact: str) -> None:
        self.fact = fact

    def reveal(self, fact: str) -> None:
        self.fact, self.revealed = fact, None if self.revealed == fact else fact

    def _online(self, own: SchoolClass) -> tuple[int, int]:
        pupils, online = self.room.school.roll.pupils(own.id), self.room.online()
        return sum(pupil.id in online for pupil in pupils), len(pupils)

    def _joining(self, own: SchoolClass) -> Node:
        t, where, (here, total) = self.t, self.room.where, self._online(own)
        steps = h(
            "div.class-stack",
            h("p", t("class.projector.go")),
            h("p", h("b.class-address", where.url.removeprefix("http://"))),
            h("p", t("class.projector.type")),
            h("p", h("b.class-digits", own.code)),
            h("p", t("class.projector.name")),
            h("p.class-label", icon("people"), t("class.projector.here", count=here, total=total)),
        )
        code = qr.picture(where.joining(own.code), t("class.projector.qr"))
        return h("div.class-wall.class-welcome", code, steps, key="joining")

    def _right(self, answer: str) -> Node:
        return notice(self.t("class.projector.right", answer=answer), "good")

    def _posed(self, fact: str) -> Child:
        t = self.t
        if exercise := find_exercise(fact):
            revealed = self.revealed == fact
            shown = exercise.filled() if revealed else exercise.formula
            in_formula = len(shown) > 1 and BLANK in exercise.formula
            return [
                h("h2", t(exercise.prompt)),
                len(shown) > 1 and h("div.step-formula", formula(shown, t)),
                picture(exercise.picture, t),
                revealed and not in_formula and self._right(t(exercise.solution)),
            ]
        if puzzle := recipe_in(fact):
            challenge = challenge_of(puzzle)
            board = still(challenge.state.view(challenge.state.turn), t)
            way = answer_text(fact, "; ".join(challenge.solution), t)
            solution = self.revealed == fact and notice(
                t("class.projector.one_way", way=way), "good"
            )
            return [h("h2", t(challenge.goal)), h("div.class-small", board), solution]
        right = self.revealed == fact and right_text(fact, t)
        return [h("h2", question_text(fact, t)), right and self._right(right)]

    def _bars(self, fact: str, counts: list[tuple[str, bool, int]]) -> Node:
        t, total, shown = self.t, sum(count for *_, count in counts), self.revealed == fact
        rows = [(answer_text(fact, answer, t), right, count) for answer, right, count in counts]
        if len(rows) > MOST_BARS:
            # The right answer is never lost among the others.
            kept = sorted(rows, key=lambda row: not row[1])[: MOST_BARS - 1]
            rest = total - sum(count for *_, count in kept)
            rows = [
                *(row for row in rows if row in kept),
                (t("class.projector.others"), False, rest),
            ]
        items = (
            h(
                "li",
                h(
                    "b.class-label",
                    shown and right and [icon("check"), h("span.unseen", t("class.verdict.right"))],
                    answer,
                ),
                bar(count, total),
                h("span", t("class.projector.votes", count=count)),
                cls=flags(right=shown and right),
                key=answer,
            )
            for answer, right, count in rows
        )
        return h("ul.class-tally", items)

    def _tally(self, own: SchoolClass) -> Node:
        t, results = self.t, self.results
        since = own.sent_after if own.sent else results.last_before(results.now() - _LATELY_SECONDS)
        fact = self.fact or next(iter(results.shared(own.id, since, 1)), None)
        if fact is None:
            return h("div.class-card.card", notice(t("class.projector.nothing")))
        counts, facts = (
            results.tally(own.id, fact, since),
            results.shared(own.id, since, MOST_QUESTIONS),
        )
        place = facts.index(fact) if fact in facts else len(facts)
        before = tap(self.show_question, facts[place - 1]) if place else None
        after = tap(self.show_question, facts[place + 1]) if place + 1 < len(facts) else None
        answered = sum(count for *_, count in counts)
        revealing = t("class.projector.hide" if self.revealed == fact else "class.projector.reveal")
        answers = h(
            "div.class-stack",
            h("h2", t("class.projector.answered", count=answered)),
            self._bars(fact, counts),
            h(
                "div.row",
                button(t("class.projector.previous"), before, icon="back", quiet=True),
                button(revealing, tap(self.reveal, fact), icon="eye", kind="primary", key="reveal"),
                button(t("class.projector.next"), after, icon="next", quiet=True),
            ),
        )
        return h(
            "div.class-wall", h("div.class-stack.card", self._posed(fact)), answers, key="tally"
        )

    def catch_up(self) -> None:
        self.workbench.catch_up()
        own = self.room.school.roll.open_class()
        if own and self._seen != (seen := (own.id, own.sendings, own.sent_after)):
            self._seen, self.fact, self.revealed = seen, _fact_of(own.sent), None
            lately = self.results.now() - own.sent_at < _LATELY_SECONDS
            self.tallying = lately and self.fact is not None

    def scene(self) -> Node:
        t, own = self.t, self.room.school.roll.open_class()
        if self.at_workbench:
            back = button(t("class.back"), tap(self.toggle_things), icon="back", kind="class-home")
            things = h("div", self.workbench.scene(), data_pupils_at=self.room.where.url)
            return frame(t, t("workbench.title"), things, back)
        if own is None:
            empty = h("div.class-card.card", notice(t("class.projector.no_class")))
            return frame(t, t("class.projector.title"), empty)
        other = "class.live.joining" if self.tallying else "class.projector.answers"
        switch = button(
            t(other),
            tap(self.show_tally, not self.tallying),
            icon="people" if self.tallying else "chart",
            kind="class-home",
        )
        things = button(
            t("workbench.title"), tap(self.toggle_things), icon="pile", kind="class-home"
        )
        body = self._tally(own) if self.tallying else self._joining(own)
        return frame(t, own.name, body, switch, things)
