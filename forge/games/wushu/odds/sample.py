"""Fights played out with seeded dice, many times at once."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from forge.dice.rolls import Budget, Counts, roll
from forge.games.wushu.odds.bounds import can_be_hit
from forge.games.wushu.odds.exchange import can_hurt, exposed, lineups, whose_turn
from forge.games.wushu.odds.fights import Duel, Mob

Flags = NDArray[np.bool_]
Chi = NDArray[np.int8]

_MOB_WORK = 18_000_000
_DUEL_WORK = 8_000_000
_LONGEST_DUEL = 5_000  # rounds; one that is still going counts as a stalemate


@dataclass(frozen=True, eq=False)
class Sample:
    """An item for each trial. A very long fight keeps only the first of the trials it was given."""

    chi: Chi  # a row for each hero; below 0 is out
    rounds: Counts
    won: Flags
    locked: Flags
    dealt: Counts


def play_mob(mob: Mob, threat: int, chi: Chi, seed: int) -> Sample:
    """Finished trials roll too, so that the same dice meet any Threat and more of it never looks safer."""
    random, budget = np.random.default_rng(seed), Budget(chi.shape[1], _MOB_WORK)
    chi = chi.copy()
    dealt, rounds = np.zeros((2, budget.trials), dtype=np.int32)
    acts = np.array([[hero.yang > 0] for hero in mob.heroes])
    number = 0
    while number != mob.deadline and (going := (dealt < threat) & ((chi >= 0) & acts).any(axis=0)).any():
        number += 1
        rounds += going
        for hero, left in zip(mob.heroes, chi, strict=True):
            fights = going & (left >= 0)
            dealt += fights * roll(random, hero.yang, hero.trait, budget.trials)
            hits = mob.hits - roll(random, hero.yin, hero.trait, budget.trials)
            left -= (fights & (hits > 0)) * hits
        budget.spend(chi.size)
        chi, dealt, rounds = chi[:, : budget.trials], dealt[: budget.trials], rounds[: budget.trials]
    won = dealt >= threat
    # With no attacker left the mooks stay, and wear down everyone whom they can hit.
    for hero, left in zip(mob.heroes, chi, strict=True):
        for late in range(1, mob.deadline + 1) if mob.deadline and not hero.yang else ():
            hits = np.maximum(0, mob.hits - roll(random, hero.yin, hero.trait, budget.trials))
            left -= (~won & (rounds < late) & (left >= 0)) * hits
        if not mob.deadline and can_be_hit(hero, mob.hits):
            left[~won] = -1
    return Sample(chi, rounds, won, ~won & (chi >= 0).any(axis=0) & (not mob.deadline), dealt)


class _Lineups:
    """A duel's lineups as tables, looked up by who stands (a bit each) and by who fought last."""

    def __init__(self, duel: Duel) -> None:
        size = len(duel.heroes)
        shape = (size if duel.shared else 1, 1 << size, size)
        self.place, self.yang, self.yin, self.trait = np.zeros((4, *shape), dtype=int)
        self.turn, self.size = np.zeros((2, *shape[1:]), dtype=int)
        self.lively = np.zeros(1 << size, dtype=bool)
        for (standing, turn), heroes in lineups(duel).items():
            bits = sum(1 << place for place in standing)
            self.lively[bits] |= can_hurt(heroes, duel.nemesis) or bool(exposed(heroes, duel.nemesis))
            for last in (last for last in range(size) if whose_turn(duel, standing, last) == turn):
                self.turn[bits, last], self.size[bits, last] = turn, len(heroes)
                for slot, (place, hero) in enumerate(heroes.items()):
                    at = (slot, bits, last)
                    self.place[at], self.trait[at] = place, hero.trait
                    self.yang[at], self.yin[at] = hero.yang, hero.yin


def play_duel(duel: Duel, chi: Chi, seed: int) -> Sample:
    random, budget = np.random.default_rng(seed), Budget(chi.shape[1], _DUEL_WORK)
    table, nemesis, chi = _Lineups(duel), duel.nemesis, chi.copy()
    bit = 1 << np.arange(len(duel.heroes))
    dealt, rounds = np.zeros((2, budget.trials), dtype=np.int32)
    won = np.zeros(budget.trials, dtype=bool)
    last = np.full(budget.trials, len(duel.heroes) - 1)
    going = np.arange(budget.trials)
    for _ in range(_LONGEST_DUEL):
        bits = bit @ (chi[:, going] >= 0)
        keep = table.lively[bits] & (dealt[going] <= nemesis.chi) & (going < budget.trials)
        going, bits = going[keep], bits[keep]
        if not len(going):
            break
        now = (bits, last[going])
        size = table.size[now]
        attack = roll(random, nemesis.yang, nemesis.trait, len(going))
        yang = -roll(random, nemesis.yin, nemesis.trait, len(going)).astype(int)
        best = np.full(len(going), -nemesis.dice)
        for slot in range(len(table.place)):
            chance, heroes = table.trait[slot][now] / 6, (table.place[slot][now], going)
            yang += random.binomial(table.yang[slot][now], chance)
            hits = (attack + size - 1 - slot) // size - random.binomial(table.yin[slot][now], chance)
            chi[heroes] -= np.maximum(0, hits) * (slot < size)
            best = np.where(slot < size, np.maximum(best, chi[heroes]), best)
        dealt[going] += np.maximum(0, yang)
        left = nemesis.chi - dealt[going]
        won[going] = (left < 0) & ((chi[:, going] >= 0).any(axis=0) | (best >= left))
        rounds[going] += 1
        last[going] = table.turn[now]
        budget.spend(len(going) * len(table.place))
    locked = ~won & (chi >= 0).any(axis=0)
    kept = slice(budget.trials)
    return Sample(chi[:, kept], rounds[kept], won[kept], locked[kept], dealt[kept])
