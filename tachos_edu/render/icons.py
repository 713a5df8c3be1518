"""Line icons on a 24-unit square. They stand beside words, for children who do not read yet."""

from functools import cache

from tachos_edu.render.scene import Node, h

_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M17 5l-7 7 7 7M6 5v14",
    "last": "M7 5l7 7-7 7M18 5v14",
    "play": "M8 5v14l11-7z",
    "pause": "M8 5v14M16 5v14",
    "undo": "M8 5L3 10l5 5M3 10h11a5 5 0 010 10h-3",
    "again": "M20 4v6h-6M19.5 10a8 8 0 10.5 4",
    "hint": "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
    "check": "M4 13l5 5L20 6",
    "close": "M6 6l12 12M18 6L6 18",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "equal": "M5 9h14M5 15h14",
    "down": "M12 4v15M6 13l6 6 6-6",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "save": "M12 3v12M7 10l5 5 5-5M4 20h16",
    "open": "M3 19V5h6l2 3h10v11z",
    "home": "M3 12l9-8 9 8M6 10v10h12V10",
    "menu": "M4 6h16M4 12h16M4 18h16",
    "voice": "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
    "note": "M9 18V6l11-2v12M9 18a3 3 0 11-6 0 3 3 0 016 0zM20 16a3 3 0 11-6 0 3 3 0 016 0z",
    "link": "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
    "door": "M6 21V3h12v18M3 21h18M14.5 12v1",
    "pin": "M6 21V4h12l-3 4 3 4H6",
    "person": "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-8 16-8 16 0",
    "people": "M9 5a3 3 0 100 6 3 3 0 000-6zM2 20c0-7 14-7 14 0M16 5a3 3 0 010 6M18 14c3 1 4 3 4 6",
    "robot": "M5 8h14v12H5zM12 8V4M9 12v1M15 12v1M9 17h6M2 13v3M22 13v3",
    "star": "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z",
    "cup": "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
    "look": "M10 4a6 6 0 100 12 6 6 0 000-12zM15 15l6 6",
    "book": "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
    "puzzle": "M4 8h5c-2-6 8-6 6 0h5v12h-5c2-6-8-6-6 0H4z",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "pile": "M4 9h11v12H4zM7 9V6h11v12h-3M10 6V3h11v12h-3",
    "dice": "M4 4h16v16H4zM8.5 8.5h0M15.5 15.5h0M12 12h0",
    "clock": "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 3",
    "tree": "M12 21v-5M5 16h14L12 3z",
    "chart": "M4 4v16h16M9 16v-5M14 16V7M19 16v-3",
    "erase": "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
    "rub": "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
    "hand": "M9 14V4a1.5 1.5 0 014 0v6l6 1c2 1 1 7-1 11H9l-5-8c0-2 3-2 5 2z",
}


@cache
def icon(name: str) -> Node:
    return h(
        f"svg.icon.icon-{name}", h("path", d=_PATHS[name]), viewBox="0 0 24 24", aria_hidden=True
    )
