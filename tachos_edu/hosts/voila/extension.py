"""The Jupyter Server extension, for JupyterLab, Binder and a hub. Installing turns it on."""

from pathlib import Path

from jupyter_server.serverapp import ServerApp

from tachos_edu.hosts.voila.moved import short_addresses
from tachos_edu.hosts.voila.wording import add_words


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    # First, since Voilà and JupyterLab answer every address under their own.
    rule = short_addresses(server.base_url, Path(server.root_dir))
    server.web_app.default_router.rules.insert(0, rule)
    # For the line that the browser extension puts over a widget's still picture.
    server.web_app.settings.setdefault("page_config_data", {}).update(add_words({}))
