"""A notebook as a page: its prose at once, and either its code for the browser to run or, as in
the book, the outputs that it stores."""

import posixpath
import re
from pathlib import Path, PurePosixPath
from typing import Any

import nbformat
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from nbconvert.filters import Highlight2HTML, strip_ansi

from tachos_edu.core.errors import TachosError
from tachos_edu.hosts.site.pictures import first_screen
from tachos_edu.i18n import Words
from tachos_edu.render.addresses import PageAddress
from tachos_edu.render.prose import prose

BROWSER = Path(__file__).with_name("browser")
# Stands for the build's name until every file is known.
BUILD_MARK = "@tachos-build@"

_ANCHOR = re.compile(r'<a class="anchor-link".*?</a>')
# An address with a scheme or a host is left alone.
_NOTEBOOK_LINK = re.compile(r'(?<=href=")(?!/)[^":]*\.ipynb(?=["#])')


def _prose(source: str, attachments: Any = None) -> Markup:
    return Markup(_ANCHOR.sub("", prose(source, attachments)))


def _is_tagged(cell: Any, tag: str) -> bool:
    return tag in cell.metadata.get("tags", ())


def read_notebook(file: Path) -> Any:
    try:
        notebook = nbformat.read(file, as_version=4)  # type: ignore[no-untyped-call]
        nbformat.validate(notebook)
    except (OSError, ValueError, TypeError, AttributeError, nbformat.ValidationError) as error:
        raise TachosError("site.bad_notebook", path=str(file)) from error
    return notebook


class Pages:
    def __init__(self, look: Path, config: dict[str, str], *, shipped: bool) -> None:
        """`look` is the folder of the served pages' template, whose style these share."""
        self.templates = Environment(loader=FileSystemLoader([BROWSER, look]), autoescape=True)
        self.templates.filters |= {
            "prose": _prose,
            "highlight_code": Highlight2HTML(pygments_lexer="python"),  # type: ignore[no-untyped-call]
            "strip_ansi": strip_ansi,
        }
        self.config, self.shipped = config, shipped

    def page(self, path: Path, notebook: Any) -> bytes:
        """`path` starts at the language's folder."""
        address = PageAddress.of(path)

        def linked(link: re.Match[str]) -> str:
            target = PurePosixPath(posixpath.normpath(f"{path.parent.as_posix()}/{link[0]}"))
            page = PageAddress.of(target) if target.parent.name else target.stem
            return posixpath.relpath(f"{page}.html", posixpath.dirname(str(address)))

        cells = [cell for cell in notebook.cells if not _is_tagged(cell, "lab-only")]
        has_masthead = cells and _is_tagged(cells[0], "masthead")
        own, in_book = notebook.metadata.get("tachos", {}), path.parent.name == "book"
        stored = own.get("site", "stored" if in_book else "live") == "stored"
        code = [cell.source for cell in cells if cell.cell_type == "code" and not stored]
        html = self.templates.get_template("page.html.j2").render(
            title=notebook.metadata.get("title") or path.stem,
            masthead=cells.pop(0) if has_masthead else None,
            cells=cells,
            config=self.config,
            build=BUILD_MARK,
            name=address.name,
            code=code,
            pictures=first_screen(code, shipped=self.shipped),
            stored=stored,
            showing=own.get("code", "folded" if in_book else "hidden"),
            t=Words(address.lang),
            top="../" * address.name.count("/"),
        )
        return _NOTEBOOK_LINK.sub(linked, html).encode()

    def entrance(self, home: str, lang: str) -> bytes:
        template = self.templates.get_template("entrance.html.j2")
        return template.render(home=home, build=BUILD_MARK, t=Words(lang)).encode()
