"""A whole encounter, rated."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from forge.core.cast import Cast
from forge.core.report import Figure, Report, Section, Track
from forge.games.wushu.character import WushuCharacter
from forge.games.wushu.encounter import WushuEncounter
from forge.games.wushu.odds.waves import suggested_threat
from forge.games.wushu.order import FightKey
from forge.games.wushu.reports.nemesis import duel_data, duel_section, matchup_section
from forge.games.wushu.reports.threat import threat_data, threat_section
from forge.games.wushu.scene import Scene
from forge.games.wushu.settings import WushuSettings

_SMALLEST_PARTY = 3


def rate(encounter: WushuEncounter, cast: Cast[WushuCharacter], settings: WushuSettings) -> Report:
    scene = Scene(encounter, cast, settings)
    keys = scene.order.playing_order() if scene.party else []
    absences = [*scene.fallbacks(), *_kept_threats(scene, keys)]
    return Report(
        title=encounter.name,
        figures=(Figure("Pool limit", str(scene.pool_limit)), Figure("Heroes", str(len(scene.party)))),
        notes=(*absences, *_assumptions(scene, keys)),
        sections=tuple(_section(scene, key) for key in keys),
        tracks=tuple(Track(h.name, settings.words.say("Chi"), scene.chi(h)) for h in scene.party if keys),
        data=_data(scene, sorted(keys), absences),
    )


def _section(scene: Scene, key: FightKey) -> Section:
    words = scene.settings.words
    if key[0] == "threats":
        return replace(threat_section(scene.threat(key), words), by_party_size=_by_party_size(scene, key))
    bouts = scene.duels(key)
    return matchup_section(bouts, words) if bouts[1:] else duel_section(bouts[0], scene.pool_limit, words)


def _by_party_size(scene: Scene, key: FightKey) -> dict[int, str]:
    """Heroes leave from the end of the party. A fixed Threat has the suggestion beside it."""
    cells = {}
    for size in range(_SMALLEST_PARTY, len(scene.party) + 1):
        bout = Scene(scene.encounter, scene.cast, scene.settings, scene.party[:size]).threat(key)
        suggested = suggested_threat(bout.fight, bout.place)
        cells[size] = f"{bout.fight.threat} ({suggested})" if bout.fight.threat else str(suggested)
    return cells


def _kept_threats(scene: Scene, keys: list[FightKey]) -> Iterator[str]:
    if any(hero.id in scene.cast.absent for hero in scene.cast.invited(scene.encounter)):
        for bout in (scene.threat(key) for key in keys if key[0] == "threats"):
            if bout.fight.threat:
                yield scene.settings.words.say(
                    "The Threat of {name} stays at {threat}; for this party Forge suggests {suggested}.",
                    name=bout.name,
                    threat=bout.fight.threat,
                    suggested=suggested_threat(bout.fight, bout.place),
                )


def _assumptions(scene: Scene, keys: list[FightKey]) -> Iterator[str]:
    say = scene.settings.words.say
    followed = dict.fromkeys(earlier for key in keys for earlier in scene.order.earlier(key))
    if sum(not scene.order.earlier(key) for key in keys) > 1:
        unless = ", unless it comes after another" if followed else ""
        yield say("Each fight is rated on its own, from the starting Chi{unless}.", unless=unless)
    for key in followed:
        if scene.is_matchup(key) and len(scene.party) > 1:
            yield f"What follows {scene.order.names[key]} is rated as if {scene.champion(key).name} fought that duel."
    fewer = [f"{hero.name} {scene.dice(hero)}" for hero in scene.party if scene.dice(hero) < scene.pool_limit]
    if keys and fewer:
        yield f"Rated with fewer dice: {', '.join(fewer)}."


def _data(scene: Scene, keys: list[FightKey], absences: list[str]) -> dict[str, Any]:
    """Fights are listed as they were written."""
    threats = [scene.threat(key) for key in keys if key[0] == "threats"]
    duels = [bout for key in keys if key[0] == "nemeses" for bout in scene.duels(key)]
    return {
        "name": scene.encounter.name,
        "pool_limit": scene.pool_limit,
        "party": [hero.name for hero in scene.party],
        "absences": absences,
        "threats": [
            {"name": b.name, "versus": list(b.heroes), "after": b.after or None, **threat_data(b)}
            for b in threats
        ],
        "nemeses": [
            {"name": b.name, "versus": list(b.heroes), "after": b.after or None, **duel_data(b)}
            for b in duels
        ],
    }
