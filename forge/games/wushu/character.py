"""A Wushu character file."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from forge.core.entries import Character
from forge.core.fields import Noted, Pair, Text, as_list, choice, key_name, parse_whole, whole
from forge.core.text import fold
from forge.games.wushu import limits
from forge.games.wushu.settings import Chi, Rules
from forge.games.wushu.traitline import TraitLine, read_trait, read_weakness, split_traits

NEMESIS_CHI = 3
Hits = Annotated[int, whole(0, limits.HITS)]
Rounds = Annotated[int, whole(1, limits.ROUNDS)]
ThreatRating = Annotated[int, whole(1, limits.THREAT)]


class Trait(Noted):
    """`rating` is kept as typed, so that a bad one does not hide the file's other problems."""

    rating: Text = ""

    @property
    def value(self) -> int:
        """The rating; 0 if it is not a whole number."""
        return parse_whole(self.rating) or 0


class _Rated(Noted):
    """For the schema: what may follow a Trait's name."""

    name: str = ""
    rating: Annotated[int, Field(ge=1, le=6)]


def _named(name: str, value: object) -> object:
    if isinstance(value, dict):
        return {"name": name, **value}
    if isinstance(value, str) and parse_whole(value) is None:
        # `Gambler: 4 (a note)`, or a name with a colon: `Form 4: Crane (5)`.
        if (line := read_trait(f"{name}: {value}")).rating:
            return line._asdict()
    elif value is None:
        return read_trait(name)._asdict()
    elif isinstance(value, str) and (line := read_trait(name)).rating and name.endswith(")"):
        return line._replace(note=value)._asdict()
    return {"name": name, "rating": value}


def _is_short_form(item: object) -> bool:
    return isinstance(item, dict) and len(item) == 1 and key_name(next(iter(item))) not in Trait.model_fields


def _traits(value: object) -> list[object]:
    if isinstance(value, dict):
        return [_named(name, item) for name, item in value.items()]
    items = split_traits(value) if type(value) is str else as_list(value)
    return [
        read_trait(item)._asdict()
        if isinstance(item, str)
        else _named(*next(iter(item.items())))
        if _is_short_form(item)
        else item
        for item in items
    ]


def _weakness(item: Any) -> object:
    if _is_short_form(item):
        ((name, rest),) = item.items()
        if isinstance(rest, dict) or parse_whole(rest) is not None:
            return _named(name, rest)
        item = Pair(item).as_text() or item
    line: TraitLine | None = read_weakness(item) if isinstance(item, str) else None
    return line._asdict() if line else item


class WushuCharacter(Character):
    role: Annotated[str, choice("hero", "nemesis", "npc", "mooks", mook="mooks")] = Field(
        "hero", examples=["hero", "nemesis", "npc", "mooks"]
    )
    traits: Annotated[
        tuple[Trait, ...],
        BeforeValidator(_traits, json_schema_input_type=dict[str, int | str | _Rated] | list[Any] | str),
    ] = Field((), description="Each Trait with its rating: `Drunken Fist: 5`.")
    combat: Text = Field("", description="The Trait used in a fight.")
    weakness: Annotated[
        tuple[Trait, ...],
        BeforeValidator(
            lambda value: [_weakness(item) for item in as_list(value)],
            json_schema_input_type=Trait | list[Trait],
        ),
    ] = Field((), description="Rated 1, and used when acting against it.")
    chi: Chi | None = Field(None, description="Absent: the campaign's for a hero, otherwise 3.")
    hits: Hits | None = Field(None, description="Mooks: hits on each hero a round.")
    rounds: Rounds | None = Field(None, description="Mooks: how long they should last.")
    threat: ThreatRating | None = Field(None, description="Mooks: a fixed Threat. Absent: Forge suggests it.")

    @property
    def strengths(self) -> tuple[Trait, ...]:
        """The Traits that are not Weaknesses."""
        return tuple(trait for trait in self.traits if trait.value != 1)

    @property
    def weaknesses(self) -> tuple[Trait, ...]:
        """Those under `weakness`, and any Trait rated 1; each has the value 1."""
        stated = (weakness.model_copy(update={"rating": "1"}) for weakness in self.weakness)
        return (*stated, *(trait for trait in self.traits if trait.value == 1))

    @property
    def combat_trait(self) -> Trait | None:
        """The Trait named by `combat`, or else the highest, the first on a tie."""
        return self.trait(self.combat) or max(self.traits, key=lambda trait: trait.value, default=None)

    def trait(self, name: str) -> Trait | None:
        """The Trait or Weakness with this name, in any letter case."""
        return next((t for t in (*self.strengths, *self.weaknesses) if fold(t.name) == fold(name)), None)

    def starting_chi(self, rules: Rules) -> int:
        if self.chi is not None:
            return self.chi
        return rules.chi if self.is_hero else NEMESIS_CHI

    def points_spent(self, rules: Rules) -> int:
        return sum(max(0, trait.value - rules.default_rating) for trait in self.strengths)
