"""`forge serve`, through a real process and a real browser."""

import http.client
import signal
import subprocess
import sys
import time
from contextlib import closing
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from forge.editing.changes import Set
from forge.server.live import LiveCampaign
from forge.server.paper import pages_of, picture_of
from forge.server.preview import Preview
from forge.workspace.workspace import Workspace
from tests.support import MEI, PATIENCE, forge, write_files


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    game = write_files(tmp_path_factory.mktemp("served"), {"characters/mei.yaml": MEI, "forge.yaml": "title: Lanterns"})
    command = [sys.executable, "-m", "forge", "serve", game, "--port", "0"]
    process = subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    yield game, process.stdout.readline().split()[1]
    process.send_signal(signal.SIGINT)
    said = process.communicate(timeout=60)[1]
    assert process.returncode == 0
    assert "Traceback" not in said


def test_a_save_reloads_the_page_and_a_mistake_keeps_the_last_good_version(served, page):
    game, address = served
    page.goto(address)
    expect(page.locator('a[data-pdf="sheets/mei.pdf"]')).to_be_visible()
    assert page.request.get(urljoin(address, "sheets/mei.pdf")).body().startswith(b"%PDF")
    page.goto(urljoin(address, "site/characters/mei.html"))
    expect(page.locator("h1")).to_have_text("Iron Mei")

    write_files(game, {"characters/mei.yaml": MEI.replace("Iron", "Steel")})
    expect(page.locator("h1")).to_have_text("Steel Mei")

    write_files(game, {"characters/mei.yaml": MEI.replace("Iron", "Tin") + "concpet: <b>Tea</b>"})
    panel = page.locator("#forge-problems")
    expect(panel).to_contain_text("characters/mei.yaml, line 8")
    expect(panel).to_contain_text("concpet: <b>Tea</b>")
    expect(page.locator("h1")).to_have_text("Steel Mei")

    write_files(game, {"characters/mei.yaml": MEI})
    expect(page.locator("h1")).to_have_text("Iron Mei")
    expect(panel).to_have_count(0)
    assert not (game / "build").exists()


def status(address, path, host="127.0.0.1"):
    connection = http.client.HTTPConnection(address.split("/")[2])
    connection.request("GET", f"{path}?{urlsplit(address).query}", headers={"Host": host})
    return connection.getresponse().status


def test_only_outputs_are_served(served):
    game, address = served
    assert address.startswith("http://127.0.0.1:")
    assert (status(address, "/site/site.css"), status(address, "/gm/site")) == (200, 302)
    for path in (
        "/../forge.yaml",
        "/%2e%2e/forge.yaml",
        "/forge.yaml",
        "/site/../forge.yaml",
        f"/{game}/forge.yaml",
        "/%00",
    ):
        assert status(address, path) == 404, path
    assert status(address, "/site/site.css", host="example.org") == 403


def test_a_busy_port_gets_a_message(served):
    game, address = served
    result = forge("serve", game, "--port", urlsplit(address).port)
    assert (result.exit_code, "Try another" in result.stderr) == (1, True)


def test_a_pdf_opened_from_a_page_follows_saves_and_a_stopped_server_is_noticed(make, page):
    game = make({"characters/mei.yaml": MEI, "forge.yaml": "title: Lanterns"})
    with closing(LiveCampaign(Workspace(game))) as live:
        preview = Preview(live, [0])
        page.goto(preview.address)
        view = page.frame_locator("iframe")
        page.evaluate("frames[0].location = '/gm/site/characters/mei.html'")
        view.locator('a[href$="sheets/mei.pdf"]').first.click()
        picture = view.get_by_alt_text("Page 1")
        expect(picture).to_have_js_property("naturalWidth", 993)
        before = picture.get_attribute("src")
        picture.evaluate("() => scrollTo(0, 300)")

        make({"characters/mei.yaml": MEI + "concept: \U0010fffd"})
        expect(picture).not_to_have_attribute("src", before)
        expect(view.locator("#forge-problems")).to_contain_text("No font has")
        assert picture.evaluate("() => scrollY") == 300

        expect(page.locator("#state")).to_have_text("Watching for saves")
        preview.close()
        expect(page.locator("#state")).to_contain_text("Stopped")


def test_a_mistake_in_a_template_shows_on_the_page_that_has_it(served):
    game, address = served
    template = '{% extends "forge/site.html" %}{% block header %}{{ 1 / 0 }}{% endblock %}'
    write_files(game, {"templates/site.html": template})
    try:
        deadline = time.monotonic() + PATIENCE / 1000
        while status(address, "/site/index.html") != 500:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert status(address, "/sheets/mei.pdf") == 200
    finally:
        (game / "templates/site.html").unlink()


def test_a_picture_is_of_the_version_that_was_described_however_fast_the_typing(make):
    with closing(LiveCampaign(Workspace(make({"characters/mei.yaml": MEI})))) as live:
        version = pages_of(live, "sheets/mei.pdf")["version"]
        before = picture_of(live, "sheets/mei.pdf", 0, 30).body
        with live.workspace.step("Rename") as step:
            step.change("characters/mei.yaml", Set(("name",), "Tin Mei"))
        assert picture_of(live, "sheets/mei.pdf", 0, 30, version).body == before
        assert picture_of(live, "sheets/mei.pdf", 0, 30, "forgotten").body != before
        assert picture_of(live, "sheets/mei.pdf", 9, 30, version).status_code == 404
