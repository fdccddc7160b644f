"""A Wa character file."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from forge.core.entries import Character
from forge.core.fields import Many, Noted, Text, as_mapping, choice, whole
from forge.core.text import fold
from forge.games.wa import limits

Amount = Annotated[int, whole(0, limits.BONUS, "wa-number")]


class Ability(Noted):
    """A Skill or an Attribute."""

    points: Annotated[int, whole(0, limits.POINTS, "wa-number")] = 0
    traits: Many[Noted] = ()


class _Stated(Ability):
    """For the schema: what may follow an ability's name."""

    name: str = ""


def _abilities(value: object) -> object:
    value = as_mapping(value)
    if not isinstance(value, dict):
        return value
    return [
        {"name": name, **item} if isinstance(item, dict) else {"name": name, "points": item}
        for name, item in value.items()
    ]


Abilities = Annotated[
    tuple[Ability, ...],
    BeforeValidator(_abilities, json_schema_input_type=dict[str, int | _Stated] | list[Any]),
]


class WaCharacter(Character):
    role: Annotated[str, choice("hero", "foe", "npc")] = Field("hero", examples=["hero", "foe", "npc"])
    level: Amount | None = Field(None, description="Added to every roll.")
    health: Annotated[int, whole(1, limits.HEALTH, "wa-number")] | None = None
    energy: Amount = Field(0, description="Spent on Ki Surges.")
    attributes: Abilities = Field((), description="Each with its Points: `Initiative: 2`.")
    skills: Abilities = Field((), description="Each with its Points, and perhaps Traits.")
    attack: Text = Field("", description="The Skill used to attack.")
    defense: Text = Field("", description="The Skill used to defend.")
    equipment: Many[Noted] = ()

    def ability(self, name: str) -> Ability | None:
        """The Skill, or else the Attribute, with this name in any letter case."""
        return next((a for a in (*self.skills, *self.attributes) if fold(a.name) == fold(name)), None)

    def roll(self, ability: Ability) -> str:
        """As the game writes it: `3d6+2`."""
        return f"{ability.points}d6+{self.level or 0}"
