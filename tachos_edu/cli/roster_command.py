"""`tachos roster FILE`: prints a class list as the teacher's preview reads it."""

import argparse
import sys
from pathlib import Path

from tachos_edu.cli.parser import add_language
from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n import translate

HELP = "print the pupils of a class list, one a line"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="CSV, TSV, text, XLSX, XLS or ODS")
    add_language(parser, "the messages")
    parser.add_argument(
        "--notes", action="store_true", help="say on standard error how the list was read"
    )


def run(args: argparse.Namespace) -> None:
    from tachos_edu.school.roster import MAX_BYTES, read_roster

    path = Path(args.file)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = "missing" if isinstance(error, FileNotFoundError) else "unreadable"
        raise TachosError(f"roster.file.{cause}", file=quoted(path.name)) from error
    roster = read_roster(data, path.name)
    # Bytes, so that neither the locale nor the console changes a name.
    sys.stdout.buffer.write("".join(f"{name}\n" for name in roster.names).encode("utf-8"))
    sys.stdout.buffer.flush()
    if args.notes:
        for note in roster.notes:
            print(translate(note, args.lang), file=sys.stderr)
