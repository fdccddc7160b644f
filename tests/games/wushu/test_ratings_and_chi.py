"""Rules that hand out ratings, and that give a range for Chi."""

import pytest

from tests.reading.support import loaded, places, shown
from tests.support import codes, forge, problems

CATEGORIES = "categories: {Combat: any, Social: any, Job: any}"


def hero(*ratings, more=""):
    traits = ", ".join(f"T{number}: {rating}" for number, rating in enumerate(ratings))
    return f"name: Ana\ntraits: {{{traits}}}\ncombat: T0\nweakness: Dark\n{more}"


@pytest.mark.parametrize(
    ("ratings", "hint"),
    [
        ((3, 5, 4), None),
        ((4, 4, 4), "Put 5 and 3 in place of 4 and 4."),
        ((5, 4), "Add one rated 3."),
        ((5, 4, 3, 3), "Remove one rated 3."),
    ],
)
def test_a_heros_traits_are_the_ratings_in_any_order(make, ratings, hint):
    root = make({"forge.yaml": "rules: {ratings: 5/4/3, points: 2}", "characters/ana.yaml": hero(*ratings)})
    expected = [("trait-ratings", 2, hint)] if hint else []
    assert [(each["code"], each["line"], each["hint"]) for each in problems(root)] == expected


def test_points_are_left_for_perks(make):
    settings = "rules: {ratings: [5, 4], points: 2}\nperks: {A: {cost: 2}, B: {cost: 1}}"
    assert codes(make({"forge.yaml": settings, "characters/ana.yaml": hero(5, 4, more="perks: [A]")})) == []
    assert codes(make({"characters/ana.yaml": hero(5, 4, more="perks: [A, B]")})) == ["points-over"]


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("ratings: [5, 7]", "bad-value"),
        ("ratings: [5, 1]", "bad-value"),
        ("ratings: [5, many]", "bad-value"),
        ("ratings: [6, 4]", "rules-impossible"),
        ("ratings: [5, 4]\n  traits: 3", "rules-impossible"),
        (f"ratings: [5, 4]\n  {CATEGORIES}", "rules-impossible"),
        ("ratings: [5, 4]\n  categories: {Drive: 3}", "rules-impossible"),
        ("chi: [6, 1]", "bad-value"),
        ("chi: [-1, 3]", "chi"),
        ("chi: [1, 2, 3]", "bad-value"),
        ("chi: [1, 600]", "limit"),
    ],
)
def test_impossible_figures_are_refused_at_their_line(make, rules, code):
    (found,) = places(make({"forge.yaml": f"title: T\nrules:\n  {rules}"}))
    assert found.startswith("forge.yaml:3:") and found.endswith(code)


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("chi: 1", []),
        ("chi: 7", ["chi"]),
        ("", ["chi"]),
        ("chi: 8\nperks: [Tough]", []),
        ("chi: 2\nperks: [Tough]", ["chi"]),
    ],
)
def test_each_hero_states_a_chi_in_the_range(make, more, expected):
    settings = "rules: {chi: [1, 6]}\nperks: {Tough: {chi: 2}}"
    assert codes(make({"forge.yaml": settings, "characters/ana.yaml": hero(5, 4, 3, more=more)})) == expected


def test_a_fight_is_rated_with_the_heros_own_chi(make):
    def rating(rules, chi):
        scene = "name: Brawl\nthreats: [{name: Mob, threat: 12, hits: 2}]"
        ana = hero(5, 4, 3, more=f"chi: {chi}")
        root = make({"forge.yaml": f"rules: {rules}", "characters/ana.yaml": ana, "encounters/brawl.yaml": scene})
        return forge("threat", root / "encounters/brawl.yaml", "--json").stdout

    assert rating("{chi: 1-6}", 1) == rating("{chi: 1}", 1) != rating("{chi: 1-6}", 6) == rating("{chi: 6}", 6)


@pytest.mark.parametrize(
    "rules", ["ratings: [5, 4, 3]", f"ratings: [5, 4, 3, 3], {CATEGORIES}", "ratings: [5, 4], categories: {A: 4, B: 1}"]
)
def test_a_new_hero_is_legal(make, go_to, rules):
    root = make({"forge.yaml": f"rules: {{{rules}, chi: [4, 6], perks: 1}}\nperks: {{Tough: {{chi: 2}}}}"})
    go_to(root)
    assert forge("new", "hero", "Ana").exit_code == 0
    assert problems(root) == []
    ana = shown(root / "characters/ana.yaml")
    assert sorted(trait["rating"] for trait in ana["traits"]) == sorted(loaded(root).settings.rules.ratings)
    assert ana["chi"] == 7
