"""Sessions: which scenes are tonight's, who comes, and what a played one is spared."""

import json

import pytest

from forge import api
from tests.support import MEI, forge, problems

SESSIONS = """\
title: Jobs
sessions:
  - {name: The Bank, encounters: s1, played: true, party: [gone]}
  - {name: The Train, encounters: s2, party: [mei]}
  - {name: The Boat, encounters: [deck]}
"""
STALE = "name: Vault\nthreats: [{name: Guards, versus: [gone], uses: {mei: Renamed Trait}}]\nnemeses: [dead]"
FILES = {
    "forge.yaml": SESSIONS,
    "characters/mei.yaml": MEI,
    "characters/bo.yaml": MEI.replace("Iron Mei", "Bo"),
    "encounters/s1/vault.yaml": STALE,
    "encounters/s2/roof.yaml": "name: Roof\norder: 2\nthreats: [Agents]",
    "encounters/s2/yard.yaml": "name: Yard\norder: 1\nafter: vault\nthreats: [Dogs]",
    "encounters/deck.yaml": "name: Deck\norder: 1\nthreats: [Sailors]",
    "encounters/alley.yaml": "name: Alley\norder: 0\nthreats: [Cats]",
    "pages/ticket.md": "---\nhandout: true\nsession: the train\nstyle: Note\n---\nSeat 9",
    "pages/chart.md": "---\nhandout: true\nsession: 3\n---\nNorth",
    "pages/oath.md": "---\nhandout: true\n---\nWe swear",
    "pages/diary.md": "---\nsession: 41\nstyle: [noir]\n---\nAnother tool's keys",
}


@pytest.fixture
def game(make, go_to):
    folder = make(FILES)
    go_to(folder)
    return folder


def tonight(*flags):
    result = forge("threat", "--json", *flags)
    assert result.exit_code == 0, result.output
    return [(scene["id"], scene["party"]) for scene in json.loads(result.stdout)["encounters"]]


def test_a_played_session_stops_nothing_and_scenes_run_in_session_order(game):
    assert problems(game) == []
    assert [scene.id for scene in api.load(game).encounters] == ["vault", "yard", "roof", "deck", "alley"]


def test_tonight_is_the_first_session_not_played_with_its_party(game):
    assert tonight() == [("yard", ["Iron Mei"]), ("roof", ["Iron Mei"])]
    assert tonight("--party", "mei,bo")[0] == ("yard", ["Bo", "Iron Mei"])
    assert tonight("--session", 3) == tonight("--session", "the boat") == [("deck", ["Bo", "Iron Mei"])]


def test_when_every_session_is_played_the_other_scenes_are_tonights(game):
    (game / "forge.yaml").write_text("sessions: [{name: All, encounters: [s1, s2, deck], played: true}]")
    assert [name for name, _ in tonight()] == ["alley"]


def test_a_played_scene_is_rated_and_checked_only_when_its_session_is_asked_for(game):
    refused = forge("threat", "vault")
    assert (refused.exit_code, "[played]" in refused.stderr) == (1, True)
    checked = forge("threat", "vault", "--session", 1)
    assert (checked.exit_code, 'No character is called "dead"' in checked.stderr) == (1, True)


def test_handouts_belong_to_their_session(game):
    handouts = api.load(game).handouts_tonight
    assert [(page.id, page.style) for page in handouts] == [("oath", ""), ("ticket", "note")]
    assert [page.id for page in api.load(game, session=3).handouts_tonight] == ["chart", "oath"]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("encounters: s2", "encounters: s22", ("reference-unknown", 4, 'Did you mean "s2"?')),
        ("[deck]", "[deck, roof]", ("reference-twice", 5, "A scene is in one session")),
        ("[mei]", "[mai]", ("reference-unknown", 4, 'Did you mean "mei"?')),
        ("The Boat", "the train", ("id-duplicate", 5, "Rename")),
        ("title: Jobs", "outputs: [pakcet]", ("bad-value", 1, 'Did you mean "packet"?')),
    ],
)
def test_a_mistake_gets_its_line_and_fix(game, old, new, found):
    (game / "forge.yaml").write_text(SESSIONS.replace(old, new))
    (problem,) = problems(game)
    assert (problem["code"], problem["line"]) == found[:2]
    assert found[2] in problem["hint"]


def test_an_unknown_session_is_named(game):
    result = forge("threat", "--session", 4)
    assert result.exit_code == 1
    assert "its number from 1 to 3" in result.stderr
    (game / "pages/chart.md").write_text("---\nhandout: true\nsession: The Bot\n---\nNorth")
    assert [(p["line"], p["hint"]) for p in problems(game)] == [(3, 'Did you mean "The Boat"?')]
