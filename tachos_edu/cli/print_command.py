"""`tachos print`: playing sheets, tiles and worksheets as PDF."""

import argparse
import errno
import os
import re
from pathlib import Path

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n import DEFAULT_LANGUAGE, languages
from tachos_edu.print import KINDS, OPTIONS, PAPERS, make_pdf

HELP = "write a playing sheet, the tiles or a worksheet as a PDF"
_REASONS = {errno.ENOENT: "no_folder", errno.ENOTDIR: "no_folder", errno.ENOSPC: "full"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # No `choices` or `type`: make_pdf says what is wrong with a value, and what to write instead.
    parser.add_argument("kind", metavar="KIND", help="one of the kinds below")
    parser.add_argument("--out", required=True, metavar="FILE.pdf", help="the file to write")
    parser.add_argument(
        "--lang",
        default=DEFAULT_LANGUAGE,
        metavar="|".join(languages()),
        help="language (%(default)s)",
    )
    parser.add_argument(
        "--seed", default="1", metavar="N", help="chooses the exercises (%(default)s)"
    )
    parser.add_argument(
        "--paper", default=PAPERS[0], metavar="|".join(PAPERS), help="paper size (%(default)s)"
    )
    parser.add_argument("--answers", action="store_true", help="write the sheet with its answers")
    for name, kinds in OPTIONS.items():
        what = f"for {', '.join(kinds)}: the highest number on each player's sheet"
        parser.add_argument(f"--{name}", metavar="N", help=what)
    # Laid out here, because argparse would break a line inside "lesson-1".
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    lines = (", ".join(KINDS[n : n + 7]) for n in range(0, len(KINDS), 7))
    parser.epilog = "kinds:\n  " + ",\n  ".join(lines)


def run(args: argparse.Namespace) -> None:
    if not re.fullmatch("-?[0-9]{1,19}", args.seed):
        raise TachosError("print.unknown.seed", value=quoted(args.seed))
    given = {name: text for name in OPTIONS if (text := getattr(args, name)) is not None}
    options = {k: int(v) if re.fullmatch("[0-9]{1,9}", v) else v for k, v in given.items()}
    pdf = make_pdf(
        args.kind, args.lang, int(args.seed), args.paper.lower(), args.answers, **options
    )
    try:
        reason = _write(args.out, pdf)
    except (OSError, RuntimeError, ValueError) as error:
        reason = _REASONS.get(getattr(error, "errno", 0), "refused")
    if reason:
        path = "".join(letter if letter.isprintable() else " " for letter in args.out[:300])
        raise TachosError(f"print.unwritable.{reason}", path=path)


def _write(out: str, pdf: bytes) -> str | None:
    """Write all of the file or none of it. Returns the reason for leaving it alone, if any."""
    path = Path(out).expanduser().resolve()
    if out.endswith(("/", os.sep)) or (path.exists() and not path.is_file()):
        return "not_a_file"
    if path.exists() and not os.access(path, os.W_OK):
        return "refused"
    if path.exists() and path.stat().st_size and path.suffix.lower() != ".pdf":
        return "not_a_pdf"
    part = path.with_name(f".tachos-{os.getpid()}.part")
    try:
        part.write_bytes(pdf)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
    return None
