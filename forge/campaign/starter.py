"""New campaigns and new files. Nothing here overwrites anything."""

import json
import re
import shutil
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from forge.campaign.folder import YAML, Folder
from forge.campaign.settings import game_named, read_settings
from forge.campaign.yaml.document import Document
from forge.core import bundled
from forge.core.game import AnyGame
from forge.core.problem import ForgeError, did_you_mean, error
from forge.core.settings import Settings
from forge.core.text import fold, slug
from forge.games import DEFAULT

_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows allows no file these names


def start_campaign(folder: Path, game: AnyGame) -> None:
    """Copy the game's sample into `folder`."""
    sample = bundled.CONTENT / game.id
    files = [p.relative_to(sample) for p in sorted(sample.rglob("*")) if p.is_file()]
    files = [file for file in files if file.parts[0] != "build" and "__pycache__" not in file.parts]
    for name in dict.fromkeys(file.parts[0] for file in files):
        if (folder / name).exists():
            message = f"{folder / name} already exists, and Forge will not write over it."
            raise ForgeError(error("exists", message, "Name a new folder, as in: forge init my-game"))
    for file in files:
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(sample / file, folder / file)


def kinds_of(game: AnyGame) -> list[str]:
    return sorted(path.stem for path in (bundled.TEMPLATES / game.id / "new").glob("*.yaml"))


def settings_of(folder: Folder) -> tuple[AnyGame, Settings]:
    """The game and settings alone, so that a mistake in another file does not matter."""
    if folder.settings_file is None:
        return DEFAULT, DEFAULT.settings()
    document = Document(folder.read(folder.settings_file))
    game = game_named(document) or DEFAULT
    checked = read_settings(document, game)
    if checked.model is None or not checked.sound:
        raise ForgeError(*checked.problems)
    return game, checked.model


def file_stem(name: str, otherwise: str) -> str:
    stem = slug(name) or otherwise
    return f"{stem}-1" if _RESERVED.fullmatch(stem) else stem


def scalar(text: str) -> str:
    """`text` as YAML that any reader takes for that text."""
    plain = re.fullmatch(r"[^\W\d_][\w .'’-]*(?<! )", text) and fold(text) not in _WORDS
    return text if plain else json.dumps(text, ensure_ascii=False)


_WORDS = ("yes", "no", "true", "false", "on", "off", "null", "y", "n")


def add_entry(here: Path, kind: str, name: str) -> Path:
    """Write a commented, valid file for a new character or encounter of the campaign at `here`."""
    folder = Folder(here)
    game, settings = settings_of(folder)
    if kind not in kinds_of(game):
        hint = did_you_mean(kind, kinds_of(game))
        raise ForgeError(error("kind-unknown", f'{game.title} has no "{kind}".', hint))
    stem = file_stem(name, kind)
    for path in folder.files("characters", YAML) + folder.files("encounters", YAML):
        if fold(path.stem) == stem:
            message = f'{folder.name(path)} already has the id "{stem}".'
            raise ForgeError(error("exists", message, "Choose another name, or edit that file."))
    jinja = Environment(
        loader=FileSystemLoader(bundled.TEMPLATES / game.id / "new"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    has_heroes = bool(folder.files("characters", YAML))
    values = {"name": scalar(name), "rules": getattr(settings, "rules", None), "has_heroes": has_heroes}
    path = folder.root / ("encounters" if kind == "encounter" else "characters") / f"{stem}.yaml"
    path.parent.mkdir(exist_ok=True)
    with path.open("x", encoding="utf-8") as stream:
        stream.write(jinja.get_template(f"{kind}.yaml").render(values))
    return path
