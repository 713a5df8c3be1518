"""`tachos site`"""

import argparse
from pathlib import Path

from tachos_edu.cli.parser import add_language
from tachos_edu.core.errors import TachosError
from tachos_edu.i18n import Words

HELP = "write a static web site that needs no Python on its server"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="new, empty or an earlier site")
    add_language(parser, "the first page and the messages")
    parser.add_argument(
        "--notebooks", type=Path, metavar="FOLDER", help="publish your own copy of the notebooks"
    )
    parser.add_argument(
        "--pyodide", type=Path, metavar="FILE", help="Pyodide's npm tarball, instead of a download"
    )
    parser.add_argument("--preview", action="store_true", help="then serve it to this computer")


def _preview(folder: Path, t: Words) -> None:
    from tachos_edu.hosts.site.preview import PreviewServer

    # A new port each time, since a browser would first show the build that it kept for the last.
    with PreviewServer(folder, port=0) as server:
        print(t("site.preview", url=f"{server.url}/"), flush=True)
        server.serve_forever()


def run(args: argparse.Namespace) -> None:
    from tachos_edu.hosts.site import folder, runtime
    from tachos_edu.hosts.voila import lesson_pages, places

    t = Words(args.lang)
    target = args.folder.expanduser()
    notebooks = (args.notebooks or lesson_pages.with_every_lesson()).expanduser()
    if not (home := notebooks / args.lang / places.HOME_PAGE).is_file():
        raise TachosError("site.no_home", path=str(home))
    # Refuse the folder before any long work.
    folder.written_before(target)
    pyodide = runtime.files(args.pyodide, lambda: print(t("site.downloading"), flush=True))

    from tachos_edu.hosts.site.build import site_files

    template = Path(places.__file__).with_name("share") / "voila" / "templates" / places.TEMPLATE
    files = site_files(
        notebooks,
        template,
        pyodide,
        args.lang,
        lambda: print(t("site.no_node")),
        shipped=not args.notebooks,
    )
    folder.write(target, files)
    print(t("site.written", path=str(target), megabytes=sum(map(len, files.values())) // 10**6))
    if args.preview:
        _preview(target, t)
    else:
        print(t("site.try_it"))
