import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from forge.dice.highest import highest
from forge.games.wa.odds.contest import acts_first, contest, energy_needed, threshold
from forge.games.wa.roll import Roll, read_roll
from tests.support import VECTORS

rolls = st.builds(Roll, st.integers(0, 40), st.integers(-3, 8))


def die(roll):
    return (icepool.d6.highest(roll.points) if roll.points else icepool.Die([0])) + roll.bonus


@pytest.mark.parametrize("vector", VECTORS["wa_opposed"])
def test_opposed_vectors(vector):
    odds = contest(read_roll(vector["given"]["roll"]), read_roll(vector["given"]["vs"]))
    assert {key: getattr(odds, key) for key in vector["expect"]} == pytest.approx(vector["expect"], abs=1e-9)


@pytest.mark.parametrize("vector", VECTORS["wa_threshold"])
def test_threshold_vectors(vector):
    odds = contest(read_roll(vector["given"]["roll"]), threshold(vector["given"]["threshold"]))
    assert odds.success == pytest.approx(vector["expect"]["success"], abs=1e-9)


@pytest.mark.parametrize("dice", [1, 2, 7, 40])
def test_highest_agrees_with_icepool(dice):
    assert highest(dice) == pytest.approx([float(p) for p in icepool.d6.highest(dice).probabilities()])


@given(rolls, rolls)
def test_contests_agree_with_icepool_and_are_0_or_1_only_when_truly_so(roll, vs):
    margin, odds = die(roll) - die(vs), contest(roll, vs)
    for found, sign in ((odds.success, ">"), (odds.clash, "=="), (odds.failure, "<")):
        true = margin.probability(sign, 0)
        assert found == pytest.approx(float(true), abs=1e-12)
        assert (found == 0, found == 1) == (true == 0, true == 1)
    assert odds.mean_damage == pytest.approx(float(margin.clip(0, None).mean()), abs=1e-12)


@given(rolls, rolls)
def test_a_bonus_or_a_die_never_hurts(roll, vs):
    for better in (roll.plus(1), roll.with_extra_die()):
        assert contest(better, vs).success >= contest(roll, vs).success - 1e-12


@given(rolls, rolls)
def test_one_side_or_the_other_acts_first(roll, vs):
    assert acts_first(roll, vs) + acts_first(vs, roll) == pytest.approx(1)


@given(rolls, rolls, st.sampled_from([0.01, 0.5, 0.9, 1.0]))
def test_the_energy_needed_is_enough_and_no_more(roll, vs, chance):
    energy = energy_needed(roll, vs, chance)
    assert contest(roll.plus(energy), vs).success >= chance - 1e-12
    assert energy == 0 or contest(roll.plus(energy - 1), vs).success < chance


def test_a_chance_met_exactly_needs_no_more_energy():
    assert energy_needed(Roll(1, 0), threshold(3), 0.5) == 0


def test_certainty_covers_the_least_likely_roll():
    assert energy_needed(Roll(40, 0), threshold(6), 1) == 6


@pytest.mark.parametrize(
    ("text", "roll"),
    [("3d6+2", (3, 2)), ("3D6 − 1", (3, -1)), ("d6", (1, 0)), ("0d6+4", (0, 4)), ("2d6+2+1", (2, 3))],
)
def test_notation(text, roll):
    assert read_roll(text) == roll


@pytest.mark.parametrize("text", ["", "3", "3d8+1", "3d66", "3d6+", "-1d6", "3d6+1.5"])
def test_not_notation(text):
    assert read_roll(text) is None
