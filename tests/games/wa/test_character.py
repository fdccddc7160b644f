import pytest
from pydantic import ValidationError

from forge.games.wa.game import WA
from tests.games.wa.support import SETTINGS, character

PEACEFUL = {"attack": None, "defense": None}


def verdicts(**keys):
    return [(p.severity, p.code, p.key) for p in WA.check_character(character(**keys), SETTINGS)]


def refusal(**keys):
    with pytest.raises(ValidationError) as raised:
        character(**keys)
    return raised.value.errors()[0]["ctx"]["error"].code


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, []),
        (PEACEFUL, []),
        ({"level": 0, "attack": "sWORD"}, []),
        ({"role": "npc", "level": None, "health": None}, []),
        ({"attributes": {"Initiative": 0, "Intuition": 1}}, []),
        ({"skills": {"Sword": {"traits": ["Quick Draw"]}, "Evasion": 1}}, []),
        ({"level": None}, [("error", "wa-number", ("level",))]),
        ({"level": None, "skills": "Sword 3d6+2, Evasion 1"}, [("error", "wa-number", ("level",))]),
        ({"role": "foe", "health": None}, [("error", "wa-number", ("health",))]),
        ({"skills": {"Sword": 1, "Evasion": 1, "Tea": 0}}, [("warning", "wa-unusable", ("skills", 2))]),
        ({"skills": {"Sword": 0, "Evasion": 1}}, [("error", "wa-unusable", ("attack",))]),
        ({"defense": "Dodge"}, [("error", "wa-skill-unknown", ("defense",))]),
        ({"attributes": {"Might": 2}, "attack": "Might"}, [("error", "wa-skill-unknown", ("attack",))]),
        ({"skills": ["Sword 1", "Evasion 1", "sword 2"]}, [("error", "wa-skill-duplicate", ("skills", 2))]),
        ({"attributes": {"Initative": 2}}, [("warning", "wa-initiative", ("attributes", 0))]),
    ],
)
def test_verdicts(keys, expected):
    assert verdicts(**keys) == expected


def test_a_slip_gets_a_suggestion():
    (problem,) = WA.check_character(character(attack="Swrod"), SETTINGS)
    assert problem.hint == 'Did you mean "Sword"?'


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ({"level": -1}, "wa-number"),
        ({"level": "two"}, "wa-number"),
        ({"health": 0}, "wa-number"),
        ({"energy": 1.5}, "wa-number"),
        ({"skills": {"Sword": -1}}, "wa-number"),
        ({"skills": ["Sword 2.5"]}, "wa-number"),
        ({"skills": {"Sword": "3d6+5"}}, "wa-number"),
        ({"skills": {"Sword": "3d8"}}, "wa-number"),
        ({"skills": {"Sword": 41}}, "limit"),
        ({"health": 501}, "limit"),
    ],
)
def test_bad_numbers(keys, code):
    assert refusal(**keys) == code


@pytest.mark.parametrize(
    "skills",
    [
        {"Long Sword": 3},
        {"Long Sword": "3d6+2"},
        {"Long Sword": "3d6"},
        {"Long Sword": {"Points": "3d6 + 2"}},
        [{"Long Sword": 3}],
        [{"name": "Long Sword", "points": 3}],
        ["Long Sword 3"],
        ["Long Sword (3)"],
        ["Long Sword 3d6+2"],
        "Long Sword 3, Evasion 2",
    ],
)
def test_ways_to_write_a_skill(skills):
    hanae = character(skills=skills)
    assert (hanae.skills[0].name, hanae.roll(hanae.skills[0])) == ("Long Sword", "3d6+2")


def test_described_as_json():
    hanae = character(
        attack="sword", equipment=["Fan"], skills={"Sword": {"points": 3, "traits": "Draw"}, "Evasion": 1}
    )
    data = WA.describe(hanae, SETTINGS).data
    assert (data["attack"], data["initiative"], data["equipment"][0]["name"]) == ("Sword", "0d6+2", "Fan")
    assert (data["skills"][0]["roll"], data["skills"][0]["traits"][0]["name"]) == ("3d6+2", "Draw")


@pytest.mark.parametrize(
    "keys",
    [
        {},
        PEACEFUL,
        {"skills": {"Sword": {"traits": "Draw"}}, "defense": "Sword"},
        {"attributes": {f"A{n}": n for n in range(12)}},
    ],
)
def test_own_odds_fit_a_column_of_the_sheet(keys):
    (section,) = WA.describe(character(**keys), SETTINGS).sections
    assert len(section.tables) == 2
    for table in section.tables:
        assert 1 <= len(table.rows) <= 6
        assert {len(row) for row in table.rows} == {len(table.head)} <= {3, 4}


def test_own_odds_are_the_characters_own():
    thresholds, bonuses = WA.describe(character(), SETTINGS).sections[0].tables
    assert (thresholds.head[2], thresholds.rows[0][0], thresholds.rows[0][2]) == ("Above 6", "3d6+2", "70%")
    assert bonuses.rows[0] == ("+0", "3d6+2", "47%", "1.0")


@pytest.mark.parametrize("keys", [{"skills": None, **PEACEFUL}, {"level": None, "health": None}])
def test_nothing_to_roll(keys):
    assert WA.describe(character(role="npc", **keys), SETTINGS).sections == ()
