"""The notebooks as pages with no kernel and no Voilà: a tenth of the cost of a real page.

The cells, the widgets, their script and the page's styles are the real ones, and so are the
addresses. The cells run in this process, and a socket stands in for the widgets' comms.
"""

import ast
import asyncio
import json
import threading
from concurrent.futures import Future
from contextlib import chdir, contextmanager
from html import escape
from pathlib import Path

import mistune
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, RedirectHandler, RequestHandler
from tornado.websocket import WebSocketHandler

from tachos_edu.render.addresses import shelved
from tachos_edu.screens.session import warm_up
from tachos_edu.widgets.widget import ScreenWidget

ROOT = Path(__file__).parents[2]

_PAGE = """<!DOCTYPE html><html lang="{lang}"><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<style>{styles}</style><header class="page-masthead">{masthead}</header>
<main class="page-main">{cells}</main><script type="module">{script}</script>"""
_SCRIPT = """
import widget from "/widget.js";
const socket = new WebSocket(`ws://${location.host}/comms/%d`);
const listeners = [];
socket.onmessage = ({ data }) => {
  const [view, message] = JSON.parse(data);
  listeners[view](message);
  if (!document.querySelector(".tachos:not([data-revision])")) ready();
};
const ready = () => (document.documentElement.dataset.ready = "");
socket.onopen = () => {
  const places = document.querySelectorAll(".page-widget");
  places.forEach((el, view) => {
    const on = (event, listener) => event === "msg:custom" && (listeners[view] = listener);
    const send = (message) => socket.send(JSON.stringify([view, message]));
    widget.render({ el, model: { on, send } });
  });
  if (!places.length) ready();
};
"""


def _run(source, names):
    """The value of a cell's last expression."""
    code = ast.parse(source)
    last = code.body.pop().value if isinstance(code.body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(code, "<cell>", "exec"), names)
    return eval(ast.unparse(last), names)


class _Page(RequestHandler):
    def get(self, lang, name):
        asked = self.settings["folder"] / lang / name
        if not (file := shelved(asked)):
            raise HTTPError(404)
        if file != asked:
            self.redirect(f"{file.parent.name}/{file.name}")
            return
        notebook = json.loads(file.read_text(encoding="utf-8"))
        masthead, *cells = notebook["cells"]
        names, widgets, parts = {}, [], []
        for cell in cells:
            source = "".join(cell["source"])
            if "lab-only" in cell["metadata"].get("tags", []):
                continue
            if cell["cell_type"] == "markdown":
                parts.append(f'<div class="page-prose">{mistune.html(source)}</div>')
            elif isinstance(shown := _run(source, names), ScreenWidget):
                widgets.append(shown)
                parts.append('<div class="page-cell"><div class="page-widget"></div></div>')
        self.settings["waiting"][id(widgets)] = widgets, file.parent
        page_styles = next((ROOT / "tachos_edu/hosts/voila").rglob("page.css"))
        self.write(
            _PAGE.format(
                lang=lang,
                title=escape(notebook["metadata"]["title"]),
                styles=page_styles.read_text(encoding="utf-8") + ScreenWidget._css,
                masthead=mistune.html("".join(masthead["source"])),
                cells="".join(parts),
                script=_SCRIPT % id(widgets),
            )
        )


class _Script(RequestHandler):
    def get(self):
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.write(ScreenWidget._esm)


class _Comms(WebSocketHandler):
    def open(self, page):
        self.set_nodelay(True)
        self.widgets, self.folder = self.settings["waiting"].pop(int(page))
        for view, widget in enumerate(self.widgets):
            widget.send = lambda message, view=view: self.write_message(json.dumps([view, message]))

    def on_message(self, text):
        view, message = json.loads(text)
        # A widget finds the other pages from where its kernel runs.
        with chdir(self.folder):
            self.widgets[view]._handle_custom_msg(message, [])

    def on_close(self):
        for widget in self.widgets:
            widget.close()


@contextmanager
def page_server(folder=ROOT / "notebooks"):
    """Its address, with no final slash. It stands wherever that of `tachos serve` does."""
    warm_up()
    routes = [
        ("/", RedirectHandler, {"url": "/voila/render/es/home.ipynb"}),
        (r"/voila/render/(\w+)/([\w/-]+\.ipynb)", _Page),
        ("/widget.js", _Script),
        (r"/comms/(\d+)", _Comms),
    ]
    sockets, stop = bind_sockets(0, "127.0.0.1"), Future()

    async def serve():
        server = HTTPServer(Application(routes, folder=folder, waiting={}))
        server.add_sockets(sockets)
        await asyncio.wrap_future(stop)
        server.stop()

    thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{sockets[0].getsockname()[1]}"
    finally:
        stop.set_result(None)
        thread.join()
