"""Stored JSON as a code: letters and digits that survive a link, a message or a text file.

It is deflated and written in base 32, which has one case. The stream has a checksum and knows
where it ends, so a changed letter is noticed and whatever follows the code does no harm.
"""

import base64
import re
import zlib
from collections.abc import Callable
from typing import TypeVar

from tachos_edu.core.stored import Fields, Format

T = TypeVar("T")


def write_code(form: Format, **content: object) -> str:
    packed = zlib.compress(form.write(**content).encode(), 9)
    return base64.b32encode(packed).decode().rstrip("=")


def bare(text: str) -> str:
    """Without the spaces, line breaks, hyphens and quotation marks that a code picks up."""
    return re.sub("[^A-Z0-9]", "", text.upper())


def read_code(form: Format, text: str, build: Callable[[Fields], T]) -> T:
    """What `build` makes of the code that `text` starts with."""
    letters = re.split("[0189]", bare(text))[0]
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(
            base64.b32decode(letters + "A" * (-len(letters) % 8)), form.largest
        )
    except zlib.error:
        raise form.refusal("damaged") from None
    if not stream.eof:
        raise form.refusal("too_large" if len(data) == form.largest else "damaged")
    return form.read(data, build)
