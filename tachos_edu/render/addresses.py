"""Where a page's notebook is, given the name by which screens and old links call it.

A language's folder holds `home.ipynb` and a few shelves. The shelves only tidy the notebooks for
whoever browses them, and are no part of a name: `lessons/lesson-3.ipynb` is the page `lesson-3`.
Any other folder is part of it, as in `book/contents`.
"""

import os
from dataclasses import dataclass
from pathlib import Path, PurePath

HOME_PAGE = "home.ipynb"
# Only `tachos serve` sets it: the address of its page that opens the class.
CLASS_PAGE_VARIABLE = "TACHOS_CLASS_PAGE"
SHELVES = ("games", "lessons", "teachers")


def _name(path: PurePath) -> str:
    folder = path.parent.as_posix()
    return path.stem if folder in (".", *SHELVES) else f"{folder}/{path.stem}"


def _by_name(folder: Path) -> dict[str, Path]:
    """A notebook beside the home page is the user's own, and wins over a shelf's."""
    files = [*sorted(folder.glob("*/*.ipynb")), *sorted(folder.glob("*.ipynb"))]
    paths = (file.relative_to(folder) for file in files)
    return {_name(p): folder / p for p in paths if not any(n.startswith(".") for n in p.parts)}


@dataclass(frozen=True)
class PageAddress:
    lang: str
    name: str

    @classmethod
    def of(cls, path: PurePath) -> "PageAddress":
        """`path` starts at the language's folder: `es/games/cero-play.ipynb`."""
        return cls(path.parts[0], _name(PurePath(*path.parts[1:])))

    def __str__(self) -> str:
        return f"{self.lang}/{self.name}"


def pages(root: Path, lang: str) -> dict[PageAddress, Path]:
    return {PageAddress(lang, name): file for name, file in _by_name(root / lang).items()}


def shelved(file: Path) -> Path | None:
    """The notebook itself or, if it is not there, the one of that name on a shelf beside it."""
    places = (file, *(file.parent / shelf / file.name for shelf in SHELVES))
    return next(filter(os.path.isfile, places), None)


def links_from(folder: Path, lang: str) -> dict[str, str]:
    """For a notebook in `folder`, the relative path of each page that it can link to, by name."""
    above = [folder, *folder.parents[:2]]
    homes = (place / HOME_PAGE for place in (*above, *(place / lang for place in above)))
    top = next(filter(os.path.isfile, homes), folder / HOME_PAGE).parent
    return {n: Path(os.path.relpath(file, folder)).as_posix() for n, file in _by_name(top).items()}
