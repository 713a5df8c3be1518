"""For the moments at which a game has nothing to ask or to note."""


def while_picking(picker: object) -> list[str]:
    return []


def claimed(view: object, move: object) -> None:
    return None


def at_the_end(view: object, player: int) -> list[str]:
    return []


def missed_line(view: object, move: object) -> None:
    return None
