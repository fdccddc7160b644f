"""A book's chapters and index, and the blocks that an author arranges in Markdown, on paper and on the site."""

import pytest
from pypdf import PdfReader
from selectolax.lexbor import LexborHTMLParser

from forge import api
from forge.build.plan import plan
from forge.render.pdf.book_contents import Contents
from forge.render.renderer import Renderer
from forge.render.site.build import Site
from tests.pdfs import bare_pages, faults, page_texts
from tests.render.pdf.test_book import job_of, places, png, printed
from tests.support import codes, write_files

SETTINGS = """
    title: Ferry
    contents: [kit, salt-road, sheet, index]
    book: {size: digest}
    rules:
      scab:
        - {faces: 1-3, result: Sunk}
        - {faces: 4-6, result: Afloat, success: true}
"""
KIT = """
    # Kit
    ![[pilot.png|140|left]]

    7. Board

    - Rope
      - Hook

    > Quoted

    ## Room 10
    > [!center]
    > Middle

    <center>Tagged</center>

    Classed
    {: .center }

    ## Room 2
    > [!columns]
    > ![[scab-table]]
    >
    > | Loot |
    > |---|
    > | Gold |

    > [!columns]
    > Port
    >
    > Starboard

    Bridge.[^m] Ferry.[^m]

    [^m]: Monks cross free.
"""
SALT_ROAD = """
    # Getting started
    ## Dice
    Roll them.[^a] See [[#Prices]].

    # Travel
    ## Roads
    Walk them.[^b]

    %% ZZone

    # ZZtwo
    %%

    > [!gm]
    > # ZZthree

    # GM only
    ## ZZfour
    ZZfive[^c]

    # Trade
    ## Prices
    Pay them.

    [^a]: Six-sided.
    [^b]: In boots.
    [^c]: ZZsix
    [^d]: ZZseven
"""
WINDS = "".join(f"\n## Sailing in a very stiff wind {'i' * count}\nText.\n" for count in range(9, 16))


@pytest.fixture(scope="module")
def ferry(tmp_path_factory):
    files = {
        "forge.yaml": SETTINGS,
        "pilot.png": png(140, 160),
        "pages/kit.md": KIT,
        "pages/salt-road.md": SALT_ROAD,
        "pages/sheet.md": f"# Sheet\nCopy it.\n\n![[blank-sheet]]\n{WINDS}",
    }
    return write_files(tmp_path_factory.mktemp("ferry"), files)


@pytest.fixture(scope="module")
def book(ferry):
    return printed(ferry, "table/book.pdf")


def site_page(root, path, with_downloads=True):
    gm = Renderer(api.load(root))
    downloads = [pdf.download() for pdf in plan(gm) if pdf.on_players_site and with_downloads]
    return LexborHTMLParser(Site(gm.for_players, downloads).file(path).content.decode())


def chapters(root):
    parts = Contents(api.load(root)).parts
    return [(part.title, [chapter.title for chapter in part.chapters]) for part in parts]


def test_lists_and_quotes_beside_a_picture_keep_their_marks_and_depth(book):
    words = places(book)
    with bare_pages(book) as document:
        (picture,) = document.pages[words["Board"]["page"] - 1].images
    assert picture["x1"] < words["7."]["x0"] < words["Board"]["x0"]
    assert words["Hook"]["x0"] > words["Rope"]["x0"] + 10
    assert words["Quoted"]["x0"] > picture["x1"] + 12
    assert words["Quoted"]["top"] < picture["bottom"]


def test_centred_lines_and_blocks_abreast(book):
    words = places(book)
    middles = [(words[word]["x0"] + words[word]["x1"]) / 2 for word in ("Middle", "Tagged", "Classed")]
    assert middles == pytest.approx([(13 + 139.7 - 17) / 2 * 72 / 25.4] * 3, abs=1)
    assert words["Gold"]["top"] == pytest.approx(words["Sunk"]["top"], abs=1)
    assert words["Gold"]["x0"] > words["Afloat"]["x1"]
    assert words["Port"]["top"] == pytest.approx(words["Starboard"]["top"], abs=1)
    assert not faults(book)


def test_a_footnote_has_one_number_however_often_it_is_used(book, ferry):
    assert "Bridge.[1]Ferry.[1]" in "".join("".join(page_texts(book)).split())
    assert [mark.text() for mark in site_page(ferry, "pages/kit.html").css(".footnote-ref")] == ["[1]", "[1]"]


def test_the_index_counts_and_never_breaks_a_page_number(book):
    index = page_texts(book)[-1]
    assert index.index("Room 2,") < index.index("Room 10,")
    with bare_pages(book) as document:
        words = document.pages[-1].extract_words()
    entries = [number for number, word in enumerate(words) if word["text"].startswith("iii")]
    assert len(entries) == 7
    for number in entries:
        entry, page = words[number : number + 2]
        assert (page["text"], page["top"]) == ("10", pytest.approx(entry["top"]))


def test_the_blank_sheet_has_a_page_to_itself_and_no_fields(book):
    (sheet,) = (text for text in page_texts(book) if "CHARACTER SHEET" in text)
    assert all(word in sheet for word in ("NAME", "Traits", "WEAKNESS", "Chi", "BACKGROUND"))
    assert "Copy it" not in sheet
    assert "Sailing" not in sheet
    assert not PdfReader(book).get_fields()
    with bare_pages(book) as document:
        page = document.pages[places(book)["BACKGROUND"]["page"] - 1]
        assert max(shape["bottom"] for shape in page.rects if shape["height"] > 100) > page.height - 55


def test_the_site_has_the_same_blocks_and_offers_the_sheet_only_if_it_may(ferry):
    kit = site_page(ferry, "pages/kit.html")
    assert [node.text().strip() for node in kit.css(".centred-text")] == ["Middle", "Tagged", "Classed"]
    assert [cell.text() for cell in kit.css(".two-abreast td")] == ["1–3", "Sunk", "4–6", "Afloat", "Gold"]
    link = 'a[href="../downloads/table/blank-sheet.pdf"]'
    assert site_page(ferry, "pages/sheet.html").css_first(link)
    assert not site_page(ferry, "pages/sheet.html", with_downloads=False).css_first(link)
    assert "link-broken" not in codes(ferry)


def test_a_page_of_the_authors_wins_over_a_stock_embed_and_wa_has_no_scab_table(make):
    root = make({"forge.yaml": "system: wa", "pages/a.md": "![[blank-sheet]]\n\n![[scab-table]]"})
    assert codes(root).count("link-broken") == 1
    assert "sheet-page" in job_of(root).parts[0].body
    write_files(root, {"pages/blank-sheet.md": "My own."})
    assert "sheet-page" not in job_of(root).parts[0].body


def test_each_top_heading_of_a_file_starts_a_chapter_with_its_own_footnotes(book, ferry):
    started, travel, trade = page_texts(book)[4:7]
    assert "Six-sided" in started
    assert all(words in travel for words in ("Travel", "Roads", "[1]", "In boots"))
    assert "Pay them" in trade
    titles = [item.title for item in PdfReader(book).outline if not isinstance(item, list)]
    assert titles[-5:] == ["Getting started", "Travel", "Trade", "Sheet", "Index"]
    assert all(entry in page_texts(book)[-1] for entry in ("Travel, 6", "Roads, 6", "Prices, 7"))
    assert site_page(ferry, "pages/salt-road.html").css_first("#prices")


def test_cutting_a_file_into_chapters_uncovers_nothing_and_loses_nothing(book, ferry):
    assert "ZZ" not in "".join(page_texts(book))
    for_the_gm = job_of(ferry).parts[0].body
    assert all(f"ZZ{word}" in for_the_gm for word in ("three", "four", "five", "six", "seven"))


@pytest.mark.parametrize(
    ("contents", "front_matter", "expected"),
    [
        ("[{Play: [road]}]", "", [("Play", ["One", "Two"])]),
        ("[road]", "---\ntitle: Road\n---\n", [("Road", ["Road", "One", "Two"])]),
        ("[{Play: [road]}]", "---\ntitle: Road\n---\n", [("Play", ["Road"])]),
    ],
)
def test_top_headings_under_a_stated_title_are_chapters_only_of_a_whole_part(make, contents, front_matter, expected):
    root = make({"forge.yaml": f"contents: {contents}", "pages/road.md": f"{front_matter}# One\nA.\n\n# Two\nB."})
    assert chapters(root) == expected


@pytest.mark.parametrize(
    ("name", "text", "title"),
    [("index", "Welcome.", "Introduction"), ("README", "Welcome.", "Introduction"), ("index", "# Howdy", "Howdy")],
)
def test_the_front_page_opens_the_book(make, name, text, title):
    root = make({"forge.yaml": "title: T", f"pages/{name}.md": text, "pages/alley.md": "Dark."})
    assert chapters(root)[0] == (title, [title])
