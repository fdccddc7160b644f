"""The book's formats, its layout from Markdown, and what it does well by default."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from forge import api
from forge.build.plan import plan
from forge.model.book_format import SIZES
from forge.render.pdf.book_contents import Contents
from forge.render.pdf.weasy.engine import print_pdf
from forge.render.renderer import Renderer
from tests.pdfs import bare_pages, faults, letters_on, page_sizes, page_texts, picture, squashed
from tests.support import MEI, REPO, write_files

CREDIT = "Daniel Bayn"
TEXT = "The harbour wakes before the sun, and the gulls are the first to know about it. "
MISSIONS = """
| d20 | Mission | Where | Twist | Foe | Reward |
|---|---|---|---|---|---|
| 16–20 | Board the flagship in a battle | High orbit | The bridge is empty | Admiral | A captured spy |
"""


def png(width, height):
    """Red, within a blue border that any crop would take off."""
    image = Image.new("RGB", (width, height), "blue")
    image.paste("red", (12, 12, width - 12, height - 12))
    image.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def job_of(root, path="gm/book.pdf"):
    return next(output for output in plan(Renderer(api.load(root))) if output.path == path).job()


def printed(root, path="gm/book.pdf"):
    made = print_pdf(job_of(root, path))
    assert (made.lost, made.log) == ((), ())
    (root / "made.pdf").write_bytes(made.pdf)
    return root / "made.pdf"


def pages_with(pdf, words):
    return [number for number, text in enumerate(page_texts(pdf), 1) if squashed(words) in squashed(text)]


def places(pdf):
    """Each word's page and box, where it last appears."""
    with bare_pages(pdf) as document:
        return {
            word["text"]: word | {"page": page.page_number} for page in document.pages for word in page.extract_words()
        }


@pytest.fixture(scope="module")
def zine(tmp_path_factory):
    settings = """
        title: Gulls
        cover: cover.png
        book: {size: a5, cover: full, back: cover.png}
        contents: [why, {Playing: [dice, rogues]}, cast, index]
    """
    files = {
        "forge.yaml": settings,
        "cover.png": png(296, 420),
        "map.png": png(400, 200),
        "characters/mei.yaml": MEI + "background: Born in a barrel.",
        "pages/why.md": f"# Why\n{TEXT * 40}\n\n## Tides\n{TEXT}See [[rules/glossary|the long list]].\n\nEbb\n: Out.",
        "pages/dice.md": "# Dice\nBefore.\n## Turned\n\\page\nAfter. ![[cover.png|full]]\n\n"
        '![A|full](map.png "Bay")\n\\page',
        "pages/rogues.md": "# Rogues\n![[mei]]\n\nAsk [[mei]].",
    }
    return printed(write_files(tmp_path_factory.mktemp("zine"), files))


def test_a_whole_page_picture_reaches_every_edge_uncropped_with_nothing_over_it(zine):
    texts = page_texts(zine)
    bare = [number for number, text in enumerate(texts, 1) if CREDIT not in text]
    assert bare == [1, pages_with(zine, "After.")[0] + 1, len(texts)]
    for number in bare:
        assert texts[number - 1] == ""
        page = picture(zine, number)
        x, y = page.width // 2, page.height // 2
        assert {page.getpixel(at) for at in ((1, y), (x, 1), (page.width - 3, y), (x, page.height - 3))} == {
            (0, 0, 255)
        }
    assert "Daniel Bayn wrote the Wushu Open mechanics" in texts[1]


def test_a_wide_picture_is_turned_to_fill_its_page_above_its_caption(zine):
    page = picture(zine, places(zine)["Bay"]["page"])
    assert {page.getpixel((page.width // 2, page.height * fifth // 5)) for fifth in (1, 2, 3, 4)} == {(255, 0, 0)}


def test_facing_pages_are_mirrored(zine):
    with bare_pages(zine) as document:
        left, right = (page.extract_words() for page in document.pages[3:5])
        middle = document.pages[0].width / 2
    assert min(word["x0"] for word in left) + 8 < min(word["x0"] for word in right)  # the gutter
    assert next(word for word in left if word["text"] == "4")["x1"] < middle
    assert next(word for word in right if word["text"] == "5")["x0"] > middle
    assert min(right, key=lambda word: word["top"])["x0"] > middle  # the running head


def test_contents_and_index_give_true_pages(zine):
    texts = page_texts(zine)
    tides, mei = pages_with(zine, "the long list")[0], pages_with(zine, "Drunken Fist")[0]
    assert f"Tides {tides}" in texts[1]
    assert texts[2].count("Gulls") == 1  # the title page, on the right
    assert all(line in texts[-2] for line in (f"Ebb, {tides}", f"Iron Mei, {mei}", f"Tides, {tides}"))
    assert [mark.title for mark in PdfReader(zine).outline if hasattr(mark, "title")][1:] == ["Why", "Playing", "Index"]


def test_a_page_break_takes_its_heading_along_and_leaves_no_blank_page(zine):
    (before,), (after,) = pages_with(zine, "Before."), pages_with(zine, "Turned After.")
    assert after == before + 1
    assert pages_with(zine, "Drunken Fist") == [after + 3]  # past the two pictures


def test_an_embedded_character_is_printed_once_with_their_story(zine):
    assert len(pages_with(zine, "Drunken Fist")) == 1
    assert pages_with(zine, "Born in a barrel. Ask Iron Mei") == pages_with(zine, "Drunken Fist")


@pytest.fixture(scope="module")
def two_columns(tmp_path_factory):
    files = {
        "forge.yaml": "contents: [layout, cast]",
        "pages/layout.md": f"# Layout\nLeftmost.\n\\column\nRightmost.\n\n"
        f"> [!wide]\n> {TEXT}Spanned.\n\n## Jobs\n{MISSIONS}",
    }
    for number in range(9):
        files[f"characters/h{number}.yaml"] = (
            f"name: Hero{number}\ntraits: A 4, B 4, C 3, D 3\ncombat: A\nweakness: Flaw{number}"
        )
    return places(printed(write_files(tmp_path_factory.mktemp("columns"), files)))


def test_columns_break_and_blocks_span_them(two_columns):
    words, middle = two_columns, 297
    assert words["Leftmost."]["x1"] < middle < words["Rightmost."]["x0"]
    assert words["Leftmost."]["top"] == pytest.approx(words["Rightmost."]["top"], abs=1)
    assert words["Spanned."]["x0"] > middle and words["Spanned."]["top"] == words["harbour"]["top"]
    assert words["16–20"]["x1"] < middle < words["spy"]["x0"]
    assert words["Jobs"]["x1"] < middle and 0 < words["d20"]["top"] - words["Jobs"]["top"] < 40


def test_no_stat_block_is_split(two_columns):
    for number in range(9):
        name, last_row = two_columns[f"Hero{number}"], two_columns[f"Flaw{number}"]
        assert name["page"] == last_row["page"] and 0 < last_row["top"] - name["top"] < 200


@pytest.mark.parametrize(
    ("size", "columns", "theme"),
    [("a5", 2, "ink"), ("digest", 1, "action"), ("6x9", 1, "plain"), ("letter", 2, "action")],
)
def test_no_text_is_lost_at_any_size(make, size, columns, theme):
    def numbered(stem, count):
        return [f"{stem}{number}q" for number in range(count)]

    traits, cell, heads, rows = numbered("trait", 39), numbered("cell", 900), numbered("head", 16), numbered("row", 60)
    tables = [
        f"| Room | Notes |\n|-|-|\n| 1 | {' '.join(cell)} |",
        f"|{'|'.join(heads)}|\n{'|-' * 16}|\n{'|16–20' * 16}|",
        "| Roll | Found |\n|-|-|\n" + "\n".join(f"| 1 | {row} |" for row in rows),
    ]
    notes = "".join(f"\n  {trait}: {{rating: 3, note: Learned late}}" for trait in traits)
    files = {
        "forge.yaml": f"theme: {theme}\nbook: {{size: {size}, columns: {columns}}}\ncontents: [tables, bestiary]",
        "pages/tables.md": "\n\n".join(tables),
        "characters/many.yaml": f"name: Manyfold\nrole: nemesis\ncombat: trait0q\ntraits:{notes}",
    }
    pdf = printed(make(files))
    texts = page_texts(pdf)
    assert set(re.findall(r"[a-z]+\d+q", " ".join(texts))) == {*traits, *cell, *heads, *rows}
    assert " ".join(texts).count("16–20") == 16
    assert faults(pdf) == []
    assert {(round(width), round(height)) for width, height in page_sizes(pdf)} == {tuple(map(round, SIZES[size]))}
    assert all(CREDIT in text for text in texts)
    assert pages_with(pdf, "cell0q") == [4]  # under its title
    for text in map(squashed, texts[3:]):
        assert "manyfold" in text or not re.search(r"trait\d", text)
        assert "rollfound" in text or not re.search(r"row\d", text)


def test_no_heading_is_left_at_the_foot_of_a_column(make):
    sections = "".join(
        f"## Head{n}\n{'![[a.png|60|left]] ' * (n % 3 == 0)}Body{n} {TEXT * (n % 5 + 1)}\n\n" for n in range(45)
    )
    words = places(printed(make({"forge.yaml": "contents: [a]", "pages/a.md": sections, "a.png": png(40, 60)})))
    for number in range(45):
        head, body = words[f"Head{number}"], words[f"Body{number}"]
        assert head["page"] == body["page"] and 0 < body["top"] - head["top"] < 40


def test_a_chapter_that_is_only_a_picture_has_it_under_its_title(make):
    pages = {f"pages/{name}.md": "![[a.png|full]]" for name in ("map", "plan")}
    settings = "contents: [map, {Maps: [a, plan]}]"
    pdf = printed(make(pages | {"forge.yaml": settings, "pages/a.md": "Words.", "a.png": png(210, 297)}))
    assert len(page_texts(pdf)) == 6
    for number, title in ((4, "Map"), (6, "Plan")):
        page = picture(pdf, number)
        assert title in page_texts(pdf)[number - 1]
        assert page.getpixel((page.width // 2, page.height // 2)) == (255, 0, 0)


def test_long_contents_follow_the_title_page(make):
    pages = {f"pages/a/{number}.md": f"# Chapter {number}\nWords." for number in range(40)}
    settings = "title: Gulls\ncredits: Thanks, Bo.\ncontents: [a]\nbook: {size: a5}"
    texts = page_texts(printed(make(pages | {"forge.yaml": settings})))
    assert ("Thanks, Bo." in texts[1], "Gulls" in texts[2], texts[3].startswith("Contents")) == (True, True, True)


def test_a_tall_row_starts_under_a_handouts_title(make):
    game = make({"pages/p.md": f"---\nhandout: true\n---\n| Room | Notes |\n|-|-|\n| 1 | Starts {TEXT * 90} |"})
    assert pages_with(printed(game, "handouts/pages/p.pdf"), "Starts") == [1]


def test_own_styles_cannot_spare_a_page_the_credit(make):
    css = ".credits { display: none } body, .part, p { page: bare !important }"
    css += "@page :left { @top-center { content: 'Draft' } }"
    texts = page_texts(printed(make({"forge.yaml": "contents: [a]", "pages/a.md": "Hi.", "templates/print.css": css})))
    assert all(CREDIT in text for text in texts)
    assert "creativecommons.org/licenses/by/2.0" in squashed(texts[1])
    assert ["Draft" in text for text in texts] == [False, True, False, True]


def test_scenes_are_grouped_by_session_and_a_played_one_is_not_rated(make):
    sessions = "sessions:\n- {name: Dawn, encounters: [z], played: true}\n- {name: Dusk, encounters: [a]}"
    files = {f"encounters/{name}.yaml": f"name: Scene {name}\nthreats:\n- name: Mob {name}" for name in "az"}
    html = job_of(make(files | {"forge.yaml": sessions, "characters/mei.yaml": MEI})).parts[0].body
    assert re.findall(r"Dawn|Dusk|Scene \w|Mob \w", html.rpartition("The encounters")[2])[:5] == [
        "Dawn",
        "Scene z",
        "Dusk",
        "Scene a",
        "Mob a",
    ]


def test_a_character_named_only_in_a_table_is_still_in_the_cast(make):
    files = {"forge.yaml": "contents: [a, cast]", "characters/mei.yaml": MEI, "pages/a.md": "|A|\n|-|\n|![[mei]]|"}
    assert job_of(make(files)).parts[0].body.count("Drunken Fist") == 1


def test_a_stock_page_that_is_left_out_can_still_be_embedded_or_named(make):
    html = (
        job_of(
            make({"forge.yaml": "contents: [a]", "pages/a.md": "![[rules/details#The veto]]\n\nSee [[rules/combat]]."})
        )
        .parts[0]
        .body
    )
    assert "vetoed" in html and "See combat." in html
    assert "The pool limit" not in html


def test_an_embedded_character_keeps_their_story_though_no_part_lists_them(make):
    files = {
        "forge.yaml": "contents: [a]",
        "pages/a.md": "![[mei]]",
        "characters/mei.yaml": f"{MEI}background: Barrel-born.",
    }
    assert job_of(make(files)).parts[0].body.count("Barrel-born.") == 1


def test_an_authors_own_book_is_not_called_the_players_and_can_number_its_links(make):
    css = (REPO / "docs/book.md").read_text("utf-8").partition("```css")[2].partition("```")[0]
    pages = {"pages/a.md": "See [[b|the docks]].", "pages/b.md": "Boats."}
    game = make(pages | {"forge.yaml": "title: Tides\ncontents: [a, b]", "templates/print.css": css})
    assert pages_with(printed(game), "GM's book") == [1, 3]
    pdf = printed(game, "table/book.pdf")
    assert pages_with(pdf, "Players' book") == []
    assert pages_with(pdf, f"the docks (p. {pages_with(pdf, 'Boats.')[0]})") == [4]


@pytest.mark.parametrize("back", ["", ", back: back.png"])
def test_the_print_shops_file_is_padded_to_fours_before_any_back_cover(make, back):
    settings = f"title: Tides\ncontents: [a, b]\nbook: {{size: a5, bleed: 3mm{back}}}"
    game = make({"forge.yaml": settings, "pages/a.md": "Hi.", "pages/b.md": "Boats.", "back.png": png(1748, 2480)})
    made = print_pdf(replace(job_of(game), bleed=3))
    pages = PdfReader(io.BytesIO(made.pdf)).pages
    assert (made.log, len(pages), len({tuple(page.mediabox) for page in pages})) == ((), 8, 1)
    drawn = [page.render(scale=0.2).to_pil().convert("L").getextrema()[0] < 250 for page in PdfDocument(made.pdf)]
    assert drawn == [True] * 5 + [False, False, bool(back)]


@pytest.mark.parametrize("page", ["# Crew\n\n## Iron Mei\n\n![[mei]]", "# Iron Mei\n\n![[mei]]"])
def test_a_character_under_a_heading_of_their_name_is_indexed_once(make, page):
    game = make({"forge.yaml": "contents: [crew, index]", "characters/mei.yaml": MEI, "pages/crew.md": page})
    lines = dict(Contents(api.load(game)).index())["I"]
    assert [(line.title, line.where) for line in lines] == [("Iron Mei", "")]


@pytest.mark.parametrize("language", ["de", "es"])
def test_an_address_or_code_gains_no_hyphen(make, language):
    long = "abcdef" * 30
    page = f"|a|b|\n|-|-|\n|https://example.org/{long}|1|\n\n`{long}`"
    game = make({"forge.yaml": f"language: {language}\ncontents: [a]\nbook: {{size: a5}}", "pages/a.md": page})
    text = "".join(char["text"] for char in letters_on(printed(game), -1))
    assert text.count(long) == 2
