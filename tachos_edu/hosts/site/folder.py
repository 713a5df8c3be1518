"""The site's folder. Only files that an earlier build wrote are ever replaced or removed."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from tachos_edu.core.errors import TachosError
from tachos_edu.core.stored import Format, field

RECORD = ".tachos-site.json"
# What a file manager leaves in a folder that it has shown.
_LITTER = {".ds_store", "thumbs.db", "desktop.ini", ".directory", ".localized"}
_MANIFEST = Format(1, version_field="format")


def _is_litter(file: Path) -> bool:
    return file.name.lower() in _LITTER or file.name.startswith("._")


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def written_before(folder: Path) -> set[str]:
    """The files of the site that is there. Anything but a site or an empty place is refused."""
    with suppress(OSError, ValueError, TypeError):
        if not folder.exists() or all(map(_is_litter, folder.iterdir())):
            return set()
        data = (folder / RECORD).read_bytes()
        names = _MANIFEST.read(data, lambda fields: field(fields, "files", list))
        if all(_is_inside(folder, name) for name in names):
            return set(names)
    raise TachosError("site.not_a_site", path=str(folder))


def _record(folder: Path, names: Iterable[str]) -> None:
    (folder / RECORD).write_text(_MANIFEST.write(files=sorted(names)), encoding="utf-8")


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    old = written_before(folder)
    try:
        for name in files.keys() - old:
            if (folder / name).exists() or not _is_inside(folder, name):
                raise TachosError("site.in_the_way", path=str(folder / name))
        folder.mkdir(parents=True, exist_ok=True)
        # Recorded first, so that a build that is cut short can be run again.
        _record(folder, old | files.keys())
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        for name in old - files.keys():
            (folder / name).unlink(missing_ok=True)
            if (parent := (folder / name).parent).is_dir() and not any(parent.iterdir()):
                parent.rmdir()
        _record(folder, files)
    except OSError as error:
        raise TachosError("site.unwritable", path=str(folder)) from error
