"""The buttons, fields and notes that every screen is made of."""

from collections.abc import Callable, Iterable
from typing import TypeVar, TypeVarTuple

from tachos_edu.i18n import Words
from tachos_edu.render import icons
from tachos_edu.render.scene import Attribute, Child, Node, Tap, flags, h, tap

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


def _face(label: str, icon: str, quiet: bool) -> list[Child]:
    return [icon and icons.icon(icon), h("span.unseen" if quiet else "span", label)]


def button(
    label: str,
    on: Tap | None,
    *,
    icon: str = "",
    kind: str = "",
    quiet: bool = False,
    **attributes: Attribute,
) -> Node:
    """`kind` is "primary" for the one obvious next action, or "accent". `quiet` shows the icon
    alone. With no tap it is dimmed, but stays focusable so that the focus is not lost."""
    attributes = {"aria_disabled": on is None or None, **attributes}
    if quiet:
        attributes["title"] = label
    classes = ".".join(filter(None, ["button", "btn", kind, "quiet" if quiet else ""]))
    return h(classes, _face(label, icon, quiet), on=on, **attributes)


def browser_button(label: str, icon: str, **attributes: Attribute) -> Node:
    """A button that the browser answers by itself, such as zoom."""
    return button(label, None, icon=icon, kind="", quiet=True, aria_disabled=None, **attributes)


def submit(label: str, icon: str = "", kind: str = "primary") -> Node:
    """The button that sends a form's one field."""
    return button(label, None, icon=icon, kind=kind, type="submit", aria_disabled=None)


def big_button(label: str, on: Tap | None, icon: str) -> Node:
    """The way on from a screen. It takes the focus."""
    return button(label, on, icon=icon, kind="primary.big", data_focus=True)


def link(label: str, page: str, *, icon: str = "", kind: str = "") -> Node:
    """A link to another notebook, by its name in `addresses`. The host knows how to reach it."""
    return h("a.btn", _face(label, icon, False), cls=kind, data_page=page)


def choices(
    title: str,
    options: Iterable[tuple[T, str]],
    chosen: T | None,
    choose: Callable[[*Ts, T], object],
    *args: *Ts,
) -> Node:
    """One of a few values, all in sight. A tap calls `choose(*args, value)`."""
    buttons = (
        button(label, tap(choose, *args, value), kind="choice", aria_pressed=value == chosen)
        for value, label in options
    )
    return h(
        "div.choices",
        h("span.caption", title),
        h("div.row", buttons),
        role="group",
        aria_label=title,
    )


def number_keys(label: str, kind: str, *keys: Child) -> Node:
    """Buttons that each give an answer. They take the focus, and a typed number goes to its key."""
    return h(
        f"div.{kind}",
        keys,
        role="group",
        aria_label=label,
        tabindex=-1,
        data_keys=True,
        data_focus=True,
    )


def switch(label: str, is_on: bool, on: Tap | None) -> Node:
    return h(
        "button.btn.switch",
        h("span.track", aria_hidden=True),
        h("span", label),
        on=on,
        role="switch",
        aria_checked=is_on,
        aria_disabled=on is None or None,
    )


def text_field(label: str, value: str, on: Tap | None, **attributes: Attribute) -> Node:
    """Sends its text when it is left. With no tap, the `form` around it sends it."""
    attributes = {"type": "text", "autocomplete": "off", "aria_label": label, **attributes}
    return h("input.field", on=on, value=value, **attributes)


def file_button(label: str, on: Tap, limit: int, accept: str = "", *, many: bool = False) -> Node:
    """Sends a file for `screen.read_upload`, or `many` for `screen.uploads`. Of one over `limit`
    bytes it sends only the name and size."""
    field = h("input", on=on, type="file", accept=accept or None, data_limit=limit, multiple=many)
    return h("label.btn.file", icons.icon("open"), h("span", label), field)


def voice_button(t: Words) -> Node:
    """Turns reading aloud on and off. What is read is whatever has `data_speak`."""
    return browser_button(t("page.read_aloud"), "voice", data_voice=True, key="voice")


def sound_button(t: Words) -> Node:
    """Turns the chimes on and off, for every page of this browser."""
    return browser_button(t("page.sound"), "note", data_sound=True, key="sound")


def copy_button(label: str, name: str, copied: str, **field: Attribute) -> Node:
    """Opens a field called `name`, selects its text, and copies it where the browser lets it."""
    text = h("input.field", on=None, readonly=True, aria_label=name, **field)
    said = h("p.caption", role="status", data_copied=copied)
    return h(
        "details.share", h("summary.btn", _face(label, "link", False)), text, said, key="share"
    )


def share(t: Words, page: str, text: str) -> Node:
    """Shows and copies a link that opens `page` with `text` as its `Device.link`."""
    words = t("page.share.button"), t("page.share.link"), t("page.share.copied")
    return copy_button(*words, data_share=text, data_to=page)


def prompt(text: str, t: Words, *extras: Child) -> Node:
    """What to do now, which is also announced and read aloud."""
    return h("div.prompt", voice_button(t), h("p", text, data_speak=True), extras, key="prompt")


def notice(text: str, tone: str = "plain", **attributes: Attribute) -> Node:
    return h(f"p.notice.{tone}", text, on=None, data_speak=True, **attributes)


def table(heads: Iterable[Child], rows: Iterable[Node], **attributes: Attribute) -> Node:
    """A head of None leaves its corner blank."""
    cells = (h("td") if head is None else h("th", head, scope="col") for head in heads)
    return h("table", h("thead", h("tr", cells)), h("tbody", rows), on=None, **attributes)


def headed_row(title: Child, cells: Iterable[Child]) -> Node:
    return h("tr", h("th", title, scope="row"), (h("td", cell) for cell in cells))


def dots(at: int, total: int, label: str) -> Node:
    marks = (h("i", cls=flags(seen=n < at, now=n == at)) for n in range(total))
    return h("span.dots", marks, role="img", aria_label=label)


def after(milliseconds: int, on: Tap) -> Node:
    """A tap that the browser makes by itself after a wait, so that Python needs no thread."""
    return h("span", on=on, hidden=True, data_after=milliseconds, key=f"after-{on.action}")


def confetti() -> Node:
    bits = (h("i", style=f"--n:{n};--x:{n * 37 % 100}%") for n in range(24))
    return h("div.confetti", bits, aria_hidden=True, key="confetti")
