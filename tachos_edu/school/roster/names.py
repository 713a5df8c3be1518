"""One cell: whether it is a name, and that name as "Given Surnames"."""

import re
from functools import lru_cache

from tachos_edu.school.roster.sheets import Row
from tachos_edu.school.roster.vocabulary import known, mentions, only, starts_with, words

_MARKER = re.compile(
    r"(?:[(#]?\d{1,4}(?:[.)º°:]* ?[-–—](?!\d)|[.):]+(?!\d)|\.?[º°]?(?= [^\W\d_][\w'.]))"
    r"|[a-z]\)|[a-z]\.(?= )|\[[ xX]?\]|[•·◦▪▫■□●○►▶➢➤✓✔☐☑‣⁃–—\uf0a7\uf0b7\uf0d8]"
    r"|[-+*>](?= )|-(?=[^\W\d_][\w'][^(|!]*$)|\*(?=[^*]+$)) ?"
)
_EMAIL = re.compile(r"(?:^| [-–] | |(?=<))[<(]?[\w.+-]{1,64}@[\w-]+\.[\w.-]+[>)]?")
_ID = re.compile(r"(?:^| [-–] | )\(?(?:\d{1,2}\.?\d{3}\.?\d{3}-?[\dA-Za-z]|\d{5,})\)?(?= |$)")
_BIRTHDAY = re.compile(r"(?: [-–])? \(?\d\d?[/.-]\d\d?[/.-]\d{2,4}\)?(?= |$)")
# Mexico's school control system writes PATERNO/MATERNO*NOMBRE.
_SLASHED = re.compile(r"([^/*=<]+)/([^/*]*)\*([^/*]+)")
_BETWEEN_NAMES = re.compile(r" (?:\d+[.)]-?|[/&•y-]|and) ")
_TWO_CELLS = re.compile(r"[\w '.-]+[;|][\w '.;|-]+")
_FORMULA = re.compile(r"[=@]|[+-]\S")
_UNCOMPUTED = re.compile(r"=.*\b[A-Z]{1,2}\$?\d+\b|#[¡¿]?[A-Z/0]+[!?]$|#N/[AD]$")


def is_marked(text: str) -> bool:
    """Whether it opens with a list's number or bullet."""
    return bool(_MARKER.match(text))


def bare(text: str) -> str:
    """Without a list's number or bullet, an e-mail address or an id. "" if no name is left."""
    if wrapped := re.fullmatch(r'="([^"]*)"', text):
        text = wrapped[1].strip()
    if marker := _MARKER.match(text):
        text = text[marker.end() :]
    if _FORMULA.match(text) and any(map(str.isalnum, text)):
        return text
    text = _BIRTHDAY.sub("", _ID.sub("", _EMAIL.sub("", text[:1000]))).strip(
        " ," if "&" in text else " ,;"
    )
    text = re.sub(r"^\d+ (?=[^\W\d_][\w'.])", "", text)  # The number that stood before an id.
    if " ".join(words(text)) in known("blank") and not text.istitle():
        return ""
    return text if any(map(str.isalpha, text)) or not text.isascii() else ""


def name_cell(row: Row, column: int) -> str:
    text = row[column]
    if _UNCOMPUTED.match(text) and "|" not in text:
        raise row.refusal("formula", text)
    if text and row.raw[column].strip().count("\n") > 2:
        raise row.refusal("several_names", text)
    return bare(text)


@lru_cache(maxsize=256)
def is_wordy(text: str) -> bool:
    """Whether a cell could be a name, unlike a number, date, id, address or tick."""
    text = bare(text)
    if is_code(text) or _is_placeholder(text):
        return True
    return bool(text) and not re.search(r"\d|@|://", text) and not only(text, "category")


def is_code(text: str) -> bool:
    """Whether it looks like a formula or markup. Such a name is kept as it is."""
    return text.startswith(("=", "@", "<", "{"))


def _is_placeholder(text: str) -> bool:
    """Whether it is like "Alumno 7", from a teacher who would rather store no names."""
    return bool(re.fullmatch(r"[^\W\d_]+ ?\d{1,4}", text)) and starts_with(text, "one_pupil")


def _is_adults_role(remark: str) -> bool:
    """ "Host" or "mamá de Inés", but not "mamá: Rosa", which may follow a pupil's name."""
    if starts_with(remark, "adult") and words(remark)[1:2] in (["de"], ["of"]):
        return True
    return only(remark, "adult") or only(remark, "adult_role")


def is_aside(text: str) -> bool:
    """Whether it is a title, a label or a total."""
    if is_code(text) or _is_placeholder(text):
        return False
    if re.match(r"[^\d:]+:( |$)", text) and not is_complete(text.partition(":")[0]):
        return True
    if _is_adults_role(text.partition("(")[2]):
        return True
    found = {word for word in words(text) if not word.isdigit()} - known("filler")
    if not found.isdisjoint(known("title")):
        # A pupil may be surnamed Grado or Register, but "Colegio San José" is no pupil.
        given_first = starts_with(bare(text), "given") or only(text.partition(",")[2], "given")
        return not given_first or "'s " in text
    # Mark and Nina are pupils, though the same letters also head columns.
    if has_given(text) or text.casefold() in known("also_name"):
        return False
    labels = known("label") | known("pupil") | known("other_column")
    if re.match(r"\w{3,} \d", text) and words(text)[0] in labels:
        return True  # "Year 2 Oak"
    return any(len(word) > 1 for word in found) and found <= labels


def has_given(text: str) -> bool:
    return mentions(text, "given")


def whole_name(text: str, row: Row) -> str:
    """Turns "Surnames, Given" round, and leaves any other name as it is."""
    if slashed := _SLASHED.fullmatch(text):
        return " ".join(f"{slashed[3]} {slashed[1]} {slashed[2]}".split())
    pieces = _BETWEEN_NAMES.split(text)
    if sum(starts_with(piece, "given") for piece in pieces) > 1 or _TWO_CELLS.fullmatch(text):
        raise row.refusal("several_names", text)
    if "," not in text or _FORMULA.match(text) or re.search(r"\([^)]*,|<[^>]*,", text):
        return text
    parts = [part.strip() for part in text.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if only(part, "suffix")]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) > 2 or (len(parts) == 2 and all(map(is_complete, parts))):
        raise row.refusal("several_names", text)
    return " ".join([*reversed(parts), *suffixes])


def is_complete(text: str) -> bool:
    """Whether it looks like a given name followed by a surname."""
    found = words(text)
    return len(found) > 1 and found[0] in known("given") and found[-1] not in known("given")


def lead_with_surnames(names: list[str]) -> bool:
    """Whether a list is plainly in a register's order: "Muñoz Peña Inés", with no comma."""
    given = [[word in known("given") for word in words(name)] for name in names if name]
    late = sum(any(flags[2:]) and not any(flags[:2]) for flags in given)
    early = sum(any(flags[:1]) for flags in given)
    return late > 1 and 2 * late > len(given) and 10 * early <= len(given)


def name_parts(text: str) -> list[str]:
    """The words, with each particle joined to what follows it: "de la Cruz" is one part."""
    parts: list[str] = []
    for word in text.split():
        if parts and only(parts[-1], "particle"):
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    return parts


def given_first(text: str, row: Row) -> str:
    """Turns round "Surnames Given", which has no comma to show where the surnames end."""
    if is_complete(text) or _FORMULA.match(text):
        return text
    parts = name_parts(text)
    if len(parts) < 3:
        return " ".join(reversed(parts))
    given = [starts_with(part, "given") for part in parts]
    if given[1]:
        # "Pérez Juan Carlos" has one surname, and "Pérez Santiago Ana" has two.
        raise row.refusal("where_surnames_end", text)
    if len(parts) > 3 and not given[2] and (len(parts) > 4 or parts[2].count(" ")):
        raise row.refusal("where_surnames_end", text)
    return " ".join(parts[2:] + parts[:2])
