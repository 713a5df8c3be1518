"""A parser that refuses a command line in one line, in the language that the line asks for."""

import argparse
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NoReturn

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n import DEFAULT_LANGUAGE, languages


class BadUsage(TachosError):
    """A command line that cannot be read."""


class Parser(argparse.ArgumentParser):
    """argparse hands `error` only a sentence, whose words change with Python's version and
    language. So the cause is worked out from the line itself."""

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        self._words: list[str] = list(sys.argv[1:] if args is None else args)
        self._read = namespace or argparse.Namespace()
        read, left_over = super().parse_known_args(self._words, self._read)
        if left_over:
            self._refuse("unknown", left_over[0])
        return read, left_over

    def error(self, message: str) -> NoReturn:
        fault = sys.exception()
        if isinstance(fault, argparse.ArgumentError) and fault.argument_name:
            self._refuse("bad_value", fault.argument_name)
        flags = [flag for action in self._actions for flag in action.option_strings]
        for word in self._words:
            start = word.partition("=")[0]
            meant = [flag for flag in flags if flag.startswith(start)]
            if len(start) > len("--") and start not in flags and len(meant) > 1:
                self._refuse("unknown", word)
        missing = [
            "/".join(action.option_strings) or str(action.metavar or action.dest)
            for action in self._actions
            if action.required and getattr(self._read, action.dest, None) is None
        ]
        self._refuse("missing" if missing else "unreadable", ", ".join(missing))

    def _refuse(self, cause: str, name: str) -> NoReturn:
        raise BadUsage(f"cli.{cause}", name=quoted(name), command=self.prog)


def language_in(argv: Sequence[str]) -> str:
    """The language of the last `--lang`, even if the rest of the line cannot be read."""
    words = [part for word in argv for part in word.split("=", 1)]
    # argparse takes any abbreviation of a flag.
    asked = [value for flag, value in pairwise(words) if flag in ("--l", "--la", "--lan", "--lang")]
    return asked[-1] if asked and asked[-1] in languages() else DEFAULT_LANGUAGE


def add_language(parser: argparse.ArgumentParser, of: str) -> None:
    parser.add_argument(
        "--lang",
        choices=languages(),
        default=DEFAULT_LANGUAGE,
        help=f"language of {of} (%(default)s)",
    )
