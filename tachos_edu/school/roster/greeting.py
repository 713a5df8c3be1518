"""What to call a pupil, from the "Given Surnames" that the list holds."""

from tachos_edu.school.roster.names import name_parts
from tachos_edu.school.roster.vocabulary import only


def first_name(name: str) -> str:
    """The first word, or the whole of a compound such as "José Luis" or "María del Carmen"."""
    first, _, rest = name.partition(" ")
    parts = name_parts(rest) if only(first, "opens_compound") else []
    if parts and only(parts[0].split()[-1], "given"):
        return f"{first} {parts[0]}"
    return first
