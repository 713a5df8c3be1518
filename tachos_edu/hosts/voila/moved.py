"""Leads a page's short address, such as `es/lesson-3.ipynb`, to the shelf that it is on."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from jupyter_server.base.handlers import JupyterHandler
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import authenticated

from tachos_edu.render.addresses import shelved

# Voilà, JupyterLab with or without a workspace, and Jupyter Notebook.
_OPENERS = r"(?:voila/render|(?:lab|doc)(?:/workspaces/[^/]+)?/tree|notebooks|tree)"


class _OnAShelf(Matcher):
    def __init__(self, base_url: str, root: Path) -> None:
        self.pattern = re.compile(rf"({re.escape(base_url)}{_OPENERS}/)(.+\.ipynb)")
        self.root = root

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        if not (found := self.pattern.fullmatch(request.path)):
            return None
        path = Path(unquote(found[2]))
        if path.anchor or ".." in path.parts:
            return None
        file = shelved(self.root / path)
        if file is None or file == self.root / path:
            return None
        address = found[1] + quote(file.relative_to(self.root).as_posix())
        return {"target_kwargs": {"address": address}}


class _ToTheShelf(JupyterHandler):
    def initialize(self, address: str) -> None:
        self.address = address

    @authenticated
    def get(self) -> None:
        self.redirect(f"{self.address}?{self.request.query}".removesuffix("?"))


def short_addresses(base_url: str, root: Path) -> Rule:
    return Rule(_OnAShelf(base_url, root), _ToTheShelf)
