"""JupyterLab on the learner's folder, with everything that asks the internet turned off."""

import os
import secrets
import sysconfig
import warnings
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary
from traitlets.config import Config

from tachos_edu.hosts.voila import extension
from tachos_edu.hosts.voila.address import LOOPBACK, announce, url_of
from tachos_edu.hosts.voila.copies import OWN_FILES
from tachos_edu.hosts.voila.kernelspec import OwnKernelSpecs, own_kernel_config
from tachos_edu.hosts.voila.places import HOME_PAGE, prefer_own_jupyter_files
from tachos_edu.hosts.voila.settings import page_settings
from tachos_edu.hosts.voila.signals import on_stop_signal

_NEWS = "@jupyterlab/apputils-extension:announcements"


def _without_news(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    disabled = [*page_config.get("disabledExtensions", []), _NEWS]
    return {**page_config, "disabledExtensions": disabled, "buildCheck": False}


def trust(notebooks: Iterable[Path]) -> None:
    """JupyterLab hides a notebook's stored pictures until it trusts the notebook."""
    # With no record of trust the pictures come back when the notebook is run.
    with suppress(OSError):
        notary = NotebookNotary()  # type: ignore[no-untyped-call]
        for file in notebooks:
            notary.sign(nbformat.read(file, nbformat.NO_CONVERT))  # type: ignore[no-untyped-call]


def open_lab(folder: Path, port: int, lang: str, *, browser: bool) -> None:
    """Serve until Ctrl-C. JupyterLab runs any code it is sent, so its address holds a secret."""
    prefer_own_jupyter_files()
    # A terminal opened in JupyterLab starts among the notebooks, and knows the `tachos` command.
    os.chdir(folder := folder.resolve())
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    token, home = secrets.token_hex(24), f"lab/tree/{lang}/{HOME_PAGE}"
    config = own_kernel_config()
    config.ServerApp = Config(
        kernel_spec_manager_class=OwnKernelSpecs,
        jpserver_extensions={extension.__name__: True},
        tornado_settings={"page_config_hook": _without_news},
    )
    if os.name == "posix":
        # Jupyter might start a login shell, which forgets that PATH.
        config.ServerApp.terminado_settings = {"shell_command": [os.environ.get("SHELL") or "sh"]}
    config.IdentityProvider.token = token
    config.VoilaConfiguration = page_settings()
    # These go on the command line, which outranks the user's own Jupyter settings.
    options = {
        "ServerApp.ip": LOOPBACK,
        "ServerApp.port": port,
        "ServerApp.port_retries": 0,
        "ServerApp.base_url": "/",
        "ServerApp.root_dir": folder,
        "ServerApp.open_browser": False,
        "ServerApp.allow_root": True,
        "ServerApp.log_level": "ERROR",
        "LabApp.log_level": "ERROR",
        "LabApp.open_browser": False,
        "LabApp.default_url": f"/{home}",
        "LabApp.workspaces_dir": folder / OWN_FILES / "workspaces",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
        # A script in the page can then reach JupyterLab as `jupyterapp`.
        "LabApp.expose_app_in_browser": True,
    }
    argv = [f"--{name}={value}" for name, value in options.items()]
    # Jupyter's parts warn one another about deprecations as they load.
    with warnings.catch_warnings(record=True):
        server = LabApp.initialize_server(argv=argv, config=config)  # type: ignore[no-untyped-call]
    server.io_loop.add_callback(
        announce, f"{url_of(port)}{home}?token={token}", lang, browser=browser
    )
    # Jupyter's own Ctrl-C asks a question or, with no terminal, leaves the kernels behind.
    on_stop_signal(lambda: server.stop(from_signal=True))
    server.start()
