"""The learner's own copy of the notebooks."""

import hashlib
from pathlib import Path

from tachos_edu.core.stored import Format, field

OWN_FILES = ".tachos"
_COPIED = Format(1)


def _digest(content: bytes) -> str:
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


def copy_notebooks(source: Path, folder: Path) -> None:
    """Copy what is missing, and renew what is still byte for byte as it was copied."""
    record = folder / OWN_FILES / "copied.json"
    copied = _read_record(record)
    for original in sorted(source.rglob("*")):
        name = original.relative_to(source)
        if not original.is_file() or any(part.startswith(".") for part in name.parts):
            continue
        content, copy = original.read_bytes(), folder / name
        found = _digest(copy.read_bytes()) if copy.exists() else None
        if found != _digest(content):
            if found is not None and found != copied.get(name.as_posix()):
                continue
            _write(copy, content)
        copied[name.as_posix()] = _digest(content)
    _write(record, _COPIED.write(copied=copied).encode())
