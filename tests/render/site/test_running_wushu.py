"""Running a Wushu scene from the GM's encounter page."""

import json
from itertools import combinations, product

import pytest
from playwright.sync_api import expect

from forge import api
from forge.games.wushu.odds.fights import against_mooks, in_duel
from forge.games.wushu.runner import runner_data
from forge.model.party import with_party
from tests.accessibility import violations_in_light_or_dark
from tests.render.site.fights import (
    NEW_LEDGER,
    WUSHU,
    box,
    build,
    hero,
    load_dice,
    press,
    seed_dice,
    served,
    values,
)
from tests.support import DATA, write_files


@pytest.fixture(scope="module")
def job(built, hosted):
    return served("job", built, hosted)


@pytest.fixture
def visit(page, job):
    return lambda path: page.goto(f"{job[1]}/{path}.html")


def enter(page, fight, **throws):
    for name, throw in throws.items():
        for side, count in zip(("Yang", "Yin"), throw, strict=False):
            page.get_by_label(f"{side} successes: {name} ({fight})").select_option(str(count))


def play(page, fight, **throws):
    enter(page, fight, **throws)
    press(page, "Apply the round")


def dice(page, name, fight):
    return [int(page.get_by_label(f"{side} dice: {name} ({fight})").input_value()) for side in ("Yang", "Yin")]


def test_splits_are_the_engines(page, visit):
    visit("encounters/duel")
    cases = list(product(range(1, 9), (None, 0, 3), range(4)))
    splits = page.evaluate(
        """cases => cases.map(([dice, yin, hits]) =>
          [Forge.fightRules.split(dice, yin, hits).yin, Forge.fightRules.split(dice, yin).yin])""",
        cases,
    )
    assert splits == [[against_mooks(4, d, 3, hits, yin).yin, in_duel(4, d, 3, yin).yin] for d, yin, hits in cases]


PLAY = f"""([data, trials]) => {{
  const wins = Object.fromEntries(data.fights.map(({{ name }}) => [name, 0]));
  const out = data.heroes.map(() => 0);
  for (let trial = 0; trial < trials; trial++) {{
    const ledger = ({NEW_LEDGER})();
    const scene = new Forge.Scene(data, ledger);
    while (!scene.isOver()) {{
      // As the odds expect, spend a point of each track in each of the first rounds that a hero rolls in.
      for (const track of data.heroes.flatMap((hero) => scene.diceTracks(hero))) {{
        ledger.change({{ [`spends:${{track.id}}`]: ledger.count(track) > 1 }});
      }}
      const round = new Forge.Round(scene);
      ledger.change(round.roll(round.blanks()));
      ledger.change(new Forge.Round(scene).play());
    }}
    for (const fight of scene.fights) wins[fight.name] += ["won", "bothWon"].includes(scene.outcome(fight)) / trials;
    data.heroes.forEach((hero, place) => (out[place] += !scene.isStanding(hero) / trials));
  }}
  return {{ wins, out }};
}}"""


@pytest.fixture(scope="module")
def aces(built, hosted):
    return served("aces", built, hosted)


@pytest.fixture
def hack(page, aces):
    return lambda path: page.goto(f"{aces[1]}/{path}.html")


@pytest.mark.parametrize("name", ["bomb", "waves", "duel", "turns", "split", "mobs", "shares", "both", "barge"])
def test_scenes_played_by_the_page_are_won_as_often_as_the_engine_says(page, visit, job, aces, name):
    campaign = job[0] if f"encounters/{name}" in WUSHU else aces[0]
    rating = campaign.game.rate(campaign.encounter(name), campaign.cast, campaign.settings, ())
    rated = [*rating.threats.values(), *(nemesis.best for nemesis in rating.nemeses.values())]
    wins = {fight.name: fight.odds.win for fight in rated}
    assert 0.05 < min(wins.values()) < 0.95
    visit("encounters/duel")
    seed_dice(page)
    assert page.evaluate(PLAY, [runner_data(rating), 800])["wins"] == pytest.approx(wins, abs=0.05)


@pytest.mark.parametrize("case", json.loads((DATA / "overlap-vectors.json").read_text()))
def test_fights_at_the_same_time_end_as_the_known_figures_say(page, visit, tmp_path, case):
    threats = [{"name": f"Mob {number}", "versus": "all"} | threat for number, threat in enumerate(case["threats"])]
    entries = {f"characters/h{seat}": hero(f"H{seat}", trait) for seat, trait in enumerate(case["traits"])}
    entries |= {"forge": {"title": "Known"}, "encounters/all": {"name": "All", "threats": threats}}
    campaign = api.load(write_files(tmp_path, {f"{name}.yaml": json.dumps(keys) for name, keys in entries.items()}))
    visit("encounters/duel")
    seed_dice(page)
    played = page.evaluate(PLAY, [runner_data(campaign.rating(campaign.encounter("all"))), 1500])
    assert [*played["wins"].values(), *played["out"]] == pytest.approx(case["win"] + case["knocked_out"], abs=0.04)


def offered(page, label):
    return page.get_by_label(label).locator("option").all_text_contents()


def come(page, **heroes):
    if not page.locator(".attendance[open]").count():
        page.locator(".attendance summary").click()
    for name, is_here in heroes.items():
        page.get_by_role("checkbox", name=name, exact=True).set_checked(is_here)


def test_a_hero_in_two_fights_makes_one_roll_whose_yang_spills_over(page, hack):
    hack("encounters/mobs")
    assert dice(page, "Ann", "Left") == [3, 3]
    expect(page.get_by_role("button", name="Roll for Ann")).to_have_count(1)
    box(page, "Threat: Left").fill("2")
    play(page, "Left", Ann=(3, 2), Bo=(2, 3))
    assert values(page, "Threat: Left", "Threat: Right", "Chi: Ann", "Chi: Bo") == ["0", "11", "2", "3"]
    assert dice(page, "Ann", "Right") == [4, 2]


def test_a_divided_pool_stays_within_the_limit_and_rejoins(page, hack):
    hack("encounters/shares")
    assert [dice(page, "Ann", "Fire"), dice(page, "Ann", "Smoke")] == [[1, 2], [1, 2]]
    assert offered(page, "Yang dice: Ann (Smoke)")[-1] == "3"
    page.get_by_label("Yin dice: Ann (Fire)").select_option("0")
    assert offered(page, "Yang dice: Ann (Smoke)")[-1] == "5"
    box(page, "Threat: Fire").fill("0")
    assert dice(page, "Ann", "Smoke") == [4, 2]


def test_a_wave_for_the_rest_gets_the_duellist_only_when_the_duel_ends(page, hack):
    hack("encounters/barge")
    box(page, "Threat: Deckhands").fill("0")
    expect(page.get_by_role("button", name="Roll for Ann")).to_have_count(1)
    play(page, "Boarders", Bo=(1, 3), Cy=(1, 3))
    assert values(page, "Chi: Ann") == ["3"]
    box(page, "Chi: Boss").fill("-1")
    assert dice(page, "Ann", "Boarders") == [3, 3]


@pytest.mark.parametrize("name", ["barge", "shore"])
def test_the_figures_for_whoever_is_here_are_those_of_party(page, hack, aces, name):
    hack(f"encounters/{name}")
    seen = set()
    for party in (*combinations(("Ann", "Bo", "Cy"), 2), ("Bo",)):
        come(page, **dict.fromkeys(party, True))
        come(page, **dict.fromkeys({"Ann", "Bo", "Cy"} - set(party), False))
        campaign = with_party(aces[0], party)
        rating = campaign.rating(campaign.encounter(name))
        wanted = {f"Threat: {threat.name}": threat.threat for threat in rating.threats.values()}
        wanted["Chi: Boss"] = next(iter(rating.nemeses.values())).duels[0].nemesis.fighter.chi
        assert values(page, *wanted) == [str(figure) for figure in wanted.values()]
        expect(page.locator(".hero:visible")).to_have_count(len(party))
        seen.add(tuple(wanted.values()))
    assert len(seen) > 1


def test_an_absence_keeps_the_harm_done_and_goes_on_to_the_next_scene(page, hack):
    hack("encounters/barge")
    come(page, Bo=False)
    (smaller,) = values(page, "Threat: Deckhands")
    come(page, Bo=True)
    play(page, "Deckhands", Cy=(2, 1), Bo=(0, 1))
    press(page, "Bo leaves: Deckhands", "Mark Bo as absent")
    assert values(page, "Threat: Deckhands") == [str(int(smaller) - 2)] != ["10"]
    hack("encounters/shore")
    expect(page.locator(".attendance summary")).to_have_text("Absent: Bo")


def test_the_nemesis_page_follows_an_absence_from_an_earlier_scene(page, hack):
    hack("encounters/shore")
    for_everyone = values(page, "Chi: Boss")
    hack("encounters/barge")
    come(page, Cy=False, Ann=False)
    hack("encounters/shore")
    for_bo = values(page, "Chi: Boss")
    hack("characters/boss")
    assert values(page, "Chi: Boss, in Shore") == for_bo != for_everyone


def test_the_calculator_starts_from_the_campaigns_rerolls_and_tracks(page, hack, aces):
    hack("tools/calculator")
    police = aces[0].encounter("shore").model_copy(update={"nemeses": (), "aim": ""})
    (rated,) = aces[0].game.rate(police, aces[0].cast, aces[0].settings, ()).threats.values()
    expect(page.locator(".figure b").first).to_have_text(str(rated.suggested))
    expect(page.locator(".answer")).not_to_contain_text("By the book")


def test_undo_takes_back_a_roll_alone_and_redo_brings_the_same_dice(page, visit):
    visit("encounters/waves")
    play(page, "Guards", Ann=(2, 1), Bo=(1, 1))
    press(page, "Roll the rest")
    rolled = page.locator(".die").all_text_contents()
    press(page, "Undo")
    assert (values(page, "Threat: Guards"), page.locator(".die").count()) == (["6"], 0)
    press(page, "Redo")
    assert page.locator(".die").all_text_contents() == rolled != []


def test_dice_set_by_hand_keep_to_a_gangs_shares_and_successes_to_the_dice(page, visit):
    visit("encounters/split")
    assert offered(page, "Yang dice: Ann (Boss)") == ["0", "1", "2", "3"]
    enter(page, "Boss", Ann=(0, 1))
    page.get_by_label("Yang dice: Ann (Boss)").select_option("3")
    assert dice(page, "Ann", "Boss") == [3, 0]
    assert offered(page, "Yin successes: Ann (Boss)") == ["–", "0"]
    expect(page.get_by_label("Yin successes: Ann (Boss)")).to_have_value("0")
    box(page, "Chi: Bo").fill("-1")
    assert dice(page, "Ann", "Boss") == [4, 3]
    page.get_by_label("Yang dice: Ann (Boss)").select_option("6")
    box(page, "Chi: Bo").fill("1")
    assert dice(page, "Ann", "Boss") == [2, 1]
    page.get_by_label("Pool limit").select_option("Pool limit 12")
    assert [dice(page, "Ann", "Boss"), dice(page, "Boss", "Boss")] == [[3, 3], [6, 6]]


def test_a_wave_that_is_started_early_shares_the_scenes_rounds(page, visit):
    visit("encounters/waves")
    play(page, "Guards", Ann=(1, 1), Bo=(1, 1))
    press(page, "Start now: Heavies")
    for number in (3, 4):
        play(page, "Guards", Ann=(1, 4), Bo=(1, 4))
        expect(page.locator(".round")).to_have_text(f"Round {number}")


def test_bought_dice_cost_a_point_and_rerolls_wait_for_the_nemesis(page, hack):
    hack("encounters/barge")
    page.get_by_role("checkbox", name="Spend 1 Aces: +2 dice: Ann").check()
    assert dice(page, "Ann", "Boss") == [4, 4]
    load_dice(page, *(1, 1, 6, 6), *(1, 6, 6, 6), *(1, 1, 6), *(6, 6, 6), 2)
    press(page, "Roll for Ann (Boss)")
    expect(page.get_by_label("Yin successes: Ann (Boss)")).to_have_value("1")
    press(page, "Roll for Boss (Boss)")
    expect(page.get_by_label("Yin successes: Ann (Boss)")).to_have_value("2")
    press(page, "Apply the round")
    assert values(page, "Chi: Ann", "Chi: Boss", "Aces: Ann", "Aces: Bo") == ["3", "1", "2", "3"]
    assert dice(page, "Ann", "Boss") == [3, 3]


def test_a_heros_roller_buys_dice_and_rerolls_only_what_is_allowed(page, hack):
    hack("characters/ann")
    page.get_by_label("Spend 1 Aces").check()
    assert values(page, "Yang dice", "Yin dice") == ["7", "1"]
    load_dice(page, 1, 1, 1, 1, 1, 6, 6, 1, 2, 2)
    press(page, "Roll", "Reroll a failed Yin die", "Reroll a failed Yang die", "Reroll a failed Yang die")
    expect(page.locator(".throw b")).to_have_text(["6 successes", "1 success"])
    assert values(page, "Yang dice", "Aces: Ann") == ["5", "2"]
    hack("tools/builder")
    expect(page.locator('output[name="chi"]')).to_have_text("3 Chi · 1 reroll a round")


def test_a_bomb_runs_out_of_time_while_its_gunmen_are_fought(page, visit):
    visit("encounters/bomb")
    press(page, "Apply the round")
    expect(page.locator(".hint")).to_have_text("Enter or roll the heroes' successes first.")
    load_dice(page, 1, 5, 6, 6, 6, 2)
    press(page, "Roll for Ann (Bomb)")
    play(page, "Valets", Bo=(4, 1))
    assert values(page, "Threat: Bomb", "Threat: Valets", "Chi: Ann", "Chi: Bo") == ["7", "6", "3", "2"]
    expect(page.locator(".bout").first).to_contain_text("1 round left")
    play(page, "Bomb", Ann=(6,))
    expect(page.locator(".news b").first).to_have_text("Time has run out.")
    press(page, "Undo", "Lower Threat: Bomb")
    expect(page.locator(".round")).to_have_text("Round 2")
    press(page, "Apply the round")
    expect(page.locator(".news b").first).to_have_text("Cleared.")
    press(page, "Ann joins: Valets")
    assert dice(page, "Ann", "Valets") == [4, 2]
    play(page, "Valets", Ann=(1, 0), Bo=(0, 2))
    assert values(page, "Threat: Valets", "Chi: Ann", "Chi: Bo") == ["5", "1", "2"]


def test_chi_goes_below_zero_and_carries_into_a_wave_and_a_later_scene(page, visit):
    visit("encounters/waves")
    expect(page.locator(".news b").last).to_have_text("Comes after Guards.")
    play(page, "Guards", Ann=(5, 0), Bo=(4, 1))
    play(page, "Heavies", Ann=(3, 0), Bo=(2, 0))
    assert values(page, "Chi: Ann", "Chi: Bo", "Threat: Heavies") == ["-1", "0", "15"]
    expect(page.locator(".counter.out .who")).to_have_text("AnnKnocked out")
    expect(page.get_by_role("button", name="Roll for")).to_have_count(1)
    expect(page.locator(".round")).to_have_text("Round 3")
    press(page, "Raise Chi: Bo")
    visit("encounters/split")
    assert values(page, "Chi: Ann", "Chi: Bo") == ["0", "1"]


@pytest.mark.parametrize(
    ("yang", "says"),
    [(2, "Bo loses, at −2 to Boss's −1."), (3, "Boss loses, at −2 to Bo's −2."), (4, "Boss loses, at −3 to Bo's −2.")],
)
def test_a_double_knock_out_names_its_loser(page, visit, yang, says):
    visit("encounters/duel")
    page.get_by_label("Yang dice: Bo (Boss)").select_option("4")
    page.get_by_label("Yang dice: Boss (Boss)").select_option("5")
    play(page, "Boss", Bo=(yang, 0), Boss=(5, 0))
    expect(page.locator(".news b")).to_have_text(f"Double knock-out: {says}")


def test_a_gang_takes_turns_or_shares_the_pool_among_those_standing(page, visit):
    visit("encounters/turns")
    for name in ("Bo", "Ann", "Bo"):
        play(page, "Boss", **{name: (0, 0), "Boss": (1, 0)})
    assert values(page, "Chi: Ann", "Chi: Bo") == ["2", "1"]
    visit("encounters/split")
    assert [dice(page, name, "Boss") for name in ("Bo", "Ann", "Boss")] == [[2, 2], [2, 1], [4, 3]]
    box(page, "Chi: Bo").fill("1")
    play(page, "Boss", Bo=(1, 0), Ann=(2, 0), Boss=(3, 2))
    assert values(page, "Chi: Bo", "Chi: Ann", "Chi: Boss") == ["-1", "2", "2"]
    assert dice(page, "Ann", "Boss") == [4, 3]


def test_the_nemesis_page_has_each_scenes_chi_and_split(page, visit):
    visit("encounters/duel")
    press(page, "Lower Chi: Boss")
    visit("characters/boss")
    assert values(page, "Chi: Boss, in Roof", "Chi: Boss, in Yacht") == ["0", "3"]
    page.get_by_label("Scene").select_option("Roof")
    assert values(page, "Yang dice", "Yin dice") == ["4", "2"]
    expect(page.get_by_label("Trait")).to_have_value("5")
    press(page, "Lower Chi: Boss, in Roof")
    page.go_back()
    expect(box(page, "Chi: Boss")).to_have_value("-1")


def test_reset_can_be_undone_after_a_reload_and_a_second_tap(page, visit):
    visit("encounters/bomb")
    play(page, "Valets", Bo=(4, 0))
    press(page, "Reset", "Reset")
    page.reload()
    assert values(page, "Threat: Valets", "Chi: Bo") == ["10", "3"]
    press(page, "Undo")
    assert values(page, "Threat: Valets", "Chi: Bo") == ["6", "1"]


@pytest.mark.parametrize(("keys", "kept"), [("2.5", "3"), ("-2", "-2"), ("12", "12"), ("-", "3"), ("123456", "9999")])
def test_a_counter_takes_what_was_typed_as_one_step(page, visit, keys, kept):
    visit("encounters/bomb")
    box(page, "Chi: Bo").press_sequentially(keys)
    page.keyboard.press("Tab")
    assert values(page, "Chi: Bo") == [kept]
    press(page, "Undo")
    assert values(page, "Chi: Bo") == ["3"]


def test_a_rebuild_with_a_new_threat_hero_and_hack_disturbs_nothing(page, built, hosted):
    folder, site = built / "rebuilt", f"{hosted}/rebuilt/build/gm/site"
    folder.mkdir()
    page.route(f"{hosted}/**", lambda route: route.continue_())  # which turns the browser's cache off
    duel = WUSHU["encounters/duel"]
    entries = {name: keys for name, keys in WUSHU.items() if "encounters" not in name} | {"encounters/duel": duel}
    build(folder, entries)
    page.goto(f"{site}/encounters/duel.html")
    play(page, "Boss", Bo=(1, 0), Boss=(2, 0))

    scab = [{"faces": "1-4", "result": "No"}, {"faces": "5-6", "result": "Yes", "success": True}]
    hack = {"rules": {"scab": scab}, "perks": {"Ace": {"pool_limit": 2, "scab_dice": 1}}, "tracks": {"Essence": 5}}
    entries["forge"] = entries["forge"] | hack
    entries["characters/abe"] = hero("Abe", 4, perks=["Ace"])
    entries["encounters/duel"] = duel | {"threats": [{"name": "Thugs"}]}
    build(folder, entries)
    page.reload()
    assert values(page, "Chi: Boss", "Chi: Bo", "Chi: Abe", "Essence: Abe") == ["0", "1", "3", "5"]
    assert dice(page, "Abe", "Thugs") == [7, 1]
    expect(page.locator(".round")).to_have_text("Round 2")

    page.goto(f"{site}/characters/abe.html")
    assert values(page, "Yang dice", "Yin dice", "Essence: Abe") == ["7", "1", "5"]
    load_dice(page, 1, 1, 1, 1, 5)
    press(page, "Scab Roll")
    expect(page.locator(".throw b")).to_have_text("Yes")


def test_a_fight_in_progress_passes_axe_and_fits_a_phone(page, visit):
    page.set_viewport_size({"width": 360, "height": 740})
    visit("encounters/split")
    play(page, "Boss", Bo=(1, 0), Boss=(4, 2))
    press(page, "Roll the rest")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations_in_light_or_dark(page) == []
