"""Figures for fewer heroes than a scene was written for, and the length that is shown."""

import pytest

from forge.games.wushu.game import WUSHU
from forge.model.tuning import WhatIf
from tests.games.wushu.table import SETTINGS, character, encounter, json_of, party, rate, report_on, settings
from tests.support import MEI, codes, forge, problems

REAL_TABLE = settings(table={"dice": "4-6", "play": "adaptive"})
JURY = {"name": "Jury", "kind": "hazard", "deadline": 4, "threat": 47}
FOUR, THREE, WITHOUT_ONE = party(4, 4, 4, 4), party(4, 4, 4), party(4, 4, 4, 4, absent=["h3"])


def only_threat(cast, threat, rules=REAL_TABLE):
    return json_of(cast, rules, threats=[threat])["threats"][0]


def test_a_typed_threat_is_scaled_to_the_nearest_chance():
    wanted, scaled = only_threat(FOUR, JURY)["win"], only_threat(WITHOUT_ONE, JURY)
    nearest = min(range(25, 48), key=lambda threat: abs(only_threat(THREE, JURY | {"threat": threat})["win"] - wanted))
    assert (scaled["threat"], scaled["typed_threat"]) == (nearest, 47) == (35, 47)
    (section,) = report_on(FOUR, REAL_TABLE, threats=[JURY]).sections
    assert section.by_party_size == {3: "35", 4: "47"} and section.one_fewer.value == "35"
    assert report_on(WITHOUT_ONE, REAL_TABLE, threats=[JURY]).sections[0].figures[0].note == "47 for the whole party"


@pytest.mark.parametrize(("typed", "scaled"), [(8, 6), (90, 67), (400, 300)])
def test_a_threat_that_is_sure_or_hopeless_in_time_is_scaled_in_proportion(typed, scaled):
    assert only_threat(WITHOUT_ONE, {"name": "Guards", "threat": typed})["threat"] == scaled


def test_the_threat_in_a_file_of_mooks_is_scaled_and_one_from_a_flag_is_not():
    guards = character("guards", name="Guards", role="mooks", threat=36)
    assert only_threat(party(4, 4, 4, 4, absent=["h3"], others=[guards]), {"who": "guards"})["threat"] == 28
    tried = WUSHU.rate(*WUSHU.what_if(encounter(threats=[JURY]), WITHOUT_ONE, REAL_TABLE, WhatIf(threat=40)))
    assert WUSHU.rating_json(tried)["threats"][0]["threat"] == 40


def test_threats_that_share_a_pool_are_scaled_and_suggested_as_one_mob():
    def threats(cast, *entries):
        return [threat["threat"] for threat in json_of(cast, threats=list(entries))["threats"]]

    (one,) = threats(FOUR, {"name": "All", "hits": 3})
    assert threats(FOUR, "A", "B", "C") == [one // 3] * 3
    assert threats(WITHOUT_ONE, {"name": "A", "threat": 16}, {"name": "B", "threat": 16}) == [12, 12]


def test_a_fight_that_nobody_can_be_spared_for_is_rated_after_the_others():
    data = json_of(
        party(4, 4, nemesis=(4, 1), absent=["h1"]), threats=["Mob"], nemeses=[{"who": "crane", "versus": "h0"}]
    )
    (mob,) = data["threats"]
    assert (mob["after"], mob["beside"]) == ("Madame Crane", []) and mob["threat"] > 5


CHASE = {"name": "Chase", "kind": "hazard", "hits": 1, "deadline": 3, "uses": {"h0": "default", "h3": "default"}}


def suggestions(cast, rules, scene, earlier=()):
    rating = WUSHU.rate(scene, cast, rules, earlier)
    return dict(WUSHU.rating_report(rating).sections[-1].tables[0].rows)


def test_one_hero_fewer_is_the_same_scene_without_them():
    earlier, roof = [encounter(pool_limit=4, threats=[CHASE])], encounter(threats=["Guards"])
    fewer = suggestions(party(5, 4, 4, 3), REAL_TABLE, roof, earlier)["One hero fewer"]
    assert fewer == suggestions(party(5, 4, 4, 3, absent=["h3"]), REAL_TABLE, roof, earlier)["3 rounds"]


@pytest.mark.parametrize("rules", [SETTINGS, REAL_TABLE, settings(rules={"reroll": 1})])
@pytest.mark.parametrize("chi", [0, 1])
def test_a_scene_that_states_chi_is_the_same_whatever_went_before(rules, chi):
    scene = encounter(chi={"h0": chi}, threats=[{"name": "Mob", "hits": 3}])
    assert suggestions(party(5), rules, scene, [encounter(threats=["Mob"])]) == suggestions(party(5), rules, scene)


def test_the_rounds_shown_are_the_expected_ones():
    rating = rate(party(5, 5, 5, 5), REAL_TABLE, threats=[{"name": "Guards", "threat": 90}])
    assert WUSHU.rating_report(rating).sections[0].brief == "Threat 90, about 7 rounds"
    assert [problem.code for problem in WUSHU.rating_warnings(rating)] == ["long-fight"]
    meant = rate(party(5, 5, 5, 5), REAL_TABLE, threats=[{"name": "Guards", "threat": 90, "rounds": 7}])
    assert list(WUSHU.rating_warnings(meant)) == []
    (jury,) = report_on(FOUR, REAL_TABLE, threats=[JURY | {"threat": None}]).sections
    assert jury.brief == "Threat 37, about 3 rounds, lost after round 4"


@pytest.mark.parametrize("play", ["steady", "adaptive"])
def test_a_fight_with_no_dice_left_is_an_error_at_its_line(make, play):
    boss = "role: nemesis\ntraits: {Axe: 4}\ncombat: Axe"
    files = {"forge.yaml": f"table: {{play: {play}}}", "characters/mei.yaml": MEI}
    files |= {"characters/a.yaml": f"name: A\n{boss}", "characters/b.yaml": f"name: B\n{boss}"}
    scene = "name: E\nnemeses:\n- {who: a, versus: rest, dice: 2-6}\n- who: b\n  dice: {mei: 5}"
    game = make(files | {"encounters/e.yaml": scene})
    assert [(problem["code"], problem["line"]) for problem in problems(game)] == [("dice-none", 5)]
    (game / "encounters/e.yaml").write_text("name: E\nthreats: [Mob]\nnemeses: [{who: b, dice: 5}]")
    assert "dice-none" not in codes(game) and "Fist 5" in forge("threat", game / "encounters/e.yaml").stdout


def test_odds_without_files_follow_the_campaign_that_they_are_asked_in(make, go_to):
    go_to(make({"forge.yaml": "table: {dice: 4-6, play: adaptive}"}))
    said = forge("threat", "--traits", "5,5,5").stdout
    assert "28  (suggested)" in said and "dice 4 to 6 and play adaptive" in said
    assert "36  (suggested)" in forge("threat", "--traits", "5,5,5", "--dice", 6, "--play", "steady").stdout
    assert "playing adaptively" in forge("odds", "duel", "--trait", 4, "--vs-trait", 4).stdout
