"""Reading a site in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.accessibility import violations_in_light_or_dark

UNLIKE = [
    "wushu/site/index.html",
    "wushu/site/tools/builder.html",
    "wushu/site/tools/calculator.html",
    "wushu/gm/site/bestiary.html",
    "wushu/gm/site/encounters.html",
    "wushu/gm/site/characters/magpie-lu.html",
    "wa/site/rules/combat.html",
    "wa/site/tools/builder.html",
    "wa/site/tools/calculator.html",
    "wa/gm/site/encounters/the-ford.html",
    "awkward/gm/site/pages/search.html",
    "awkward/gm/site/pages/404.html",
    "awkward/gm/site/encounters/A%20fight%3F.html",
]
"""Pages that have every kind of part between them. axe takes a second over each."""
KINDS = [
    *UNLIKE,
    "wa/site/characters/kiku.html",
    "wa/gm/site/bestiary.html",
    "ferry/site/characters/oddny.html",
    "ferry/site/404.html",
    "awkward/gm/site/pages/characters/x.html",
    "awkward/gm/site/characters/L%C7%90%20%231%20100%25.html",
]


def test_every_kind_of_page_opens_from_disk_and_fits_a_phone(page, built):
    page.set_viewport_size({"width": 360, "height": 740})
    for path in KINDS:
        page.goto(f"{built.as_uri()}/{path}")
        assert page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth)") == 360, path


def test_axe_finds_nothing_in_light_or_dark(page, hosted):
    found = {}
    for number, path in enumerate(UNLIKE):
        page.set_viewport_size({"width": 360 if number % 2 else 1300, "height": 800})
        page.goto(f"{hosted}/{path}")
        page.evaluate("document.querySelector('[data-tool=roller] .button')?.click(); document.fonts.ready")
        found[path] = violations_in_light_or_dark(page)
    assert {path: faults for path, faults in found.items() if faults} == {}
    page.get_by_role("combobox", name="Search").fill("fight")
    expect(page.get_by_role("option").first).to_be_visible()
    assert violations_in_light_or_dark(page) == []


def test_the_dark_toggle_is_remembered(page, origin):
    def is_dark():
        return page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128")

    page.goto(f"{origin}/wushu/site/index.html")
    assert not is_dark()
    page.get_by_role("button", name="Dark mode").click()
    page.get_by_role("link", name="Learn the rules").click()
    page.wait_for_url("**/rules/index.html")
    assert is_dark()
    page.emulate_media(media="print")
    assert not is_dark()
    expect(page.locator(".menu")).to_be_hidden()
    expect(page.locator(".credit")).to_be_visible()


def test_it_reads_on_a_phone_without_javascript(browser, built):
    with browser.new_context(java_script_enabled=False, viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto(f"{built.as_uri()}/wushu/gm/site/encounters/the-wake.html")
        expect(page.get_by_role("spinbutton", name="Chi: Magpie Lu")).to_have_value("3")
        expect(page.get_by_role("search")).to_be_hidden()
        page.get_by_role("button", name="Menu", exact=True).click()
        page.get_by_role("link", name="Rules", exact=True).click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Rules")


def test_closing_the_phone_menu_presses_nothing_under_it(browser, built):
    with browser.new_context(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto(address := f"{built.as_uri()}/wushu/site/rules/index.html")
        for covered in (page.locator(".cards li").first, page.locator(".scheme")):
            box = covered.bounding_box()
            page.get_by_role("button", name="Menu", exact=True).tap()
            expect(page.locator(".menu")).to_be_visible()
            page.touchscreen.tap(box["x"] + box["width"] - 10, box["y"] + box["height"] / 2)
            expect(page.locator(".menu")).to_be_hidden()
        assert page.url == address
        expect(page.locator(".scheme")).to_have_attribute("aria-pressed", "false")


def test_dark_line_art_gets_paper_behind_it_only_in_the_dark(page, built):
    page.goto(f"{built.as_uri()}/awkward/site/pages/credits.html")
    expect(page.get_by_alt_text("Lines")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    page.get_by_role("button", name="Dark mode").click()
    expect(page.get_by_alt_text("Lines")).to_have_css("background-color", "rgb(244, 239, 228)")


@pytest.mark.parametrize("folder", ["games/odd", "wushu/site", "wushu/gm/site"])
def test_the_404_page_works_at_any_depth_with_or_without_a_url(page, hosted, folder):
    page.goto(f"{hosted}/{folder}/no/such/page.html")
    expect(page.locator("body")).to_have_css("font-family", re.compile("Forge Text"))
    page.wait_for_function("document.querySelector('.seal').naturalWidth && globalThis.Forge")
    page.get_by_role("combobox", name="Search").fill("rules")
    expect(page.get_by_role("option").first).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="the front page").click()
    expect(page).to_have_url(f"{hosted}/{folder}/index.html")
    assert page.faults and all("404" in message for _, message in page.faults)
    page.faults.clear()


def test_the_404_page_is_presentable_without_a_url_or_javascript(browser, hosted):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{hosted}/wushu/site/no/such/page.html")
        assert page.get_by_role("heading", level=1).bounding_box()["y"] < 200
        expect(page.locator("svg:visible, img:visible")).to_have_count(0)
        link = page.get_by_role("link", name="the front page")
        assert link.evaluate("link => link.href") == f"{hosted}/index.html"
