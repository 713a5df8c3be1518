"""What `tachos serve` answers: Voilà's handlers, with error pages that a child can read."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from jupyter_server.base.handlers import JupyterHandler
from tornado.httputil import HTTPServerRequest
from tornado.iostream import StreamClosedError
from tornado.web import Finish, HTTPError, authenticated
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tachos_edu.hosts.voila.folder import PICTURE_TYPES, is_shown_picture, notebooks_in
from tachos_edu.hosts.voila.kernels import PageKernels
from tachos_edu.hosts.voila.wording import page_words
from tachos_edu.i18n import languages
from tachos_edu.render.addresses import HOME_PAGE

PAGES = "/voila/render/"


def home_url(lang: str) -> str:
    return f"{PAGES}{lang}/{HOME_PAGE}"


def _is_from_elsewhere(request: HTTPServerRequest) -> bool:
    """Whether a page of another origin asks by itself. A link that somebody clicks is welcome."""
    headers = request.headers
    if site := headers.get("Sec-Fetch-Site"):
        clicked = "Sec-Fetch-User" in headers and headers.get("Sec-Fetch-Dest") == "document"
        return site not in ("same-origin", "none") and not clicked
    # An older browser says less.
    asker = headers.get("Origin") or headers.get("Referer")
    foreign = asker is not None and urlsplit(asker).netloc != request.host
    return foreign or headers.get("Accept", "").startswith("image/")


class PlainPages(JupyterHandler):
    @property
    def folder(self) -> Path:
        return Path(self.settings["tachos_folder"])

    def home_in(self, lang: str) -> str:
        return home_url(lang) if (self.folder / lang / HOME_PAGE).is_file() else "/"

    def write_page(self, template: str, lang: str, **values: object) -> None:
        page = self.settings["voila_jinja2_env"].get_template(template)
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.write(page.render(lang=lang, words=page_words(lang), **values))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        folder = self.request.path.removeprefix(PAGES).partition("/")[0]
        lang = folder if folder in languages() else self.settings["tachos_lang"]
        cause = {403: "elsewhere", 404: "missing"}.get(status_code, "broken")
        self.write_page("error.html", lang, cause=cause, home=self.home_in(lang))


class NoSuchAddress(PlainPages):
    def get(self) -> None:
        raise HTTPError(404)


class NotebookList(PlainPages):
    async def get(self) -> None:
        folders: dict[str, list[tuple[str, str]]] = {}
        for path in await asyncio.to_thread(notebooks_in, self.folder):
            address = PAGES + quote(path.as_posix())
            folders.setdefault(" / ".join(path.parts[:-1]), []).append((path.stem, address))
        lang = self.settings["tachos_lang"]
        self.write_page("notebooks.html", lang, title=self.folder.name, folders=folders)


class NotebookPicture(PlainPages):
    async def get(self, name: str) -> None:
        if not await asyncio.to_thread(is_shown_picture, self.folder, Path(name)):
            raise HTTPError(404)
        self.set_header("Content-Type", PICTURE_TYPES[Path(name).suffix.lower()])
        # An SVG can hold a script, and other sites have no business showing a teacher's pictures.
        self.set_header("Content-Security-Policy", "sandbox")
        self.set_header("Cross-Origin-Resource-Policy", "same-origin")
        self.write((self.folder / name).read_bytes())


class _PromisedKernel:
    """Voilà sends nothing until `start_kernel` returns, but awaits `get_kernel` only after the
    page's head. So the loading sign shows, and the scripts load, while a slow kernel starts."""

    def __init__(self, kernels: PageKernels) -> None:
        self._kernels = kernels

    def start_kernel(self, path: str, env: dict[str, str], **_: object) -> str:
        kernel_id, self._kernel = self._kernels.claim(path, env)
        return kernel_id

    def get_kernel(self, _kernel_id: str) -> Awaitable[object]:
        return self._kernel


class NotebookPage(PlainPages, VoilaHandler):  # type: ignore[misc]
    @cached_property
    def kernel_manager(self) -> _PromisedKernel:  # type: ignore[override]
        return _PromisedKernel(self.settings["kernel_manager"])

    @authenticated
    async def get(self, path: str) -> None:
        if _is_from_elsewhere(self.request):
            raise HTTPError(403)
        # Run to the end even for a browser that has left, so that Voilà closes its channels.
        async for html in self.get_generator(path=path):
            self.write(html)
            with suppress(StreamClosedError):
                await self.flush()


class Channels(PlainPages, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Voilà's own error page fails with a traceback when a lost page tries to reconnect."""

    _opened = _left = False

    async def pre_get(self) -> None:
        await super().pre_get()
        # Jupyter would go on, with a traceback, for a page that was left while its kernel answered.
        if self._left:
            raise Finish

    def on_close(self) -> None:
        self._left = True
        # Or the kernel's count of pages would fall below zero, and it would never be ended.
        if self._opened:
            super().on_close()

    async def open(self, kernel_id: str) -> None:
        # An answer follows the kernel's "busy". TCP would hold it back until the browser had
        # acknowledged that, which can take 40 ms.
        self.set_nodelay(True)
        self._opened = True
        await super().open(kernel_id)


class Goodbye(PlainPages):
    @authenticated
    def post(self, kernel_id: str) -> None:
        self.settings["kernel_manager"].release(kernel_id)
        self.set_status(204)
