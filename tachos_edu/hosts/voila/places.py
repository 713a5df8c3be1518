"""Where the notebooks and the page template are."""

import os
import sys
from pathlib import Path

from tachos_edu.render.addresses import HOME_PAGE as HOME_PAGE

TEMPLATE = "tachos"
# All that a page needs. Voilà would load every JupyterLab extension, and some fail in it.
PAGE_EXTENSIONS = [
    "tachos-edu",
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]

_PACKAGE = Path(__file__).resolve().parents[2]


def shipped_notebooks() -> Path:
    """The copy inside an installed package or, in a checkout, the live folder beside it."""
    installed = _PACKAGE / "notebooks"
    return installed if installed.is_dir() else _PACKAGE.parent / "notebooks"


def prefer_own_jupyter_files() -> None:
    """Make Jupyter look in this package, then in this environment, before the user's folders."""
    folders = [
        str(_PACKAGE / "hosts" / "voila" / "share"),
        str(Path(sys.prefix, "share", "jupyter")),
        os.environ.get("JUPYTER_PATH"),
    ]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, folders))
