"""What players do not get although it has none of Forge's own marks, and what `forge check` says of it."""

import json
import re

import pytest

from forge import api
from forge.build.plan import plan
from forge.editions.players import players_edition
from forge.render.renderer import Renderer
from tests.editions.test_players import png
from tests.support import MEI, build, forge, problems

HIDDEN = "---\ngm: true\n---\n"
SESSIONS = """\
    sessions:
      - {name: One, encounters: [one], played: true}
      - {name: Two, encounters: [two]}
      - {name: Three, encounters: [three]}
    """


def marked(mark):
    return f"---\n{mark}\n---\nText."


def given(root, **choices):
    """List the files of the author's pages and entries that are in the players' edition."""
    edition = players_edition(api.load(root, **choices))
    pages = [page for page in edition.sources if not page.built_in]
    return sorted(each.file for each in (*pages, *edition.characters, *edition.encounters))


def withheld(root):
    found = json.loads(forge("check", root, "--json").stdout)["withheld"]
    assert all(each["why"] for each in found)
    return [f"{each['file'].removeprefix(f'{root}/')}:{each['line']}" for each in found]


def papers(root, **choices):
    """Map the path of each PDF to its HTML."""
    outputs = plan(Renderer(api.load(root, **choices)))
    return {
        output.path: repr(output.job()) for output in outputs if output.kind.group in ("packet", "sheets", "handouts")
    }


def holding(found, marker):
    return sorted(path for path, html in found.items() if marker in html)


@pytest.mark.parametrize(
    ("publish", "expected"),
    [
        ("", ["a.md", "b.md", "c.md", "d.md"]),
        ("publish: none", ["a.md", "b.md", "c.md", "d.md"]),
        ("publish: [places, '!Places/cave.md']", ["Places/town.md", "a.md", "b.md", "c.md", "d.md"]),
        ("publish: All", ["Places/cave.md", "Places/town.md", "a.md", "b.md", "c.md", "d.md", "prep.md"]),
    ],
)
def test_a_folder_that_forge_did_not_make_is_private(make, publish, expected):
    marks = {"a.md": "publish", "b.md": "dg-publish", "c.md": "public", "d.md": "share"}
    files = {name: marked(f"{key}: true") for name, key in marks.items()}
    files |= dict.fromkeys(["prep.md", "Places/town.md", "Places/cave.md"], "Text.")
    files["Places/lair.md"] = marked("publish: true\ndraft: true")
    assert given(make(files | {"forge.yaml": f"pages: .\n{publish}"})) == expected


@pytest.mark.parametrize(
    ("others", "is_given"),
    [
        ({}, True),
        ({"forge.yaml": "", ".obsidian/app.json": "{}"}, True),
        ({"forge.yaml": "", "pages/.obsidian/app.json": "{}"}, False),
        ({"_config.yml": "title: A"}, False),
        ({"forge.yaml": "publish: []"}, False),
    ],
)
def test_pages_is_forges_own_unless_another_tool_made_it(make, others, is_given):
    assert given(make({"pages/a.md": "Text."} | others)) == ["pages/a.md"] * is_given


@pytest.mark.parametrize("settings", ["exclude: ['[Act 2] Docks/**']", "publish: [all, '![Act 2] Docks']"])
def test_a_pattern_names_a_folder_with_square_brackets(make, settings):
    root = make({"forge.yaml": settings, "pages/[Act 2] Docks/Ambush.md": "Text.", "pages/Town.md": "Text."})
    assert (given(root), problems(root)) == (["pages/Town.md"], [])


@pytest.mark.parametrize("publish", ["[all, '!Docks']", "['!docks/', '*.md']", "[Places/**, '!Places/Docks']"])
def test_a_folder_that_publish_leaves_out_stays_out(make, publish):
    files = dict.fromkeys(["pages/Places/Docks/Ambush.md", "pages/Places/Town.md"], "Text.")
    assert given(make(files | {"forge.yaml": f"publish: {publish}"})) == ["pages/Places/Town.md"]


NEARLY_NAMED = dict.fromkeys(["pages/Drafts/End.md", "pages/The Twist.md", "pages/Maps.md", "maps/a.png"], "Text.")


@pytest.mark.parametrize(
    ("settings", "typed", "meant"),
    [
        ("exclude: [{}]", "The Twist", "The Twist.md"),
        ("exclude: [{}]", "the-twist.md", "The Twist.md"),
        ("exclude: [{}]", "pages/draft/**", "pages/Drafts/**"),
        ("exclude: [{}]", "drafts/end", "drafts/End.md"),
        ("exclude: [{}]", "mei", "mei.yaml"),
        ("exclude: [{}]", "The Twsit.md", "The Twist.md"),
        ("exclude: [{}]", "Th eTwist.md", "The Twist.md"),
        ("exclude: [{}]", "Teh Twist.md", "The Twist.md"),
        ("exclude: [{}]", "Darfts/**", "Drafts/**"),
        ("exclude: [{}]", "pages/Draffts/End", "pages/Drafts/End.md"),
        ("exclude: [{}]", "page/Drafts/*.md", "pages/Drafts/*.md"),
        ("publish: [all, '{}']", "!The Twist", "!The Twist.md"),
        ("publish: [all, '{}']", "!the twst", "!The Twist.md"),
    ],
)
def test_a_pattern_that_just_misses_what_it_was_to_keep_back_stops_the_build(make, settings, typed, meant):
    (problem,) = problems(make(NEARLY_NAMED | {"characters/mei.yaml": MEI, "forge.yaml": settings.format(typed)}))
    assert (problem["severity"], problem["hint"]) == ("error", f'Did you mean "{meant}"?')
    assert problems(make({"forge.yaml": settings.format(meant)})) == []


@pytest.mark.parametrize("pattern", ["maps", "maps.png", "The Twist/**", "ideas/**", "crafts", "drafts"])
def test_a_pattern_may_name_other_files_or_none_yet(make, pattern):
    assert problems(make(NEARLY_NAMED | {"forge.yaml": f"exclude: [{pattern}]"})) == []


@pytest.mark.parametrize(
    ("there", "to_come"),
    [("Act 2", "Act 3"), ("day10", "day11"), ("Part xvii", "Part xviii"), ("Map A", "Map B"), ("Room 1a", "Room 1b")],
)
def test_the_next_of_a_series_is_no_slip(make, there, to_come):
    assert problems(make({"forge.yaml": f"exclude: [{to_come}.md]", f"pages/{there}.md": "Text."})) == []


def test_exclude_may_take_a_file_back_in(make):
    root = make(NEARLY_NAMED | {"forge.yaml": "exclude: ['*.md', '!Maps.md']"})
    assert (given(root), problems(root)) == (["pages/Maps.md"], [])


def test_a_link_is_not_taken_for_a_pattern(make):
    (problem,) = problems(make({"forge.yaml": "exclude: ['[[Plot]]']", "pages/Plot.md": "Text."}))
    assert (problem["severity"], problem["message"]) == ("error", '"[[Plot]]" is not a pattern for files.')


def test_mkdocs_says_what_is_published_at_each_build(make):
    files = dict.fromkeys(["docs/a.md", "docs/wip/b.md", "docs/c.md", "docs/d.md", "notes/e.md"], "Text.")
    config = "site_name: A\ndraft_docs: |\n  wip/  # not yet\nplugins:\n  - exclude: {glob: [c.md]}\n"
    root = make(files | {"forge.yaml": "pages: docs", "mkdocs.yml": config})
    assert given(root) == ["docs/a.md", "docs/d.md"]
    assert given(make({"mkdocs.yml": f"{config}exclude_docs: d.md"})) == ["docs/a.md"]
    assert given(make({"forge.yaml": "pages: notes"})) == []
    assert given(make({"forge.yaml": "pages: docs", "mkdocs.yml": "site_name: ["})) == []


def test_mdbook_publishes_what_its_summary_lists(make):
    files = dict.fromkeys(["src/a.md", "src/in/b c.md", "src/d.md", "src/e.md"], "Text.")
    summary = "[A](./a.md)\n\n- [B](in/b%20c.md)\n<!-- - [D](d.md) -->"
    root = make(files | {"forge.yaml": "pages: src", "book.toml": "[book]", "src/SUMMARY.md": summary})
    assert given(root) == ["src/a.md", "src/in/b c.md"]


def test_a_pattern_that_names_no_page_is_pointed_out(make):
    (problem,) = problems(make({"forge.yaml": "publish: [Plaecs]", "pages/Places/a.md": "Text."}))
    assert (problem["line"], problem["hint"]) == (1, 'Did you mean "Places"?')


@pytest.mark.parametrize(
    ("name", "front"),
    [
        *((name, "") for name in ("gm/a", "DM Screen", "02 Secrets/deep/a", "Villains/a", "town-gm", "private/a")),
        *(("Keeper/a", ""), ("Nur für SL", ""), ("plot (1)", ""), ("plot - Copy", "")),
        *(("a", front) for front in ("title: GM only", "tags: [npc, secret]", "screen: true")),
    ],
)
@pytest.mark.parametrize("says_so", ["gm: false", "reveal: true", "spoilers: show"])
def test_a_page_that_looks_like_the_gms_is_withheld_until_it_says_otherwise(make, name, front, says_so):
    file = f"pages/{name}.md"
    settings = "language: de\nterms: {GM: Keeper}\npublish: all"
    root = make({"forge.yaml": settings, "pages/plot.md": HIDDEN, file: marked(f"order: 1\n{front}")})
    assert (given(root), withheld(root), problems(root)) == ([], [f"{file}:1"], [])
    make({file: marked(f"{says_so}\n{front}")})
    assert (given(root), withheld(root)) == ([file], [])


def test_honest_names_stay_public(make):
    names = ["The Secret Garden", "Running the game", "Lighthouse Keeper", "gmork", "Secret doors/a", "plot 2"]
    files = {f"pages/{name}.md": "Text." for name in names}
    assert given(make(files | {"forge.yaml": "terms: {GM: Keeper}"})) == sorted(files)


def test_a_folders_note_speaks_for_the_folder(make):
    files = {"gm/index.md": marked("gm: false"), "gm/a.md": "A.", "wip/README.md": marked("draft: true")}
    files |= {"wip/b.md": "B.", "x/index.md": "# GM only\nX.", "x/c.md": "C."}
    root = make({f"pages/{name}": text for name, text in files.items()})
    assert given(root) == ["pages/gm/a.md", "pages/gm/index.md"]


def test_spoilers_show_uncovers_only_guesses(make):
    page = "## Secrets\n\nokguess\n\n> [!gm]\n> zzblock\n\n%%zzcomment%%"
    hero = MEI + "background: '||okbars||'\ngm_notes: zznotes\nsecret: zzsecret"
    files = {"pages/gm/a.md": page, "pages/b.md": HIDDEN + "zzpage", "characters/mei.yaml": hero}
    files["pages/c.md"] = "---\nspoilers: hide\n---\nA ||zzown||."
    edition = players_edition(api.load(make(files | {"forge.yaml": "spoilers: show"})))
    text = repr((edition.sources, edition.characters))
    words = re.findall(r"(?:ok|zz)(?:guess|bars|block|comment|notes|secret|page|own)", text)
    assert set(words) == {"okbars", "okguess"}


def test_each_guess_is_listed_at_its_line(make):
    hero = (
        MEI + "background: |\n  A cook.\n\n  **GM note:** zz\nextras:\n  Vow: Cook.\n  Spoiler: zz\nplayer: Al ||zz||"
    )
    settings = "perks:\n  Tough: Hard.\n  Zz: '> [!gm] zz'\nhouse_rules:\n  - {name: GM only, text: zz}"
    page = "---\ntitle: A\n---\n%%\nx\n%%\n> [!gm]\n> ||zz||\n\nText.\n\n## Secrets\n\n||zz||"
    root = make({"characters/mei.yaml": hero, "forge.yaml": settings, "pages/a.md": page})
    lines = ["characters/mei.yaml:11", "characters/mei.yaml:14", "characters/mei.yaml:15"]
    assert withheld(root) == [*lines, "forge.yaml:3", "forge.yaml:5", "pages/a.md:12"]
    assert 'a.md:12: The heading "Secrets"' in forge("check", root).stdout
    edition = players_edition(api.load(root))
    assert "zz" not in repr((edition.settings, edition.characters, edition.pages)).lower().replace("puzz", "")


def test_a_secret_perk_still_counts_for_whoever_has_it(make):
    settings = "perks:\n  Cursed: {chi: 2, pool_limit: 1, text: '> [!gm] Doomed.'}"
    root = make({"forge.yaml": settings, "characters/mei.yaml": MEI + "perks: Cursed"})
    edition = players_edition(api.load(root))
    mechanics = edition.characters[0].mechanics(edition.settings)
    assert (mechanics.chi, mechanics.extra_dice, mechanics.perks) == (5, 1, ())
    assert holding(papers(root), "Cursed") == []


def test_a_slip_may_call_itself_a_secret(make):
    hero = MEI + "secret: |\n  **Secret:** okheir ||zzlie||\n\n  **GM note:** zzlie"
    found = papers(make({"characters/mei.yaml": hero, "encounters/a.yaml": "name: A"}))
    assert (holding(found, "okheir"), holding(found, "zzlie")) == (["gm/packet.pdf"], [])


@pytest.mark.parametrize(("path", "role"), [("villains/bo", ""), ("Secret/bo", "role: hero"), ("villain", "")])
def test_a_character_filed_as_the_gms_is_withheld(make, path, role):
    file = f"characters/{path}.yaml"
    root = make({file: MEI + role})
    assert (given(root), withheld(root)) == ([], [f"{file}:1"])
    assert given(make({file: f"{MEI}{role}\nreveal: true"})) == [file]


def test_a_villain_with_no_role_is_not_in_the_party(make):
    root = make({"characters/mei.yaml": MEI, "characters/Bad Guys/bo.yaml": MEI.replace("Iron Mei", "Bo")})
    assert [hero.id for hero in api.load(root).cast.heroes] == ["mei"]


@pytest.mark.parametrize(
    ("choices", "more", "out"),
    [
        ({}, "", ["one", "two"]),
        ({"session": "Three"}, "", ["one", "three"]),
        ({}, "reveal: all", ["loose", "one", "three", "two"]),
    ],
)
def test_only_sessions_that_have_come_are_out(make, choices, more, out):
    names = ["loose", "one", "three", "two"]
    files = {f"encounters/{name}.yaml": f"name: A\nread_aloud: scene-{name}" for name in names}
    files |= {f"pages/{name}-letter.md": marked(f"handout: true\nsession: {name}") for name in names}
    paths = papers(make(files | {"forge.yaml": f"{SESSIONS}{more}"}), **choices)
    for folder, ending in (("handouts", ""), ("handouts/pages", "-letter")):
        assert [name for name in names if f"{folder}/{name}{ending}.pdf" in paths] == out
        assert [name for name in names if f"gm/{folder}/{name}{ending}.pdf" not in paths] == out


def test_reveal_false_keeps_what_its_player_needs_under_gm(make):
    files = {
        "characters/mei.yaml": MEI,
        "characters/late.yaml": MEI.replace("Iron Mei", "Latecomer") + "reveal: false\ngm_notes: zznotes",
        "encounters/twist.yaml": "name: A\nreveal: false\nread_aloud: Twisted",
        "pages/letter.md": marked("handout: true\nreveal: false") + " Sealed",
    }
    found = papers(make(files))
    assert [
        path for word in ("Latecomer", "Twisted", "Sealed") for path in holding(found, word) if path[:3] != "gm/"
    ] == []
    assert "Twisted" in found["gm/handouts/twist.pdf"] and "Sealed" in found["gm/handouts/pages/letter.pdf"]
    assert "Latecomer" in found["gm/sheets/late.pdf"] and "zznotes" not in found["gm/sheets/late.pdf"]
    assert (found["gm/packet.pdf"].count("Twisted"), "Cannot refuse" in found["gm/packet.pdf"]) == (2, True)


@pytest.mark.parametrize(
    ("folder", "others"),
    [
        ("pages/a", {"pages/a/index.md": HIDDEN}),
        ("pages/a", {"forge.yaml": "exclude: [a]"}),
        ("images/gm", {}),
        ("pages/Secrets", {}),
    ],
)
def test_a_players_page_finds_only_players_pictures(make, folder, others):
    def pictures(campaign):
        return sorted(image.name for (origin, _), image in campaign.images.items() if origin != "pages/plot.md")

    files = {f"{folder}/map.png": png(), "pages/town.md": f"Town.\n\n![[map.png]]\n\n![](/{folder}/map.png)"}
    root = make(files | others | {"characters/mei.yaml": MEI + f"portrait: ../{folder}/map.png"})
    edition = players_edition(api.load(root))
    assert (pictures(edition), edition.characters[0].portrait) == ([], "")
    assert {"characters/mei.yaml:8", "pages/town.md:5"} <= set(withheld(root))
    assert f"{folder}/map.png" in pictures(api.load(root))
    make({"pages/z/players/map.png": png()})
    assert pictures(players_edition(api.load(root))) == ["pages/z/players/map.png"]


def test_pictures_beside_private_notes_come_last(make):
    files = {"forge.yaml": "pages: .\npublish: [Town.md]", "Town.md": "![[map.png]]", "Prep/a.md": "![[map.png]]"}
    images = api.load(make(files | dict.fromkeys(["Prep/map.png", "z/art/map.png"], png()))).images
    assert [images[origin, "map.png"].name for origin in ("Town.md", "Prep/a.md")] == ["z/art/map.png", "Prep/map.png"]


@pytest.mark.parametrize(
    "ending",
    [
        " (Sam's conflicted copy 2026-01-02)",
        ".sync-conflict-20260102-101010-ABCDEFG",
        "-DESKTOP-A1B2C3D",
        " (In Konflikt stehende Kopie von Sam 2026-01-02)",
    ],
)
def test_a_conflict_copy_is_passed_over_and_named(make, ending):
    copies = {f"pages/plot{ending}.md": "Old.", f"encounters/a{ending}.yaml": "name: A", f"forge{ending}.yaml": "]"}
    root = make(copies | {"encounters/a.yaml": "name: A", "pages/War (Conflict).md": "Honest."})
    assert (given(root), len(api.load(root).encounters)) == (["pages/War (Conflict).md"], 1)
    assert [problem["file"] for problem in problems(root)] == sorted(str(root / name) for name in copies)


def test_the_gm_keeps_what_is_withheld_and_the_build_says_what_players_get(make):
    page = "Sure, 100%% sure.\n\nThe rest."
    root = make({"pages/a.md": page, "pages/b.md": "Town.\n\n> [!secret]\n> Hush.", "pages/gm/c.md": "Plot."})
    assert "Players get 2 of your 3 pages" in build(root, "--only", "site").stdout
    complete, players = (
        "".join((root / "build" / site / "pages" / name).read_text() for name in ("a.html", "b.html"))
        for site in ("gm/site", "site")
    )
    assert all(words in complete for words in ("100%% sure", "The rest", "Hush", "callout-gm"))
    assert not any(words in players for words in ("%% sure", "The rest", "Hush"))


def test_a_line_that_only_names_something_hidden_is_withheld(make):
    page = "Ask [[Bo]].\n\n- [[inn]]\n- **[[Bo]]**\n- [The traitor](bo.md)"
    root = make({"pages/a.md": page, "pages/bo.md": HIDDEN, "pages/inn.md": "Beds."})
    (public,) = (page for page in players_edition(api.load(root)).pages if page.id == "a")
    assert (public.body[0], withheld(root)) == ("Ask [[Bo]].\n\n- [[inn]]", ["pages/a.md:4", "pages/a.md:5"])
