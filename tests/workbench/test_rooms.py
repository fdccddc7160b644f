"""Tonight, Screen, Look, Publish and Import, in a browser, on one small campaign."""

import io
import zipfile
from contextlib import closing

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.accessibility import violations
from tests.support import write_files
from tests.workbench.rooms import EVENING, campaign

POST = "Name: Iron Mei\nTraits: Fist 5, Gambler 4\nWeakness: Vain\nGrey\nCutlass 5\nLies 4\n"
FILES = {
    "forge.yaml": "title: Rain\noutputs: [packet]\nomit: [details, mooks, nemeses, ganging-up, screen-odds]\n",
    "pages/town.md": "---\ntitle: Town <b>\n---\nA well.\n\n## GM only\n\nA ghost.\n",
    "pages/end.md": "---\ngm: true\n---\n# End\n\nZZall fall.\n",
}


@pytest.fixture(scope="module")
def workbench(open_workbench, tmp_path_factory):
    return open_workbench(write_files(tmp_path_factory.mktemp("rooms"), EVENING | FILES))


def settings(workbench):
    return campaign(workbench.desk.live.workspace).settings


def is_accessible(tab):
    assert violations(tab, iframes=False) == []


def press(tab, role, name, key="Enter"):
    tab.get_by_role(role, name=name).press(key)


def saved(tab, route, action):
    """Do something, and wait for the answer to the change that it sends."""
    with tab.expect_response(lambda answer: answer.request.method == "POST" and answer.url.endswith(route)):
        action()


def test_an_evening_is_seated_printed_and_closed(workbench, visit):
    tab = visit(workbench, "#/tonight")
    press(tab, "checkbox", "Roof", "Space")
    tab.get_by_role("checkbox", name="Bo").focus()
    with tab.expect_response("**/api/tonight"):  # news of the first tick may come while the second is held down
        tab.keyboard.down("Space")
        workbench.desk.news.announce()
    tab.keyboard.up("Space")
    press(tab, "button", "Make the packets")
    link = tab.get_by_role("link", name="GM's packet")
    expect(link).to_be_focused()
    with closing(pypdfium2.PdfDocument(tab.request.get(link.evaluate("link => link.href")).body())) as packet:
        run_sheet = packet[0].get_textpage().get_text_range()
    assert "Session 1" in run_sheet
    assert "Dock" in run_sheet
    assert "Roof" not in run_sheet
    is_accessible(tab)

    press(tab, "button", "Mark played, and start the next")
    tab.get_by_role("dialog").get_by_label("Dock").uncheck()
    tab.get_by_label("The next session").fill("Dawn")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("heading", name="Dawn")).to_be_visible()
    expect(link).to_have_count(0)
    first, second = settings(workbench).sessions
    assert (first.party, first.played, first.encounters, second.encounters) == (
        ("ada", "cy"),
        True,
        ("bar",),
        ("dock",),
    )


def test_the_stock_screen_is_rearranged_by_keyboard_and_by_drag(workbench, visit):
    tab = visit(workbench, "#/screen")
    grip = tab.get_by_role("button", name="Move A round")
    saved(tab, "screen", lambda: grip.press("ArrowDown"))
    expect(grip).to_be_focused()
    panels = settings(workbench).panels
    assert panels[0][:2] == ("successes", "round")
    assert {name for panel in panels for name in panel} == {
        *("round", "successes", "scab-roll", "yin-and-yang", "coup-de-grace", "party")
    }
    saved(tab, "screen", lambda: grip.drag_to(tab.get_by_role("heading", name="A new panel")))
    assert settings(workbench).panels[-1] == ("round",)

    tab.get_by_role("link", name="The players' side").click()
    expect(tab.get_by_text("This side faces the table")).to_be_visible()
    press(tab, "button", "Add to a new panel")
    tab.get_by_label("What to add").select_option(label="Town <b>")
    saved(tab, "screen", tab.get_by_role("button", name="Add", exact=True).click)
    assert settings(workbench).player_panels == (("town",),)
    expect(tab.get_by_role("img", name="Page 1")).to_be_visible()
    is_accessible(tab)


def test_a_theme_and_a_colour_are_chosen_from_pictures(workbench, visit):
    tab = visit(workbench, "#/look")
    expect(tab.locator(".thumbnail img").nth(1)).to_be_visible()
    saved(tab, "look", lambda: press(tab, "radio", "Ink", "ArrowRight"))
    saved(tab, "look", lambda: press(tab, "button", "Headings: Teal"))
    assert (settings(workbench).theme, settings(workbench).accent) == ("action", "#17707a")
    expect(tab.get_by_label("Headings", exact=True)).to_have_value("#17707a")
    is_accessible(tab)


def test_a_guess_is_overruled_and_the_zip_has_only_the_players_share(workbench, visit):
    tab = visit(workbench, "#/publish")
    press(tab, "button", "Town <b>")
    page = tab.frame_locator("iframe").locator("main")
    expect(page).to_contain_text("A well.")
    expect(page).not_to_contain_text("A ghost.")
    expect(tab.get_by_role("group", name="Withheld")).to_contain_text("A ghost.")
    is_accessible(tab)
    press(tab, "button", "That guess is wrong")
    tab.get_by_role("dialog").get_by_role("button", name="Let players read it").click()
    expect(page).to_contain_text("A ghost.")

    press(tab, "button", "Make the site's zip")
    address = tab.get_by_role("link", name="Save site.zip").evaluate("link => link.href")
    with zipfile.ZipFile(io.BytesIO(tab.request.get(address).body())) as site:
        assert b"A ghost." in site.read("pages/town.html")
        assert not any(b"ZZall" in site.read(name) for name in site.namelist())
    assert tab.request.get(address.replace("site.zip", "../forge.yaml")).status == 404


def test_a_post_is_corrected_before_it_is_written(workbench, visit):
    characters = workbench.desk.live.workspace.root / "characters"
    tab = visit(workbench, "#/import")
    tab.get_by_label("Paste a post").fill(POST)
    names = tab.get_by_role("textbox", name="Name")
    expect(names).to_have_count(2)
    tab.get_by_text("split or join").last.click()
    press(tab, "button", "This is part of the one above")
    expect(names).to_have_count(1)
    tab.locator(".draft details").evaluate("fold => { fold.open = true }")
    press(tab, "button", "Split here, at line 4")
    names.nth(1).fill("Captain Grey")
    tab.get_by_role("combobox", name="Role").nth(1).select_option("nemesis")
    is_accessible(tab)
    assert len(list(characters.iterdir())) == 3
    press(tab, "button", "Import 2")
    expect(tab.get_by_role("heading", name="Imported 2 characters")).to_be_focused()
    assert "role: nemesis" in (characters / "captain-grey.yaml").read_text()
