"""Cards, the blank sheet, the screen's options and the aids for an evening."""

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from tests.pdfs import MM, has, letters, page_sizes, page_texts, picture, text_of
from tests.support import FERRY, MEI, build


def party(count):
    return {f"characters/h{n}.yaml": MEI.replace("Iron Mei", f"Hero {'ΑΒΓΔΕΖΗΘΙΚΛΜ'[n]}") for n in range(count)}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_card_backs_line_up_in_duplex_on_a_part_filled_page(make, paper):
    game = make(party(11))
    build(game, "--only", "cards", "--paper", paper)
    pages = letters(game / "build/gm/cards.pdf")
    assert len(pages) == 4

    def slots(page, flipped):
        width, height, chars = page
        across = (lambda x: width - x) if flipped else (lambda x: x)
        return {
            c["text"]: ((across(c["x0"] / MM) - (width - 189) / 2) // 63, (c["top"] / MM - (height - 264) / 2) // 88)
            for c in chars
            if "Α" <= c["text"] <= "Μ"
        }

    assert slots(pages[0], False) == slots(pages[1], True)
    assert set(slots(pages[0], False).values()) == {(x, y) for x in range(3) for y in range(3)}
    assert slots(pages[2], False) == slots(pages[3], True)
    assert sorted(slots(pages[2], False).values()) == [(0, 0), (1, 0)]


def test_cut_marks_are_a_poker_card_apart(make):
    import pdfplumber

    game = make(party(1))
    build(game, "--only", "cards")
    with pdfplumber.open(game / "build/gm/cards.pdf") as document:
        lines = document.pages[0].lines
    assert sorted({round(m["x0"] / MM, 1) for m in lines if m["width"] < 0.1}) == [10.5, 73.5, 136.5, 199.5]
    assert sorted({round(m["top"] / MM, 1) for m in lines if m["height"] < 0.1}) == [16.5, 104.5, 192.5, 280.5]


def by_pdfium(pdf):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    return document[0].render(scale=1).to_pil().convert("RGB")


@pytest.mark.parametrize(("system", "box"), [("wushu", "Chi 2"), ("wa", "Health 2")])
def test_the_blank_sheet_shows_typing_and_ticks_in_both_viewers(make, system, box):
    game = make({"forge.yaml": f"system: {system}"})
    build(game, "--only", "table")
    blank = game / "build/table/blank-sheet.pdf"
    assert {"Name", "Concept", "Player", "Background", "Notes", box} <= set(PdfReader(blank).get_fields())
    for change in ("typed", "ticked"):
        writer = PdfWriter(clone_from=blank)
        if change == "typed":
            writer.update_page_form_field_values(writer.pages[0], {"Name": "Iron Mei"}, auto_regenerate=None)
        else:
            (tick,) = (a.get_object() for a in writer.pages[0]["/Annots"] if a.get_object()["/T"] == box)
            (state,) = set(tick["/AP"]["/N"]) - {"/Off"}
            tick.update({NameObject("/AS"): NameObject(state), NameObject("/V"): NameObject(state)})
        filled = game / f"{change}.pdf"
        writer.write(filled)
        assert ImageChops.difference(picture(blank, dpi=72), picture(filled, dpi=72)).getbbox(), change
        assert ImageChops.difference(by_pdfium(blank), by_pdfium(filled)).getbbox(), change


def test_portrait_screen_with_a_panel_of_the_authors(make):
    files = {"forge.yaml": "screen: portrait", "pages/names.md": "---\nscreen: true\n---\n# Spare names\n\nAh Fu"}
    game = make(files | party(2))
    build(game, "--only", "screen")
    screen = game / "build/gm/screen.pdf"
    assert [(round(w), round(h)) for w, h in page_sizes(screen)] == [(210, 297)] * len(page_texts(screen))
    assert "Ah Fu" in page_texts(screen)[-1]


def test_running_order_cuts_and_handouts(make):
    game = make(
        party(4)
        | {
            "encounters/a.yaml": "name: Finale\norder: 2\nminutes: 50\nthreats: [{name: Guards}]\nhandout: false",
            "encounters/b.yaml": "name: Opening\norder: 1\nminutes: 45\noptional: yes",
            "pages/clue.md": "---\nhandout: true\n---\nMeet me at dawn.",
        }
    )
    build(game, "--only", "table,handouts")
    out = game / "build"
    run = text_of(out / "gm/run-sheet.pdf")
    assert run.index("0:00 1. Opening") < run.index("0:45 2. Finale")
    assert has(out / "gm/run-sheet.pdf", "Running time 1:35", "With cuts 0:50", "Can be cut", "3 heroes", "4 heroes")
    assert sorted(p.name for p in out.glob("handouts/*.pdf")) == ["b.pdf"]
    assert has(out / "handouts/pages/clue.pdf", "Meet me at dawn.")


def test_terms_and_house_rules_reach_every_pdf_but_not_the_authors_words(make):
    settings = """\
        rules: {chi: 4}
        terms: {Chi: Fate, Nemesis: [Overlord, Overlords], Yang: Sun}
        house_rules: [{name: Last Stand, text: Roll again.}]
        """
    game = make(
        {
            "forge.yaml": settings,
            "characters/mei.yaml": MEI + "concept: Tai Chi teacher",
            "characters/crane.yaml": "name: Crane\nrole: nemesis\ntraits: {Fan: 3}\ncombat: Fan",
            "encounters/e.yaml": "name: Fight\nthreats: [{name: Gang}]\nnemeses: [{who: crane}]",
        }
    )
    build(game, "--only", "sheets,handouts,screen,cards,book,table")
    for pdf in game.glob("build/**/*.pdf"):
        text = text_of(pdf).replace("Tai Chi", "")
        for page in ("Chi Fate", "Nemesis Overlord", "Yang Sun", "Chi 3 4"):  # the book's list of changes
            text = text.replace(page, "")
        assert not {"Chi", "CHI", "Nemesis", "NEMESIS", "Nemeses", "Yang"} & set(text.replace(".", " ").split()), pdf
    assert has(game / "build/sheets/mei.pdf", "Tai Chi teacher", "comes off your Fate")
    assert has(
        game / "build/gm/screen.pdf",
        "An Overlord has",
        "Heroes start with their Fate at 4",
        "Last Stand",
        "Roll again.",
    )
    assert has(game / "build/table/book.pdf", "Last Stand", "Roll again.")


def test_markup_and_braces_stay_text(tmp_path, make):
    build(FERRY, "--only", "sheets", "--out", tmp_path / "ferry")
    assert has(tmp_path / "ferry/sheets/sparrow.pdf", "Sparrow <the Younger>")
    typed = '<boss>{{ 7*7 }}</boss> & "x" </style>'
    escaped = typed.replace("<", "\\<")  # in Markdown, a pair of tags leaves only its words
    game = make({"forge.yaml": f"author: '{typed}'", "characters/mei.yaml": MEI + f"background: '{escaped}'"})
    build(game, "--only", "sheets")
    assert text_of(game / "build/sheets/mei.pdf").count(typed.replace('"x"', "“x”")) == 2


def test_list_items_are_tagged_as_pdf_ua_wants(make):
    game = make({"pages/clue.md": "---\nhandout: true\n---\n- One\n\n  More[^1]\n- Two\n\n[^1]: A note."})
    build(game, "--only", "handouts")
    found = set()
    waiting = [PdfReader(game / "build/handouts/pages/clue.pdf").root_object["/StructTreeRoot"]]
    while waiting:
        tag = waiting.pop()
        kids = [kid.get_object() for kid in tag.get("/K", ()) if isinstance(kid.get_object(), dict)]
        found |= {kid["/S"] for kid in kids if tag.get("/S") == "/LI"}
        waiting += kids
    assert "/LBody" in found
    assert found <= {"/Lbl", "/LBody"}


def test_the_cover_is_one_page_with_a_long_title_and_a_picture(make):
    settings = f"title: The Weary Magistrate of Willow Marsh Market\ndescription: {'Some words. ' * 15}\ncover: c.svg"
    game = make({"forge.yaml": settings + "\nsystem: wa", "c.svg": '<svg viewBox="0 0 4 5"/>'})
    build(game, "--only", "book", "--theme", "action", "--paper", "letter")
    assert page_texts(game / "build/gm/book.pdf")[1].startswith("CONTENTS")


def test_a_verdict_is_on_the_run_sheet_with_its_threat_and_not_on_the_card_that_players_see(make):
    game = make({"characters/mei.yaml": MEI, "encounters/inn.yaml": "name: Inn\nthreats:\n- name: Brawlers\n"})
    build(game, "--only", "cards,table")
    assert has(game / "build/gm/run-sheet.pdf", "warm-up", "Brawlers Threat")
    cards = game / "build/gm/cards.pdf"
    assert has(cards, "Brawlers", "Threat", "Hits a round")
    assert [word for word in ("warm-up", "%", "suggested") if has(cards, word)] == []
