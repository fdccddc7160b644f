"""The questions that can be asked about a fight, and their answers."""

from dataclasses import dataclass
from typing import NamedTuple

ROUNDS_KEPT = 60
"""How many rounds of a threat are reported one by one."""


class Fighter(NamedTuple):
    trait: int
    dice: int
    yin: int
    chi: int
    keeps_yin: bool = False  # in a split gang, where Yin is otherwise half of the share

    @property
    def yang(self) -> int:
        return self.dice - self.yin

    def sure(self, dice: int) -> int:
        """The fewest successes that these dice can give."""
        return dice if self.trait == 6 else 0


def against_mooks(trait: int, dice: int, chi: int, hits: int, yin: int | None = None) -> Fighter:
    """By default one Yin die for each hit, but always one Yang die."""
    return Fighter(trait, dice, min(hits, dice - 1) if yin is None else min(yin, dice), chi)


def in_duel(trait: int, dice: int, chi: int, yin: int | None = None) -> Fighter:
    """By default half Yin, rounded down."""
    return Fighter(trait, dice, dice // 2 if yin is None else min(yin, dice), chi, yin is not None)


class Mob(NamedTuple):
    """Mooks or a hazard. With no `threat`, the suggested one is rated."""

    heroes: tuple[Fighter, ...]
    hits: int
    rounds: int
    threat: int | None = None
    deadline: int | None = None

    @property
    def rounds_allowed(self) -> int:
        return min(self.rounds, self.deadline or self.rounds)

    @property
    def yang_per_round(self) -> float:
        return self._sixths / 6

    @property
    def book(self) -> int:
        """The Threat by Bayn's rule of thumb."""
        return max(1, (self._sixths * self.rounds_allowed + 3) // 6)

    @property
    def _sixths(self) -> int:
        return sum(hero.trait * hero.yang for hero in self.heroes)


class Duel(NamedTuple):
    """One hero or a gang against a Nemesis. A gang takes turns, unless it has `shared` dice to split."""

    heroes: tuple[Fighter, ...]
    nemesis: Fighter
    shared: int = 0


@dataclass(frozen=True)
class Odds:
    win: float
    knocked_out: tuple[float, ...]
    stalemate: float  # the chance that it never ends
    margin: float  # 0 when exact

    @property
    def risk(self) -> float:
        return max(self.knocked_out)


@dataclass(frozen=True)
class MobOdds(Odds):
    threat: int
    cleared_by_round: tuple[float, ...]  # ROUNDS_KEPT of them


@dataclass(frozen=True)
class DuelOdds(Odds):
    mean_rounds: float  # until it ends, or until neither side can hurt the other
    over_by_round: tuple[float, ...]  # up to the length of a long duel
    chi_left: tuple[float, ...]  # each hero's mean after a win; 0 for one who is out

    @property
    def drags(self) -> float:
        """The chance of a long duel."""
        return 1 - self.over_by_round[-1]
