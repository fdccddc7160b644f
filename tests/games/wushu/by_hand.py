"""Wushu played one die at a time, straight from the rules. It shares no code with Forge."""

import random
from dataclasses import dataclass


@dataclass
class Person:
    trait: int
    chi: int = 3


class Dice:
    def __init__(self, seed):
        self._random = random.Random(seed).random

    def successes(self, dice, trait):
        return sum(int(self._random() * 6) + 1 <= trait for _ in range(dice))


def standing(people):
    return [person for person in people if person.chi >= 0]


def fight_mooks(dice, heroes, threat, pool, hits, yin=None, deadline=None):
    """Whether the heroes won, and in which round it ended."""
    yin = min(hits, pool - 1) if yin is None else yin
    rounds = 0
    while threat > 0 and standing(heroes) and rounds != deadline:
        rounds += 1
        for hero in standing(heroes):
            threat -= dice.successes(pool - yin, hero.trait)
            hero.chi -= max(0, hits - dice.successes(yin, hero.trait))
    return threat <= 0, rounds


def fight_nemesis(dice, heroes, nemesis, pool, way="turns"):
    rounds, queue = 0, list(heroes)
    while standing(heroes):
        rounds += 1
        if way == "turns":
            queue = standing(queue)
            fighting, queue = queue[:1], queue[1:] + queue[:1]
        else:
            fighting = standing(heroes)
        pools, incoming = [0] * len(fighting), [0] * len(fighting)
        for die in range(pool):
            pools[die % len(fighting)] += 1
        for hit in range(dice.successes(pool - pool // 2, nemesis.trait)):
            incoming[hit % len(fighting)] += 1
        yang = 0
        for hero, share, hits in zip(fighting, pools, incoming, strict=True):
            yang += dice.successes(share - share // 2, hero.trait)
            hero.chi -= max(0, hits - dice.successes(share // 2, hero.trait))
        nemesis.chi -= max(0, yang - dice.successes(pool // 2, nemesis.trait))
        if nemesis.chi < 0:
            return bool(standing(heroes)) or max(hero.chi for hero in fighting) >= nemesis.chi, rounds
    return False, rounds
