"""What `tachos serve` answers: Voilà's handlers, with error pages that a child can read."""

from contextlib import suppress
from typing import Any

from jupyter_server.base.handlers import JupyterHandler
from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, authenticated
from voila.handler import VoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from tachos_edu.hosts.voila.places import HOME_PAGE
from tachos_edu.hosts.voila.wording import page_words
from tachos_edu.i18n import languages

PAGES = "/voila/render/"


def home_url(lang: str) -> str:
    return f"{PAGES}{lang}/{HOME_PAGE}"


class _PlainErrors(JupyterHandler):
    def write_error(self, status_code: int, **kwargs: Any) -> None:
        folder = self.request.path.removeprefix(PAGES).partition("/")[0]
        lang = folder if folder in languages() else self.settings["tachos_lang"]
        page = self.settings["voila_jinja2_env"].get_template("error.html")
        self.set_header("Content-Type", "text/html; charset=utf-8")
        self.write(
            page.render(
                status_code=status_code, lang=lang, words=page_words(lang), home=home_url(lang)
            )
        )


class Missing(_PlainErrors):
    def get(self) -> None:
        raise HTTPError(404)


class Page(_PlainErrors, VoilaHandler):  # type: ignore[misc]
    @authenticated
    async def get(self, path: str) -> None:
        # Run to the end even for a browser that has left, so that Voilà closes its channels.
        async for html in self.get_generator(path=path):
            self.write(html)
            with suppress(StreamClosedError):
                await self.flush()


class Channels(_PlainErrors, VoilaKernelWebsocketHandler):  # type: ignore[misc]
    """Voilà's own error page fails with a traceback when a lost page tries to reconnect."""


class Goodbye(_PlainErrors):
    @authenticated
    def post(self, kernel_id: str) -> None:
        kernels: Any = self.kernel_manager
        kernels.release(kernel_id)
        self.set_status(204)
