"""The `tachos` command.

A subcommand is a module `NAME_command` with `HELP`, `add_arguments(parser)` and `run(args)`.
It imports what it needs inside `run`, so that `tachos --version` answers at once.
"""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from tachos_edu import TachosError, __version__
from tachos_edu.cli.parser import BadUsage, Parser, language_in

_SUFFIX = "_command"


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="tachos", description="Tachos Edu: four table games that teach arithmetic."
    )
    parser.add_argument("--version", action="version", version=f"tachos {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in iter_modules(__path__):
        if found.name.endswith(_SUFFIX):
            module = import_module(f"{__name__}.{found.name}")
            name = found.name.removesuffix(_SUFFIX)
            command = commands.add_parser(name, help=module.HELP, description=module.HELP)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # Jupyter loads jsonschema, which would spend most of a server's start on building this
    # grammar, for a format that none of Jupyter's schemas uses. It does without if it finds none.
    sys.modules.setdefault("rfc3987_syntax", ModuleType("rfc3987_syntax"))
    try:
        args = _parser().parse_args(argv)
        args.run(args)
        return 0
    except TachosError as error:
        print(f"tachos: {error.text(language_in(argv))}", file=sys.stderr)
        return 2 if isinstance(error, BadUsage) else 1
    except KeyboardInterrupt:
        return 130
