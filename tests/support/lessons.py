"""A child who gets through a lesson by following its hints."""

from tachos_edu.course.activities.choosing import Guess, Recap
from tachos_edu.course.activities.hands_on import HandsOn
from tachos_edu.course.activities.hosted import Explain, FindMove, Solve, WholeGame
from tachos_edu.course.lesson import Lesson
from tachos_edu.practice import exercise_for
from tachos_edu.screens.screen import Device
from tests.support.screens import Visitor

MOST_TAPS = 120


class Pupil(Visitor):
    """`taps` keeps each (action, target), for a browser to repeat."""

    def __init__(self, number, lang="es", stored=None):
        self.lesson = Lesson(Device(lang), number)
        self.taps = []
        super().__init__(self.lesson, stored)

    def tap(self, action, target=None, value=None):
        if target is None and self.offers(action):
            target = self.offers(action)[0]
        super().tap(action, target, value)
        self.taps.append((action, str(target)))

    @property
    def record(self):
        return self.lesson.learners.record()

    def go_to(self, key):
        self.tap("list_steps")
        self.tap("jump", self.lesson.ids.index(key))
        return self.lesson.activity

    def answer(self, given):
        """Answer the exercise on screen with its buttons or its keypad."""
        if given in self.offers("answer"):
            self.tap("answer", given)
            return
        for key in given.replace("-", "−"):
            self.tap("press", key)
        self.tap("check")

    def slip(self):
        """Answer the exercise on screen wrongly."""
        exercise = exercise_for(self.lesson.activity.fact)
        others = [c.value for c in exercise.choices] or ["+" * len(exercise.answer)]
        if exercise.kind == "number":
            others = [str(int(exercise.answer) + 1)]
        self.answer(next(other for other in others if other != exercise.answer))

    def follow_the_glow(self):
        while not self.find("lit"):
            self.tap("hint")
        (lit,) = self.find("lit")
        self.tap(lit.tap.action, lit.tap.target)

    def act(self, hints=False):
        """One action towards the end of the step on screen."""
        activity = self.lesson.activity
        if isinstance(activity, HandsOn):
            if hints and not isinstance(activity, Guess | Recap):
                self.follow_the_glow()
            else:
                self.tap(activity.next_tap().action, activity.next_tap().target)
        elif isinstance(activity, FindMove):
            self.make(activity.trial.board, activity.solution[len(activity.trial.moves)])
        elif isinstance(activity, Explain):
            self.tap("next_step")
        elif isinstance(activity, Solve):
            if self.offers("retry"):
                self.tap("retry")
            self.answer(exercise_for(activity.fact).answer)
        else:
            assert isinstance(activity, WholeGame)
            self.take_a_turn()

    def take_a_turn(self):
        table = self.lesson.activity.table
        if table is None:
            self.tap("sit_down")
        elif table.board.playable:
            self.make(table.board, table.match.state.legal_moves()[0])
        else:
            self.tap("act" if self.offers("act") else "think")

    def finish_step(self, hints=False):
        for _ in range(MOST_TAPS):
            if self.lesson.activity.done:
                return
            self.act(hints)
        raise AssertionError(f"stuck at {self.lesson.activity.context.fact}")
