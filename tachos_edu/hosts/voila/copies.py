"""The learner's own copy of the notebooks."""

import hashlib
import json
import os
import re
from contextlib import suppress
from pathlib import Path

from tachos_edu.core.stored import Format, field

OWN_FILES = ".tachos"
_COPIED = Format(1)
_WIDGET = "application/vnd.jupyter.widget-view+json"
_LINK = re.compile(rb"\]\(([\w./-]+\.ipynb)")


def _unvisited(content: bytes) -> bytes:
    """A notebook without what JupyterLab saves by itself when it is opened and played in."""
    notebook = json.loads(content)
    cells, metadata = notebook["cells"], notebook["metadata"]
    metadata["kernelspec"]["display_name"] = "Python 3"
    metadata["language_info"] = {"name": "python"}
    # Running the last cell adds an empty one.
    while cells and not cells[-1]["source"]:
        cells.pop()
    for cell in cells:
        cell["metadata"].pop("trusted", None)
        if cell["cell_type"] == "code":
            cell["execution_count"] = None
            cell["outputs"] = [o for o in cell["outputs"] if _WIDGET not in o.get("data", ())]
    if notebook == json.loads(content):
        return content
    return f"{json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False)}\n".encode()


def _digest(content: bytes) -> str:
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        content = _unvisited(content)
    return hashlib.sha256(content).hexdigest()


def _read_record(file: Path) -> dict[str, str]:
    """What was last copied. With no readable record, every file counts as edited."""
    try:
        return _COPIED.read(file.read_bytes(), lambda fields: field(fields, "copied", dict))
    except (OSError, ValueError):
        return {}


def _write(file: Path, content: bytes) -> None:
    # Half a notebook would pass for an edit, and be kept for ever.
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.part")
    draft.write_bytes(content)
    draft.replace(file)


def _files(folder: Path, pattern: str) -> dict[str, Path]:
    names = (file.relative_to(folder) for file in sorted(folder.rglob(pattern)) if file.is_file())
    return {n.as_posix(): folder / n for n in names if not any(p.startswith(".") for p in n.parts)}


def _unwanted(folder: Path, retired: dict[str, str]) -> set[str]:
    """Of the notebooks that are no longer shipped, those unchanged that nothing else links to."""
    contents = {}
    for name, file in _files(folder, "*.ipynb").items():
        with suppress(OSError):
            contents[name] = file.read_bytes()
    unwanted = {name for name in contents if _digest(contents[name]) == retired.get(name)}
    staying = list(contents.keys() - unwanted)
    for name in staying:
        for link in _LINK.findall(contents[name]):
            linked = Path(os.path.normpath(Path(name).parent / link.decode())).as_posix()
            if linked in unwanted:
                unwanted.remove(linked)
                staying.append(linked)
    return unwanted


def copy_notebooks(source: Path, folder: Path) -> list[Path]:
    """Copy what is missing, and renew or retire what has not been changed.

    Returns the files that were written.
    """
    written = []
    record = folder / OWN_FILES / "copied.json"
    copied, originals = _read_record(record), _files(source, "*")
    for name, original in originals.items():
        content, copy = original.read_bytes(), folder / name
        found = _digest(copy.read_bytes()) if copy.exists() else None
        if found != _digest(content):
            if found is not None and found != copied.get(name):
                continue
            _write(copy, content)
            written.append(copy)
        copied[name] = _digest(content)
    if retired := {name: digest for name, digest in copied.items() if name not in originals}:
        for name in _unwanted(folder, retired):
            (folder / name).unlink()
        copied = {name: digest for name, digest in copied.items() if (folder / name).exists()}
    _write(record, _COPIED.write(copied=copied).encode())
    return written
