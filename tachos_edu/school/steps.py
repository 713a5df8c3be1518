"""Long work in short steps, so that whoever runs it can answer the pupils in between."""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
# A step says what share is done, or hands over a call to run before the next step. Such a call
# spends its time outside Python, so a thread can run it without slowing the rest.
Steps = Generator[float | Callable[[], object], None, T]


def all_at_once(steps: Steps[T]) -> T:
    try:
        step = next(steps)
        while True:
            try:
                if callable(step):
                    step()
            except Exception as error:
                step = steps.throw(error)
            else:
                step = next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
