"""Puzzles, single questions and lists of sums, as a class opens them."""

from collections.abc import Collection

from tachos_edu.coach.puzzles import recipe_in
from tachos_edu.hosts.classroom.frame import sign_card
from tachos_edu.hosts.classroom.pupil.screen import PupilScreen
from tachos_edu.practice import exercise_for
from tachos_edu.render.controls import button, prompt
from tachos_edu.render.icons import icon
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.school.route import HOME, Route
from tachos_edu.screens.puzzles import PuzzleTrial
from tachos_edu.screens.question import Question
from tachos_edu.screens.set_sums import SetSums

SENT = "class"


def _solved_since_sent(screen: PupilScreen, skill: str, fact: str) -> str | None:
    """The right answer that this pupil has already given."""
    after = screen.school.roll.sent_to(screen.pupil).after
    attempts = screen.school.results.at_fact(screen.pupil.id, skill, fact, after)
    return next((attempt.answer for attempt in attempts if attempt.right), None)


def set_sums(screen: PupilScreen, activity: Route) -> SetSums:
    """They start afresh whenever the teacher sets or sends them again."""
    school, pupil = screen.school, screen.pupil

    def solved() -> Collection[str]:
        sent = school.roll.sent_to(pupil)
        tasks = school.work.of(pupil.id)
        starts = [(task.set_after, task.set_at) for task in tasks if task.activity == activity]
        starts += [(sent.after, sent.at)] if sent.activity == activity else []
        counted = school.work.counted(activity, pupil.id, *max(starts, default=(0, 0)))
        return {attempt.fact for attempt in counted}

    home = button(screen.t("class.desk.home"), tap(screen.go, HOME), icon="home", kind="primary")
    return SetSums(screen.device, activity.questions, solved, lambda: home)


class SentPuzzle(PupilScreen):
    def restore(self) -> None:
        recipe = recipe_in(str(self.pupil.activity))
        assert recipe, "Only an activity that exists is opened."
        self.trial = PuzzleTrial(self.device, recipe, self._tools)
        self.solved_before = _solved_since_sent(self, "", recipe.fact) is not None

    @property
    def solved(self) -> bool:
        return self.solved_before or bool(self.trial.verdict)

    def catch_up(self) -> None:
        self.trial.catch_up()

    def _tools(self) -> Child:
        more = tap(self.go, Route("puzzles", self.trial.recipe.slug))
        return self.solved and button(self.t("puzzles.another"), more, icon="next", kind="primary")

    def scene(self) -> Node:
        if self.solved_before:
            done = prompt(self.t("board.solved"), self.t)
            return sign_card(icon("check"), done, self._tools(), key="solved")
        return self.trial.scene()


class SentQuestion(PupilScreen):
    def restore(self) -> None:
        exercise = exercise_for(self.pupil.activity.subject)
        self.question = Question(self.device, exercise, source=SENT)
        if (given := _solved_since_sent(self, exercise.skill, exercise.fact)) is not None:
            self.question.given, self.question.solved = given, True

    def scene(self) -> Node:
        return h("div.practice", self.question.scene(h("p", self.t("class.desk.wait"))))
