"""Which child is in each seat, so that what is done there joins their record and no other."""

from collections.abc import Sequence
from dataclasses import replace

from tachos_edu.i18n import Words
from tachos_edu.match import Seat
from tachos_edu.screens.learners import GUEST, Learners


def children_in(learners: Learners, seats: Sequence[Seat]) -> list[str | None]:
    """By name, since no two children of a device share one. The first seat with no name is the
    active child's, unless they have another, and any other is the guest's. A robot is nobody,
    and so is a stranger from another device's file."""
    if not learners.device.shared:
        return [None if seat.level else learners.active for seat in seats]
    stranger = None if learners.children else GUEST
    found = [(learners.named(seat.name) or stranger) if seat.name else GUEST for seat in seats]
    unnamed = [seat for seat in seats if not (seat.name or seat.level)]
    if unnamed and learners.active not in found:
        found[seats.index(min(unnamed, key=lambda seat: seat.number))] = learners.active
    return [None if seat.level else who for seat, who in zip(seats, found, strict=True)]


def seat_for(learners: Learners, who: str | None, seat: Seat) -> Seat:
    """The seat with that child's name and face."""
    if who is None or who == GUEST:
        return seat
    child = learners.child(who)
    return replace(seat, name=child.label(learners.device.t), picture=child.picture)


def with_robot_names(seats: Sequence[Seat], t: Words) -> list[Seat]:
    """A robot has its level's name, unless two at the table would share it."""
    levels = [seat.level for seat in seats]
    return [
        replace(seat, name=t("setup.robot_called", name=t(f"setup.robot_name.{seat.level}")))
        if seat.level and not seat.name and levels.count(seat.level) == 1
        else seat
        for seat in seats
    ]


def with_faces(learners: Learners, seats: Sequence[Seat]) -> list[Seat]:
    """The seats as a board shows them."""
    seated = zip(children_in(learners, seats), seats, strict=True)
    return with_robot_names([seat_for(learners, *each) for each in seated], learners.device.t)
