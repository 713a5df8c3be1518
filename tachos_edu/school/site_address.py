"""The address of the static site, from whatever a teacher types or pastes."""

import ipaddress
import re
from urllib.parse import quote, unquote, urlsplit

from tachos_edu.core.errors import TachosError, quoted
from tachos_edu.i18n import languages

LONGEST_ADDRESS = 200
_SCHEME = re.compile(r"^(https?)(?::/*|/+)", re.IGNORECASE)
_HOST = re.compile(r"localhost|[0-9]+(\.[0-9]+){3}|([a-z0-9_-]+\.)+[a-z][a-z0-9-]+")
# Some hosts show a page's address without its ending.
_PAGE = re.compile(r".*\.html?|index|home|homework", re.IGNORECASE)


def _folders(path: str) -> list[str]:
    """Those that lead to the site's top, from the path of any of its pages."""
    parts = [part for part in unquote(path).split("/") if part]
    page = parts.pop().lower() if parts and _PAGE.fullmatch(parts[-1]) else ""
    if page.startswith("index"):
        return parts
    for below in ([], ["book"]):
        for lang in languages():
            if parts[-1 - len(below) :] == [lang, *below]:
                return parts[: -1 - len(below)]
    return parts


def read_address(typed: str) -> str:
    """With its scheme, and a final slash."""
    text = re.sub(r"\s*([./:])\s*", r"\1", typed.strip().strip("\"'“”«»<>\u200b")).rstrip(".,;")
    scheme = found[1].lower() if (found := _SCHEME.match(text)) else ""
    try:
        url = urlsplit("//" + _SCHEME.sub("", text))
        host = "".join((url.hostname or "").split()).encode("idna").decode()
        port = f":{url.port}" if url.port else ""
        path = "".join(f"{quote(folder)}/" for folder in _folders(url.path))
    except ValueError:
        host = ""
    if not _HOST.fullmatch(host) or url.username is not None:
        raise TachosError("homework.site.no_address", text=quoted(typed))
    if url.path.endswith(".ipynb") or "/voila/" in url.path:
        raise TachosError("homework.site.notebooks")
    address = f"{scheme or ('http' if is_local(f'//{host}') else 'https')}://{host}{port}/{path}"
    if len(address) > LONGEST_ADDRESS:
        raise TachosError("homework.site.too_long", limit=LONGEST_ADDRESS)
    return address


def is_local(address: str) -> bool:
    """Whether it can only be reached from this computer or its network."""
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith(".local")
