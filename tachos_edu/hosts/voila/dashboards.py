"""Voilà, cut down to showing our notebooks on this computer."""

import asyncio
import logging
import os
import socket
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import voila
from jupyter_server.base.handlers import FileFindHandler, JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from nbformat import NotebookNode
from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from tachos_edu.hosts.voila.address import CLASS_PAGE, url_of
from tachos_edu.hosts.voila.assets import Assets
from tachos_edu.hosts.voila.class_page import ClassPage
from tachos_edu.hosts.voila.class_process import ClassProcess
from tachos_edu.hosts.voila.handlers import (
    PAGES,
    Channels,
    Goodbye,
    NoSuchAddress,
    NotebookList,
    NotebookPage,
    NotebookPicture,
    home_url,
)
from tachos_edu.hosts.voila.kernels import PageKernels
from tachos_edu.hosts.voila.kernelspec import KERNEL_NAME, PageKernelSpecs, own_kernel_config
from tachos_edu.hosts.voila.moved import short_addresses
from tachos_edu.hosts.voila.places import prefer_own_jupyter_files
from tachos_edu.hosts.voila.settings import page_settings, prepare
from tachos_edu.hosts.voila.signals import on_stop_signal
from tachos_edu.hosts.voila.wording import add_words
from tachos_edu.render.addresses import CLASS_PAGE_VARIABLE, HOME_PAGE

# Voilà's own file names stay the same from one version to the next.
_STATIC = f"/voila/static-{voila.__version__}"
_KERNEL = r"(?P<kernel_id>\w+-\w+-\w+-\w+-\w+)"
_ASSET = r"([\w@./-]+)"
Ready = Callable[[str], None]


def _page_config(page_config: dict[str, Any], **_: Any) -> dict[str, Any]:
    return {**add_words(page_config), "fullStaticUrl": _STATIC}


def _prepare(handler: JupyterHandler, notebook: NotebookNode, cwd: str) -> None:
    """Whatever kernel a notebook names, it gets the only one."""
    notebook.metadata["kernelspec"] = {
        "name": KERNEL_NAME,
        "language": "python",
        "display_name": "",
    }
    prepare(handler, notebook, cwd)


def _report_error(cell: NotebookNode, execute_reply: dict[str, Any], **_: Any) -> None:
    """The page hides a cell's traceback from the child, so the terminal shows it."""
    if "raises-exception" not in cell.metadata.get("tags", ()):
        print(*execute_reply["content"].get("traceback", ()), sep="\n", file=sys.stderr, flush=True)


def _voila(folder: Path, warm: int) -> Any:
    config = own_kernel_config()
    config.VoilaConfiguration = page_settings()
    config.VoilaConfiguration.update(
        attempt_fix_notebook=False,
        prelaunch_hook=_prepare,
        allow_template_override="NO",
        allow_theme_override="NO",
        multi_kernel_manager_class=PageKernels,
        kernel_spec_manager_class=PageKernelSpecs,
        page_config_hook=_page_config,
    )
    config.VoilaExecutor.on_cell_error = _report_error
    config.PageKernels.warm = warm
    # Voilà runs every notebook afresh, so the user's record of trusted outputs is not needed.
    config.NotebookNotary = Config(db_file=":memory:", secret=b"unused")
    app = Voila(config=config, root_dir=str(folder), config_file_paths=[], log_level=logging.ERROR)
    app.initialize([])
    return app


def _routes(app: Any, lang: str, listed: bool) -> list[Any]:
    page = {
        "template_paths": app.template_paths,
        "config": app.config,
        "voila_configuration": app.voila_configuration,
    }
    to_home = ("/", RedirectHandler, {"url": home_url(lang), "permanent": False})
    return [
        ("/", NotebookList) if listed else to_home,
        short_addresses("/", Path(app.root_dir)),
        (rf"{PAGES}(.+\.ipynb)", NotebookPage, page),
        (f"{PAGES}(.+)", NotebookPicture),
        (f"/api/kernels/{_KERNEL}", KernelHandler),
        (f"/api/kernels/{_KERNEL}/channels", Channels),
        (f"/voila/api/shutdown/{_KERNEL}", Goodbye),
        (f"{_STATIC}/{_ASSET}", Assets, {"folders": app.static_paths}),
        # Our own extension has no hash in its name, so the browser must not keep it unasked.
        ("/voila/labextensions/(tachos-edu/.+)", FileFindHandler, {"path": app.labextensions_path}),
        (f"/voila/labextensions/{_ASSET}", Assets, {"folders": app.labextensions_path}),
        (".*", NoSuchAddress),
    ]


async def _serve(app: Any, listener: socket.socket, lang: str, ready: Ready) -> None:
    stop, room = asyncio.Event(), ClassProcess()
    on_stop_signal(stop.set)
    listed = not Path(app.root_dir, lang, HOME_PAGE).is_file()
    settings = app.init_settings() | {
        # Refusing other host names keeps a web site from reaching the pages by renaming itself.
        "allow_remote_access": False,
        # A page carries its styles and scripts, and is the one thing that no visit finds cached.
        "compress_response": True,
        "tachos_folder": app.root_dir,
        "tachos_lang": lang,
        "tachos_listed": listed,
    }
    class_page = (CLASS_PAGE, ClassPage, {"room": room, "stop": stop.set})
    server = HTTPServer(Application([class_page, *_routes(app, lang, listed)], **settings))
    listener.setblocking(False)
    server.add_socket(listener)
    try:
        app.kernel_manager.fill_pool()
        ready(url_of(listener.getsockname()[1]))
        while not stop.is_set():
            # On Windows a signal does not wake a sleeping loop.
            await asyncio.sleep(0.2)
    finally:
        server.stop()
        await asyncio.gather(room.close(), app.kernel_manager.close())


def serve(folder: Path, listener: socket.socket, lang: str, *, warm: int, ready: Ready) -> None:
    """Serve until Ctrl-C, then end the class and every kernel. `ready` is given the address."""
    os.environ[CLASS_PAGE_VARIABLE] = CLASS_PAGE
    prefer_own_jupyter_files()
    logging.getLogger("tornado").setLevel(logging.ERROR)
    app = _voila(folder, warm)
    # ZeroMQ needs a selector loop, which is not the default on Windows.
    loop = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    with (
        tempfile.TemporaryDirectory(prefix="tachos-") as app.connection_dir,
        asyncio.Runner(loop_factory=loop) as runner,
    ):
        runner.run(_serve(app, listener, lang, ready))
