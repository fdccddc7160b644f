"""Reading a site in a browser."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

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


def violations(page):
    """Everything in the light; then, as only colours change, contrast in the dark."""
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
    page.emulate_media(color_scheme="dark")
    colours = {"runOnly": ["color-contrast", "link-in-text-block"], "resultTypes": ["violations"], "preload": False}
    found += page.evaluate("options => axe.run(options).then((result) => result.violations)", colours)
    page.emulate_media(color_scheme="light")
    return [(violation["id"], node["html"][:200]) for violation in found for node in violation["nodes"]]


def test_axe_finds_nothing_in_light_or_dark(page, hosted):
    found = {}
    for number, path in enumerate(UNLIKE):
        page.set_viewport_size({"width": 360 if number % 2 else 1300, "height": 800})
        page.goto(f"{hosted}/{path}")
        page.evaluate("document.querySelector('[data-tool=roller] .button')?.click(); document.fonts.ready")
        found[path] = violations(page)
    assert {path: faults for path, faults in found.items() if faults} == {}
    page.get_by_role("combobox", name="Search").fill("fight")
    expect(page.get_by_role("option").first).to_be_visible()
    assert violations(page) == []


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
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("link", name="Rules", exact=True).click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Rules")


def test_the_404_page_works_at_any_depth(page, hosted):
    page.goto(f"{hosted}/games/odd/no/such/page.html")
    assert "404" in page.faults.pop()[1]
    assert "Forge Text" in page.evaluate("getComputedStyle(document.body).fontFamily")
    page.get_by_role("link", name="the front page").click()
    expect(page).to_have_url(f"{hosted}/games/odd/index.html")


def test_search_finds_words_however_they_are_written(page, origin):
    page.goto(f"{origin}/awkward/site/pages/characters/x.html")
    box = page.get_by_role("combobox", name="Search")
    for typed, marked in (("Xiaolong", "Xiǎolóng"), ("XIǍO", "Xiǎo"), ("习武术", "习武术"), ("<script>", "<script>")):
        box.fill(typed)
        expect(page.get_by_role("option").first.locator("mark").first).to_have_text(marked)
    box.fill("武术")
    expect(page.get_by_role("listbox")).to_contain_text("他从小就学习武术和书法")
    box.fill("zzz (")
    expect(page.get_by_role("search")).to_contain_text("Nothing matches")
    box.fill("xiaolong")
    page.get_by_role("option").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lǐ Xiǎolóng")


def test_search_by_keyboard(page, origin):
    page.goto(f"{origin}/wushu/site/index.html")
    page.evaluate("document.fonts.ready.then(() => scrollTo(0, 500))")
    page.keyboard.type("/scab roll")
    options = page.get_by_role("option")
    expect(options.first).to_contain_text("Scab Roll")
    assert page.evaluate("scrollY") == 500
    page.keyboard.press("Escape")
    expect(options.first).to_be_hidden()
    for key in ("Control+k", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    address = options.nth(1).evaluate("link => link.href")
    page.keyboard.press("Enter")
    expect(page).to_have_url(address)
    expect(page.locator(":target")).to_be_in_viewport()
