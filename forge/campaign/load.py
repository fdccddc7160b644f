"""A folder to a Campaign and all of its problems, in one pass."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from forge.campaign.assets import Assets
from forge.campaign.entries import check_entries, in_order, read_entry
from forge.campaign.folder import MARKDOWN, YAML, Folder, too_many
from forge.campaign.pages import as_title, read_page
from forge.campaign.prose import ProseChecker
from forge.campaign.rulebook import rules_pages
from forge.campaign.settings import game_named, read_settings
from forge.campaign.source import Source
from forge.campaign.styling import Styling
from forge.campaign.validate import Validated
from forge.campaign.yaml.document import Document
from forge.core import limits
from forge.core.campaign import Campaign
from forge.core.cast import Cast
from forge.core.entries import Character, Encounter
from forge.core.game import AnyGame
from forge.core.page import Page
from forge.core.problem import ForgeError, Problem, error
from forge.core.settings import Settings
from forge.core.text import fold
from forge.games import DEFAULT


@dataclass(frozen=True)
class Loaded:
    """`campaign` is None when there are errors. Each problem's `file` is relative to `root`."""

    root: Path
    campaign: Campaign | None
    problems: tuple[Problem, ...]


def load(path: Path, default: AnyGame = DEFAULT) -> Loaded:
    """Read the campaign at or around `path`. For a part of one, only that part's problems count."""
    reader = None
    try:
        reader = _Reader(Folder(path))
        campaign, problems = reader.read(default)
    except ForgeError as failure:
        campaign, problems = None, [*(reader.problems if reader else ()), *failure.problems]
    problems = sorted(dict.fromkeys(problems), key=lambda p: (p.file, p.line, p.column, p.code))
    sound = not any(problem.is_error for problem in problems)
    return Loaded(reader.folder.root if reader else path, campaign if sound else None, tuple(problems))


class _Reader:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.assets = Assets(folder)
        self.problems = folder.problems
        self.unread: list[str] = []

    def read(self, default: AnyGame) -> tuple[Campaign, list[Problem]]:
        entry_paths, page_paths = self._paths()
        documents = list(self._documents(entry_paths))
        front, game = self._settings(documents, default)
        settings = front.model or game.settings()
        if not settings.title:
            settings = settings.model_copy(
                update={"title": "" if self.folder.lone else as_title(self.folder.root.name)}
            )
        entries: list[Validated[Any]] = []
        for document in documents:
            with self._noting(document.source.text):
                entries.append(read_entry(document, game))
        self.unread += [fold(e.document.source.file + e.document.source.text) for e in entries if not e.model]
        cast = Cast(model for model in in_order(entries) if isinstance(model, Character))
        encounters = tuple(model for model in in_order(entries) if isinstance(model, Encounter))
        check_entries(entries, cast, game, settings, self.unread)
        rules = tuple(rules_pages(game, settings))
        pages = list(self._pages(page_paths, {page.id for page in rules}))
        campaign = Campaign(self.folder.root, game, settings, cast, encounters, (*rules, *(p for p, _ in pages)))

        prose = ProseChecker(campaign, self.assets)
        for checked in (front, *entries):
            self.problems += checked.problems
            self.problems += prose.model(checked.model, checked.document) if checked.model else ()
        for page, source in pages:
            self.problems += prose.page(page, source)
        styling = Styling(self.folder, self.assets)
        styling.read_fonts(settings, front.document)
        styling.read_overrides()
        self.problems += styling.problems
        campaign = replace(
            campaign,
            appearances=_appearances(campaign),
            images=prose.images | styling.files,
            fonts=styling.fonts,
            overrides=styling.overrides,
            only=self.folder.only,
        )
        return campaign, _concerning(campaign, self.problems)

    @contextmanager
    def _noting(self, about: str = "") -> Iterator[None]:
        """Note a file's fatal problems and go on to the next file."""
        try:
            yield
        except ForgeError as failure:
            self.problems += failure.problems
            first = failure.problems[0]
            self.unread.append(fold(f"{first.file} {about} {first.excerpt}"))

    def _paths(self) -> tuple[list[Path], list[Path]]:
        folder, asked = self.folder, self.folder.asked
        entries = folder.files("characters", YAML) + folder.files("encounters", YAML)
        pages = folder.files("pages", MARKDOWN)
        if folder.lone and asked.is_dir():
            entries = [path for path in sorted(asked.glob("[!.]*")) if path.suffix.lower() in YAML and path.is_file()]
        elif folder.only and asked.is_file() and asked not in entries + pages:
            if asked.suffix.lower() not in YAML + MARKDOWN:
                hint = "Name a .yaml file or a campaign's folder. To convert other files, use `forge import`."
                raise ForgeError(error("not-found", f"{asked.name} is not a YAML or Markdown file.", hint))
            (entries if asked.suffix.lower() in YAML else pages).append(asked)
        if not (entries or pages or folder.settings_file or folder.problems):
            hint = "Go to your campaign's folder, or start one with `forge init my-game`."
            raise ForgeError(error("not-found", f"There is no campaign in {asked}.", hint))
        if len(entries) + len(pages) > limits.ENTRIES:
            raise too_many()
        return entries, pages

    def _documents(self, paths: list[Path]) -> Iterator[Document]:
        for path in paths:
            with self._noting():
                source = self.folder.read(path)
                with self._noting(source.text):
                    yield Document(source)

    def _settings(self, documents: list[Document], default: AnyGame) -> tuple[Validated[Settings], AnyGame]:
        """Without a forge.yaml, the first file that names a game decides."""
        file = self.folder.settings_file
        document = Document(self.folder.read(file) if file else Source("forge.yaml", ""))
        game = next(filter(None, map(game_named, [document] if file else documents)), default)
        return read_settings(document, game), game

    def _pages(self, paths: list[Path], rules: set[str]) -> Iterator[tuple[Page, Source]]:
        first: dict[str, str] = {}
        for path in paths:
            with self._noting():
                source = self.folder.read(path)
                page, front = read_page(source, rules)
                self.problems += front.problems
                if (other := first.setdefault(page.replaces or page.id, page.file)) != page.file:
                    message = f'This page and {other} would both be "{page.replaces or page.id}".'
                    raise source.refuse("id-duplicate", message, "Rename or remove one of them.")
                yield page, source


def _appearances(campaign: Campaign) -> dict[str, tuple[str, ...]]:
    scenes: dict[str, tuple[str, ...]] = {}
    for encounter in campaign.encounters:
        allies = [c for c in campaign.cast.invited(encounter) if not c.is_hero] if encounter.party else []
        for character in (*allies, *campaign.game.appearing(encounter, campaign.cast)):
            scenes[character.id] = (*scenes.get(character.id, ()), encounter.id)
    return scenes


def _concerning(campaign: Campaign, problems: list[Problem]) -> list[Problem]:
    """The problems of the part that was asked for, and the errors of all that it depends on."""
    if not campaign.only:
        return problems
    needed = set()
    for encounter in filter(campaign.wants, campaign.encounters):
        cast = (*campaign.cast.party(encounter), *campaign.game.appearing(encounter, campaign.cast))
        # A character's file that could not be read may be one of those it needs.
        read = {character.file for character in campaign.cast.characters}
        needed |= {character.file for character in cast}
        needed |= {p.file for p in problems if p.file.lower().startswith("characters/") and p.file not in read}
    return [
        problem
        for problem in problems
        if f"{problem.file}/".startswith(f"{campaign.only}/")
        or (problem.is_error and (problem.file in needed or problem.file.lower().startswith("forge.y")))
    ]
