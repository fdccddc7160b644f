"""`forge init --blank` and `forge new page`."""

import os
import subprocess
import sys

import pytest

from tests.reading.support import loaded, own_pages
from tests.support import codes, forge, problems


def started(make, files):
    """Start a campaign among these files, and prove that only forge.yaml was added."""
    root = make(files)
    before = {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}
    assert forge("init", root, "--blank").exit_code == 0
    after = {path: path.is_file() and path.read_bytes() for path in root.rglob("*") if path.name != "forge.yaml"}
    assert (after, codes(root)) == (before, [])
    campaign = loaded(root)
    return campaign.settings, [page.id for page in own_pages(campaign)]


@pytest.mark.parametrize("system", ["wushu", "wa"])
def test_an_empty_campaign_takes_new_files(tmp_path, go_to, system):
    assert forge("init", tmp_path / "my-game", "--blank", "--system", system).exit_code == 0
    go_to(tmp_path / "my-game")
    for kind, name in (("hero", "किला"), ("npc", "कील"), ("page", "Act 1: The Harbour")):
        assert forge("new", kind, name).exit_code == 0
    campaign = loaded(tmp_path / "my-game")
    assert (campaign.title, campaign.settings.table.play, codes(".")) == ("My game", "adaptive", [])
    assert [page.title for page in own_pages(campaign)] == ["Act 1: The Harbour"]
    assert [forge(*again).exit_code for again in (["new", "page", "act 1 the harbour"], ["init", "--blank"])] == [1, 1]


def test_an_obsidian_vault(make):
    files = {".obsidian/templates.json": '{"folder": "Meta/[New]"}', "Meta/[New]/npc.md": "", "a.excalidraw.md": ""}
    settings, pages = started(make, files | {"Characters/Yuan-ti.md": "One\ntwo"})
    assert (settings.pages, settings.line_breaks, pages) == (".", True, ["characters/yuan-ti"])


def test_a_jekyll_site(make):
    config = "title: 'Cairns: A Game'\nlang: de\ncollections: {spells: {output: true}}\nexclude: [NOTES.md]"
    names = ["index.md", "pages/a.md", "_spells/b.md", "_includes/c.md", "_drafts/d.md", "NOTES.md", "CONTRIBUTING.md"]
    settings, pages = started(make, dict.fromkeys(names, "A.") | {"_config.yml": config})
    assert (settings.title, settings.language, settings.line_breaks) == ("Cairns: A Game", "de", False)
    assert pages == ["index", "pages/a", "spells/b"]


def test_an_mkdocs_site(make):
    config = "site_name: Rules\ndocs_dir: text\nx: !!python/name:a.b\ndraft_docs: |\n  wip/  # not yet\n"
    settings, pages = started(make, {"mkdocs.yml": config, "README.md": "", "text/a.md": "", "text/wip/b.md": ""})
    assert (settings.title, settings.pages, settings.publish, pages) == ("Rules", "text", None, ["a", "wip/b"])


def test_an_mdbook(make):
    files = {
        "book.toml": '[book]\ntitle = "Ferry"\nauthors = ["A", "B"]',
        "src/SUMMARY.md": "[A](a.md)",
        "src/a.md": "",
    }
    settings, _ = started(make, files)
    assert (settings.title, settings.author, settings.pages, settings.publish) == ("Ferry", "A, B", "src", None)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("answers", "given"),
    [
        ("\n", []),
        ("all\n", ["handouts-1/a", "prep/handouts-1/b", "town"]),
        ("Plaecs\n1, town\n", ["handouts-1/a", "town"]),
    ],
)
def test_on_a_terminal_it_asks_what_players_get(make, answers, given):
    root = make(dict.fromkeys(["Handouts [1]/a.md", "Prep/Handouts [1]/b.md", "Town.md"], "A."))
    ours, theirs = os.openpty()
    os.write(ours, answers.encode())
    subprocess.run([sys.executable, "-m", "forge", "init", root, "--blank"], stdin=theirs, stdout=theirs, check=True)
    assert "Which of your notes may players read?" in os.read(ours, 10_000).decode()
    assert sorted(page.id for page in own_pages(loaded(root)) if not page.gm) == given


def test_notes_that_are_no_campaign_yet_say_how_to_start_one(make):
    (problem,) = problems(make({"_config.yml": "name: My Site\ntheme: x", "mkdocs.yml": "a: b", "index.md": "# Hi"}))
    assert problem["code"] == "not-found"
    assert "forge init . --blank" in problem["hint"]
