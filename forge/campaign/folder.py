"""Finding a campaign's folder and its files, and never leaving it."""

import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from forge.campaign.source import Source, read_source
from forge.core import limits
from forge.core.problem import ForgeError, Problem, error, warning

YAML = (".yaml", ".yml")
MARKDOWN = (".md", ".markdown")
FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_CONTENT = ("characters", "encounters", "pages")
_SETTINGS = ("forge.yaml", "forge.yml")
_IGNORED = re.compile(r"^[.#~]|^__MACOSX$|\.(bak|orig|swp|tmp)\.\w+$", re.IGNORECASE)


def _child(folder: Path, *names: str) -> Path | None:
    """The file or folder with one of these names, in any letter case."""
    try:
        return next((path for path in sorted(folder.iterdir()) if path.name.lower() in names), None)
    except OSError:
        return None


class Folder:
    """The campaign that `path` is in. `only` is the part asked for; `lone`, a file with no campaign."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            raise ForgeError(error("not-found", f"There is no file or folder {path}.", "Check the spelling."))
        self.asked = Path(os.path.normpath(path.absolute()))
        start = self.asked if self.asked.is_dir() else self.asked.parent
        above = (start, *start.parents)
        root = (
            next((folder for folder in above if _child(folder, *_SETTINGS)), None)
            or (start if start == self.asked and _child(start, *_CONTENT) else None)
            or next((folder.parent for folder in above[:3] if folder.name.lower() in _CONTENT), None)
        )
        self.lone = root is None
        self.root = root or start
        self.settings_file = _child(self.root, *_SETTINGS)
        self.only = "" if self.asked in (self.root, self.settings_file) else self.name(self.asked)
        self.problems: list[Problem] = []
        self._real_root = self.root.resolve()

    def name(self, path: Path) -> str:
        """What messages and links call the file."""
        name = os.fsencode(path.relative_to(self.root).as_posix()).decode(errors="replace")
        return unicodedata.normalize("NFC", name)

    def holds(self, path: Path) -> bool:
        """Whether `path` is inside the campaign once every link is followed."""
        return Path(os.path.realpath(path)).is_relative_to(self._real_root)

    def read(self, path: Path) -> Source:
        if not self.holds(path):
            raise ForgeError(self._outside(path))
        return read_source(path, self.name(path))

    def files(self, folder: str, suffixes: tuple[str, ...]) -> list[Path]:
        """The files of these kinds in one of the campaign's folders, or below it."""
        top = None if self.lone else _child(self.root, folder)
        found = []
        for path in self.walk(top) if top else ():
            if path.suffix.lower() in suffixes:
                found.append(path)
            elif path.suffix.lower() in (".txt", ".rtf", ".docx") and path.stem.lower().endswith(suffixes):
                message = f"This file is not read, because its name ends in {path.suffix}."
                problem = warning("file-name", message, f"Save it as plain text named {path.stem}.")
                self.problems.append(replace(problem, file=self.name(path)))
            if len(found) > limits.ENTRIES:
                raise too_many()
        return found

    def walk(self, folder: Path, depth: int = 0) -> Iterator[Path]:
        """Every file below `folder`, in a fixed order, without hidden files and editors' backups."""
        if not self.holds(folder):
            self.problems.append(self._outside(folder))
            return
        try:
            paths = sorted(folder.iterdir()) if depth <= limits.NESTING else []
        except OSError as failure:
            problem = error("file-unreadable", f"This folder cannot be read: {failure.strerror}.", "Check it.")
            self.problems.append(replace(problem, file=self.name(folder)))
            return
        for path in paths:
            if _IGNORED.search(path.name):
                continue
            if path.is_dir():
                if not folder.resolve().is_relative_to(path.resolve()):  # a link back up would never end
                    yield from self.walk(path, depth + 1)
            elif path.is_file() or not path.exists():
                yield path

    def _outside(self, path: Path) -> Problem:
        hint = "Copy the real thing into the campaign in place of the link."
        problem = error("path-outside", "This is a link to something outside the campaign.", hint)
        return replace(problem, file=self.name(path))


def too_many() -> ForgeError:
    message = f"This campaign has more than Forge's limit of {limits.ENTRIES:,} entries."
    return ForgeError(error("limit", message, "Split it into several campaigns."))
