"""What any Voilà needs to show a notebook as one of our pages."""

from pathlib import Path

from jupyter_server.base.handlers import JupyterHandler
from nbformat import NotebookNode
from traitlets.config import Config

from tachos_edu.hosts.voila.places import PAGE_EXTENSIONS, TEMPLATE
from tachos_edu.hosts.voila.wording import add_words
from tachos_edu.i18n import DEFAULT_LANGUAGE
from tachos_edu.render.addresses import links_from
from tachos_edu.render.prose import prose


def prepare(handler: JupyterHandler, notebook: NotebookNode, cwd: str) -> None:
    """Leaves in the metadata what the template cannot work out. The file is not changed."""
    folder = Path(handler.contents_manager.root_dir, cwd)
    own = notebook.metadata.setdefault("tachos", {})
    lang = own.setdefault("lang", handler.settings.get("tachos_lang", DEFAULT_LANGUAGE))
    # In the book the code is part of the story, but a page should be readable without it.
    own.setdefault("code", "folded" if folder.name == "book" else "hidden")
    listed = handler.settings.get("tachos_listed")
    own["home"] = "/" if listed else links_from(folder, lang).get("home", handler.base_url)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.metadata["html"] = prose(cell.source, cell.get("attachments"))


def page_settings() -> Config:
    """For `c.VoilaConfiguration`."""
    return Config(
        template=TEMPLATE,
        extension_allowlist=PAGE_EXTENSIONS,
        page_config_hook=add_words,
        prelaunch_hook=prepare,
        # The template shows none, but needs the error of a cell that is meant to raise one.
        show_tracebacks=True,
    )
