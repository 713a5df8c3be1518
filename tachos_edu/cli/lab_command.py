"""`tachos lab`"""

import argparse
from pathlib import Path

from tachos_edu.cli.serve_command import add_server_arguments
from tachos_edu.core.errors import TachosError
from tachos_edu.i18n import Words

HELP = "open your own copy of the notebooks in JupyterLab"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_server_arguments(parser, port=8420)
    parser.add_argument("--folder", type=Path, help="where your copy is (Documents/Tachos Edu)")


def run(args: argparse.Namespace) -> None:
    from platformdirs import user_documents_path

    from tachos_edu.hosts.voila.address import listen
    from tachos_edu.hosts.voila.copies import copy_notebooks
    from tachos_edu.hosts.voila.lesson_pages import with_every_lesson

    folder = (args.folder or user_documents_path() / "Tachos Edu").expanduser().resolve()
    with listen(args.port) as listener:
        port = listener.getsockname()[1]
        try:
            written = copy_notebooks(with_every_lesson(), folder)
        except OSError as error:
            raise TachosError("serve.lab.unwritable", path=str(folder)) from error
        print(Words(args.lang)("serve.lab.folder", path=str(folder)), flush=True)

        from tachos_edu.hosts.voila.lab import open_lab, trust

        trust(file for file in written if file.suffix == ".ipynb")

    open_lab(folder, port, args.lang, browser=not args.no_browser)
