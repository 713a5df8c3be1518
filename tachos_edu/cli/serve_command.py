"""`tachos serve`"""

import argparse
from functools import partial
from pathlib import Path

from tachos_edu.cli.parser import add_language
from tachos_edu.core.errors import TachosError

HELP = "open the games and lessons in a browser"


def add_server_arguments(parser: argparse.ArgumentParser, *, port: int) -> None:
    parser.add_argument(
        "--port", type=int, default=port, metavar="N", help="0 takes any free port (%(default)s)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    add_language(parser, "the first page and the messages")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser, port=8410)
    parser.add_argument("--folder", type=Path, help="serve a folder of your own notebooks")
    parser.add_argument(
        "--warm",
        type=int,
        choices=range(17),
        default=2,
        metavar="N",
        help="kernels kept ready for the next pages, 0 to 16 (%(default)s)",
    )


def run(args: argparse.Namespace, how_to_stop: str = "serve.stop") -> None:
    from tachos_edu.hosts.voila.address import announce, listen
    from tachos_edu.hosts.voila.folder import notebooks_in
    from tachos_edu.hosts.voila.lesson_pages import with_every_lesson

    folder = (args.folder or with_every_lesson()).expanduser().resolve()
    if not notebooks_in(folder):
        raise TachosError("serve.no_notebooks", path=str(folder))
    with listen(args.port) as listener:
        from tachos_edu.hosts.voila.dashboards import serve

        how = {"lang": args.lang, "browser": not args.no_browser, "how_to_stop": how_to_stop}
        serve(folder, listener, args.lang, warm=args.warm, ready=partial(announce, **how))
