"""However one party's heroes, scenes and clues are named or included, no other party's packets have them."""

import re

import pytest

from tests.editions.test_no_secret_leaks import everything_in
from tests.evening.support import Papers, campaign, clue, fight, hero
from tests.printing import printing_only
from tests.support import build

PARTIES = ("a", "b")
MARKER = re.compile(r"zq([ab])([a-y]+)z")
FOR_THE_TABLE = {"party", "name", "player", "story", "gear", "scene", "aloud", "prop"}
FOR_THE_GM = {"party", "name", "secret", "mole", "scene", "aloud", "notes", "clue", "linked", "letter", "npc", "twist"}


def convention(root, game):
    """Mark all that is one party's, and have a scene that they share, and each hero, reach for all of it."""
    ids = [f"{kind}-{party}" for party in PARTIES for kind in ("hero", "mole", "scene", "twist")]
    everything = "\n\n".join(f"See [[{name}]].\n\n![[{name}]]" for name in ids)
    bare_names = "[[zqamolez]]\n\n[[zqbtwistz]]"  # of what is hidden
    heroes = [f"hero-{party}" for party in PARTIES]
    shared = fight(game, "Shared", gm_notes=everything, read_aloud=everything, npcs=heroes, order=1)
    shared |= {"next": [f"scene-{party}" for party in PARTIES], "show": ["threat", "modifiers"]}
    shared["health" if game == "wa" else "chi"] = dict.fromkeys(heroes, 2)
    characters, scenes, pages = {}, {"shared": shared}, {"lore": everything}
    for party in PARTIES:
        mark = f"zq{party}{{}}z".format
        keys = {"party": mark("party"), "player": mark("player"), "extras": {"Gear": mark("gear")}}
        keys |= {
            "secret": f"{mark('secret')} [[letter-{party}]]",
            "background": f"{mark('story')}\n\n![[lore]]",
        }
        characters[f"hero-{party}"] = hero(game, mark("name"), **keys)
        characters[f"mole-{party}"] = hero(game, mark("mole"), party=mark("party"), reveal=False)
        characters[f"npc-{party}"] = {"name": "Clerk", "role": "npc", "gm_notes": mark("npc")}
        keys = {"read_aloud": mark("aloud"), "gm_notes": f"{mark('notes')} [[linked-{party}]]", "reveal": True}
        keys |= {"npcs": f"npc-{party}", "clues": [f"clue-{party}", f"prop-{party}"], "party": mark("party")}
        scenes[f"scene-{party}"] = fight(game, mark("scene"), **keys)
        scenes[f"twist-{party}"] = {
            "name": mark("twist"),
            "read_aloud": "Ha!",
            "reveal": False,
            "party": f"hero-{party}",
        }
        for kind in ("clue", "linked", "letter", "prop"):
            pages[f"{kind}-{party}"] = clue(f"Paper {len(pages)}", f"{mark(kind)}\n\n{bare_names}", gm=kind != "prop")
    return campaign(root, game, characters, scenes, pages)


def assert_only_its_own(read):
    for party in PARTIES:
        for side, expected in (("gm", FOR_THE_GM), ("table", FOR_THE_TABLE)):
            found = set(MARKER.findall(read(f"{side}/parties/zq{party}partyz/packet.pdf").lower()))
            assert {whose for whose, _ in found} == {party}, found
            kinds = {kind for _, kind in found}
            assert expected - kinds == set()
            assert side == "gm" or kinds == expected


def test_nothing_of_one_party_is_in_the_printed_packets_of_another(tmp_path):
    with printing_only(lambda path: "/parties/" in path):
        build(convention(tmp_path, "wushu"), "--only", "packet")
    assert_only_its_own(lambda path: everything_in(tmp_path / "build" / path))


@pytest.mark.parametrize("game", ["wushu", "wa"])
def test_nor_in_anything_else_that_is_for_tonights_party(tmp_path, game):
    papers = Papers(convention(tmp_path, game), party=["zqbpartyz"])
    assert_only_its_own(papers.html)
    for path in ("gm/packet.pdf", "table/packet.pdf", "gm/run-sheet.pdf", "gm/screen.pdf", "table/handouts.pdf"):
        assert {whose for whose, _ in MARKER.findall(papers.html(path))} == {"b"}, path
