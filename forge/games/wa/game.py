"""Wa, as the rest of Forge sees it."""

from forge.core.game import Credit, Game, Role
from forge.games.wa.character import WaCharacter
from forge.games.wa.checks.character import check_character
from forge.games.wa.checks.encounter import check_encounter
from forge.games.wa.checks.odds import check_odds
from forge.games.wa.encounter import WaEncounter
from forge.games.wa.reports.character import describe
from forge.games.wa.reports.encounter import rate
from forge.games.wa.reports.screen import screen_tables
from forge.games.wa.scene import appearing
from forge.games.wa.settings import WaSettings

NOTICE = "Unofficial play aid for Wa (Wasuremonogatari), a game by Voidspiral"

WA = Game(
    id="wa",
    title="Wa",
    credit=Credit(full=NOTICE, short=NOTICE),
    gm="Master",
    roles={
        "hero": Role("Hero", "Heroes", sheet=True),
        "foe": Role("Foe", "Foes", sheet=True),
        "npc": Role("NPC", "NPCs", sheet=False),
    },
    settings=WaSettings,
    character=WaCharacter,
    encounter=WaEncounter,
    check_character=check_character,
    check_encounter=check_encounter,
    appearing=appearing,
    changed_rules=lambda settings: None,
    check_odds=check_odds,
    describe=describe,
    rate=rate,
    screen_tables=screen_tables,
)
