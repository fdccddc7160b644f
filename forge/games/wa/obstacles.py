"""Each hero's chance at an obstacle, and the Thresholds that would suit the party."""

from collections.abc import Iterable
from typing import NamedTuple

from forge.games.wa.character import WaCharacter
from forge.games.wa.encounter import Obstacle
from forge.games.wa.odds.chance import average
from forge.games.wa.odds.contest import contest, threshold
from forge.games.wa.roll import Roll
from forge.games.wa.scene import Scene

EASY, EVEN, HARD = 0.8, 0.5, 0.25


class Attempt(NamedTuple):
    hero: WaCharacter
    skill: str
    roll: Roll
    needs_agreement: bool

    def chance(self, vs: Roll) -> float:
        return contest(self.roll, vs).success


class Suggestion(NamedTuple):
    threshold: int
    chance: float  # the average over the heroes


class ObstacleOdds(NamedTuple):
    opponent: WaCharacter | None
    vs: Roll  # a Threshold is a roll of no dice
    attempts: tuple[Attempt, ...]
    suggested: dict[str, Suggestion]  # easy, even and hard


def _options(hero: WaCharacter, obstacle: Obstacle, scene: Scene) -> list[Attempt]:
    """The listed Skills that a hero can use; if none, all of them, by agreement."""
    roll = scene.conditions.roll
    usable = [ability for name in obstacle.skill if (ability := hero.ability(name)) and ability.is_usable]
    names = [ability.name for ability in usable] or obstacle.skill
    return [Attempt(hero, name, roll(hero, name), needs_agreement=not usable) for name in names]


def _best(options: list[Attempt], vs: Roll) -> Attempt:
    return max(options, key=lambda attempt: (attempt.chance(vs), attempt.roll.mean))


def _suggest(party: list[list[Attempt]]) -> dict[str, Suggestion]:
    """Three rising Thresholds, for the heroes who need no agreement if there are any."""
    able = [options for options in party if not options[0].needs_agreement] or party
    totals = {total for options in able for attempt in options for total in attempt.roll.totals}
    candidates = sorted({max(0, total + step) for total in totals | {1} for step in (-2, -1, 0, 1)})
    chances = {
        total: average([max(attempt.chance(threshold(total)) for attempt in options) for options in able])
        for total in candidates
    }

    def nearest(aim: float, among: Iterable[int]) -> Suggestion:
        total = min(among, key=lambda total: round(abs(chances[total] - aim), 9))
        return Suggestion(total, chances[total])

    # Of equally good Thresholds, take the highest that can be beaten, or else the lowest that cannot.
    inner = candidates[1:-1]
    even = nearest(EVEN, [t for t in reversed(inner) if chances[t]] + [t for t in inner if not chances[t]])
    easy = nearest(EASY, (total for total in reversed(candidates) if total < even.threshold))
    hard = nearest(HARD, (total for total in candidates if total > even.threshold))
    return {"easy": easy, "even": even, "hard": hard}


def rate_obstacle(obstacle: Obstacle, scene: Scene) -> ObstacleOdds:
    """For a scene with at least one hero."""
    party = [_options(hero, obstacle, scene) for hero in scene.party]
    suggested = _suggest(party)
    opponent = scene.cast.find(obstacle.against.who) if obstacle.against else None
    if obstacle.against and opponent:
        vs = scene.conditions.roll(opponent, obstacle.against.skill)
    else:
        vs = threshold(suggested["even"].threshold if obstacle.threshold is None else obstacle.threshold)
    return ObstacleOdds(opponent, vs, tuple(_best(options, vs) for options in party), suggested)
