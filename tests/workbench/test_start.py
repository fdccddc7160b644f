"""`forge open`, and its start screen."""

import json
import os
import shlex
import subprocess
import sys
import urllib.request
import webbrowser
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from forge.checks.load import load
from forge.model.problem import ForgeError, error
from forge.render.pdf.downloads import PANGO
from forge.workbench import computer
from forge.workbench.app import Workbench
from tests.accessibility import violations
from tests.support import MEI, REPO, forge, write_files

VAULT = {"Characters/Boss.md": "He did it.", "Handouts [1]/Letter.md": "Dear all", "Plot.md": "All is lost."}


@pytest.fixture
def home(tmp_path, monkeypatch, open_workbench):
    (tmp_path / "Documents").mkdir()
    for name in ("HOME", "USERPROFILE", "XDG_STATE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PYTHONPATH", str(REPO))
    monkeypatch.delenv("SUDO_USER", raising=False)
    return tmp_path


def code(answer):
    return answer["problems"][0]["code"]


def test_a_new_user_starts_a_campaign_then_opens_notes_and_goes_back(home, open_workbench, visit):
    vault = write_files(home / "Documents/My vault", VAULT)
    workbench = open_workbench(None)
    workbench.desk.has_pango = True
    tab = visit(workbench)
    tab.get_by_label("Its name").fill("Rain: a <b>tale")
    expect(tab.locator("form .path")).to_have_text(str(home / "Documents/rain-a-b-tale"))
    assert violations(tab) == []
    tab.get_by_label("Wa", exact=True).check()
    tab.get_by_label("US Letter").check()
    tab.keyboard.press("Enter")
    expect(tab.locator("#title")).to_have_text("Rain: a <b>tale")
    campaign = load(home / "Documents/rain-a-b-tale").campaign
    assert (campaign.game.id, campaign.settings.paper) == ("wa", "letter")

    tab.goto(f"{workbench.address}#/start")
    tab.get_by_role("button", name="Choose a folder").click()
    tab.get_by_role("button", name="My vault").click()
    expect(tab.locator(".trail strong")).to_have_text("My vault")
    assert violations(tab) == []
    tab.get_by_role("button", name="Open this folder").click()
    tab.get_by_label("Handouts [1]").check()
    assert violations(tab) == []
    assert not (vault / "forge.yaml").exists()
    tab.get_by_role("button", name="Make the campaign").click()
    expect(tab.locator("#title")).to_have_text("My vault")
    shared = {page.file for page in load(vault).campaign.sources if not (page.built_in or page.gm)}
    assert shared == {"Handouts [1]/Letter.md"}

    tab.goto(f"{workbench.address}#/start")
    tab.get_by_role("button", name="Wa Rain: a <b>tale").click()
    expect(tab.locator("#title")).to_have_text("Rain: a <b>tale")


def test_starting_never_writes_over_or_into_other_work(home, open_workbench):
    workbench = open_workbench(None)
    place = str(write_files(home / "Documents", {"overdue/mine.txt": "Mine", "file": ""}))
    assert workbench.post("start/sample", place=place, sample="hack") is None
    assert workbench.get("about")["folder"] == f"{place}/overdue-2"
    assert os.listdir(f"{place}/overdue") == ["mine.txt"]  # noqa: PTH208

    assert code(workbench.post("start/new", place=f"{place}/overdue-2/pages", title="Inner", game="wa")) == "exists"
    assert code(workbench.post("start/new", place=f"{place}/file", title="Under", game="wa")) == "not-saved"
    assert code(workbench.post("start/new", place=place, title=" ", game="wa")) == "missing"
    assert code(workbench.post("start/sample", place=place, sample="../site")) == "bad-request"
    assert code(workbench.post("start/open", folder=f"{place}/overdue")) == "not-found"
    assert code(workbench.post("start/open", folder=str(home))) == "limit"

    assert [each["title"] for each in workbench.get("start")["recent"]] == ["Overdue"]
    workbench.post("start/forget", folder=f"{place}/overdue-2")
    assert workbench.get("start")["recent"] == []
    next(home.rglob("recent.json")).write_text("{broken")
    workbench.post("start/open", folder=f"{place}/overdue-2/pages")
    assert [each["title"] for each in workbench.get("start")["recent"]] == ["Overdue"]


def test_a_missing_pango_is_explained_and_fetched_on_a_click(home, open_workbench, visit, monkeypatch):
    monkeypatch.setenv("FORGE_DATA_DIR", str(home / "data"))
    (PANGO.folder / "lib").mkdir(parents=True)  # Forge then looks for Pango only there
    workbench = open_workbench(write_files(home / "game", {"forge.yaml": "title: Lanterns"}))
    earlier, attempts = workbench.desk.live, []

    def fetch(download, on_start):
        attempts.append(download)
        on_start()
        if len(attempts) == 1:
            raise ForgeError(error("fetch-failed", "This computer is offline.", "Try again."))
        workbench.desk.has_pango = True

    monkeypatch.setattr(computer, "fetch", fetch)
    tab = visit(workbench, "#/start")
    tab.get_by_role("button", name="Fetch Pango").click()
    expect(tab.get_by_text("This computer is offline.")).to_be_visible()
    with tab.expect_navigation():
        tab.get_by_role("button", name="Fetch Pango").click()
    assert (attempts, workbench.get("pango")["found"]) == ([PANGO, PANGO], True)
    assert workbench.desk.live is not earlier  # whose workers had looked for Pango in vain


@pytest.mark.skipif(sys.platform != "linux", reason="It reads a Linux desktop's shortcut")
def test_the_shortcut_starts_forge_once_however_often_it_is_used(home, open_workbench, monkeypatch):
    assert open_workbench(None).post("shortcut") == {"name": "Wushu-Forge"}
    lines = (home / "Desktop/Wushu-Forge.desktop").read_text().splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    assert entry["Icon"].endswith("shortcut/icon.png")
    game = write_files(home / "game", {"characters/mei.yaml": MEI})
    command = [*shlex.split(entry["Exec"]), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=game, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as first:
        try:
            address = first.stdout.readline().split()[1]
            opened = []
            monkeypatch.setattr(webbrowser, "open", opened.append)
            assert [forge("open", path).exit_code for path in (home, game)] == [0, 0]
            assert opened == [address, address]
            busy = forge("open", home, "--port", urlsplit(address).port)
            assert (busy.exit_code, "Try another" in busy.stderr) == (1, True)

            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}api/quit", b"")
            assert (first.wait(60), "Traceback" in first.stderr.read()) == (0, False)
        finally:
            first.kill()
    assert json.loads(next(home.rglob("recent.json")).read_text()) == {"folders": [str(game)], "running": {}}
    assert sorted(path.name for path in game.rglob("*")) == ["characters", "mei.yaml"]


def test_an_empty_folder_that_was_named_becomes_the_campaign_and_a_taken_port_is_passed_over(home, open_workbench):
    workbench = open_workbench(None)
    workbench.desk.started_in = home / "not/yet"
    workbench.post("start/new", place=workbench.get("start")["place"], title="Lanterns", game="wushu")
    assert workbench.get("about")["folder"] == str(home / "not/yet")
    assert workbench.get("start")["place"] == str(home / "Documents")
    taken = urlsplit(workbench.address).port
    with closing(Workbench(None, [taken, 0])) as second:
        assert urlsplit(second.address).port != taken
