"""Who plays with whom."""

from collections.abc import Collection, Sequence

from tachos_edu.school.roll import Pupil


def in_groups(pupils: Sequence[int], size: int) -> list[list[int]]:
    """Groups of `size`. One child left over joins the last group rather than sit alone."""
    groups = [list(pupils[start : start + size]) for start in range(0, len(pupils), size)]
    if len(groups) > 1 and len(groups[-1]) == 1:
        alone = groups.pop()
        groups[-1] += alone
    return groups


def tables(
    pupils: Sequence[Pupil], present: Collection[int], sizes: Sequence[int]
) -> list[list[int]]:
    """Each group at a table that the game allows, and the rest paired up.

    Nobody waits for an absent child. A group that is wholly absent is seated for when it comes.
    A table with fewer pupils than `sizes[0]` needs robots.
    """
    teams: dict[int, list[int]] = {}
    loose = [pupil.id for pupil in pupils if pupil.team is None and pupil.id in present]
    for pupil in pupils:
        if pupil.team is not None:
            teams.setdefault(pupil.team, []).append(pupil.id)
    seated = []
    for members in teams.values():
        here = [pupil for pupil in members if pupil in present] or members
        while len(here) >= sizes[0]:
            size = len(here) if len(here) in sizes else sizes[0]
            seated.append(here[:size])
            here = here[size:]
        loose += [pupil for pupil in here if pupil in present]
    for group in in_groups(loose, sizes[0]):
        seated += [group] if len(group) <= sizes[-1] else [group[:-1], group[-1:]]
    return seated
