"""A worksheet with a teacher's own sums."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from tachos_edu.core.arguments import integer, refused, whole
from tachos_edu.explain.blanks import blank_in
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words, languages
from tachos_edu.i18n.messages import Wording
from tachos_edu.print import Printable
from tachos_edu.teaching.checks import items_of, naming, text_of

if TYPE_CHECKING:
    from tachos_edu.print.booklet import Booklet
    from tachos_edu.print.sums import Problem

MOST_TASKS, MOST_PROBLEMS, LARGEST = 20, 100, 10**9


def _problem(given: object) -> "Problem":
    words = None
    if isinstance(given, tuple | list) and len(given) == 2:
        words, given = text_of(given[0], "tasks"), given[1]
        if integer(given) is not None:
            return words, ("□",), whole(given, "tasks", -LARGEST, LARGEST)
    with naming("tasks", given):
        symbols, answer = blank_in(given)
    return words, symbols, whole(answer, "tasks", -LARGEST, LARGEST)


class Worksheet:
    """A sheet to print, with a key that SymPy works out. Each task is a pair: an instruction and
    a list of problems. A problem is a sum, an equation with one □, or a pair of a text and its
    answer or sum.

    >>> sheet = Worksheet(
    ...     "Doubles",
    ...     ("Add.", ["6 + 6", "7 + 8"]),
    ...     ("Think.", ["9 + □ = 18", ("How many legs do 4 hens have?", 8)]),
    ... )
    >>> sheet.answers
    [[12, 15], [9, 8]]
    >>> sheet.pdf(lang="en", answers=True)[:4]
    b'%PDF'
    """

    def __init__(self, title: Wording, *tasks: tuple[Wording, Sequence[object]]) -> None:
        self._title = text_of(title, "title", 60)
        self._tasks = []
        for task in items_of(tasks, "tasks", 1, MOST_TASKS):
            if not isinstance(task, tuple | list) or len(task) != 2:
                raise refused(task, "tasks", "teaching.wanted.task")
            problems = items_of(task[1], "tasks", 1, MOST_PROBLEMS)
            self._tasks.append((text_of(task[0], "tasks"), [*map(_problem, problems)]))
        # What cannot be printed is refused in the teacher's cell. The static site cannot tell.
        with suppress(ImportError):
            for lang in languages():
                self.pdf(lang)

    @property
    def answers(self) -> list[list[int]]:
        """The key, task by task."""
        return [[answer for _, _, answer in problems] for _, problems in self._tasks]

    def pdf(self, lang: str = DEFAULT_LANGUAGE, answers: bool = False, paper: str = "a4") -> bytes:
        """The sheet or, with `answers`, its key. `paper` is "a4" or "letter"."""
        return self.printable("").pdf(lang, 1, paper, answers)

    def printable(self, name: str) -> Printable:
        return Printable(name, "teaching", lambda: self._title, lambda: self, True, seeded=False)

    def fill(self, booklet: "Booklet", _dice: object) -> None:
        from tachos_edu.print.sums import lay_out

        lay_out(booklet, self._tasks)

    def __repr__(self) -> str:
        return f"<Worksheet “{Words(DEFAULT_LANGUAGE)(self._title)}”: {self.answers}>"
