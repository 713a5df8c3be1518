"""Sending the class, a group or some pupils to one activity, now."""

from random import SystemRandom

from tachos_edu.coach.puzzles import GRADES, Recipe, kinds_for
from tachos_edu.core.kit import GAMES
from tachos_edu.hosts.classroom.teacher.audience import EVERYONE, Audience
from tachos_edu.hosts.classroom.teacher.choosing import CLASSMATES, Chooser
from tachos_edu.hosts.classroom.teacher.screen import Desk, TeacherScreen, help_text, section
from tachos_edu.match import LEVELS
from tachos_edu.practice import SKILLS, Drill
from tachos_edu.render.controls import button, choices, switch
from tachos_edu.render.formula import formula
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.render.still import still
from tachos_edu.school.games import new_match
from tachos_edu.school.route import Route
from tachos_edu.screens.puzzles import challenge_of
from tachos_edu.screens.setup import clock_control

KINDS = ("game", "lesson", "practice", "sums", "question", "puzzle", "placement")


class Sending(TeacherScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.chooser = Chooser(self.device, KINDS, (CLASSMATES, *LEVELS))
        self.audience = Audience(desk)
        self.seed = SystemRandom().randrange(1_000_000)
        self.grade, self.goal = GRADES[0], ""
        self.seconds, self.same = 0, False

    def another(self) -> None:
        self.seed += 1

    def set_grade(self, grade: int) -> None:
        self.grade = grade

    def set_goal(self, goal: str) -> None:
        self.goal = goal

    def set_seconds(self, seconds: int) -> None:
        self.seconds = seconds

    def toggle_same(self) -> None:
        self.same = not self.same

    def _exercise(self) -> Drill:
        return SKILLS[self.chooser.subject].generate(self.seed)

    def _puzzle(self) -> Recipe:
        kinds = kinds_for(slug := self.chooser.subject)
        goal = self.goal if self.goal in kinds else kinds[0]
        return Recipe(slug, goal, self.grade, self.seed)

    def _activity(self) -> Route | None:
        if self.chooser.kind == "question":
            return Route("question", self._exercise().fact)
        if self.chooser.kind == "puzzle":
            return Route.read(self._puzzle().fact)
        return self.chooser.activity

    def send(self) -> None:
        activity, pupils = self._activity(), self.audience.pupils()
        if activity is None:
            return
        if activity.kind == "game":
            game, present = GAMES[activity.subject], self.room.present()
            options = {option.name: option.chosen(self.chooser.options) for option in game.options}
            like = new_match(game.slug, game.players.default, options, self.seconds)
            self.school.send_game(self.class_id, like, present, same=self.same, to=pupils)
        else:
            self.roll.send(self.class_id, activity, pupils)
        self.room.changed()
        self.back()

    def _game(self, slug: str) -> Child:
        t = self.t
        if self.chooser.rival != CLASSMATES:
            return [help_text(t("class.send.robot_help")), self.chooser.details()]
        return [
            help_text(t("class.send.game_help")),
            self.chooser.details(),
            GAMES[slug].timed
            and [
                switch(t("class.send.same"), self.same, tap(self.toggle_same)),
                clock_control(t, self.seconds, self.set_seconds),
            ],
        ]

    def _question(self) -> list[Child]:
        t, exercise = self.t, self._exercise()
        return [
            help_text(t("class.send.question_help")),
            h("p", h("b", t(exercise.prompt))),
            len(exercise.formula) > 1 and h("div.step-formula", formula(exercise.formula, t)),
            h("div.row", button(t("class.send.other_question"), tap(self.another), icon="dice")),
        ]

    def _puzzle_details(self) -> list[Child]:
        t, puzzle = self.t, self._puzzle()
        challenge = challenge_of(puzzle)
        goals = [(kind, t(f"coach.puzzle.{kind}.title")) for kind in kinds_for(puzzle.slug)]
        grades = ((grade, t(f"puzzles.grade.{grade}")) for grade in GRADES)
        return [
            choices(t("class.send.goal"), goals, puzzle.kind, self.set_goal),
            choices(t("puzzles.grades"), grades, self.grade, self.set_grade),
            h("div.row", button(t("puzzles.another"), tap(self.another), icon="dice")),
            h("p", h("b", t(challenge.goal))),
            h("div.class-small", still(challenge.state.view(challenge.state.turn), t)),
        ]

    def _details(self) -> Child:
        match self.chooser.kind:
            case "game":
                return self._game(self.chooser.subject)
            case "question":
                return self._question()
            case "puzzle":
                return self._puzzle_details()
        return [help_text(self.t(f"class.send.{self.chooser.kind}_help")), self.chooser.details()]

    def catch_up(self) -> None:
        self.audience.catch_up()

    def scene(self) -> Node:
        t, chooser = self.t, self.chooser
        label = t("class.send.send" if self.audience.chosen == EVERYONE else "class.send.to_some")
        send = button(label, tap(self.send), icon="play", kind="primary.big", key="send")
        return h(
            "div.class-columns",
            section(t("class.send.title"), self.audience.scene(), chooser.scene()),
            section(t("class.send.details"), self._details(), send, chooser.preview()),
        )
