"""Find a pattern that was to keep something from players, and just misses it: `The Twist` for `The Twist.md`."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice, product

from forge import limits
from forge.model.problem import Problem, error
from forge.model.settings import Settings
from forge.reading.folder import MARKDOWN, YAML
from forge.reading.page_marks import is_slip
from forge.reading.patterns import Patterns
from forge.reading.sources import Sources
from forge.text.sentence import fill
from forge.text.words import full_slug

_SLASH = re.compile(r"([/\\])")
_NUMBERING = re.compile(r"\d+\w?\b|\d+|\b(?:[ivxl]+|\w)\b")
_FEWEST_LETTERS = 4  # in a shorter name, another letter makes another word
_MOST_TRIED = 50


def missed_patterns(sources: Sources, settings: Settings) -> Iterator[Problem]:
    """One that is like no name is left alone, since its files may be still to come."""
    keeping_back = []
    for index, typed in enumerate(settings.exclude):
        if not typed.startswith("!"):
            keeping_back.append(("exclude", index, "", typed))
    for index, typed in enumerate(settings.publish or ()):
        if typed.startswith("!"):
            keeping_back.append(("publish", index, "!", typed[1:]))
    files = [sources.folder.name(path) for path in (*sources.pages, *sources.entries)] if keeping_back else []
    names = list(dict.fromkeys(name for file in files for name in file.split("/")))
    for key, index, sign, typed in keeping_back:
        meant = next((each for each in _respelt(typed, names) if _names_any(each, files, sources)), "")
        any_file = chain(files, map(sources.folder.name, sources.folder.every_file()))  # the disk comes last
        if meant and not _names_any(typed, any_file, sources):
            message = fill('"{pattern}" names no file, so it keeps nothing from players.', pattern=sign + typed)
            yield error("reference-unknown", message, f'Did you mean "{sign}{meant}"?', (key, index))


def _respelt(typed: str, names: list[str]) -> Iterator[str]:
    """Yield a pattern again, with the names in it changed to those that they nearly are."""
    if not Patterns([typed]):
        return
    spellings = []
    for piece in _SLASH.split(typed):
        is_a_name = _loosely(piece) and "*" not in piece and "?" not in piece
        others = [name for name in names if name != piece and _is_nearly(piece, name)] if is_a_name else []
        spellings.append([piece, *others])
    yield from map("".join, islice(product(*spellings), 1, _MOST_TRIED))


def _is_nearly(typed: str, name: str) -> bool:
    """Whether two names are loosely the same, but for one slip at most. `Act 2` is no slip for `Act 3`."""
    typed, name = _loosely(typed), _loosely(name)
    ours, theirs = typed.replace("-", ""), name.replace("-", "")
    if ours == theirs:
        return True
    is_long = min(len(ours), len(theirs)) >= _FEWEST_LETTERS
    return is_long and is_slip(ours, theirs) and _NUMBERING.findall(typed) == _NUMBERING.findall(name)


@lru_cache(maxsize=2 * limits.ENTRIES)
def _loosely(name: str) -> str:
    """Reduce a name without its ending, its punctuation or its plural."""
    stem, ending = posixpath.splitext(name)
    return full_slug(stem if ending.lower() in (*MARKDOWN, *YAML) else name).removesuffix("s")


def _names_any(typed: str, files: Iterable[str], sources: Sources) -> bool:
    pattern = Patterns([typed])
    return any(sources.is_named(pattern, file) for file in files)
