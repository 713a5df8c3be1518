"""A screen, and the device that it is shown on."""

import json
import time
from abc import ABC, abstractmethod
from base64 import b64decode, b64encode
from collections.abc import Callable
from datetime import date, datetime, timezone
from typing import TYPE_CHECKING, Any, NamedTuple

from tachos_edu.core.errors import TachosError
from tachos_edu.i18n import DEFAULT_LANGUAGE, Words
from tachos_edu.render.scene import Node

if TYPE_CHECKING:
    from tachos_edu.practice import Attempt

# The key of the list of children, which says who is active.
LEARNERS = "learners"


class Device:
    """What a browser offers its screens: a language, storage that outlives a reload, downloads."""

    # Whether children take turns at it, and so choose who they are.
    shared = True
    # False while SymPy is on its way to the static site. What nobody asked for then waits.
    can_explain = True

    def __init__(self, lang: str = DEFAULT_LANGUAGE, now: Callable[[], float] = time.time) -> None:
        self.t = Words(lang)
        self.now = now
        # What the shared link that opened this page carries. Anybody may have typed it.
        self.link = ""
        # The browser's time zone. Until it has said, that of this computer.
        self.zone: timezone | None = None
        self.stored: dict[str, str] = {}
        # For the browser to carry out, oldest first.
        self.outbox: list[dict[str, Any]] = []

    def today(self) -> date:
        return datetime.fromtimestamp(self.now(), self.zone).date()

    def read(self, key: str) -> str | None:
        return self.stored.get(key)

    def write(self, key: str, value: str | None) -> None:
        """Store a text; None erases it."""
        if self.stored.get(key) != value:
            self.heard(key, value)
            self.outbox.append({"type": "store", "key": key, "value": value})

    def write_record(self, key: str, record: str, attempt: "Attempt | None") -> None:
        """Store a child's record. A class also keeps the attempt that changed it."""
        self.write(key, record)

    def note_puzzle(self, attempt: "Attempt") -> None:
        """A try at a puzzle has ended or was refused. Only a class and set work keep it."""

    def heard(self, key: str, value: str | None) -> None:
        """The browser says that it holds this."""
        if value is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = value

    def open(self, page: str) -> None:
        """Go where a link to `page` would, once all that was written is stored."""
        self.outbox.append({"type": "open", "page": page})

    def take_link(self) -> str:
        """The link's text, once. It also leaves the address, so a reload keeps what came after."""
        text, self.link = self.link, ""
        if text:
            self.outbox.append({"type": "unlink"})
        return text

    def download(self, name: str, data: bytes, mime: str) -> None:
        # The bytes travel in the message: Voilà refuses a link to a file with 403.
        text = b64encode(data).decode("ascii")
        self.outbox.append({"type": "download", "name": name, "mime": mime, "data": text})


class Screen(ABC):
    """Screens nest: a parent puts a child's scene in its own, and the child's taps just work."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.t = device.t

    def restore(self) -> None:  # noqa: B027 - most screens store nothing
        """Called once, when the device has said what it stores."""

    def catch_up(self) -> None:  # noqa: B027 - most screens read what is stored as they draw
        """Called before each scene, which itself changes nothing: follow another tab or another
        player here. A parent passes it on to the screen that it shows."""

    @abstractmethod
    def scene(self) -> Node: ...


class Upload(NamedTuple):
    name: str
    size: int
    # Empty if the file is over its button's limit.
    data: bytes


def uploads(value: str) -> list[Upload]:
    """The files that a `controls.file_button` sent: at least one."""
    try:
        sent = json.loads(value)
        return [
            Upload(str(file["name"]), int(file["size"]), b64decode(file["data"], validate=True))
            for file in (sent if sent and isinstance(sent, list) else [sent])
        ]
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        raise TachosError("page.unreadable_file") from None


def read_upload(value: str, limit: int) -> tuple[str, bytes]:
    """The name and bytes of the one file."""
    name, size, data = uploads(value)[0]
    if max(size, len(data)) > limit:
        raise TachosError("page.file_too_large", limit=limit // 1000)
    return name, data
