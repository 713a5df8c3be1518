"""The exercises of the book, one module a chapter.

The id `making_ten.friend` is the entry `friend` of `EXERCISES` in `making_ten.py`. An entry is
an `Exercise`, or a function that builds one when working out its solution takes time.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import iter_modules

from tachos_edu.core.arguments import refused
from tachos_edu.explain.exercise import Exercise


def chapters() -> list[str]:
    return sorted(found.name for found in iter_modules(__path__) if found.name[0] != "_")


def exercises(chapter: str) -> Mapping[str, Exercise | Callable[[], Exercise]]:
    return dict(import_module(f"{__name__}.{chapter}").EXERCISES)


def find(exercise: str) -> Exercise:
    chapter, _, name = exercise.partition(".")
    if chapter not in chapters():
        raise refused(exercise, "exercise", "check.wanted.exercise")
    known = exercises(chapter)
    if name not in known:
        ids = ", ".join(f"{chapter}.{other}" for other in known)
        raise refused(exercise, "exercise", "check.wanted.one_of", ids=ids)
    entry = known[name]
    return entry if isinstance(entry, Exercise) else entry()
