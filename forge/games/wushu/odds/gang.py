"""Every state that the heroes' side of a duel can reach, and the chances of moving between them."""

from collections import defaultdict
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from forge.dice.pools import Floats
from forge.games.wushu.odds.exchange import lineup, shares, whose_turn, wounds
from forge.games.wushu.odds.fights import Duel, Fighter

OUT = -1


class State(NamedTuple):
    chi: tuple[int, ...]  # OUT for a hero who has dropped
    turn: int

    @property
    def standing(self) -> tuple[int, ...]:
        return tuple(place for place, chi in enumerate(self.chi) if chi > OUT)


@lru_cache(maxsize=64)
def _outcomes(heroes: tuple[Fighter, ...], nemesis: Fighter) -> list[tuple[list[int], float]]:
    joint = wounds(heroes, nemesis)
    return [(lost, float(joint[tuple(lost)])) for lost in np.argwhere(joint).tolist() if any(lost)]


def moves_at_most(duel: Duel) -> int:
    """A bound on the size of a `Gang`, known before it is built."""
    states = prod(hero.chi + 2 for hero in duel.heroes)
    if duel.shared:
        return states * prod(most + 1 for most in shares(duel.nemesis.yang, len(duel.heroes)))
    return states * len(duel.heroes) * (duel.nemesis.yang + 1)


class Gang:
    """States are numbered from 0, the start. Arrays have a row for each.

    A lone hero who has lost n Chi is in state n.
    """

    def __init__(self, duel: Duel) -> None:
        self._duel = duel
        self._numbers: dict[State, int] = {}
        self._found: dict[tuple[tuple[int, ...], int], int] = {}
        self.states: list[State] = []
        self.rolling: dict[tuple[Fighter, ...], list[int]] = defaultdict(list)
        """The states in which each lineup rolls."""
        self.wiped_out: dict[tuple[int, int], float] = defaultdict(float)
        """By state and by the least negative Chi: the chance that the last heroes drop."""
        moves: dict[tuple[int, int], float] = defaultdict(float)
        unhurt, following = [], []
        self._number(tuple(hero.chi for hero in duel.heroes), after=-1)
        for chi_left in reversed(range(duel.heroes[0].chi)) if len(duel.heroes) == 1 else ():
            self._number((chi_left,), after=-1)
        for number, state in enumerate(self.states):  # the list grows as states are found
            places = lineup(duel, state.standing, state.turn)
            heroes = tuple(places.values())
            self.rolling[heroes].append(number)
            unhurt.append(wounds(heroes, duel.nemesis).flat[0])
            following.append(self._number(state.chi, state.turn))
            for lost, chance in _outcomes(heroes, duel.nemesis):
                chi = list(state.chi)
                for place, hits in zip(places, lost, strict=True):
                    chi[place] = max(OUT, chi[place] - hits)
                if max(chi) > OUT:
                    moves[self._number(tuple(chi), state.turn), number] += chance
                else:
                    best = max(state.chi[place] - hits for place, hits in zip(places, lost, strict=True))
                    self.wiped_out[number, best] += chance
        self.unhurt: Floats = np.array(unhurt)[:, None]
        self.following = np.array(following)
        """The next state when no hero is hurt: the same Chi, and the next hero's turn."""
        self.preceding = np.argsort(self.following)
        ends = np.array(list(moves), dtype=int).reshape(-1, 2)
        order = np.argsort(ends[:, 0], kind="stable")
        self._sources = ends[order, 1]
        self._chances = np.array(list(moves.values()))[order, None]
        self._targets, self._starts = np.unique(ends[order, 0], return_index=True)
        self.hurt: Floats = np.bincount(self._sources, self._chances[:, 0], len(self.states)).astype(float)
        for (number, _), chance in self.wiped_out.items():
            self.hurt[number] += chance

    def _number(self, chi: tuple[int, ...], after: int) -> int:
        """The state with this Chi in which the turn has passed on from the hero `after`."""
        if (chi, after) not in self._found:
            state = State(chi, whose_turn(self._duel, State(chi, after).standing, after))
            if state not in self._numbers:
                self._numbers[state] = len(self.states)
                self.states.append(state)
            self._found[chi, after] = self._numbers[state]
        return self._found[chi, after]

    def when_hurt(self, mass: Floats) -> Floats:
        """Where `mass` goes in a round in which a hero is hurt and one still stands."""
        moved = np.zeros_like(mass)
        if len(self._sources):
            flows = mass.take(self._sources, axis=0)
            flows *= self._chances
            moved[self._targets] = np.add.reduceat(flows, self._starts)
        return moved

    def when_unhurt(self, mass: Floats) -> Floats:
        return (mass * self.unhurt).take(self.preceding, axis=0)
