"""However much is written, every word is printed, inside the page and clear of other words."""

import json
import re
import subprocess

import pytest

from tests.pdfs import faults, has, letters_on, page_texts, picture, text_of
from tests.support import MEI, build, write_files

NAME = "Her Most Serene and Thoroughly Unreasonable Excellency the Dowager Marchioness of All Else"
WORD = "Abcdefghij" * 6


def words(stem, count):
    return [f"{stem}{n}q" for n in range(count)]


def absent(pdf, wanted):
    found = set(re.findall(r"[a-z]+\d+q", text_of(pdf).lower()))
    return [word for word in wanted if word not in found]


def person(game, name, many=(), **keys):
    if game == "wushu":
        numbers = {"traits": {"Fist": 5} | dict.fromkeys(many, 3), "combat": "Fist", "weakness": "Vain"}
    else:
        numbers = {"level": 1, "health": 9, "skills": {"Fist": 3} | dict.fromkeys(many, 2)}
        numbers |= {"attack": "Fist", "defense": "Fist"}
    return json.dumps({"name": name, **numbers, **keys})


@pytest.fixture(
    scope="module",
    params=[("wushu", "ink", "letter"), ("wushu", "action", "a4"), ("wa", "plain", "a4")],
    ids=lambda chosen: "-".join(chosen),
)
def out(request, tmp_path_factory):
    game, theme, paper = request.param
    rules = "rules: {points: [0, 99]}" if game == "wushu" else ""
    fight = {"threats": [{"name": NAME}]} if game == "wushu" else {"foes": [{"who": "rival"}]}
    scene = {"name": NAME, "read_aloud": " ".join(words("read", 700)), "details": words("detail", 70), **fight}
    files = {
        "forge.yaml": f"system: {game}\ntheme: {theme}\npaper: {paper}\n{rules}",
        "characters/long.yaml": person(game, "Long", background=" ".join(words("past", 2000))),
        "characters/many.yaml": person(game, "Many", words("trait", 39)),
        "characters/name.yaml": person(game, NAME, [WORD], concept=WORD, secret=WORD),
        "characters/card.yaml": person(game, WORD, extras={"Power": " ".join(words("power", 150))}),
        "characters/rival.yaml": person(game, "Rival", role="nemesis" if game == "wushu" else "foe"),
        "encounters/scene.yaml": json.dumps(scene | {"gm_notes": f"|a|b|\n|-|-|\n|{WORD}|{WORD}|"}),
    }
    root = write_files(tmp_path_factory.mktemp("long"), files)
    result = build(
        root, "--only", "sheets,handouts,screen,cards,table" + {"ink": ",book", "plain": ",packet"}.get(theme, "")
    )
    assert result.stderr == ""
    return root / "build"


def test_every_word_is_printed(out):
    assert len(NAME) == 90
    wanted = {
        "sheets/long.pdf": words("past", 2000),
        "sheets/many.pdf": words("trait", 39),
        "gm/cards.pdf": words("power", 150) + words("trait", 39),
        "handouts/scene.pdf": words("read", 700) + words("detail", 70),
        "gm/encounters/scene.pdf": words("read", 700) + words("detail", 70),
    }
    if (out / "gm/packet.pdf").exists():
        wanted["gm/packet.pdf"] = wanted["handouts/scene.pdf"]
        wanted["table/packet.pdf"] = wanted["handouts/scene.pdf"] + wanted["sheets/long.pdf"]
    if (out / "gm/book.pdf").exists():
        wanted["gm/book.pdf"] = [word for each in wanted.values() for word in each]
    assert {name: lost[:3] for name, each in wanted.items() if (lost := absent(out / name, each))} == {}
    for name in ("sheets/name.pdf", "gm/cards.pdf", "table/hero-picker.pdf", "table/name-tents.pdf", "gm/secrets.pdf"):
        assert has(out / name, NAME, WORD), name


def test_nothing_overlaps_or_nears_an_edge(out):
    chosen = [pdf for pdf in out.rglob("*.pdf") if pdf.name != "all-heroes.pdf"]
    assert {pdf.name: found[:3] for pdf in chosen if (found := faults(pdf))} == {}


def test_text_continues_rather_than_shrinking_past_the_floor(out):
    assert len(page_texts(out / "sheets/long.pdf")) > 1
    assert min(c["size"] for c in letters_on(out / "sheets/long.pdf", 1) if c["text"] == "q") > 7.8


def test_a_sheet_near_the_foot_of_the_page_has_all_its_odds_or_none(make):
    """Each length puts the page's end somewhere else in the columns."""
    heroes = {n: MEI.replace("Iron Mei", f"Mei {n}") + "concept: " + "Word " * 18 * n for n in range(0, 30, 3)}
    game = make({f"characters/h{n}.yaml": text for n, text in heroes.items()})
    assert build(game, "--only", "sheets").stderr == ""
    kept = {(has(pdf, "Any roll"), has(pdf, "block a mook's hit")) for pdf in game.glob("build/sheets/*.pdf")}
    assert kept == {(True, True), (False, False)}
    assert all(len(page) > 150 for pdf in game.glob("build/sheets/*.pdf") for page in page_texts(pdf))


def test_text_pushed_off_the_page_is_reported_at_its_line(make):
    game = make(
        {"characters/mei.yaml": MEI + "concept: Far away\n", "templates/print.css": ".concept { margin-left: 400mm }"}
    )
    assert re.search(
        r'mei.yaml:8:10: warning: "Far.* does not fit in sheets/mei.pdf', build(game, "--only", "sheets").stderr
    )


def test_a_short_character_still_fills_the_page(make):
    game = make({"characters/mei.yaml": MEI})
    build(game, "--only", "sheets")
    page = picture(game / "build/sheets/mei.pdf", dpi=100).convert("L")
    bands = [page.crop((0, top, page.width, top + 60)) for top in range(50, page.height - 110, 60)]
    assert all(band.getextrema()[0] < 240 for band in bands)


def test_the_fault_finder_finds_faults(make):
    css = ".concept { margin-top: -18mm } .player { margin-left: -11mm }"
    game = make({"characters/mei.yaml": MEI + "concept: Written over the name", "templates/print.css": css})
    build(game, "--only", "sheets")
    found = " ".join(faults(game / "build/sheets/mei.pdf"))
    assert "overlaps" in found
    assert "at the edge" in found


def test_a_table_too_wide_for_its_column_does_not_run_into_the_next(make):
    table = "| Unreasonableness | Incomprehensible | Counterintuitively | Disproportionate |\n|-|-|-|-|\n|a|b|c|d|"
    scene = {"name": "Inn", "read_aloud": table, "gm_notes": "Words beside it. " * 40}
    game = make({"encounters/inn.yaml": json.dumps(scene)})
    assert build(game, "--only", "handouts").stderr == ""
    assert faults(game / "build/gm/encounters/inn.pdf") == []


def test_a_line_that_is_just_full_is_not_broken_after_its_first_word(make):
    text = "Roll first as the fight starts, and then <b>say what you do</b>"
    widths = range(150, 260)
    lines = "".join(f'<p style="width: {width}px">{text}</p>' for width in widths)
    game = make({"characters/mei.yaml": MEI, "templates/sheet.html": lines})
    build(game, "--only", "sheets")
    raw = subprocess.check_output(["pdftotext", "-raw", game / "build/sheets/mei.pdf", "-"], text=True)
    first_lines = [line for line in raw.splitlines() if line.startswith("Roll")]
    assert len(first_lines) == len(widths)
    assert "Roll" not in first_lines
