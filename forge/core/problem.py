"""A mistake in a campaign, said so that its author can mend it."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from forge.core.text import fold

Key = tuple[str | int, ...]
"""A path into a YAML file. A number picks the nth item of a list or of a mapping."""


@dataclass(frozen=True)
class Problem:
    """Rules give the `key`; the reader turns it into `file`, `line` and `column`."""

    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str
    key: Key = ()
    on_key: bool = False  # point at the key's own name, not at its value
    file: str = ""
    line: int = 1
    column: int = 1
    excerpt: str = ""

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def as_json(self) -> dict[str, object]:
        names = ("severity", "code", "file", "line", "column", "message", "hint")
        return {name: getattr(self, name) for name in names}


def error(code: str, message: str, hint: str, key: Key = (), *, on_key: bool = False) -> Problem:
    return Problem("error", code, message, hint, key, on_key)


def warning(code: str, message: str, hint: str, key: Key = (), *, on_key: bool = False) -> Problem:
    return Problem("warning", code, message, hint, key, on_key)


class ForgeError(Exception):
    """Work cannot go on; `problems` says why."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(f"{problem.message} {problem.hint}" for problem in self.problems)


def closest(typed: str, choices: Iterable[str]) -> str | None:
    """The choice that `typed` is most likely a slip for."""
    known = {fold(choice): choice for choice in choices}
    wanted = fold(typed)[:100]
    found = get_close_matches(wanted, known, n=1, cutoff=0.65) or [
        name for name in known if len(wanted) > 2 and wanted in name
    ]
    return known[found[0]] if found else None


def did_you_mean(typed: str, choices: Iterable[str], otherwise: str = "") -> str:
    """A hint naming the nearest choice, or else `otherwise`, or else the choices."""
    choices = list(dict.fromkeys(choices))
    if match := closest(typed, choices):
        return f'Did you mean "{match}"?'
    more = ", …" if len(choices) > 24 else "."
    return otherwise or f"Use one of: {', '.join(choices[:24])}{more}"
