"""Write an evening in a real browser, in each game, and see that a form changes only what was edited."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from forge.games import GAMES
from forge.saving import save
from forge.scaffold.starter import start_blank
from tests.accessibility import violations
from tests.support import codes, write_files

DROP = """(target, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "Her Face.png"));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
HERO = """\
# Sam's hero
Name: Iron Mei
player: Sam  # late on Thursdays
traits:
  - Drunken Fist (5)  # the best
  - {name: Gambler, rating: 4, note: Never folds.}
  - Old Friends: 3
combat: Drunken Fist
weakness: Cannot refuse a toast
details: [Wine gourd, "Dice, loaded"]
"""


def without_paper(tab):
    """Laying out a page at each keystroke would cost these tests most of their time."""
    tab.context.route("**/api/pages?*", lambda route: route.fulfill(json={"version": "", "pages": [], "problems": []}))


def add(tab, button, name):
    tab.get_by_role("button", name=button, exact=True).click()
    tab.get_by_role("dialog").get_by_role("textbox").fill(name)
    tab.keyboard.press("Enter")


def add_and_open(tab, button, name):
    add(tab, button, name)
    expect(tab.locator("h1")).to_have_text(name)
    expect(tab.locator("main textarea:focus")).to_have_count(1)


def group(tab, name):
    return tab.get_by_role("group", name=name, exact=True)


def box(within, name):
    return within.get_by_role("textbox", name=name, exact=True)


def saved(tab, path):
    tab.evaluate("import('./static/store.js').then((store) => store.settled())")
    return path.read_text("utf-8")


def test_a_wushu_evening_from_nothing(tmp_path, open_workbench, visit):
    start_blank(tmp_path, GAMES["wushu"])
    tab = visit(open_workbench(tmp_path))
    add_and_open(tab, "Add a hero", "Iron Mei")

    # The page follows, even while there is a mistake, which stands at its field.
    expect(tab.locator(".paper-state")).to_have_text("1 page")
    sheet = tab.locator(".paper img")
    first = sheet.get_attribute("src")
    traits = group(tab, "Traits")
    expect(traits).to_contain_text("0 of 8 points left")
    traits.get_by_role("radio", name="5").last.check()
    expect(traits).to_contain_text("1 point too many")
    expect(traits).to_contain_text("Iron Mei spends 9 of 8 points. Lower a Trait by 1.")
    expect(sheet).not_to_have_attribute("src", first)
    without_paper(tab)
    tab.keyboard.press("ArrowLeft")
    expect(tab.get_by_role("button", name="No problems")).to_be_visible()

    picture = io.BytesIO()
    Image.new("RGB", (600, 800), "teal").save(picture, "PNG")
    box(tab, "Concept").evaluate(DROP, list(picture.getvalue()))
    expect(tab.get_by_role("button", name="Portrait", exact=True)).to_contain_text("her-face.png")
    assert "../images/her-face.png" in saved(tab, tmp_path / "characters/iron-mei.yaml")
    assert violations(tab) == []

    add_and_open(tab, "Add hero", "Brother Bo")
    for name in ("Market", "Temple", "Teahouse"):
        add_and_open(tab, "Add scene", name)
    tab.keyboard.insert_text("Rain drums on the roof.")
    add(tab, "Add mooks", "Axe Gang")
    verdict, threat = tab.locator(".verdict").first, tab.locator(".figures b").first
    expect(verdict).to_have_text("warm-up")
    easy = threat.inner_text()
    tab.get_by_role("radio", name="Dangerous").check()
    expect(verdict).to_have_text("dangerous")
    expect(threat).not_to_have_text(easy)
    expect(tab.locator(".bars li")).to_have_text([re.compile(r"(Brother Bo|Iron Mei)\d+%")] * 2)
    add(tab, "Add a Nemesis", "Madame Crane")
    group(tab, "Nemeses").get_by_role("checkbox", name="Iron Mei").check()
    expect(tab.locator(".odds").first).to_contain_text("Against Brother Bo.")
    assert saved(tab, tmp_path / "encounters/teahouse.yaml") == (
        "name: Teahouse\norder: 3\nread_aloud: Rain drums on the roof.\n"
        "threats:\n  - who: axe-gang\n    versus: rest\n    aim: dangerous\n"
        "nemeses:\n  - who: madame-crane\n    versus:\n      - iron-mei\n"
    )

    scenes = tab.locator("#side ol a")
    tab.get_by_role("button", name="Move Teahouse:").press("ArrowUp")
    expect(tab.locator("[data-key=order] input")).to_have_value("2")
    expect(tab.get_by_role("button", name="Move Teahouse:")).to_be_focused()
    tab.get_by_role("button", name="Move Teahouse:").drag_to(scenes.first)
    expect(tab.locator("[data-key=order] input")).to_have_value("1")
    expect(scenes).to_have_text(["Teahouse", "Market", "Temple"])
    assert codes(tmp_path) == []


def test_a_wa_fight_in_the_dark_on_a_tablet(tmp_path, open_workbench, visit):
    start_blank(tmp_path, GAMES["wa"])
    tab = visit(open_workbench(tmp_path), "#/files")
    without_paper(tab)
    tab.set_viewport_size({"width": 820, "height": 1100})
    tab.emulate_media(color_scheme="dark")
    tab.get_by_role("link", name="Write").click()
    add_and_open(tab, "Add a hero", "Hanae")
    expect(group(tab, "Skills")).to_contain_text("7 Points in all")
    box(group(tab, "Skills"), "Name").first.fill("Archery")
    expect(tab.get_by_role("combobox", name="Attacks with")).to_have_value("Archery")

    tab.get_by_role("button", name="Contents").click()
    add_and_open(tab, "Add scene", "The Ford")
    add(tab, "Add a foe", "Kappa")
    expect(tab.locator(".verdict")).to_have_text("warm-up")
    box(tab, "How many").fill("6")
    expect(tab.locator(".verdict")).to_have_text("deadly")
    tab.get_by_role("button", name="That is meant").click()
    add(tab, "Add an obstacle", "Leap the gap")
    expect(group(tab, "Obstacles")).to_contain_text("Archery: a total of")
    assert violations(tab) == []
    assert tab.evaluate("[...document.querySelectorAll('html, .room')].every((e) => e.scrollWidth <= e.clientWidth)")
    assert "accept:\n  - likely-defeat\n" in saved(tab, tmp_path / "encounters/the-ford.yaml")
    assert codes(tmp_path) == []


def test_only_the_edited_text_changes_and_the_cursor_stays(tmp_path, open_workbench, visit):
    path = (
        write_files(tmp_path, {"forge.yaml": "title: Lanterns\n", "characters/mei.yaml": HERO}) / "characters/mei.yaml"
    )
    tab = visit(open_workbench(tmp_path), "#/files")
    without_paper(tab)
    tab.get_by_role("link", name="Write").click()
    tab.locator("#side").get_by_role("link", name="Iron Mei").click()
    traits, text = group(tab, "Traits"), HERO

    def changes(old, new):
        nonlocal text
        text = text.replace(old, new)
        assert saved(tab, path) == text

    expect(box(traits, "Name").first).to_have_value("Drunken Fist")
    changes("", "")
    box(tab, "Player").fill("")
    saved(tab, path)
    box(tab, "Player").fill("No")
    changes("player: Sam", 'player: "No"')
    traits.get_by_role("radio", name="5").nth(1).check()
    changes("rating: 4", "rating: 5")
    traits.get_by_role("button", name="Remove Old Friends").click()
    changes("  - Old Friends: 3\n", "")
    tab.get_by_role("button", name="Move Wine gourd:").press("ArrowDown")
    changes('[Wine gourd, "Dice, loaded"]', '["Dice, loaded", Wine gourd]')
    traits.get_by_role("button", name="Add a Trait").click()
    tab.keyboard.insert_text("gambler")
    changes("", "")  # that name is taken, so far
    tab.keyboard.insert_text("'s Luck")
    changes("combat:", "  - gambler's Luck: 3\ncombat:")

    # A text editor's change comes in round the field that is being typed in.
    box(tab, "Concept").fill("A tea merchant ")
    text = saved(tab, path)
    save(path, text.replace('"No"', "Kim") + "chi: lots\n", replacing=text.encode())
    expect(box(tab, "Player")).to_have_value("Kim")
    expect(box(tab, "Chi")).to_have_accessible_description(re.compile("“Chi” should be a whole number"))
    tab.keyboard.insert_text("in disgrace")
    assert "concept: A tea merchant in disgrace\nchi: lots\n" in saved(tab, path)

    save(path, "name: [Iron Mei\n", replacing=path.read_bytes())
    expect(tab.locator(".text-editor textarea")).to_have_value("name: [Iron Mei\n")


PASTE = """(area, [plain, html]) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", plain);
  clipboardData.setData("text/html", html);
  area.select();
  area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""
FROM_WORD = """<p>She <b>left </b><b>at</b>\nnight.<span style="display:none"> Hidden.</span></p><p>&nbsp;</p>
<p style="mso-list:l0 level1"><span style="mso-list:Ignore">·&nbsp;</span>a <i>key</i></p>
<p style="mso-list:l0 level1"><span style="mso-list:Ignore">·&nbsp;</span>a debt</p>
<table><tr><td><p>Roll</p></td><td>Who</td></tr><tr><td>1</td></tr></table>"""
FROM_THE_WEB = '<b style="font-weight:normal"><h2>Town</h2><ol><li><p><span style="font-weight:700">Inn</span></ol></b>'
WRAPPED = """\
The ferry leaves at dusk, and the ferryman takes no coin from
anyone who has lied to him that day, which is nearly everyone.
GM only: he is dead.
"""


def test_pasted_and_hand_wrapped_text_and_a_new_term(tmp_path, open_workbench, visit):
    write_files(tmp_path, {"forge.yaml": "title: Lanterns\n", "pages/ferry.md": WRAPPED})
    tab, path = visit(open_workbench(tmp_path), "#/files"), tmp_path / "pages/ferry.md"
    without_paper(tab)
    tab.get_by_role("link", name="Write").click()
    tab.locator("#side").get_by_role("link", name="Ferry").click()
    area = box(tab, "Text")
    expect(area).to_have_value(WRAPPED.replace("from\n", "from "))
    area.press("Control+Home")
    tab.keyboard.insert_text("Now: ")
    assert saved(tab, path) == f"Now: {WRAPPED}"
    tab.get_by_role("button", name="GM only").click()
    assert saved(tab, path).startswith("> [!gm]\n> Now: " + WRAPPED.replace("from\n", "from ").partition("\n")[0])

    for plain, html, markdown in (
        ("a\nb", FROM_WORD, "She **left at** night.\n\n- a *key*\n- a debt\n\n| Roll | Who |\n| --- | --- |\n| 1 |  |"),
        ("a\nb", FROM_THE_WEB, "## Town\n\n1. **Inn**"),
        ("\tOwes:\r\n•\ta debt", "", "Owes:\n- a debt"),
        ("> [!gm]\n> Dead.", "<p>&gt; [!gm]</p><p>&gt; Dead.</p>", "> [!gm]\n> Dead."),
    ):
        area.evaluate(PASTE, [plain, html])
        expect(area).to_have_value(markdown)

    tab.get_by_role("link", name="Settings and rules").click()
    tab.get_by_role("heading", name="Your own words").click()
    tab.get_by_role("button", name="Rename a term").click()
    tab.get_by_role("combobox", name="Term", exact=True).select_option("Nemesis")
    box(tab, "Your word").fill("Wolf")
    box(tab, "Its plural").fill("Wolves")
    assert saved(tab, tmp_path / "forge.yaml").endswith("terms:\n  Nemesis:\n    - Wolf\n    - Wolves\n")
