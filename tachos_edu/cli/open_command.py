"""`tachos open`: what a double click runs. Its messages ask for no terminal."""

import argparse
import errno
import traceback
import webbrowser

from tachos_edu.cli import serve_command
from tachos_edu.core.errors import TachosError
from tachos_edu.i18n import Words

HELP = "as serve, but if it is already running, open its page again"
add_arguments = serve_command.add_arguments


def _show_again(args: argparse.Namespace) -> None:
    from tachos_edu.hosts.voila.address import is_ours, url_of

    if not is_ours(args.port):
        raise TachosError("serve.open.port", port=str(args.port))
    print(Words(args.lang)("serve.open.again", url=url_of(args.port)), flush=True)
    if not args.no_browser:
        webbrowser.open(url_of(args.port))


def _is_a_full_disk(error: Exception) -> bool:
    # Python tries to write in each folder for temporary files, and says only that none is usable.
    no_room = getattr(error, "errno", None) == errno.ENOSPC
    return no_room or "No usable temporary directory" in str(error)


def run(args: argparse.Namespace) -> None:
    try:
        serve_command.run(args, how_to_stop="serve.open.window")
    except TachosError as error:
        # Windows refuses a port that another program holds for itself alone.
        if error.reason.key not in ("serve.port.busy", "serve.port.refused"):
            raise
        _show_again(args)
    except Exception as error:
        if _is_a_full_disk(error):
            raise TachosError("serve.open.disk") from error
        traceback.print_exc()
        raise TachosError("serve.open.unknown") from error
