"""What goes wrong in a game joins the record of the child who played it."""

from typing import TYPE_CHECKING

from tachos_edu.core.errors import IllegalMove
from tachos_edu.core.game import Move, View
from tachos_edu.core.kit import kit_of
from tachos_edu.match import Seat
from tachos_edu.screens.screen import Device

if TYPE_CHECKING:
    from tachos_edu.practice import Attempt


def _note(device: Device, seat: Seat, only: bool, attempt: "Attempt | None") -> None:
    """`only` says that no other person plays on this device."""
    from tachos_edu.screens.learners import Learners

    learners = Learners(device)
    # An unnamed seat is the active child's if it is the only one, or the first.
    theirs = only or (not seat.name and seat.number == 0) or not learners.names
    who = learners.named(seat.name) or (learners.active if theirs else None)
    if attempt and who:
        learners.note(attempt, who)


def note_refusal(
    device: Device, seat: Seat, only: bool, view: View, move: Move, error: IllegalMove
) -> None:
    from tachos_edu.practice import attempt_from_refusal

    if attempt := attempt_from_refusal(kit_of(view), error, device.now()):
        _note(device, seat, only, attempt)
    else:
        note_missed(device, seat, only, view, move)


def note_missed(device: Device, seat: Seat, only: bool, view: View, move: Move) -> None:
    from tachos_edu.practice import attempt_from_missed_line

    if digits := kit_of(view).mistakes.missed_line(view, move):
        _note(device, seat, only, attempt_from_missed_line(digits, device.now()))
