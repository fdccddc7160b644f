"""What the docs of the release 477181f offered still works.

Whatever is not a campaign in 477181f/ was recorded from that release, and is never made again.

wushu/, wa/       small campaigns with every documented key, template block and variable. Each text is one odd word.
hack/             the sample that came with this release
answers.json      what each command printed with --json
flags.json        each command's flags
outputs.txt       the files of a build
words.json        which of those words each output had, and which of them players never got
old-build.tar.xz  a build with one more hero, "departed", less its fonts and most of its PDFs
"""

import json
import runpy
import shutil
from pathlib import Path

import pytest

from tests.pdfs import has, squashed, text_of
from tests.released.support import assert_still_holds, read_json, unpack
from tests.support import build, forge

FROZEN = Path(__file__).parent / "477181f"
ANSWERS = {name: read_json(FROZEN / name / "answers.json") for name in ("wushu", "wa", "hack", ".")}
BUILD_FLAGS = {"wushu": ("--png", "--zip"), "wa": ("--only", "site")}


@pytest.mark.parametrize(("name", "command"), [(name, command) for name in ANSWERS for command in ANSWERS[name]])
def test_each_command_gives_the_same_json(name, command, go_to, tmp_path):
    go_to(tmp_path if name == "." else FROZEN / name / "campaign")
    result = forge(*command.split(), "--json")
    assert result.exit_code == 0, result.output
    assert_still_holds(json.loads(result.stdout), ANSWERS[name][command])


def test_every_command_keeps_its_flags():
    for command, flags in read_json(FROZEN / "flags.json").items():
        result = forge(*command.split(), "--help")
        assert (result.exit_code, set(flags.split()) - set(result.stdout.split())) == (0, set()), command


def test_tune_keeps_the_shape_of_its_json():
    answer = json.loads(
        forge("tune", FROZEN / "wushu/campaign/encounters/gate.yaml", "--aim", "deadly", "--json").stdout
    )
    assert answer.keys() >= {"options", "notes"}
    assert answer["options"][0].keys() >= {"fight", "set", "verdict", "win"}


def test_the_exit_statuses(make):
    game = make({"characters/a.yaml": "name: A\nrole: nemesis\ntraits: {Fan: 4}", "b/characters/b.yaml": "name: B"})
    commands = [("check", game), ("check", game, "--strict"), ("check", game / "b"), ("build", game, "--only", "x")]
    assert [forge(*command).exit_code for command in commands] == [0, 1, 1, 2]


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """Each game's build folder. Wushu's was built over the old one."""
    folders = {}
    for game, flags in BUILD_FLAGS.items():
        campaign = shutil.copytree(FROZEN / game / "campaign", tmp_path_factory.mktemp(game) / "campaign")
        folders[game] = campaign / "build"
        if game == "wushu":
            unpack(FROZEN / game / "old-build.tar.xz", folders[game])
        build(campaign, *flags)
    return folders


def words_in(output):
    if output.is_dir():
        return squashed(" ".join(page.read_text("utf-8") for page in output.rglob("*.html")))
    return squashed(text_of(output))


@pytest.mark.parametrize("game", BUILD_FLAGS)
def test_every_output_keeps_its_path(builds, game):
    paths = (FROZEN / game / "outputs.txt").read_text("utf-8").splitlines()
    assert [path for path in paths if not (builds[game] / path).is_file()] == []


@pytest.mark.parametrize("game", BUILD_FLAGS)
def test_every_key_is_still_printed_and_no_secret_is(builds, game):
    out, words = builds[game], read_json(FROZEN / game / "words.json")
    for output, shown in words["shown"].items():
        text = words_in(out / output)
        assert [word for word in shown.split() if word not in text] == [], output
    for_players = [out / "site", *(pdf for pdf in out.rglob("*.pdf") if not pdf.is_relative_to(out / "gm"))]
    text = "".join(map(words_in, for_players))
    assert [word for word in words["never for players"].split() if word in text] == []


def test_the_old_build_folder_is_taken_over(builds):
    assert list(builds["wushu"].rglob("departed.*")) == []
    assert not (builds["wushu"] / "gm/set-aside").exists()


def test_every_block_can_still_be_replaced_and_reaches_the_packets(builds):
    out = builds["wushu"]
    assert has(out / "handouts/gate.pdf", *(f"Pinhandout{block}" for block in ("header", "story", "help", "notes")))
    blocks = ("header", "story", "fights", "cast", "notes")
    assert has(out / "gm/encounters/gate.pdf", *(f"Pinbriefing{block}" for block in blocks), "Pintitle gate Pingate 1")
    assert has(out / "table/packet.pdf", "Pinsheetnotes", "mei Pinmei hero Pinplayer")
    assert has(out / "gm/packet.pdf", "Pinbriefingheader")
    assert "0.013em" in (out / "site/site.css").read_text("utf-8")


def test_a_program_written_against_the_api_still_runs(builds, tmp_path):
    out = shutil.copytree(builds["wushu"], tmp_path / "out")
    (out / "mine.txt").write_text("mine")
    (out / "sheets/bo.png").unlink()
    told = runpy.run_path(FROZEN / "program.py")["prepare"](FROZEN / "wushu/campaign", out)
    assert told["scenes"] == ["wake", "gate", "roof", "duel"]
    assert ("sheets/bo.png" in told["written"], told["leftovers"]) == (True, ["mine.txt"])
