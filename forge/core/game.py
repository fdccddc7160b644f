"""What a game must provide. Its templates, rules pages and sample are found by its `id`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from forge.core.cast import C, Cast
from forge.core.entries import Encounter
from forge.core.problem import Problem
from forge.core.report import Report, Table
from forge.core.settings import Settings

S = TypeVar("S", bound=Settings)
E = TypeVar("E", bound=Encounter)


@dataclass(frozen=True)
class Credit:
    full: str  # in every PDF and on every page of the site
    short: str  # on every page of a PDF
    url: str = ""  # the licence, where there is one


@dataclass(frozen=True)
class Role:
    one: str
    many: str
    sheet: bool  # it gets a character sheet


@dataclass(frozen=True)
class Game(Generic[S, C, E]):
    id: str
    title: str
    credit: Credit
    gm: str  # what it calls the person who runs it
    roles: Mapping[str, Role]

    settings: type[S]
    character: type[C]
    encounter: type[E]

    check_character: Callable[[C, S], Iterable[Problem]]
    check_encounter: Callable[[E, Cast[C], S], Iterable[Problem]]
    appearing: Callable[[E, Cast[C]], tuple[C, ...]]
    """Everyone an encounter sets against the party, each once."""
    changed_rules: Callable[[S], Table | None]
    """How `rules:` differs from the published game, if it does."""

    # These are given only characters and encounters that have no errors.
    check_odds: Callable[[E, Cast[C], S], Iterable[Problem]]
    describe: Callable[[C, S], Report]
    rate: Callable[[E, Cast[C], S], Report]
    screen_tables: Callable[[Cast[C], S], Mapping[str, tuple[Table, ...]]]
    """Tables for the game's screen template, by the names that it uses."""


AnyGame = Game[Any, Any, Any]
