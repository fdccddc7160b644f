"""One round against a Nemesis: who fights, with which dice, and what gets through."""

from functools import lru_cache, reduce
from itertools import combinations

import numpy as np

from forge.dice.pools import Floats, exactly, excess, frozen, successes
from forge.games.wushu.odds.fights import Duel, Fighter, in_duel

Lineup = dict[int, Fighter]
"""The heroes who roll this round, by their place in the gang."""


def shares(dice: int, heroes: int) -> list[int]:
    """`dice` dealt round one at a time from the first."""
    return [(dice + heroes - 1 - place) // heroes for place in range(heroes)]


def whose_turn(duel: Duel, standing: tuple[int, ...], after: int) -> int:
    """A split gang has no turns; its first standing hero stands for them all."""
    return standing[0] if duel.shared else next((hero for hero in standing if hero > after), standing[0])


def lineup(duel: Duel, standing: tuple[int, ...], turn: int) -> Lineup:
    """Chi is left out, so that rounds with the same dice share their sums."""
    if not duel.shared:
        return {turn: duel.heroes[turn]._replace(chi=0)}
    fighters = {}
    for place, share in zip(standing, shares(duel.shared, len(standing)), strict=True):
        hero = duel.heroes[place]
        fighters[place] = in_duel(hero.trait, min(share, hero.dice), 0, hero.yin if hero.keeps_yin else None)
    return fighters


def lineups(duel: Duel) -> dict[tuple[tuple[int, ...], int], Lineup]:
    """Every lineup, by who is standing and whose turn it is."""
    places = range(len(duel.heroes))
    return {
        (standing, turn): lineup(duel, standing, turn)
        for size in places
        for standing in combinations(places, size + 1)
        for turn in (standing[:1] if duel.shared else standing)
    }


@lru_cache(maxsize=1024)
def hits_dealt(heroes: tuple[Fighter, ...], nemesis: Fighter) -> Floats:
    """The Chi that the Nemesis loses."""
    yang = reduce(np.convolve, (successes(hero.yang, hero.trait) for hero in heroes))
    return frozen(excess(yang, successes(nemesis.yin, nemesis.trait)))


@lru_cache(maxsize=256)
def wounds(heroes: tuple[Fighter, ...], nemesis: Fighter) -> Floats:
    """The joint chances of the Chi that the heroes lose, with an axis for each."""
    joint = np.zeros([most + 1 for most in shares(nemesis.yang, len(heroes))])
    for yang, chance in enumerate(successes(nemesis.yang, nemesis.trait)):
        each = [
            excess(exactly(hits), successes(hero.yin, hero.trait))
            for hero, hits in zip(heroes, shares(yang, len(heroes)), strict=True)
        ]
        joint[tuple(slice(len(lost)) for lost in each)] += chance * reduce(np.multiply.outer, each)
    return frozen(joint)


def can_hurt(heroes: Lineup, nemesis: Fighter) -> bool:
    return sum(hero.yang for hero in heroes.values()) > nemesis.sure(nemesis.yin)


def exposed(heroes: Lineup, nemesis: Fighter) -> set[int]:
    """The places of the heroes whom the Nemesis can hurt."""
    most = shares(nemesis.yang, len(heroes))
    return {place for (place, h), hits in zip(heroes.items(), most, strict=True) if hits > h.sure(h.yin)}
