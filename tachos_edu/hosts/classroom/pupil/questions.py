"""Puzzles and single questions, with every try stored."""

from functools import lru_cache

from tachos_edu.coach.puzzles import kinds_for, make_puzzle
from tachos_edu.core.game import Move
from tachos_edu.hosts.classroom.pupil.device import PupilDevice
from tachos_edu.hosts.classroom.pupil.screen import PupilScreen
from tachos_edu.hosts.classroom.room import Room
from tachos_edu.practice import exercise_for
from tachos_edu.render.controls import button
from tachos_edu.render.scene import Child, Node, h, tap
from tachos_edu.school.roll import Pupil
from tachos_edu.school.route import Route
from tachos_edu.screens.puzzles import Puzzles, as_challenge
from tachos_edu.screens.question import Question
from tachos_edu.screens.trial import Challenge, Trial

SENT = "class"


@lru_cache(maxsize=8)
def challenge_of(puzzle: Route) -> Challenge:
    """Made once for the whole class."""
    slug, kind, grade, seed = puzzle.parts
    return as_challenge(make_puzzle(slug, kind, int(grade), int(seed)))


class FreePuzzles(Puzzles):
    device: PupilDevice

    def __init__(self, device: PupilDevice, slug: str | None) -> None:
        super().__init__(device, on_try=self._note)
        self.wanted = slug

    def restore(self) -> None:
        super().restore()
        if self.wanted and not (self.trial and self.slug == self.wanted):
            self.choose(self.wanted, kinds_for(self.wanted)[0])

    def _note(self, move: Move, right: bool) -> None:
        puzzle = Route("puzzle", f"{self.slug}:{self.kind}:{self.grade}:{self.seed}")
        aided = self.trial is not None and self.trial.aided
        self.device.note_puzzle(puzzle, str(move), right=right, aided=aided)


class SentPuzzle(PupilScreen):
    def __init__(self, device: PupilDevice, room: Room, pupil: Pupil, puzzle: Route) -> None:
        super().__init__(device, room, pupil)
        self.puzzle = puzzle
        self.trial = Trial(device, challenge_of(puzzle), self._note, self._tools)

    @property
    def solved(self) -> bool:
        return bool(self.trial.verdict)

    def _note(self, move: Move, right: bool) -> None:
        # A refused move is not among the trial's moves.
        moves = self.trial.moves if self.trial.verdict is not None else [move]
        answer = "; ".join(map(str, moves))
        self.device.note_puzzle(self.puzzle, answer, right=right, aided=self.trial.aided)

    def _tools(self) -> Child:
        more = tap(self.go, Route("puzzles", self.puzzle.parts[0]))
        return self.solved and button(self.t("puzzles.another"), more, icon="next", kind="primary")

    def scene(self) -> Node:
        return self.trial.scene()


class SentQuestion(PupilScreen):
    def __init__(self, device: PupilDevice, room: Room, pupil: Pupil, fact: str) -> None:
        super().__init__(device, room, pupil)
        self.question = Question(device, exercise_for(fact), source=SENT)

    @property
    def solved(self) -> bool:
        return self.question.solved

    def restore(self) -> None:
        since = self.school.roll.school_class(self.class_id).sent_at
        for attempt in self.school.results.at_fact(
            self.pupil.id, self.question.exercise.fact, since
        ):
            if attempt.right:
                self.question.given, self.question.solved = attempt.answer, True

    def scene(self) -> Node:
        return h("div.practice", self.question.scene(h("p", self.t("class.desk.wait"))))
