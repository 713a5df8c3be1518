"""What a table may choose before a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from tachos_edu.core.arguments import integer
from tachos_edu.core.errors import BadOption, quoted

Choice = int | str | bool
Options = Mapping[str, Choice]
C_co = TypeVar("C_co", bound=Choice, covariant=True)


@dataclass(frozen=True)
class Option(Generic[C_co]):
    """An argument with a few values."""

    name: str
    choices: tuple[C_co, ...]
    # The place of the usual choice.
    usual: int = 0
    # Whether the game's printed sheet comes in each of the choices.
    printed: bool = False

    @property
    def default(self) -> C_co:
        return self.choices[self.usual]

    def chosen(self, options: Options) -> C_co:
        return self.check(options.get(self.name, self.default))

    def check(self, value: object) -> C_co:
        """The choice that `value` names; a SymPy or NumPy integer will do for a number."""
        if (number := integer(value)) is not None:
            value = number
        for choice in self.choices:
            # True == 1 == 1.0 in Python, but only one of them is a player count.
            if isinstance(value, bool) == isinstance(choice, bool) and (
                isinstance(value, type(choice)) and value == choice
            ):
                return choice
        choices = ", ".join(map(repr, self.choices))
        raise BadOption("game.bad_option", name=self.name, value=quoted(value), choices=choices)
