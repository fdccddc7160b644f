"""The same questions put to icepool, which answers in exact fractions."""

import icepool


def pool(dice, trait):
    return dice @ icepool.d6.map(lambda face: int(face <= trait))


def duel(hero, nemesis):
    """The hero's chance to win. Each side is (Trait, Yang dice, Yin dice, Chi)."""

    def lost(attacker, defender):
        return (pool(attacker[1], attacker[0]) - pool(defender[2], defender[0])).map(lambda n: max(0, n))

    taken, dealt = lost(nemesis, hero), lost(hero, nemesis)

    def one_round(chi, vs_chi):
        if chi < 0 or vs_chi < 0:
            return chi, vs_chi
        return icepool.tupleize(chi - taken, vs_chi - dealt)

    end = icepool.Die([(hero[3], nemesis[3])]).map(one_round, repeat="inf", star=True)
    return float(end.map(lambda chi, vs_chi: chi >= vs_chi, star=True).probability(True))


def threat(traits, yang, yin, chi, hits, rating, rounds):
    """The chance that it is cleared by then, and each hero's of being out, from the party's joint state."""

    def one_round(left, *party):
        if left <= 0:
            return left, *party
        standing = [(trait, has >= 0, has) for trait, has in zip(traits, party, strict=True)]
        dealt = sum((pool(yang, trait) for trait, up, _ in standing if up), icepool.Die([0]))
        after = [
            pool(yin, trait).map(lambda blocks, has=has: max(-1, has - max(0, hits - blocks))) if up else has
            for trait, up, has in standing
        ]
        return icepool.tupleize((left - dealt).map(lambda n: max(0, n)), *after)

    end = icepool.Die([(rating, *[chi] * len(traits))]).map(one_round, repeat=rounds, star=True)
    out = [float(end.marginals[hero + 1].probability(-1)) for hero in range(len(traits))]
    return float(end.marginals[0].probability(0)), out
