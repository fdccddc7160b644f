"""`forge threat` on a campaign: the evening's overview, and what-if flags."""

import json
import shlex

import pytest

from tests.support import MEI, forge

BO = MEI.replace("Iron Mei", "Bo")
INN = "name: The Inn\norder: 1\nminutes: 20\nthreats:\n  - name: Waiters\n    threat: 12\n"
ROOF = "name: The Roof\norder: 2\nthreats:\n  - name: Archers\n    hits: 2\n"


@pytest.fixture
def game(make, go_to):
    files = {"forge.yaml": "title: Tea", "characters/mei.yaml": MEI, "characters/bo.yaml": BO}
    folder = make(files | {"encounters/inn.yaml": INN, "encounters/roof.yaml": ROOF})
    go_to(folder)
    return folder


def answer(*arguments):
    result = forge(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_with_no_argument_it_gives_a_line_for_each_fight(game):
    lines = forge("threat").stdout.splitlines()
    (waiters,) = (line for line in lines if "Waiters" in line)
    assert "warm-up" in waiters
    assert "Threat 12, about 2 rounds. The heroes win >99% of the time" in waiters
    assert lines.index("1. The Inn  (inn, 20 minutes)") < lines.index(waiters) < lines.index("2. The Roof  (roof)")
    assert answer("threat")["encounters"] == [{"id": name, **answer("threat", name)} for name in ("inn", "roof")]


def test_what_if_flags_give_what_editing_the_files_would(game):
    flags = ("--pool", 5, "--dice", "3-5", "--play", "Adaptive", "--threat", 20, "--hits", 2, "--rounds", 4)
    before, tried = answer("threat", "inn"), answer("threat", "inn", "--fight", "waiters", *flags)
    assert (game / "encounters/inn.yaml").read_text() == INN
    (game / "forge.yaml").write_text("title: Tea\ntable: {dice: 3-5, play: adaptive}")
    (game / "encounters/inn.yaml").write_text(INN.replace("12", "20\n    hits: 2\n    rounds: 4\npool_limit: 5"))
    assert tried == answer("threat", "inn") != before


def test_the_tables_flags_hold_in_earlier_scenes_too(game):
    (game / "encounters/roof.yaml").write_text(ROOF + "after: inn")
    tried = answer("threat", "roof", "--dice", "2-3")
    (game / "forge.yaml").write_text("title: Tea\ntable: {dice: 2-3}")
    assert tried == answer("threat", "roof")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["inn", "--dice", "6-4"], "backwards. Write 4-6."),
        (["inn", "--dice", "lots"], "not a figure or a range"),
        (["inn", "--play", "adaptiv"], 'Did you mean "adaptive"?'),
        (["inn", "--fight", "Waitress", "--hits", 2], "Waiters"),
        (["inn", "--chi", 2], "--chi goes with --traits"),
        (["--threat", 9], "name its encounter"),
    ],
)
def test_an_impossible_flag_is_wrong_usage(game, arguments, said):
    result = forge("threat", *arguments)
    assert result.exit_code == 2
    assert said in result.stderr


def test_one_broken_encounter_does_not_block_another(game):
    (game / "encounters/roof.yaml").write_text(ROOF + "nemeses: [nobody]")
    assert answer("threat", "The Inn")["threats"][0]["threat"] == 12
    assert forge("threat", "roof").exit_code == 1


@pytest.mark.parametrize(
    ("inn_after", "roof_after", "said"),
    [
        ("roof", "The Inn", "The Inn and The Roof come after each other in a circle."),
        ("", "roof", "The Roof cannot come after itself."),
        ("", "in", 'No encounter is called "in".'),
    ],
)
def test_an_impossible_order_of_scenes_is_named(game, inn_after, roof_after, said):
    (game / "encounters/inn.yaml").write_text(f"{INN}after: {inn_after}")
    (game / "encounters/roof.yaml").write_text(f"{ROOF}after: {roof_after}")
    result = forge("threat", "roof")
    assert result.exit_code == 1
    assert f"roof.yaml:6:8: error: {said}" in result.stderr


def test_a_scene_with_no_fight_says_where_to_add_one(game):
    (game / "encounters/inn.yaml").write_text("name: The Inn\norder: 1")
    (game / "encounters/roof.yaml").rename(game / "encounters/the roof.yaml")
    evening = forge("threat").stdout
    assert "add opponents in encounters/inn.yaml" in evening
    assert "add opponents in encounters/inn.yaml" in forge("threat", "inn").stdout
    assert shlex.split(evening.splitlines()[-1])[-2:] == ["threat", "the roof"]


@pytest.mark.parametrize("command", [["threat"], ["build", "--only", "site", "--jobs", 1]])
def test_scenes_that_no_session_lists_are_named(game, command):
    def notes(sessions):
        (game / "forge.yaml").write_text(f"sessions: [{sessions}]")
        result = forge(*command)
        assert result.exit_code == 0
        return [line.partition(". ")[0] for line in result.stderr.splitlines() if line.startswith("note:")]

    assert notes("{name: One, encounters: inn}") == ["note: In no session, so left out of tonight: roof"]
    assert notes("One") == ["note: One has no scenes", "note: In no session, so left out of tonight: inn and roof"]
    assert notes("{name: One, encounters: inn}, {name: Two, encounters: roof}") == []
    assert notes("{name: One, encounters: inn, played: true}") == []


def test_a_duel_that_is_over_at_once_is_not_said_to_last_1_rounds(game):
    (game / "characters/rat.yaml").write_text("{name: Rat, role: nemesis, traits: {Bite: 2}, combat: Bite, chi: 0}")
    (game / "encounters/inn.yaml").write_text("name: Inn\npool_limit: 20\nnemeses: [{who: rat, versus: all, yin: 0}]")
    for command in (["threat"], ["tune", "inn", "--aim", "warm-up"]):
        assert " 1.0 rounds" in forge(*command).stdout
