"""Wushu Open, as the rest of Forge sees it."""

from forge.core.game import Credit, Game, Role
from forge.games.wushu.character import WushuCharacter
from forge.games.wushu.checks.character import check_character
from forge.games.wushu.checks.encounter import check_encounter
from forge.games.wushu.checks.odds import check_odds
from forge.games.wushu.encounter import WushuEncounter
from forge.games.wushu.reports.character import describe
from forge.games.wushu.reports.encounter import rate
from forge.games.wushu.reports.screen import changed_rules, screen_tables
from forge.games.wushu.scene import appearing
from forge.games.wushu.settings import WushuSettings

WUSHU = Game(
    id="wushu",
    title="Wushu Open",
    credit=Credit(
        full="Daniel Bayn wrote the Wushu Open mechanics used here. Adapted from Wushu Open under the "
        "Wushu Open License, based on CC BY 2.0 (creativecommons.org/licenses/by/2.0).",
        short="Wushu Open by Daniel Bayn",
        url="https://creativecommons.org/licenses/by/2.0/",
    ),
    gm="GM",
    roles={
        "hero": Role("Hero", "Heroes", sheet=True),
        "nemesis": Role("Nemesis", "Nemeses", sheet=True),
        "npc": Role("NPC", "NPCs", sheet=False),
        "mooks": Role("Mooks", "Mooks", sheet=False),
    },
    settings=WushuSettings,
    character=WushuCharacter,
    encounter=WushuEncounter,
    check_character=check_character,
    check_encounter=check_encounter,
    appearing=appearing,
    changed_rules=changed_rules,
    check_odds=check_odds,
    describe=describe,
    rate=rate,
    screen_tables=screen_tables,
)
