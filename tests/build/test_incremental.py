"""Only what changed is made again, and the result is the same as a clean build."""

import random
import shutil
import subprocess
import sys

import pytest

from forge import api
from tests.pdfs import has, tree
from tests.support import MEI, build

FILES = {
    "forge.yaml": "title: Lanterns\n",
    "characters/mei.yaml": MEI,
    "characters/bo.yaml": MEI.replace("Iron Mei", "Bo") + "portrait: bo.svg\n",
    "characters/bo.svg": '<svg viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>',
    "encounters/all.yaml": "name: All\nthreats: [{name: Gang}]\n",
    "encounters/solo.yaml": "name: Solo\nparty: [Bo]\nthreats: [{name: Guards}]\n",
    "pages/town.md": "---\nhandout: true\n---\nSee [[Bo]].\n",
}
QUICK = ["sheets", "handouts", "site"]


def rebuilt(game, *groups):
    return api.build(api.load(game), only=groups)


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new, 1))


def test_editing_a_hero_remakes_just_what_uses_them(make, quick_pdfs):
    game = make(FILES)
    rebuilt(game, "sheets", "handouts", "screen")
    assert rebuilt(game, "sheets", "handouts", "screen").written == []
    edit(game / "characters/mei.yaml", "Drunken Fist: 5", "Drunken Fist: 4")
    written = rebuilt(game, "sheets", "handouts", "screen").written
    assert sorted(written) == ["gm/encounters/all.pdf", "gm/screen.pdf", "sheets/mei.pdf"]


def test_random_edits_give_the_bytes_of_a_clean_build(make, tmp_path):
    game, dice = make(FILES), random.Random(3)

    def some(folder):
        return dice.choice(sorted(game.glob(f"{folder}/*.[ym][ad]*")))

    def rename(folder):
        path = some(folder)
        path.rename(path.with_stem(f"{path.stem}-x"))

    changes = [
        lambda: rename("characters"),
        lambda: rename("encounters"),
        lambda: rename("pages"),
        lambda: some("encounters").unlink(),
        lambda: edit(some("characters"), "Gambler: 4", "Gambler: 5"),
        lambda: edit(game / "characters/bo.svg", "v9", "v5"),
        lambda: edit(game / "forge.yaml", "Lanterns", "Lamps\nterms: {Chi: Fate}"),
        lambda: edit(some("pages"), "handout: true", "handout: true\ngm: true"),
        lambda: make({"characters/new.yaml": MEI.replace("Iron Mei", "New")}),
        lambda: make({"templates/print.css": "h1 { color: teal }"}),
    ]
    dice.shuffle(changes)
    rebuilt(game, *QUICK)
    for step, change in enumerate(changes):
        change()
        rebuilt(game, *QUICK)
        if step % 3 == 0:
            api.build(api.load(game), tmp_path / str(step), only=QUICK)
            assert tree(game / "build") == tree(tmp_path / str(step))


def test_new_workers_give_the_same_bytes_for_every_output(make, tmp_path):
    game = make(FILES)
    build(game)
    shutil.copytree(game, tmp_path / "moved", ignore=shutil.ignore_patterns("build"))
    subprocess.run([sys.executable, "-m", "forge", "build", tmp_path / "moved", "--jobs", "2"], check=True)
    ours, theirs = tree(game / "build"), tree(tmp_path / "moved/build")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


@pytest.mark.parametrize("name", ["manifest.json", "journal", "seal", "shown"])
@pytest.mark.parametrize("damage", [b"", b"\xff\x00[[[", b'{"sheets/mei.pdf": [], "": 3}', b"[1, 2]"])
def test_a_damaged_cache_costs_only_a_rebuild(make, name, damage):
    game = make({"characters/mei.yaml": MEI, "characters/gone.yaml": MEI.replace("Iron", "Gone")})
    rebuilt(game, "sheets")
    (game / "build/gm/.forge" / name).write_bytes(damage)
    (game / "characters/gone.yaml").unlink()
    assert rebuilt(game, "sheets").removed == ["sheets/gone.pdf"]
    assert has(game / "build/sheets/mei.pdf", "Iron Mei")


def test_a_damaged_or_deleted_output_is_made_again(make):
    game = make(FILES)
    rebuilt(game, "sheets")
    (game / "build/sheets/mei.pdf").write_bytes(b"torn")
    (game / "build/sheets/bo.pdf").unlink()
    assert sorted(rebuilt(game, "sheets").written) == ["sheets/bo.pdf", "sheets/mei.pdf"]


def test_with_nothing_changed_no_template_is_rendered_but_any_change_is_seen(make, monkeypatch):
    from forge.render.renderer import Renderer

    game = make(FILES)
    first = rebuilt(game, *QUICK)
    with monkeypatch.context() as patch:
        patch.delattr(Renderer, "render")
        assert sorted(rebuilt(game, *QUICK).unchanged) == sorted(first.written)
    assert "sheets/mei.pdf" in api.build(api.load(game), only=QUICK, paper="letter").written
    assert "sheets/mei.pdf" in api.build(api.load(game, party=["bo"]), only=QUICK, paper="letter").removed


def imports(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "forge", *map(str, arguments)]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    return {line.rpartition("|")[2].strip() for line in lines}


def test_weasyprint_is_imported_only_to_make_a_pdf(make):
    game = make(FILES)
    again = ("build", game, "--only", "sheets,site", "--jobs", 1)
    assert "weasyprint" in imports(*again)
    for command in (again, ("check", game), ("threat", game / "encounters/all.yaml"), ("odds", "scab", 3)):
        assert "weasyprint" not in imports(*command)
