"""A Trait written as one line of text: `Kung Fu 5`, `Kung Fu (5)`, `5 - Kung Fu (a note)`."""

import re
from typing import NamedTuple

_RATING = r"(?P<rating>\d+(?:[.,]\d+)?)"
_DASH = r"[-–—:=]"
_NOTE = r"(?: ?\((?P<aside>.+)\)| ?[-–—:,.] ?(?P<note>.+))?"
# In order of trust: a rating in brackets or before a dash cannot be part of the name.
_FORMS = [
    re.compile(form)
    for form in (
        rf"(?P<name>.+?) ?{_DASH}? ?[(\[] ?(?P<rating>-?\d(?:[.,]\d+)?) ?[)\]]{_NOTE}\.?",
        rf"[(\[]?(?P<rating>\d(?:[.,]\d+)?)(?:[)\]] ?{_DASH}?| {_DASH}|{_DASH}(?= )|{_DASH}(?!.*\d$)) ?"
        r"(?P<name>.+?)(?: \((?P<aside>.+)\)| [-–—] (?P<note>.+))?",
        rf"(?P<name>.+?)(?: ?{_DASH} ?| ){_RATING}(?: \((?P<aside>.+)\)| [-–—] (?P<note>.*\D))?\.?",
        rf"(?P<name>.+?) ?[(\[] ?{_RATING} ?[)\]]{_NOTE}",
    )
]
_LONGEST = 2_000  # the patterns backtrack


class TraitLine(NamedTuple):
    name: str
    rating: str  # as typed; empty if the line has none
    note: str


def read_trait(line: str) -> TraitLine:
    line = " ".join(line.split())
    for form in _FORMS if len(line) < _LONGEST else ():
        if match := form.fullmatch(line):
            return TraitLine(match["name"].strip(), match["rating"], match["aside"] or match["note"] or "")
    return TraitLine(line, "", "")


def split_traits(line: str) -> list[str]:
    """Cut `A 5, B, the Bold 4; C 3` after each rating, since a name may hold commas."""
    traits, pending = [], ""
    for piece in re.split(r"(?<=[,;])(?!\d+\b(?! ?[-–—]))", line):
        pending += piece
        whole = pending.strip(" ,;")
        if whole.count("(") <= whole.count(")") and read_trait(whole).rating:
            traits.append(whole)
            pending = ""
    return [*traits, pending.strip(" ,;")] if pending.strip(" ,;") else traits


def read_weakness(line: str) -> TraitLine:
    """As `read_trait`, but a bare number ends a name (`Afraid of Room 13`) unless it is 1."""
    found = read_trait(line)
    marked = re.search(rf"[(\[] ?{re.escape(found.rating)} ?[)\]]|{_DASH} \d$|^\d {_DASH}", line)
    return found if found.rating == "1" or (found.rating and marked) else TraitLine(line, "", "")
