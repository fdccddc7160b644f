"""The short cuts through WeasyPrint change nothing that can be seen, read or followed."""

import io
from contextlib import suppress

import pypdfium2
import pytest
from PIL import ImageChops
from pypdf import PdfReader

from forge import api
from forge.build.plan import plan
from forge.render.pdf.weasy import engine, lines, long_books, patches, resources, styles
from forge.render.pdf.weasy.library import weasyprint
from forge.render.renderer import Renderer
from tests.support import MEI

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 50">{}</svg>'
FILES = {
    "forge.yaml": "title: Laternen\nlanguage: de\ncontents: [town, cast, index]\n",
    "characters/mei.yaml": MEI + "portrait: plain.svg\nbackground: See [[town]].\n",
    "characters/bo.yaml": MEI.replace("Iron Mei", "Bo") + "portrait: layered.svg\n",
    "characters/plain.svg": SVG.format('<circle cx="20" cy="25" r="15" fill="teal" fill-opacity=".5"/>'),
    "characters/layered.svg": SVG.format('<g opacity=".5"><circle cx="20" cy="25" r="15" fill="red"/></g>'),
    "pages/town.md": "# Town\n\n## Docks\n\n![Sun](../characters/plain.svg) See [[Bo]].\n\n"
    + "Donaudampfschifffahrtsgesellschaft **and** ~~Donaudampfschifffahrtsgesellschaft~~ *and* " * 12
    + "\n\n1. and\n   - and\n\n| and | *and* |\n|---|---|\n| and | [[Iron Mei]] |\n",
}


def tags(node):
    kids = node.get("/K", [])
    inner = [kid.get_object() for kid in (kids if isinstance(kids, list) else [kids])]
    return node.get("/S"), node.get("/Alt"), [tags(kid) for kid in inner if isinstance(kid, dict)]


def structure(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    links = [[link.get_object()["/Rect"] for link in page.get("/Annots", ())] for page in reader.pages]
    return tags(reader.root_object["/StructTreeRoot"]), links, [page.extract_text() for page in reader.pages]


@pytest.mark.parametrize("path", ["sheets/mei.pdf", "table/all-heroes.pdf", "gm/book.pdf"])
def test_pages_tags_and_links_are_as_weasyprint_alone_makes_them(make, monkeypatch, path):
    (job,) = (output.job() for output in plan(Renderer(api.load(make(FILES)))) if output.path == path)
    first, again = engine.print_pdf(job).pdf, engine.print_pdf(job).pdf
    assert first == again  # from full caches

    monkeypatch.setattr(patches, "SHORTCUTS", [])
    monkeypatch.setattr(patches, "FOR_A_BOOK", [patch for patch in patches.FOR_A_BOOK if patch[1] == "columns_layout"])
    monkeypatch.setattr(lines, "_LONGEST_KEPT", -1)
    plain = engine.print_pdf(job).pdf

    assert first != plain
    assert structure(first) == structure(plain)
    for pages in zip(pypdfium2.PdfDocument(first), pypdfium2.PdfDocument(plain), strict=True):
        ours, theirs = (page.render(scale=1).to_pil().convert("L") for page in pages)
        assert ImageChops.difference(ours, theirs).getextrema()[1] < 40


def styles_of(html):
    fonts = resources.fonts("", "")
    page = weasyprint.HTML(string=html).render(fonts).pages[0]
    return [box.style for box in page._page_box.descendants()]


def test_a_line_is_remembered_by_every_property_that_weasyprint_reads():
    read = set()

    class Watched:
        font_config = resources.fonts("", "")

        def __getitem__(self, key):
            read.add(key)
            return style[key]

    class Context:
        dictionaries = {}  # noqa: RUF012

    css = "hyphens: auto; overflow-wrap: anywhere; text-decoration: underline; letter-spacing: 1px; word-spacing: 1px"
    style = styles_of(f'<p lang="en" style="{css}">x')[-1]
    for text, room in (("one\tincomprehensibility", 90), ("x" * 40, 30), ("so\xadft words", 20)):
        weasyprint.text.line_break.split_first_line(text, Watched(), Context(), room, 0)
    assert read == set(lines.PROPERTIES)


def test_every_property_has_the_value_that_weasyprint_gives_it():
    html = """<body style="color: red; text-decoration: underline; page: a; margin-inline-start: 3px; line-height: 2">
        <ol dir=rtl style="padding-inline-start: 7px; float: left"><li><b style="position: absolute">x</b><i>y"""

    def values():
        keys = [key for key in weasyprint.css.INITIAL_VALUES if "_block" not in key and "_inline" not in key]
        return [{key: repr(style[key]) for key in keys} for style in styles_of(html)]

    with patches.patched(for_a_book=False):
        quick = values()
    assert quick == values()


@pytest.mark.parametrize(
    ("css", "made"),
    [
        (".concept { display: list-item; list-style: inside 'zq '; text-transform: uppercase }", "zq TEA"),
        (".concept { float: footnote; counter-set: footnote 7654 }", "7655"),
    ],
    ids=["marker", "footnote"],
)
def test_a_campaigns_styles_may_still_make_markers_and_footnotes(make, monkeypatch, css, made):
    game = make({"characters/mei.yaml": MEI + "concept: Tea merchant\n", "templates/print.css": css})
    (job,) = (output.job() for output in plan(Renderer(api.load(game))) if output.path == "sheets/mei.pdf")

    def text():
        return PdfReader(io.BytesIO(engine.print_pdf(job).pdf)).pages[0].extract_text()

    assert made in text()
    monkeypatch.setattr(styles, "needs_all_defaults", lambda html: False)
    with suppress(TypeError):  # without the guard a marker takes the capitals, and a footnote stops WeasyPrint
        assert made not in text()


def test_contents_start_from_guesses_but_print_none(make, monkeypatch):
    (job,) = (output.job() for output in plan(Renderer(api.load(make(FILES)))) if output.path == "gm/book.pdf")
    usual = engine.print_pdf(job).pdf
    monkeypatch.setattr(long_books, "_LETTERS_A_PAGE", 1)
    set_in_type = []
    split = weasyprint.layout.inline.split_text_box
    monkeypatch.setattr(
        weasyprint.layout.inline,
        "split_text_box",
        lambda context, box, *more, **keys: set_in_type.append(box.text) or split(context, box, *more, **keys),
    )
    assert engine.print_pdf(job).pdf == usual
    assert any(text.strip().isdigit() and int(text) > 100 for text in set_in_type)


@pytest.mark.parametrize("collapse", ["collapse", "separate"])
def test_every_box_has_the_size_and_corners_that_weasyprint_gives_it(collapse):
    sizes = (
        "margin: 1px 2px 3px auto; padding: 4px 5px 6px 7px; width: 90px; max-height: 50px; min-width: 8px",
        "margin: 2% 3%; width: 50%; min-height: 10%",
        "width: calc(50% - 9px); border-radius: 10% 3px",
        "box-sizing: border-box; padding: 5px; width: 80px; height: 40px",
        "position: absolute; top: 9px; border-radius: 4px 0",
    )
    boxes = "".join(f'<{tag} style="{css}">x</{tag}>' for css in sizes for tag in ("td", "p", "b"))
    html = f"<style>* {{ border: 3px solid; border-collapse: {collapse} }}</style><table>{boxes}</table>"

    def measures():
        page = weasyprint.HTML(string=html).render(resources.fonts("", "")).pages[0]
        return [
            {
                name: value
                for name, value in vars(box).items()
                if isinstance(value, int | float | str) or "radius" in name
            }
            for box in page._page_box.descendants()
        ]

    with patches.patched(for_a_book=False):
        quick = measures()
    assert quick == measures()
