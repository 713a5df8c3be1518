"""A Markdown cell as HTML. Formulas stay as LaTeX, for the page's `maths.js` to typeset."""

import base64
import re
from collections.abc import Mapping
from html import unescape
from urllib.parse import unquote

from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

_ATTACHMENT = re.compile(r"""(?<=src=)(["'])attachment:(.*?)\1""")


class _ProseRenderer(IPythonRenderer):
    def text(self, text: str) -> str:
        """A dollar that is no formula's stands apart, so that it cannot pair with another."""
        return super().text(text).replace("$", "<span>$</span>")

    def _embed_image_or_attachment(self, src: str) -> str:
        """Left for later: nbconvert fails on a missing attachment, and skips those in `<img>`."""
        return src


def prose(source: str, attachments: Mapping[str, Mapping[str, str]] | None = None) -> str:
    """`attachments` are the cell's: for each name, the picture by its type."""

    def attached(found: re.Match[str]) -> str:
        name, pictures = unescape(found[2]), attachments or {}
        for kind, data in (pictures.get(name) or pictures.get(unquote(name), {})).items():
            # An SVG may be stored as text.
            encoded = base64.b64encode(data.encode()).decode() if "<" in data else data
            return f'"data:{kind};base64,{"".join(encoded.split())}"'
        return '"data:,"'

    renderer = _ProseRenderer(escape=False)
    return _ATTACHMENT.sub(attached, MarkdownWithMath(renderer=renderer).render(source))
