"""Running a Wa scene from the GM's encounter page."""

import pytest
from playwright.sync_api import expect

from forge import api
from forge.games.wa.odds.contest import acts_first
from forge.games.wa.roll import Roll
from forge.games.wa.runner import runner_data
from tests.accessibility import violations_in_light_or_dark
from tests.render.site.fights import (
    NEW_LEDGER,
    WA,
    box,
    build,
    fighter,
    load_dice,
    press,
    seed_dice,
    served,
    values,
)
from tests.render.site.test_stored_counts import keep_storage_in_the_tab


@pytest.fixture(scope="module")
def rain(built, hosted):
    return served("rain", built, hosted)


@pytest.fixture
def visit(page, rain):
    return lambda path: page.goto(f"{rain[1]}/{path}.html")


def order(page):
    return page.locator(".turns .fighter b").all_text_contents()


def begin(page):
    """Aki has 5; Ben and Oni tie on 7, and Oni wins the reroll; Imp has 8."""
    load_dice(page, 3, 1, 5, 5, 6, 2, 4)
    press(page, "Roll Initiative")


def test_initiative_and_its_ties_are_the_engines(page, visit):
    pairs = [(Roll(2, 1), Roll(1, 2)), (Roll(0, 3), Roll(0, 3)), (Roll(0, 6), Roll(3, 0)), (Roll(0, 3), Roll(1, 1))]
    visit("encounters/duel")
    seed_dice(page)
    firsts = page.evaluate(
        """pairs => pairs.map((pair) => {
          const { initiative, byInitiative } = Forge.fightRules;
          const fighters = pair.map(([points, bonus]) => ({ roll: { points, bonus }, totals: [] }));
          return Array.from({ length: 8000 }).filter(() => byInitiative(...initiative(fighters)) < 0).length / 8000;
        })""",
        [[list(roll) for roll in pair] for pair in pairs],
    )
    assert firsts == pytest.approx([acts_first(*pair) for pair in pairs], abs=0.015)


def test_a_duel_played_by_the_page_is_won_as_often_as_the_engine_says(page, visit, rain):
    rating = rain[0].rating(next(each for each in rain[0].encounters if each.id == "duel"))
    visit("encounters/duel")
    seed_dice(page)
    play = f"""(data) => Array.from({{ length: 3000 }}).filter(() => {{
      const ledger = ({NEW_LEDGER})();
      const scene = new Forge.Scene(data, ledger);
      const contest = new Forge.Contest(scene);
      ledger.change(scene.rollInitiative());
      while (!scene.winner()) {{
        ledger.change(contest.roll("attack", "defense"));
        ledger.change(contest.apply());
      }}
      return scene.winner() === "heroes";
    }}).length / 3000"""
    assert page.evaluate(play, runner_data(rating)) == pytest.approx(rating.fight.duels[0][0].win, abs=0.025)


def test_turns_go_by_initiative_and_reinforcements_wait_for_their_round(page, visit):
    visit("encounters/ford")
    begin(page)
    assert order(page) == ["Imp", "Oni", "Ben", "Aki"]
    for name in ("Oni", "Ben", "Aki", "Imp"):
        expect(page.locator('.turns [aria-current="true"] .fighter b')).to_have_text(name)
        press(page, "Next turn")
    expect(page.locator(".round")).to_have_text("Round 2")
    press(page, "Reset")
    assert (order(page), values(page, "Initiative: Oni")) == (["Aki", "Ben", "Oni", "Imp"], [""])
    press(page, "Undo")
    assert (order(page)[0], values(page, "Initiative: Oni")) == ("Imp", ["7"])


def test_initiative_rolled_at_the_table_is_typed_and_sorted(page, visit):
    visit("encounters/duel")
    box(page, "Initiative: Aki").fill("4")
    box(page, "Initiative: Oni").fill("12")
    page.keyboard.press("Enter")
    expect(page.locator(".turns .fighter b")).to_have_text(["Oni", "Aki"])
    expect(box(page, "Initiative: Oni")).to_be_focused()


def test_a_surge_spends_energy_on_one_roll_and_losses_carry_into_a_later_scene(page, visit):
    visit("encounters/ford")
    begin(page)
    page.get_by_label("Against").select_option("Ben")
    load_dice(page, 1, 6, 2, 1, 1, 4, 4, 4, 5, 5)
    press(page, "Roll", *["Raise the Ki Surge: attack"] * 2)
    expect(page.locator(".total")).to_have_text(["9", "3"])
    expect(page.locator(".news p")).to_have_text("Oni hits Ben for 6: a knock-out.")
    press(page, "Apply")
    assert values(page, "Health: Ben", "Energy: Oni") == ["0", "0"]
    press(page, "Raise the Ki Surge: attack", "Roll")
    expect(page.locator(".news p")).to_have_text("Aki and Oni meet in a perfect clash.")
    load_dice(page, 4, 4, 4, 5, 5)
    press(page, "Roll")
    expect(page.locator(".total")).to_have_text(["7", "7"])  # the Ki Surge stands
    seed_dice(page)  # axe draws random numbers
    assert violations_in_light_or_dark(page) == []
    visit("encounters/shrine")
    assert values(page, "Health: Ben", "Energy: Ben", "Energy: Aki") == ["1", "1", "2"]
    visit("characters/oni")
    assert values(page, "Energy: Oni, in Ford", "Energy: Oni, in Bridge") == ["0", "1"]


def test_an_obstacle_must_be_beaten_and_energy_comes_back_if_no_die_was_thrown(page, visit):
    visit("encounters/ford")
    press(page, "Raise the Ki Surge: attack")
    page.get_by_label("Against").select_option("Flood")
    assert values(page, "Energy: Aki") == ["3"]
    page.get_by_label("Highest die: attack").select_option("4")
    expect(page.locator(".news p")).to_have_text("Flood: Aki fails.")
    page.get_by_label("Bonus: attack").select_option("+1")
    expect(page.locator(".news p")).to_have_text("Flood: Aki succeeds.")


def choose(page, label, option):
    page.get_by_label(label, exact=True).select_option(option)


def test_roll_never_replaces_a_die_that_was_typed(page, visit):
    visit("encounters/ford")
    choose(page, "Highest die: attack", "2")
    for face in (5, 1):
        load_dice(page, face, 1)
        press(page, "Roll")
        expect(page.locator(".total")).to_have_text(["4", str(face + 2)])
    choose(page, "Against", "Flood")
    choose(page, "Highest die: attack", "3")
    load_dice(page, 6, 6)
    press(page, "Roll")
    expect(page.locator(".total")).to_have_text(["5", "6"])


def test_energy_is_spent_only_on_a_roll_that_counts(page, visit):
    visit("encounters/ford")
    begin(page)
    load_dice(page, 4, 1, 1, 3, 3)
    press(page, "Roll", "Raise the Ki Surge: attack", "Raise the Ki Surge: defence")
    choose(page, "Against", "Ben")
    expect(page.locator(".total")).to_have_text(["7", "–"])
    assert values(page, "Energy: Oni", "Energy: Aki") == ["0", "3"]
    press(page, "Raise the Ki Surge: defence")
    box(page, "Health: Ben").fill("0")  # which must not hand his Ki Surge to Aki
    press(page, "Raise Energy: Oni", "Next turn")
    assert values(page, "Energy: Oni", "Energy: Aki", "Energy: Ben") == ["1", "3", "3"]
    press(page, "Undo", "Undo")
    assert values(page, "Energy: Oni", "Energy: Ben") == ["0", "2"]
    press(page, "Redo", "Redo")
    assert values(page, "Energy: Oni", "Energy: Ben") == ["1", "3"]


def test_undo_on_a_heros_page_takes_the_surge_out_of_the_total(page, visit):
    visit("characters/aki")
    total, surge = page.locator(".throw b"), page.get_by_label("Ki Surge")
    load_dice(page, 4, 1, 1)
    press(page, "Roll")
    surge.fill("2")
    for button, shown in (
        ("Undo", ("Total 6", "0", "3")),
        ("Redo", ("Total 8", "2", "1")),
        ("Reset", ("Total 6", "0", "3")),
    ):
        press(page, button)
        assert (total.inner_text(), surge.input_value(), *values(page, "Energy: Aki")) == shown
    surge.fill("2")
    press(page, "Raise Energy: Aki")
    surge.fill("0")
    assert values(page, "Energy: Aki") == ["3"]


@pytest.mark.parametrize("clicks", [1, 2])
def test_roll_initiative_after_typing_every_total_skips_no_turn(page, visit, clicks):
    visit("encounters/duel")
    box(page, "Initiative: Aki").fill("4")
    box(page, "Initiative: Oni").fill("12")
    page.locator(".advance").click(delay=30, click_count=clicks)
    expect(page.locator('.turns [aria-current="true"] .fighter b')).to_have_text("Oni")


def test_an_absence_brings_the_figures_that_were_chosen_for_it(page, built, hosted):
    folder, site = built / "aimed", f"{hosted}/aimed/build/gm/site"
    aimed = {"name": "Ford", "foes": [{"who": "oni", "points": {"Cut": 3, "Guard": 1}, "level": 2}], "aim": "dangerous"}
    campaign, _ = build(folder, WA | {"encounters/ford": aimed})
    (usual,) = api.rate(campaign, "ford")["fight"]["foes"]
    short = api.rate(api.load(folder, party=["aki"]), "ford")["fight"]
    health = short["foes"][0]["health"]
    assert 1 < health < usual["health"]

    page.goto(f"{site}/encounters/ford.html")
    load_dice(page, 3, 1, 6, 1)
    press(page, "Roll Initiative", "Lower Health: Oni", "Raise the Ki Surge: attack")
    page.get_by_text("Who is here?").click()
    page.get_by_role("checkbox", name="Ben").uncheck()
    expect(page.locator(".party-note")).to_contain_text(f"Without Ben: dangerous, {short['win']:.0%} to win.")
    assert (order(page), values(page, "Health: Oni")) == (["Aki", "Oni"], [str(health - 1)])
    expect(page.locator('.turns [aria-current="true"] .fighter b')).to_have_text("Aki")
    press(page, "Undo")
    assert values(page, "Health: Oni", "Energy: Ben") == [str(usual["health"] - 1), "2"]
    press(page, "Redo")
    page.goto(f"{site}/encounters/shrine.html")
    assert order(page) == ["Aki", "Imp 1", "Imp 2"]

    page.goto(f"{site}/characters/oni.html")
    for scene, shown in (("Ford", "Guard (1d6+2)"), ("Bridge", "Guard (2d6+2)")):
        page.locator("select[name=scene]").select_option(scene)
        expect(page.locator("select[name=points] option").nth(1)).to_have_text(shown)


def test_health_and_absences_go_on_in_the_link_and_a_fight_outlives_a_new_title(page, tmp_path):
    site = build(tmp_path, WA)[1]
    keep_storage_in_the_tab(page, apart=True)
    page.goto(f"{site}/encounters/ford.html")
    begin(page)
    press(page, "Lower Health: Aki", "Next turn")
    page.get_by_text("Who is here?").click()
    page.get_by_role("checkbox", name="Ben").uncheck()
    build(tmp_path, WA | {"forge": {"title": "More Rain", "system": "wa"}})
    page.reload()
    assert (order(page), values(page, "Health: Aki")) == (["Imp", "Oni", "Aki"], ["5"])
    with page.expect_navigation():
        page.locator('a[href$="shrine.html"]').first.dispatch_event("click")
    page.wait_for_load_state()
    assert (order(page), values(page, "Health: Aki")) == (["Aki", "Imp 1", "Imp 2"], ["5"])


def test_a_rebuild_with_a_new_hero_keeps_the_initiative(page, tmp_path):
    keep_storage_in_the_tab(page, apart=False)
    entries = {name: keys for name, keys in WA.items() if name not in ("encounters/duel", "encounters/shrine")}
    page.goto(f"{build(tmp_path, entries)[1]}/encounters/ford.html")
    begin(page)
    build(tmp_path, entries | {"characters/abe": fighter("Abe", 1)})
    page.reload()
    assert order(page) == ["Imp", "Oni", "Ben", "Aki", "Abe"]
    load_dice(page, 5, 3)
    press(page, "Roll Initiative")
    assert order(page) == ["Imp", "Oni", "Abe", "Ben", "Aki"]
