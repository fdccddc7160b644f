"""No players' file outlives its permission, however little of the campaign the next build makes."""

import io
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.build.players_files import for_players, showing
from tests.disks import contents, room_for
from tests.pdfs import has
from tests.printing import its_html, printing_none
from tests.support import MEI, build, forge, write_files

PLOT = "---\nhandout: true\n{}---\nZZplot did it.".format
FILES = {
    "forge.yaml": "title: Lanterns",
    "characters/mei.yaml": MEI,
    "characters/bo.yaml": MEI.replace("Iron Mei", "Bo"),
    "pages/plot.md": PLOT(""),
    "pages/town.md": "Quiet.",
}
HIDE = {"pages/plot.md": PLOT("gm: true\n")}
BOSS = "name: Boss\nrole: npc\nbackground: ZZboss waits.\nreveal: {}".format
SCENE = "name: Docks\nread_aloud: ZZscene fog.\nhandout: {}".format
SECRETS = {  # each word's file while players may see it, and once they may not
    "ZZplot": ("pages/plot.md", PLOT(""), PLOT("gm: true\n")),
    "ZZblock": ("pages/inn.md", "Warm.\n\nZZblock ale.", "Warm.\n\n> [!gm]\n> ZZblock ale."),
    "ZZcomment": ("pages/mill.md", "Old. ZZcomment flour.", "Old. %%ZZcomment flour.%%"),
    "ZZdeleted": ("pages/well.md", "Deep. ZZdeleted water.", "Deep."),
    "ZZmoved": ("characters/mei.yaml", MEI + "background: ZZmoved spy.", MEI + "gm_notes: A spy, ZZmoved."),
    "ZZboss": ("characters/boss.yaml", BOSS("true"), BOSS("false")),
    "ZZscene": ("encounters/docks.yaml", SCENE("true"), SCENE("false")),
    "ZZexcluded": ("forge.yaml", "title: Lanterns", "title: Lanterns\nexclude: [drafts]"),
}
PARTS = [
    (".", "--only", "site"),
    (".", "--only", "site", "--zip"),
    (".", "--only", "sheets", "--paper", "letter"),
    (".", "--only", "book,screen"),
    (".", "--only", "packet", "--party", "bo"),
    ("characters/bo.yaml",),
    ("pages/town.md",),
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("built"), FILES)
    with printing_none(its_html):
        build(root)
    return root


@pytest.fixture
def game(built, tmp_path, legible_pdfs):
    return shutil.copytree(built, tmp_path / "game")


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_hidden_leaves_every_players_file_at_the_next_build(make, legible_pdfs, seed):
    dice = random.Random(seed)
    game = make(FILES | {"pages/drafts/end.md": "ZZexcluded."} | {file: text for file, text, _ in SECRETS.values()})
    hidden = []
    for word in dice.sample(sorted(SECRETS), len(SECRETS)):
        build(game, *dice.choice([(), ("--zip",), ("--keep-html",)]))
        assert showing(game, word)
        file, _, text = SECRETS[word]
        make({file: text})
        hidden.append(word)
        path, *flags = dice.choice(PARTS)
        build(game / path, *flags)
        assert {word: showing(game, word) for word in hidden} == {word: [] for word in hidden}, (path, flags)


def test_only_the_files_that_may_show_it_go_and_they_are_named(game, make):
    before = for_players(game).keys()
    make(HIDE)
    said = build(game, "--only", "screen").stdout
    gone = sorted(name for name in before - for_players(game).keys() if not name.startswith("site/"))
    assert gone == ["handouts/pages/plot.pdf", "table/book.pdf", "table/handouts.pdf", "table/packet.pdf"]
    assert all(f"  {name}\n" in said.partition("now hidden:")[2] for name in gone)


@pytest.mark.parametrize(
    ("files", "flags"),
    [
        ({"characters/mei.yaml": MEI.replace("Gambler: 4", "Gambler: 3") + "concept: New\ngm_notes: Hush"}, ()),
        ({"pages/town.md": "Quiet. Too quiet.\n\n> [!gm]\n> Hush.", "pages/new.md": "New."}, ()),
        ({}, ("--party", "bo", "--paper", "letter", "--theme", "plain")),
    ],
)
def test_a_change_that_hides_nothing_removes_nothing(game, make, files, flags):
    before = contents(game / "build").keys()
    make(files)
    build(game, "--only", "screen", *flags)
    assert contents(game / "build").keys() == before


SESSIONS = "sessions: [{name: One, encounters: [a]}, {name: Two, encounters: [b]}]"
SCENES = {"encounters/a.yaml": "name: A\nread_aloud: Fog.", "encounters/b.yaml": "name: B\nread_aloud: ZZword"}
NOTES = {"docs/index.md": "Hello.", "docs/end.md": "ZZword"}


@pytest.mark.parametrize(
    ("files", "flags", "change"),
    [
        (NOTES | {"forge.yaml": "pages: docs\npublish: all"}, (), {"forge.yaml": "pages: docs\npublish: [index.md]"}),
        (
            NOTES | {"forge.yaml": "pages: docs", "mkdocs.yml": "site_name: A"},
            (),
            {"mkdocs.yml": "site_name: A\nexclude_docs: end.md"},
        ),
        ({"forge.yaml": "spoilers: show", "pages/a.md": "Hi.\n\n## GM only\n\nZZword"}, (), {"forge.yaml": ""}),
        (SCENES | {"forge.yaml": SESSIONS}, ("--session", "2"), {}),
        (
            {"characters/a.yaml": MEI + "concept: ZZword"},
            (),
            {"characters/a.yaml": MEI + "concept: ZZword\nreveal: no"},
        ),
    ],
)
def test_a_setting_or_another_session_takes_permission_back_too(make, legible_pdfs, files, flags, change):
    game = make({"characters/bo.yaml": FILES["characters/bo.yaml"]} | files)
    build(game, "--only", "screen")
    build(game, *flags)
    assert showing(game, "ZZword")
    make(change)
    build(game, "--only", "screen")
    assert showing(game, "ZZword") == []


def test_another_process_finds_the_same_facts(game):
    before = for_players(game)
    subprocess.run([sys.executable, "-m", "forge", "build", game / "pages/town.md"], check=True, capture_output=True)
    assert for_players(game) == before


def test_a_clue_loses_what_is_now_the_gms(make, legible_pdfs):
    game = make(FILES | HIDE)
    build(game, "--only", "handouts")
    make({"pages/plot.md": PLOT("gm: true\n").replace("ZZplot", "Who?\n\n> [!gm]\n> ZZplot")})
    build(game, "--only", "screen")
    assert not (game / "build/gm/handouts/pages/plot.pdf").exists()


def test_a_build_that_errors_stop_removes_what_is_hidden_and_nothing_else(game, make):
    before = for_players(game)
    make({"characters/bo.yaml": "name: [", "pages/town.md": "Reworded."})
    build(game, ok=False)
    assert for_players(game) == before
    make(HIDE)
    assert "table/book.pdf" in build(game, ok=False).stdout
    assert showing(game, "ZZplot") == []
    assert "sheets/mei.pdf" in for_players(game)


SLIPS = ["paper: a9", "author: [", "titel: X", "sessions: [{name: A, encounters: [no]}]"]
MISTAKES = [*({"forge.yaml": f"title: Lanterns\n{slip}"} for slip in SLIPS), {"pages/long.md": b"x" * 2_100_000}]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_so_does_one_that_the_settings_or_a_limit_stop(game, make, mistake):
    before = for_players(game)
    make(mistake)
    build(game, ok=False)
    assert for_players(game) == before
    make(HIDE)
    build(game, ok=False)
    assert showing(game, "ZZplot") == []
    assert "sheets/mei.pdf" in for_players(game)


@pytest.mark.parametrize(
    "setting",
    [
        "exclud: [plot.md]",
        "publish: {town: [}",
        "exclude: [a]\nexclude: [plot.md]",
        "exclude: [plot]",
        "exclude: ['[[plot]]']",
        "publish: [all, '!plot']",
    ],
)
def test_if_there_is_no_telling_what_the_settings_hide_the_sheets_stay_and_the_pages_go(game, make, setting):
    make({"forge.yaml": f"title: Lanterns\n{setting}"})
    build(game, ok=False)
    assert showing(game, "ZZplot") == []
    assert "sheets/mei.pdf" in for_players(game)


def test_settings_that_cannot_be_read_at_all_leave_players_no_page(game, make):
    make({"forge.yaml": b"{\\rtf1 exclude: [plot.md]}"})
    build(game, ok=False)
    assert showing(game, "ZZplot") == []


def test_each_way_of_hiding_holds_while_another_file_has_an_error(make, legible_pdfs):
    ways = {word: way for word, way in SECRETS.items() if word != "ZZdeleted"}
    ways["ZZtypo"] = ("pages/crypt.md", "ZZtypo.", "---\ngm: ture\n---\nZZtypo.")
    ways["ZZslip"] = (
        "characters/cy.yaml",
        *(f"name: Cy\nrole: npc\nconcept: ZZslip\nreveal: {x}" for x in ("yes", "nno")),
    )
    game = make(FILES | {"pages/drafts/end.md": "ZZexcluded."} | {file: text for file, text, _ in ways.values()})
    build(game)
    shutil.copytree(game, game.with_name("built"))
    for word, (file, _, text) in ways.items():
        shutil.copytree(game.with_name("built"), game, dirs_exist_ok=True)
        assert showing(game, word)
        make({file: text, "characters/bo.yaml": "name: ["})
        build(game, ok=False)
        assert showing(game, word) == [], word


def test_a_build_on_a_full_disk_still_removes_what_is_hidden(game, make):
    make(HIDE)
    with room_for((game / "build/gm/.forge/journal").stat().st_size + 2000):
        result = forge("build", game, "--jobs", 1)
    assert "cannot be written" in result.stderr
    assert showing(game, "ZZplot") == []


def test_a_file_that_a_viewer_has_locked_is_an_error_until_it_has_gone(game, make, monkeypatch):
    def unlink(path, real=Path.unlink, **keys):
        if path.name == "book.pdf":
            raise PermissionError(13, "It is in use")
        real(path, **keys)

    make(HIDE)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", unlink)
        assert "book.pdf cannot be written" in build(game, "--only", "screen", ok=False).stderr
    build(game, "--only", "screen")
    assert showing(game, "ZZplot") == []


@pytest.mark.parametrize("flags", [(), ("--only", "sheets")])
@pytest.mark.parametrize("lost", ["gm", "gm/.forge/shown", "gm/.forge/manifest.json"])
def test_a_lost_record_leaves_no_old_copy(game, make, lost, flags):
    make({"build/site/CNAME": "example.org"} | HIDE)
    (shutil.rmtree if lost == "gm" else Path.unlink)(game / "build" / lost)
    assert build(game, *flags).stdout.count("not made by this build:\n  site/CNAME\nFiles:") == 1
    assert showing(game, "ZZplot") == []


@pytest.mark.parametrize("flags", [(), ("--only", "sheets")])
def test_an_edited_copy_of_what_is_now_hidden_is_set_aside(game, make, flags):
    make({"build/site/pages/plot.html": "ZZplot did it!"} | HIDE)
    assert "gm/set-aside/site/pages/plot.html" in build(game, *flags).stdout
    assert showing(game, "ZZplot") == []
    assert (game / "build/gm/set-aside/site/pages/plot.html").read_text() == "ZZplot did it!"


def test_lone_files_share_a_folder_until_one_hides_something(make, legible_pdfs):
    folder = make({"mei.yaml": MEI + "background: ZZspy", "bo.yaml": MEI.replace("Iron Mei", "Bo")})
    build(folder / "mei.yaml", "--keep-html")
    build(folder / "bo.yaml")
    assert showing(folder, "ZZspy") == ["sheets/mei.html", "sheets/mei.pdf"]
    make({"mei.yaml": MEI + "gm_notes: ZZspy"})
    build(folder / "mei.yaml")
    assert showing(folder, "ZZspy") == []


def test_real_booklets_print_files_zips_and_pictures_go_too(make):
    picture = io.BytesIO()
    Image.new("RGB", (40, 50), "teal").save(picture, "png")
    settings = "title: Lanterns\ncontents: [plot, town]\nbook: {size: a5, booklet: true, bleed: 3mm}\ndownloads: book"
    game = make(FILES | {"forge.yaml": settings, "pages/plot.md": PLOT("") + "\n\n![](map.png)"})
    make({"pages/map.png": picture.getvalue()})
    build(game, "--only", "sheets,handouts,book", "--png", "--zip")
    assert has(game / "build/table/book-booklet.pdf", "ZZplot")
    make(HIDE)
    build(game / "pages/town.md")
    assert sorted(for_players(game)) == ["sheets/bo.pdf", "sheets/bo.png", "sheets/mei.pdf", "sheets/mei.png"]
