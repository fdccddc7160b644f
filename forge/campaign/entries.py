"""Reading characters and encounters, and checking them against the rules and each other."""

from collections.abc import Iterator, Sequence
from typing import Any

from forge.campaign.settings import game_named, others
from forge.campaign.validate import Validated, validate
from forge.campaign.yaml.document import Document
from forge.core.cast import Cast
from forge.core.entries import Character, Encounter, Entry
from forge.core.fields import Model, key_name
from forge.core.game import AnyGame
from forge.core.problem import ForgeError, Problem, error
from forge.core.settings import Settings
from forge.core.text import fold, slug


def read_entry(document: Document, game: AnyGame) -> Validated[Any]:
    """A character or an encounter: by its folder, or else by its keys."""
    if not document.data:
        hint = "Start it with `name:`, delete it, or let `forge new` write one for you."
        raise document.source.refuse("file-empty", "This file is empty.", hint)
    if (stated := game_named(document)) and stated is not game:
        message = f"This file is for {stated.title}, but the campaign is for {game.title}."
        hint = "A campaign has one game: move the file, or change `system` in forge.yaml."
        raise ForgeError(document.locate(error("system-mismatch", message, hint, ("system",))))
    top = document.source.file.partition("/")[0].lower()
    scene_keys = set(game.encounter.model_fields) - set(game.character.model_fields)
    is_scene = top == "encounters" or (top != "characters" and scene_keys & set(map(key_name, document.data)))
    rivals: dict[str, type[Model]] = {
        f"{other.title}, but this file is for {game.title}": other.encounter if is_scene else other.character
        for other in others(game)
    }
    if is_scene:
        return validate(document, game.encounter, rivals | {"a character, not an encounter": game.character})
    return validate(document, game.character, rivals | {"an encounter, not a character": game.encounter})


def check_entries(
    entries: Sequence[Validated[Any]],
    cast: Cast[Any],
    game: AnyGame,
    settings: Settings,
    unread: Sequence[str],
) -> None:
    """Add the rules' problems to each entry. `unread` holds the text of files that gave no model."""
    _check_ids(entries)
    for entry in entries:
        if isinstance(entry.model, Character):
            entry.add(game.check_character(entry.model, settings))
    faulty = {entry.document.source.file for entry in entries if not entry.sound}
    for entry in entries:
        if isinstance(encounter := entry.model, Encounter):
            found = list(game.check_encounter(encounter, cast, settings))
            entry.add(problem for problem in found if not _follows(problem, entry.document, unread))
            involved = (*cast.party(encounter), *game.appearing(encounter, cast))
            rateable = entry.sound and not any(problem.is_error for problem in found)
            if rateable and not any(character.file in faulty for character in involved):
                entry.add(game.check_odds(encounter, cast, settings))


def _follows(problem: Problem, document: Document, unread: Sequence[str]) -> bool:
    """Whether this only says again that some character's file could not be read."""
    if problem.code != "reference-unknown":
        return problem.code == "party-empty" and not problem.key[1:] and bool(unread)
    wanted = fold(document.node(problem.key, problem.on_key).text)
    return bool(wanted) and any(wanted in text for text in unread)


def _check_ids(entries: Sequence[Validated[Any]]) -> None:
    first: dict[str, Entry] = {}
    for entry in entries:
        if entry.model and first.setdefault(fold(entry.model.id), entry.model) is not entry.model:
            message = f'This file and {first[fold(entry.model.id)].file} both have the id "{entry.model.id}".'
            hint = "Rename one of them: a file's name is its id, whatever the folder or letter case."
            entry.problems.append(entry.document.source.place(error("id-duplicate", message, hint)))


def in_order(entries: Sequence[Validated[Any]]) -> Iterator[Any]:
    """The models: encounters by `order`, and otherwise everything by id."""

    def place(entry: Entry) -> tuple[bool, int, str, str]:
        order = getattr(entry, "order", None)
        return order is None, order or 0, slug(entry.id), entry.id

    return iter(sorted((entry.model for entry in entries if entry.model), key=place))
