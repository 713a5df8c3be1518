"""What to call a pupil, from the "Given Surnames" that the list holds."""

from itertools import dropwhile

from tachos_edu.classroom.roster.vocabulary import only


def first_name(name: str) -> str:
    """The first word, or the whole of a compound such as "José Luis" or "María del Carmen"."""
    first, *rest = name.split(" ")
    if only(first, "opens_compound"):
        after = list(dropwhile(lambda word: only(word, "particle"), rest))
        if after and only(after[0], "given"):
            return " ".join([first, *rest[: len(rest) - len(after) + 1]])
    return first
