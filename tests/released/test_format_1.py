"""What was released with format 1 (commit 5d319c4) still works.

Everything in format-1/ was made by that release, and is never edited or made again. For each game:

campaign/         its sample, with an override of every documented block. Internal names are not pinned.
answers.json      what each command printed with --json
outputs.txt       the PDFs and pages of a whole build
old-build.tar.xz  a build with one more hero, "departed", less its fonts and most of its PDFs
"""

import json
import runpy
import shutil
from pathlib import Path

import pytest

from tests.pdfs import has
from tests.released.support import assert_still_holds, read_json, unpack
from tests.support import build, forge

FROZEN = Path(__file__).parent / "format-1"
GAMES = ("wushu", "wa")
ANSWERS = {game: read_json(FROZEN / game / "answers.json") for game in GAMES}


@pytest.mark.parametrize(("game", "command"), [(game, command) for game in GAMES for command in ANSWERS[game]])
def test_each_command_gives_the_same_json(game, command, go_to):
    go_to(FROZEN / game / "campaign")
    result = forge(*command.split(), "--json")
    assert result.exit_code == 0, result.output
    assert_still_holds(json.loads(result.stdout), ANSWERS[game][command])


@pytest.fixture(scope="module", params=GAMES)
def rebuilt(request, tmp_path_factory):
    """The game, and its campaign built over the old build folder."""
    game = request.param
    campaign = shutil.copytree(FROZEN / game / "campaign", tmp_path_factory.mktemp(game) / "campaign")
    unpack(FROZEN / game / "old-build.tar.xz", campaign / "build")
    assert (campaign / "build/sheets/departed.pdf").exists()
    result = build(campaign)
    assert "Everything outside gm/ is safe" in result.stdout
    return game, campaign / "build"


def test_every_output_keeps_its_path(rebuilt):
    game, out = rebuilt
    paths = (FROZEN / game / "outputs.txt").read_text("utf-8").splitlines()
    assert len(paths) > 100
    assert [path for path in paths if not (out / path).is_file()] == []


def test_the_old_builds_unwanted_files_are_removed(rebuilt):
    _, out = rebuilt
    assert list(out.rglob("departed.*")) == []


def test_the_overrides_still_apply(rebuilt):
    game, out = rebuilt
    hero, name, scene = {
        "wushu": ("magpie-lu", "Magpie Lu", "the-wake"),
        "wa": ("kiku", "Arai Kiku", "the-ford"),
    }[game]
    assert has(out / f"sheets/{hero}.pdf", f"Debts owed by {name}", f"({hero}, hero)", "How to play")
    assert has(out / f"handouts/{scene}.pdf", f"Handout mark {scene}")
    assert has(out / f"gm/encounters/{scene}.pdf", f"Briefing mark {scene}", "Read aloud")
    assert "Site mark" in (out / "site/index.html").read_text("utf-8")
    assert "0.013em" in (out / "site/site.css").read_text("utf-8")


def test_a_program_written_against_the_api_still_runs(tmp_path):
    program = runpy.run_path(FROZEN / "program.py")
    told = program["prepare"](FROZEN / "wushu/campaign", tmp_path)
    assert told["title"] == "The Late Master Gao"
    assert ("magpie-lu", "Magpie Lu") in told["characters"]
    assert_still_holds(told["odds"]["the-wake"], ANSWERS["wushu"]["threat the-wake"])
    assert "sheets/magpie-lu.pdf" in told["written"]
    assert "sheets/scholar-pei.pdf" not in told["written"]
    assert (told["unchanged"], told["removed"], told["warnings"]) == ([], [], [])
    assert told["refused"] == [("error", "chi", "bad.yaml", 5, 6, True, True)]
