"""Type in a real browser, while other tabs, other programs and the server itself get in the way."""

import io
import re
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

from PIL import Image
from playwright.sync_api import expect

from forge.editing import disk
from forge.saving import save
from forge.workbench.app import Workbench
from tests.accessibility import violations
from tests.support import MEI, REPO, forge, write_files

HERO, PAGE = "characters/mei.yaml", "pages/town.md"
AT_THE_HERO = f"#/files?file={HERO}"
FILES = {"forge.yaml": "title: Lanterns\noutputs: [site]\n", HERO: MEI, PAGE: "# Town\n\nAsk [[mei]].\n"}


def box(tab):
    return tab.locator("main textarea")


def state_is(tab, words):
    expect(tab.locator(".save-state")).to_have_text(words)


def type_at_the_end(tab, words):
    box(tab).press("Control+End")
    tab.keyboard.type(words)


def is_accessible(tab):
    return violations(tab) == []


def save_in_an_editor(file, text):
    save(file, text, replacing=file.read_bytes())


def full_disk(*_, **__):
    raise OSError(28, "No space left on device")


def test_typing_is_saved_through_mistakes_other_programs_a_full_disk_and_a_clash(
    tmp_path, open_workbench, visit, monkeypatch
):
    workbench, file = open_workbench(write_files(tmp_path, FILES)), tmp_path / HERO
    tab, other = visit(workbench, AT_THE_HERO), visit(workbench, AT_THE_HERO)
    type_at_the_end(tab, "chi: lots")
    expect(tab.locator(".text-lines .error")).to_have_text("chi: lots")
    expect(tab.locator(".text-problems")).to_contain_text("Line 8")
    expect(box(other)).to_have_value(f"{MEI}chi: lots")
    assert file.read_text() == f"{MEI}chi: lots" and is_accessible(tab)
    other.close()

    state_is(tab, "Saved")
    save_in_an_editor(file, f"# From an editor\n{MEI}chi: lots")
    expect(box(tab)).to_have_value(file.read_text())
    tab.keyboard.type("!")  # where the cursor was
    state_is(tab, "Saved")
    assert file.read_text() == f"# From an editor\n{MEI}chi: lots!"
    tab.reload()
    box(tab).press("Control+z")
    expect(box(tab)).to_have_value(f"# From an editor\n{MEI}chi: lots")

    with monkeypatch.context() as patch:
        patch.setattr(disk, "save", full_disk)
        box(tab).fill(f"# From an editor\n{MEI}chi: lots of it")
        state_is(tab, "Not saved")
        expect(tab.locator(".save-notices")).to_contain_text("No space left on device")
        save_in_an_editor(file, f"{MEI}chi: 2")
    tab.get_by_role("button", name="Compare").click()
    expect(tab.locator(".comparison")).to_contain_text("Theirschi: 2Minechi: lots of it")
    assert file.read_text() == f"{MEI}chi: 2" and is_accessible(tab)
    tab.get_by_role("dialog").get_by_role("button", name="Keep mine").click()
    expect(box(tab)).to_have_value(f"{MEI}chi: lots of it")
    tab.get_by_role("button", name="Earlier versions").click()
    tab.get_by_role("button", name="Put this back").click()
    expect(box(tab)).to_have_value(f"{MEI}chi: 2")

    tab.get_by_role("button", name="Rename").click()
    tab.get_by_label("File name").fill("lu")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("heading", level=1)).to_have_text("lu.yaml")
    assert "[[lu]]" in (tmp_path / PAGE).read_text()
    tab.get_by_role("button", name="Delete").click()
    expect(tab.locator(".uses")).to_have_text("Town (in its text)")
    tab.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(tab.get_by_role("button", name="Bring back")).to_be_visible()
    tab.get_by_role("button", name="Undo").click()
    expect(tab.get_by_role("link", name="lu.yaml")).to_be_visible()


def test_a_server_that_is_killed_in_the_middle_of_a_word_loses_nothing(tmp_path, open_workbench, visit):
    command = [sys.executable, "-m", "forge", "open", write_files(tmp_path, FILES), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=REPO) as server:
        try:
            found = next(filter(None, (re.search(r"http://[\d.]+:(\d+)/\S+", line) for line in server.stdout)))
            tab = visit(SimpleNamespace(address=found[0]), AT_THE_HERO)
            type_at_the_end(tab, "player: Saman")
        finally:
            server.kill()
    tab.keyboard.type("tha")
    state_is(tab, "Not saved")
    with closing(Workbench(tmp_path, [int(found[1])])) as again:
        later = visit(again, AT_THE_HERO)
        expect(box(later)).to_have_value(f"{MEI}player: Samantha")
        state_is(later, "Saved")
        state_is(tab, "Forge has stopped")
        later.close()
    assert (tmp_path / HERO).read_text() == f"{MEI}player: Samantha"


def test_the_toolbar_writes_a_page_whose_gm_only_lines_no_player_gets(tmp_path, open_workbench, visit):
    tab = visit(open_workbench(write_files(tmp_path, FILES)), "#/files")
    tab.get_by_role("heading", name="All files").wait_for()
    tab.evaluate(
        """async (file) => {
          const doc = await (await import("./static/store.js")).openFile(file);
          const { markdownEditor } = await import("./static/editors.js");
          const editor = markdownEditor({ value: doc.body, oninput: doc.setBody, file, label: "Text" });
          document.querySelector(".room").append(editor);
        }""",
        PAGE,
    )
    type_at_the_end(tab, "Smugglers")
    tab.get_by_role("button", name="GM only").click()
    tab.keyboard.type(" hide here.\n")
    box(tab).evaluate(
        """(area) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", "Smugglers one\\n\\nSmugglers two");
          area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }"""
    )
    tab.keyboard.type("\n\n\nA quiet ")
    tab.keyboard.press("Control+b")
    tab.keyboard.type("port")
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "PNG")
    tab.keyboard.press("End")
    tab.locator(".markdown-editor input").set_input_files(
        {"name": "Map.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    )
    secret = "> [!gm]\n> Smugglers hide here.\n> Smugglers one\n> \n> Smugglers two\n"
    expect(box(tab)).to_have_value(f"{FILES[PAGE]}\n{secret}\nA quiet **port**\n\n![](../images/map.png)\n\n")
    state_is(tab, "Saved")
    assert is_accessible(tab)
    forge("build", tmp_path, "--jobs", 1)
    page = (tmp_path / "build/site/pages/town.html").read_text()
    assert "<strong>port</strong>" in page and "Smugglers" not in page

    start = box(tab).input_value().index("> Smugglers one")
    box(tab).evaluate("(area, start) => area.setSelectionRange(start, start)", start)
    box(tab).press("Enter")  # which must not cut the block in two
    tab.get_by_role("button", name="GM only").click()
    expect(box(tab)).to_have_value(re.compile("\nSmugglers hide here.\n\nSmugglers one\n\nSmugglers two\n\nA quiet"))
    state_is(tab, "Saved")
