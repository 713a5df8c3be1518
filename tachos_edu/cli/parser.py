"""A parser that refuses a command line in one line, in the language that the line asks for."""

import argparse
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NoReturn

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n import DEFAULT_LANGUAGE, languages
from tachos_edu.i18n.messages import Message

# argparse hands over only its English sentence.
_CAUSES = {
    "bad_value": r"argument (\S+):",
    "missing": r"the following arguments are required: (.+)",
    "unknown": r"(?:unrecognized arguments|ambiguous option): (\S+)",
}


class BadUsage(TachosError):
    """A command line that cannot be read."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        for cause, pattern in _CAUSES.items():
            if found := re.match(pattern, message):
                raise BadUsage(Message(f"cli.{cause}", name=quoted(found[1]), command=self.prog))
        raise BadUsage(Message("cli.unreadable", command=self.prog))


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
