"""A fight rated after the ones before it: exactly if its heroes arrive unhurt, otherwise from a sample."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from forge.dice.chance import both
from forge.dice.rolls import TRIALS
from forge.games.wushu.odds.bounds import can_be_hit
from forge.games.wushu.odds.duel import duel_odds, is_solvable
from forge.games.wushu.odds.estimate import Arrival, estimate_duel, estimate_lone_duel, estimate_mob
from forge.games.wushu.odds.fights import Duel, DuelOdds, Mob, MobOdds, Odds
from forge.games.wushu.odds.mob import mob_odds
from forge.games.wushu.odds.sample import Chi, Flags, Sample, play_duel, play_mob
from forge.games.wushu.odds.suggest import largest_cleared, suggest

_ENDLESS = 10**9


class Wave(NamedTuple):
    fight: Mob | Duel
    seats: tuple[int, ...]  # which of the party its heroes are


@dataclass(frozen=True, eq=False)
class _Past:
    """What the fights so far have left. Only seats that may have been hurt are listed."""

    fights: int = 0
    win: float = 1.0
    margin: float = 0.0
    won: Flags = field(default_factory=lambda: np.ones(TRIALS, dtype=bool))
    chi: Mapping[int, Chi] = field(default_factory=dict)
    out: Mapping[int, float] = field(default_factory=dict)

    def spares(self, wave: Wave) -> bool:
        return self.chi.keys().isdisjoint(wave.seats)

    def arrival(self, wave: Wave) -> Arrival:
        return Arrival(self.win, tuple(self.out.get(seat, 0.0) for seat in wave.seats), self.won)


_START = _Past()


@lru_cache(maxsize=8)
def _play(past: _Past, wave: Wave, threat: int = 0) -> Sample:
    chi = np.empty((len(wave.seats), len(past.won)), dtype=np.int8)
    for row, seat, hero in zip(chi, wave.seats, wave.fight.heroes, strict=True):
        row[:] = past.chi[seat][: len(row)] if seat in past.chi else hero.chi
    if isinstance(wave.fight, Mob):
        return play_mob(wave.fight, threat, chi, seed=past.fights)
    return play_duel(wave.fight, chi, seed=past.fights)


def _suggest(past: _Past, mob: Mob, seats: tuple[int, ...], confidence: float) -> int:
    if past.spares(Wave(mob, seats)):
        return suggest(mob, confidence / past.win) if past.win else 1
    sample = _play(past, Wave(mob._replace(deadline=mob.rounds_allowed), seats), _ENDLESS)
    dealt = sample.dealt * past.won[: len(sample.dealt)]
    return largest_cleared(np.bincount(dealt) / len(dealt), confidence)


def _mob(past: _Past, mob: Mob, seats: tuple[int, ...], confidence: float) -> MobOdds:
    wave, threat = Wave(mob, seats), mob.threat or _suggest(past, mob, seats, confidence)
    if not past.spares(wave):
        return estimate_mob(mob, threat, _play(past, wave, threat), past.arrival(wave))
    odds = mob_odds(mob, threat)
    if past is _START:
        return odds
    cleared = tuple(both(past.win, chance) for chance in odds.cleared_by_round)
    return replace(odds, win=both(past.win, odds.win), margin=past.margin, cleared_by_round=cleared)


def _duel(past: _Past, duel: Duel, seats: tuple[int, ...]) -> DuelOdds:
    wave = Wave(duel, seats)
    if not past.spares(wave) and len(seats) == 1:
        return estimate_lone_duel(duel, past.chi[seats[0]][: len(past.won)], past.arrival(wave))
    if not past.spares(wave) or not is_solvable(duel):
        return estimate_duel(duel, _play(past, wave), past.arrival(wave))
    odds = duel_odds(duel)
    return replace(odds, win=both(past.win, odds.win), margin=past.margin)


@lru_cache(maxsize=64)
def _after(past: _Past, wave: Wave, confidence: float) -> _Past:
    fight, seats = wave
    odds: Odds
    if isinstance(fight, Mob):
        odds = _mob(past, fight, seats, confidence)
        sample, hurt = _play(past, wave, odds.threat), [can_be_hit(hero, fight.hits) for hero in fight.heroes]
    else:
        odds = _duel(past, fight, seats)
        sample, hurt = _play(past, wave), [fight.nemesis.yang > 0] * len(seats)
    rows = {seat: row for row, seat in enumerate(seats) if hurt[row]}
    return _Past(
        fights=past.fights + 1,
        win=odds.win,
        margin=odds.margin,
        won=sample.won & past.won[: len(sample.won)],
        chi={**past.chi, **{seat: sample.chi[row] for seat, row in rows.items()}},
        out={**past.out, **{seat: odds.knocked_out[row] for seat, row in rows.items()}},
    )


class Place(NamedTuple):
    """Where a fight comes in a scene: who is in it, and the waves before it."""

    seats: tuple[int, ...]
    earlier: tuple[Wave, ...] = ()
    confidence: float = 0.75


def _past(place: Place) -> _Past:
    past = _START
    for wave in place.earlier:
        past = _after(past, wave, place.confidence)
    return past


@lru_cache(maxsize=4096)
def suggested_threat(mob: Mob, place: Place) -> int:
    return _suggest(_past(place), mob, place.seats, place.confidence)


def threat_if_reached(mob: Mob, place: Place) -> int:
    """The suggestion for heroes who have won the earlier fights; 0 if none can."""
    past = _past(place)
    return _suggest(past, mob, place.seats, place.confidence * past.win) if past.win > 0.01 else 0


@lru_cache(maxsize=1024)
def rate_mob(mob: Mob, place: Place) -> MobOdds:
    return _mob(_past(place), mob, place.seats, place.confidence)


@lru_cache(maxsize=4096)
def rate_duel(duel: Duel, place: Place) -> DuelOdds:
    return _duel(_past(place), duel, place.seats)
