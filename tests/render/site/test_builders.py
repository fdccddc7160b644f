"""The hero builders, whose files must pass `forge check`."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support import forge, problems

NAMES = [
    "No",
    "007",
    "Ninja #3",
    "Form 4: Crane (5)",
    "- [x], {y}: *z & \"q\" 'r' \\",
    "Lǐ 武术 🐉",
    "name",
    "null",
    "<b>a</b>\u200b\x7f",
    "forge",
]


@pytest.fixture
def download(page, tmp_path):
    """Save the hero into a campaign with these settings, check it, and return it as Forge understood it."""

    def save(settings):
        folder = tmp_path / "campaign"
        shutil.rmtree(folder, ignore_errors=True)
        with page.expect_download() as started:
            page.get_by_role("button", name="Download").click()
        path = folder / "characters" / started.value.suggested_filename
        started.value.save_as(path)
        (folder / "forge.yaml").write_text(settings)
        assert problems(folder) == []
        return json.loads(forge("show", path, "--json").stdout)

    return save


def tidy(name):
    return name.removesuffix("\u200b\x7f")


def test_a_wushu_hero_keeps_to_the_campaigns_rules(page, origin, sources, download):
    page.goto(f"{origin}/awkward/site/tools/builder.html")
    said, button = page.locator(".problems"), page.get_by_role("button", name="Download")
    expect(said).to_contain_text("Name 2 Weaknesses.")
    expect(page.locator("[name=rating]").first.locator("option")).to_have_text(["2", "3", "4"])
    page.get_by_role("button", name="Add a Knack").click()
    for field, text in zip(page.locator("[name=name], [name=trait], [name=weakness]").all(), "NABCDEa", strict=True):
        field.fill(text)
    expect(said).to_contain_text("“a” is there twice")
    expect(said).to_contain_text("spend 2 more: raise a Knack")
    page.locator("[name=weakness]").last.fill("F")
    for rating in page.locator("[name=rating]").all():
        rating.select_option("4")
    expect(said).to_have_text("That is over the budget: lower your Knacks by 1.")
    expect(button).to_be_disabled()
    page.get_by_role("button", name="Remove").first.click()
    hero = download((sources["awkward"] / "forge.yaml").read_text())
    assert (hero["combat"], hero["points_spent"], len(hero["weaknesses"])) == ("B", 6, 2)


def test_awkward_names_survive_in_wushu(page, built, download):
    page.goto(f"{built.as_uri()}/wushu/site/tools/builder.html")
    page.get_by_label("Background").fill("One: two\n\n> [!gm] ![a](b.png) [[Nobody]] <a:b>\n\t# three")
    for turn in range(0, len(NAMES), 2):
        names = (NAMES * 2)[turn + 1 : turn + 6]
        for field, name in zip(page.locator("[name=name], [name=trait], [name=weakness]").all(), names, strict=True):
            field.fill(name)
        page.get_by_label("Concept").fill(names[1])
        hero = download("title: T")
        assert [named["name"] for named in (hero, *hero["traits"], *hero["weaknesses"])] == list(map(tidy, names))


def test_a_wa_hero(page, hosted, download):
    page.goto(f"{hosted}/wa/site/tools/builder.html")
    names = NAMES[2:8]
    for field, name in zip(page.locator("[name=name], .row [type=text]").all(), names, strict=True):
        field.fill(name)
    page.get_by_label("Points").first.fill("0")
    hero = download("system: wa")
    skills = [name for skill in hero["skills"] for name in (skill["name"], skill["traits"][0]["name"])]
    assert [hero["name"], *skills, hero["equipment"][0]["name"]] == names
    assert (hero["attack"], hero["defense"], hero["initiative"]) == (names[1], names[3], "1d6+1")
    page.get_by_label("Trait").first.fill("")
    page.get_by_label("Health").fill("0")
    expect(page.locator(".problems li")).to_contain_text(["Health: give a whole number", "needs at least 1 Point"])
    expect(page.get_by_role("button", name="Download")).to_be_disabled()
