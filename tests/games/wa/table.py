"""A Wa fight played with plain dice, one at a time. It imports nothing from Forge."""

import random
from collections import Counter


def total(dice, points, level):
    return level + max((dice.randint(1, 6) for _ in range(points)), default=0)


def in_order(dice, fighters):
    if len(fighters) < 2:
        return fighters
    totals = [total(dice, fighter["initiative"], fighter["level"]) for fighter in fighters]
    if len(set(totals)) == 1 and not any(fighter["initiative"] for fighter in fighters):
        return dice.sample(fighters, len(fighters))
    ties = [[f for f, t in zip(fighters, totals, strict=True) if t == tie] for tie in sorted(set(totals))]
    return [fighter for tied in reversed(ties) for fighter in in_order(dice, tied)]


def can_hurt(attacker, defender):
    best = attacker["level"] + attacker["bonus"] + (6 if attacker["attack"] else 0)
    return defender["left"] > 0 and best > defender["level"] + (1 if defender["defense"] else 0)


def one_fight(dice, heroes, foes):
    order, rounds = in_order(dice, heroes + foes), 0
    while any(hero["left"] > 0 for hero in heroes) and any(foe["left"] > 0 for foe in foes):
        rounds += 1
        for actor in order:
            targets = [other for other in (foes if actor["hero"] else heroes) if can_hurt(actor, other)]
            if actor["left"] > 0 and targets:
                target = min(targets, key=lambda foe: foe["health"]) if actor["hero"] else dice.choice(targets)
                attack = total(dice, actor["attack"], actor["level"] + actor["bonus"])
                target["left"] -= max(0, attack - total(dice, target["defense"], target["level"]))
    return rounds


def play(heroes, foes, bonus=0, trials=1500):
    """The share of wins, the mean rounds, and each hero's share of knock-outs."""
    dice, tally = random.Random(7), Counter()
    for _ in range(trials):
        party = [{**hero, "left": hero["health"], "hero": True, "bonus": bonus} for hero in heroes]
        enemy = [{**foe, "left": foe["health"], "hero": False, "bonus": 0} for foe in foes]
        tally["rounds"] += one_fight(dice, party, enemy)
        tally["wins"] += any(hero["left"] > 0 for hero in party)
        tally.update(index for index, hero in enumerate(party) if hero["left"] <= 0)
    return tally["wins"] / trials, tally["rounds"] / trials, [tally[i] / trials for i in range(len(heroes))]
