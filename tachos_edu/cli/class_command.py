"""`tachos class`: the one command that listens beyond this computer."""

import argparse
from pathlib import Path

from tachos_edu.cli.serve_command import add_server_arguments

HELP = "serve a whole class on the room's network"
MOST_PUPILS = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser, port=8430)
    parser.add_argument(
        "--host", default="0.0.0.0", metavar="ADDRESS", help="listen here only (every network)"
    )
    parser.add_argument(
        "--data", type=Path, metavar="FOLDER", help="keep the classes here (your data folder)"
    )
    parser.add_argument(
        "--pupils",
        type=int,
        choices=range(1, 201),
        default=MOST_PUPILS,
        metavar="N",
        help="most pupils at once, 1 to 200 (%(default)s)",
    )
    # For `tachos serve`, whose teacher has no command line: see Settings.attached.
    parser.add_argument("--attached", action="store_true", help=argparse.SUPPRESS)


def run(args: argparse.Namespace) -> None:
    from tachos_edu.hosts.classroom.server import Settings, serve
    from tachos_edu.hosts.voila.signals import on_stop_signal
    from tachos_edu.school.database import default_folder

    folder = (args.data or default_folder()).expanduser().resolve()
    browser = not args.no_browser
    settings = Settings(
        args.host, args.port, folder, args.lang, args.pupils, browser, args.attached
    )
    serve(settings, on_stop_signal)
