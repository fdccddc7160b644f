"""A hack's own rules, from the files to the commands."""

import json
import random

import pytest
import yaml

from forge.checks.load import load
from forge.editions.players import players_edition
from tests.support import REPO, codes, forge, problems

RULES = """\
rules:
  traits: 4
  categories: {Drive: 5, Style: 4, Job: any}
  perks: [0, 2]
  scab:
    - {faces: 1-2, result: It goes wrong}
    - {faces: 3-4, result: "Yes, at a price", success: true}
    - {faces: 5-6, result: Just as you said, success: true}
perks:
  Tough: {chi: 2, text: Hard to stop.}
  Prodigy: {points: 3}
  Ace: {cost: 2, pool_limit: 2}
  Lucky: {cost: 4, scab_dice: 1}
tracks: {Essence: 5}
"""
HERO = """\
name: Vex
traits:
  Revenge: {rating: 5, category: Drive}
  Flashy: {rating: 4, category: style}
  Cook: {rating: 5, category: Job}
  Knives: 4
combat: Knives
weakness: Vain
perks: [Tough, ace]
"""


def shown(path):
    return json.loads(forge("show", path, "--json").stdout)


def test_a_hero_has_their_perks_counted(make):
    root = make({"forge.yaml": RULES, "characters/vex.yaml": HERO + "chi: 5\ntracks: {essence: 2, Debt: 9}"})
    data = shown(root / "characters/vex.yaml")
    assert problems(root) == []
    assert (data["chi"], data["pool_limit"], data["points_spent"]) == (5, 8, 7)
    assert [perk["name"] for perk in data["perks"]] == ["Tough", "Ace"]
    assert [trait.get("category") for trait in data["traits"]] == ["Drive", "Style", "Job", None]
    assert data["tracks"] == {"Essence": 2, "Debt": 9}


def test_a_nemesis_adds_perks_to_its_own_chi_and_has_only_its_own_tracks(make):
    boss = "{name: Boss, role: nemesis, traits: {Fist: 5}, combat: Fist, chi: 4, perks: [Tough, Ace, Lucky]}"
    data = shown(make({"forge.yaml": RULES, "characters/boss.yaml": boss}) / "characters/boss.yaml")
    assert (data["chi"], data["pool_limit"], data["tracks"]) == (6, 8, {})


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "fix"),
    [
        ("Tough, ace", "Tuogh, ace", "perk-unknown", 9, '"Tough"'),
        ("Tough, ace", "Tough, tough", "perk-duplicate", 9, "Keep one"),
        ("Tough, ace", "Tough, Ace, Prodigy", "perk-count", 9, "Remove 1"),
        ("Tough, ace", "Lucky, Ace", "points-over", 9, "give up a perk"),
        ("Tough, ace", "Prodigy", "points-under", 2, "Raise a Trait by 1."),
        ("category: style", "category: Stile", "category-unknown", 4, '"Style"'),
        ("rating: 4, category: style", "rating: 3, category: style", "category-rating", 4, "Rate it 4"),
        ("{rating: 5, category: Job}", "5", "category-missing", 2, "category: Job"),
        ("Knives: 4", "Knives: {rating: 4, category: Job}", "category-twice", 6, "category"),
        ("Knives: 4", "Knives: 4\n  Spoons: 2", "trait-count", 2, "Remove 1"),
        ("weakness: Vain", "weakness: Vain\nchi: 3", "chi", 9, "Remove `chi`"),
    ],
)
def test_a_mistake_in_a_hero_is_one_problem_with_its_line_and_fix(make, old, new, code, line, fix):
    (problem,) = problems(make({"forge.yaml": RULES, "characters/vex.yaml": HERO.replace(old, new)}))
    assert (problem["code"], problem["line"], fix in problem["hint"]) == (code, line, True)


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("faces: 3-4", "faces: 3", "scab-faces", 5),
        ("faces: 3-4", "faces: 2-4", "scab-faces", 7),
        ("faces: 5-6", "faces: 5-7", "scab-faces", 8),
        ("faces: 3-4", "faces: 4-3", "scab-faces", 7),
        (", result: It goes wrong", "", "key-missing", 6),
        (", success: true", "", "scab-success", 5),
        ("Style: 4", "Style: high", "bad-value", 3),
        ("cost: 4", "cost: 12", "perk-cost", 13),
        ("chi: 2", "chi: lots", "bad-value", 10),
        ("chi: 2", "health: 2", "key-misplaced", 10),
        ("Essence: 5", "Essence: -1", "bad-value", 14),
        ("tracks:", "omit: [sheet-ods]\ntracks:", "bad-value", 14),
    ],
)
def test_a_mistake_in_the_rules_is_one_problem_and_no_hero_is_blamed(make, old, new, code, line):
    (problem,) = problems(make({"forge.yaml": RULES.replace(old, new), "characters/vex.yaml": HERO}))
    assert (problem["code"], problem["file"].endswith("forge.yaml"), problem["line"]) == (code, True, line)


@pytest.mark.parametrize(
    "text",
    [
        "rules: {traits: 2, categories: [A, B, C]}",
        "rules: {categories: {A: 6}}",
        "rules: {categories: {A: 1, B: 1}}",
        "rules: {perks: 2}\nperks: {A: Text.}",
        "rules: {perks: 2}\nperks: {A: {cost: 5}, B: {cost: 5}}",
        "rules: {default_rating: 1, traits: 4, points: 3}",
    ],
)
def test_rules_that_no_hero_could_meet(make, text):
    assert codes(make({"forge.yaml": text})) == ["rules-impossible"]


def test_lists_may_be_typed_plainly(make):
    rules = "rules:\n  categories: Drive, Job\nperks:\n  - Tough: {chi: 2}\n  - Plain\nomit: sheet odds, mooks"
    hero = "name: A\ntraits:\n  - X: 5\n    category: Drive\n  - Y: 5\n    category: Job\ncombat: X\nweakness: W\n"
    root = make({"forge.yaml": rules, "characters/a.yaml": hero + "perks: Tough, Plain"})
    assert (codes(root), shown(root / "characters/a.yaml")["chi"]) == ([], 5)


def test_fixed_ratings_may_leave_nothing_to_buy(make):
    hero = "{name: A, traits: [{X: 5, category: Drive}], combat: X, weakness: W}"
    assert codes(make({"forge.yaml": "rules: {traits: 1, categories: {Drive: 5}}", "characters/a.yaml": hero})) == []


def test_odds_scab_uses_the_table_of_the_campaign_here(make, go_to):
    go_to(make({"forge.yaml": RULES}))
    assert json.loads(forge("odds", "scab", 2, "--json").stdout)["success"] == pytest.approx(8 / 9)
    assert "3–4 Yes, at a price" in forge("odds", "scab", 2).stdout


def test_the_tables_follow_the_rules(make):
    campaign = load(
        make({"forge.yaml": RULES, "characters/vex.yaml": HERO.replace("Tough, ace", "Prodigy, Lucky")})
    ).campaign
    game, settings = campaign.game, campaign.settings
    (scab,) = game.screen_tables(campaign.cast, settings)["scab"]
    assert (scab.head, scab.rows[0]) == (("Dice", "1–2", "3–4", "5–6", "3+"), ("1", "33%", "33%", "33%", "67%"))
    any_roll = game.describe(campaign.cast.heroes[0], settings).sections[0].tables[0]
    assert any_roll.rows[-1] == ("Weakness", "1", "89%")  # two dice, with the perk's
    assert {rule: here for rule, _, here in game.changed_rules(settings).rows} == {
        "A hero's Traits": "4",
        "Categories of Trait": "Drive 5, Style 4, Job",
        "A Scab Roll succeeds on": "3+",
        "Results of a Scab Roll": "3",
        "A hero's perks": "0 to 2",
        "Essence": "5",
    }


def test_the_catalogue_keeps_gm_text_from_players(make):
    text = 'perks:\n  Seer: {chi: 1, text: "Sees far. %%DRAFT%%\\n\\n> [!gm]\\n> TWIST"}\n  Next: Plain words.'
    campaign = load(make({"forge.yaml": text})).campaign

    def catalogue(edition):
        return "\n".join(next(page for page in edition.pages if page.id == "rules/perks").body)

    public = players_edition(campaign)
    assert "TWIST" in catalogue(campaign)
    assert all(words in catalogue(public) for words in ("Sees far.", "1 Chi", "Plain words."))
    assert not any(word in catalogue(public) + public.settings.all_perks[0].text for word in ("TWIST", "DRAFT"))


def test_a_perk_in_wa_adds_health_and_energy_to_the_odds(make):
    fighter = "{name: %s, level: 1, skills: {Cut: 2}, attack: Cut, defense: Cut, %s}"
    files = {
        "forge.yaml": "system: wa\nperks: {Stout: {health: 4, energy: 1}}\ntracks: {Honour: 3}",
        "characters/a.yaml": fighter % ("A", "health: 5, perks: Stout"),
        "characters/b.yaml": fighter % ("B", "health: 4, role: foe"),
        "encounters/e.yaml": "{name: E, foes: [b]}",
    }
    root = make(files)
    data, with_perk = shown(root / "characters/a.yaml"), forge("threat", root / "encounters/e.yaml", "--json").stdout
    assert (data["health"], data["energy"], data["tracks"]) == (9, 1, {"Honour": 3})
    (root / "characters/a.yaml").write_text(fighter % ("A", "health: 9, energy: 1"))
    assert json.loads(forge("threat", root / "encounters/e.yaml", "--json").stdout) == json.loads(with_perk)


def random_rules(dice):
    categories = {
        name: dice.choice([1, 3, 5, "any"]) for name in dice.sample(["Drive", "No", "A: b"], dice.randint(0, 3))
    }
    perks = {name: {"cost": dice.randint(0, 3), "points": dice.randint(-1, 2)} for name in ("X", "y, z", "7")}
    rules = {"points": dice.randint(0, 12), "default_rating": dice.randint(1, 3), "categories": categories}
    optional = {"traits": dice.randint(1, 5), "perks": dice.randint(0, 3), "weaknesses": dice.randint(0, 3)}
    return {"rules": rules | {key: value for key, value in optional.items() if dice.random() < 0.6}, "perks": perks}


def test_forge_new_writes_a_valid_hero_under_any_rules(tmp_path, go_to):
    dice, tried = random.Random(1), 0
    for number in range(40):
        root = tmp_path / str(number)
        root.mkdir()
        (root / "forge.yaml").write_text(yaml.safe_dump(rules := random_rules(dice)))
        if not codes(root):
            go_to(root)
            forge("new", "hero", "A")
            assert codes(root) == [], rules
            tried += 1
    assert tried > 15


IMPORTED = {
    "post.md": "## Vex\nArchetype: Tough and Ace (2 points)\nDrive: Revenge\nStyle: Flashy 4\nKnacks:\n"
    "- Cook 5 (Job)\n- Knives 4\n\nCombat Knack: Knives\nSoft Spot: Vain\nNerve: 5\nEssence: 4\n",
    "list.txt": "Name: Vex\nDrive:\nRevenge\nKnacks: Flashy (Style) 4, Job - Cook 5, Knives 4 (combat)\n"
    "Perks:\n- Tough: hard to stop\n- ace (2)\nSoft Spot: Vain\nEssence 4\nNerve 5\n",
    "form.csv": "Hero,What is your Drive?,Style,Job,Job rating,Combat Knack,Soft Spot,Pick two perks,Essence,Nerve\n"
    'Vex,Revenge,Flashy,Cook,5,Knives 4,Vain,"Tough, Ace",4,5\n',
}


@pytest.mark.parametrize("name", IMPORTED)
def test_import_knows_the_campaigns_own_words(make, name):
    terms = "terms: {Trait: Knack, Weakness: Soft Spot, Chi: Nerve}"
    root = make({"forge.yaml": RULES + terms, "characters/typed.yaml": HERO + "tracks: {Essence: 4}"})
    typed = shown(root / "characters/typed.yaml")
    (root / "characters/typed.yaml").unlink()
    (root.parent / name).write_text(IMPORTED[name])
    result = forge("import", root.parent / name, "--out", root / "characters", "--role", "hero")
    assert "No problems found" in result.stdout, result.output
    assert shown(root / "characters/vex.yaml") == typed


def test_import_hides_a_villain_under_the_campaigns_own_word(make):
    post = "# The Borrowers\n\n## Crane\nTraits: Fist 5\nCombat: Fist\nNarrator notes: TWIST\n"
    root = make({"forge.yaml": "terms: {Nemesis: Borrower, GM: Narrator}", "post.txt": post})
    forge("import", root / "post.txt", "--out", root / "characters")
    written = yaml.safe_load((root / "characters/crane.yaml").read_text())
    assert (written["role"], written["gm_notes"].strip()) == ("nemesis", "TWIST")


def test_the_sample_is_sound_and_its_own_chapter_agrees_with_its_table(tmp_path):
    assert forge("init", tmp_path / "game", "--sample", "hack").exit_code == 0
    loaded = load(tmp_path / "game")
    assert loaded.problems == ()
    chapter = (REPO / "content/hack/pages/how-to-play.md").read_text(encoding="utf-8")
    assert all(f"| {row.label} | {row.result} |" in chapter for row in loaded.campaign.settings.scab.rows)


@pytest.mark.parametrize("flags", ["--sample hakc", "--sample hack --blank", "--sample hack --system wa"])
def test_init_refuses_a_sample_that_does_not_fit(tmp_path, flags):
    assert (forge("init", tmp_path / "game", *flags.split()).exit_code, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.parametrize("line", ['perks: {"": {chi: 1}}', 'tracks: {" ": 3}', 'rules: {categories: {"": 3}}'])
def test_a_perk_track_or_category_needs_a_name(make, line):
    (problem,) = problems(make({"forge.yaml": f"title: T\n{line}"}))
    assert (problem["code"], problem["line"], "has no name" in problem["message"]) == ("bad-value", 2, True)
