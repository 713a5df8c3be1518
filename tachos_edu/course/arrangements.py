"""What lies on the workbench as a line of text, for a link or for the browser to keep.

frames 13 8      a value, and the origin if there is one; `line` and `blocks` are alike
balance 7,3/4    the two pans
flash 10 2 7     up to how many, for how many seconds, and how many
"""

import re

from tachos_edu.core.arguments import whole
from tachos_edu.core.errors import BadOption, quoted
from tachos_edu.course.flash import SECONDS, TOPS, Flash
from tachos_edu.course.things import Count, CounterFrames, PlaceBlocks, SteppingStones, TwoPans
from tachos_edu.screens.screen import Device

Piece = Count | TwoPans | Flash
_NUMBER = "-?[0-9]{1,9}"
_PAN = f"(?:{_NUMBER}(?:,{_NUMBER})*)?"


class TwoFrames(CounterFrames):
    HIGH = 20

    def put(self, value: object) -> None:
        super().put(value)
        self.frames = 2


_COUNTS: dict[str, type[Count]] = {
    "frames": TwoFrames,
    "line": SteppingStones,
    "blocks": PlaceBlocks,
}


def empty(device: Device, name: str) -> Piece:
    if name == "flash":
        return Flash(device)
    return TwoPans(device, ((), ())) if name == "balance" else _COUNTS[name](device, 0)


def write_piece(name: str, piece: Piece) -> str:
    if isinstance(piece, Flash):
        return f"{name} {piece.top} {piece.seconds} {piece.count}"
    if isinstance(piece, TwoPans):
        return f"{name} " + "/".join(",".join(map(str, pan)) for pan in piece.value)
    return f"{name} {piece.value}" + ("" if piece.origin is None else f" {piece.origin}")


def read_piece(device: Device, text: str) -> tuple[str, Piece]:
    """Raises BadOption."""
    name, _, rest = " ".join(text.lower().split()).partition(" ")

    def numbers(part: str) -> list[int]:
        return [int(number) for number in re.findall(_NUMBER, part)]

    if name in _COUNTS and re.fullmatch(f"{_NUMBER}( {_NUMBER})?", rest):
        value, *origin = numbers(rest)
        count = _COUNTS[name](device, value)
        count.origin = whole(origin[0], "origin", count.LOW, count.HIGH) if origin else None
        return name, count
    if name == "balance" and re.fullmatch(f"{_PAN}/{_PAN}", rest):
        return name, TwoPans(device, [numbers(pan) for pan in rest.split("/")])
    if name == "flash" and re.fullmatch(f"{_NUMBER} {_NUMBER} {_NUMBER}", rest):
        flash, (top, seconds, shown) = Flash(device), numbers(rest)
        flash.top, flash.seconds = TOPS.check(top), SECONDS.check(seconds)
        flash.count = whole(shown, "count", 1, top)
        return name, flash
    raise BadOption("workbench.unknown", text=quoted(text))
