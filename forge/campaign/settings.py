"""Reading forge.yaml, and deciding which game a campaign is for."""

from collections.abc import Iterable, Iterator

from forge.campaign.validate import Validated, validate
from forge.campaign.yaml.document import Document
from forge.core.game import AnyGame
from forge.core.problem import ForgeError, Problem, did_you_mean, error
from forge.core.settings import Settings
from forge.core.text import fold
from forge.games import GAMES


def game_named(document: Document) -> AnyGame | None:
    """The game that a file's `system` key names, if it has one."""
    typed = document.get("system")
    if not typed:
        return None
    for game in GAMES.values():
        if fold(str(typed)) in (game.id, fold(game.title)):
            return game
    message = f'Forge has no game called "{typed}".'
    problem = error("system-unknown", message, did_you_mean(str(typed), GAMES), ("system",))
    raise ForgeError(document.locate(problem))


def others(game: AnyGame) -> Iterable[AnyGame]:
    return (other for other in GAMES.values() if other is not game)


def read_settings(document: Document, game: AnyGame) -> Validated[Settings]:
    rivals = {f"{other.title}, but this campaign is for {game.title}": other.settings for other in others(game)}
    checked = validate(document, game.settings, rivals)
    if checked.model:
        checked.add(_check_terms(checked.model, game))
    return checked


def _check_terms(settings: Settings, game: AnyGame) -> Iterator[Problem]:
    known = {term.casefold() for term in settings.TERMS}
    for index, (term, words) in enumerate(settings.terms.items()):
        if term.casefold() not in known:
            message = f'"{term}" is not a term of {game.title} that can be renamed.'
            yield error("term-unknown", message, did_you_mean(term, settings.TERMS), ("terms", index), on_key=True)
        elif len(words) not in (1, 2):
            hint = "Give one word, or [singular, plural]."
            yield error("bad-value", f'"{term}" is given {len(words)} new words.', hint, ("terms", index))
