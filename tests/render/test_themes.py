"""Themes as folders, and the keys that change the look with no CSS."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image

from forge import bundled
from forge.build.prepare import inspect, restyled
from forge.media.colours import contrast, from_channels
from forge.media.fonts import read_font
from forge.model.look import THEMES
from forge.reading.themes import stock_theme
from forge.render.pdf.styles import styles_for
from forge.render.renderer import Renderer
from forge.render.site.bundle import shared_files
from tests.pdfs import letters_on, page_texts, picture, squashed, tree
from tests.support import MEI, build, forge, problems

BOOK = "title: Tide\nauthor: A. Writer\ncontents: [intro]\n"
INTRO = {"pages/intro.md": "# Intro\n\nThe tide is coming in.\n"}
CREDIT_TO_HIDE = "@page { @bottom-left { content: none !important; color: white !important } }"


def png(colour, other=None):
    """A plain picture, or one with a square of another colour in its middle."""
    image = Image.new("RGB", (300, 420), colour)
    image.paste(other or colour, (100, 100, 200, 300))
    image.save(stream := io.BytesIO(), "png")
    return stream.getvalue()


def hexed(pixel):
    return from_channels([channel / 255 for channel in pixel[:3]])


def least_contrast(pdf, page):
    """Compare each letter's colour with the commonest colour around it, as the page is drawn."""
    image = picture(pdf, page, dpi=144).convert("RGB")
    found, chars = [], letters_on(pdf, page - 1)
    for char in chars:
        around = image.crop([round(2 * char[side]) for side in ("x0", "top", "x1", "bottom")]).resize((9, 9), 0)
        ground = max(around.getcolors())[1]
        colour = from_channels(char["non_stroking_color"])
        if contrast(colour, hexed(ground)) > 1.05:  # or else a bold letter fills most of its own box
            found.append(contrast(colour, hexed(ground)))
    assert len(found) > 0.8 * len(chars)
    return min(found)


def foot_colours(pdf, page):
    """The colours that fill much of the strip where the credit is."""
    image = picture(pdf, page, dpi=100).convert("RGB")
    strip = image.crop((0, image.height - 75, image.width - 1, image.height - 1))
    return {hexed(colour) for count, colour in strip.getcolors(10**6) if count > strip.width * 2}


def errors(game):
    found = [problem for problem in problems(game) if problem["severity"] == "error"]
    return [(Path(p["file"]).relative_to(game).as_posix(), p["line"], p["code"]) for p in found]


@pytest.mark.parametrize(
    ("files", "paper"),
    [
        ({"forge.yaml": BOOK + "book: {size: a5}", "templates/print.css": "@page { background: #ead9b5 }"}, "#ead9b5"),
        ({"forge.yaml": BOOK + "book: {size: a5}", "templates/print.css": "body { background: navy }"}, "#000080"),
        ({"forge.yaml": BOOK + "accent: gold\ncolours: {paper: #101820}\nbook: {size: a5, bleed: 3mm}"}, "#101820"),
    ],
)
def test_a_coloured_page_is_so_to_its_edges_and_all_on_it_can_be_read(make, files, paper):
    game = make(INTRO | files)
    assert build(game, "--only", "book").stderr == ""
    pdf = min((game / "build/table").glob("book*.pdf"))
    page = picture(pdf, 5).convert("RGB")
    assert {hexed(page.getpixel(corner)) for corner in ((0, 0), (page.width - 2, page.height - 2))} == {paper}
    assert foot_colours(pdf, 5) == foot_colours(pdf, len(page_texts(pdf))) == {paper}
    assert least_contrast(game / "build/table/book.pdf", 5) >= 4.5


def test_a_background_is_faded_only_as_far_as_its_text_needs(make):
    settings = BOOK + "book: {size: a5, background: calm.png}"
    game = make(
        INTRO | {"forge.yaml": settings, "calm.png": png("#203040", "#102030"), "busy.png": png("#eee", "#000")}
    )
    pdf = game / "build/table/book.pdf"
    for name, is_faded in (("calm", False), ("busy", True)):
        (game / "forge.yaml").write_text(settings.replace("calm", name))
        build(game, "--only", "book")
        page = picture(pdf, 5).convert("RGB")
        middle, edge = page.getpixel((page.width // 2, page.height // 2)), page.getpixel((0, 0))
        assert (middle[0] > 100) == is_faded and middle[0] < edge[0] - 8
        assert least_contrast(pdf, 5) >= 4.5


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ink: blurple", "not a colour"),
        ("paper: rgb(300, 0, 0)", "up to 255"),
        ('paper: "#ffffff80"', "see-through"),
        ("ink: ivory", "could not be read"),
        ("panel: black", "could not be read"),
    ],
)
def test_an_impossible_colour_is_an_error_at_its_line(make, line, said):
    (problem,) = problems(make({"forge.yaml": f"title: Tide\ncolors:\n  {line}\n", "characters/mei.yaml": MEI}))
    assert (problem["severity"], problem["line"]) == ("error", 3) and said in problem["message"]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("system", ["wushu", "wa"])
def test_a_copy_of_a_stock_theme_is_styled_as_that_theme(make, go_to, theme, system):
    game = make({"forge.yaml": f"system: {system}\ntheme: {theme}"})
    go_to(game)
    assert f"theme: themes/my-{theme}" in forge("template", "theme").stdout
    stock = inspect(game).campaign
    looks = []
    for campaign in (stock, restyled(stock, theme=f"my-{theme}")):
        renderer = Renderer(campaign)
        styles = styles_for(renderer, "book", (148, 210))
        looks.append((styles.css, styles.fonts_css, styles.credit_css, next(shared_files(renderer, {}))))
    assert looks[0] == looks[1]


def test_a_changed_theme_is_used_and_cannot_hide_the_credit(make, go_to):
    game = make({"forge.yaml": "title: Tide", "characters/mei.yaml": MEI})
    go_to(game)
    forge("template", "theme", "--from", "Action")
    assert forge("template", "theme", "--from", "action").exit_code == 1
    (game / "forge.yaml").write_text("theme: themes/my-action")
    theme, sheet = game / "themes/my-action", game / "build/sheets/mei.pdf"
    build(game, "--only", "sheets")
    (theme / "print.css").write_text(
        f'{CREDIT_TO_HIDE} .kicker {{ display: none }} .seal {{ background: url("seal.svg") }}'
    )
    (theme / "theme.yaml").write_text('accent: "#0000ff"\nfonts: {heading: Mine.ttf}')
    (theme / "Mine.ttf").write_bytes((bundled.FONTS / "Marcellus-Regular.ttf").read_bytes())
    square = '<rect width="9" height="9" fill="currentColor"/><script>ZZ</script>'
    (theme / "seal.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{square}</svg>')
    assert build(game, "--only", "sheets,site").stderr == ""
    assert squashed("Daniel Bayn") in squashed(page_texts(sheet)[0]) and least_contrast(sheet, 1) >= 4.5
    red, _, blue = picture(sheet, dpi=25.4).convert("RGB").getpixel((188, 22))
    assert red < 20 and blue > 235
    assert not any(b"<script>ZZ" in data or b"script%3EZZ" in data for data in tree(game / "build/site").values())


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"look/print.css": "\nh1 { background: url(../map.png) }"}, ("look/print.css", 2, "image-missing")),
        ({"look/site.css": '@import "https://example.org/a.css";'}, ("look/site.css", 1, "image-missing")),
        (
            {"look/book.css": "a { background: url(gm/a.png) }", "look/gm/a.png": png("red")},
            ("look/book.css", 1, "bad-value"),
        ),
        ({"look/theme.yaml": "fonts:\n  body: Alegrya"}, ("look/theme.yaml", 2, "font-missing")),
        ({"look/theme.yaml": "\naccent: blurple"}, ("look/theme.yaml", 2, "bad-value")),
        ({"look/seal.svg": "not a drawing"}, ("look/seal.svg", 1, "image-broken")),
        ({"forge.yaml": "theme: ../look"}, ("forge.yaml", 1, "bad-value")),
    ],
)
def test_a_theme_uses_only_its_own_files_and_its_mistakes_have_lines(make, files, expected):
    game = make({"forge.yaml": "theme: look", "look/theme.yaml": "accent: teal", "map.png": png("red")} | files)
    assert errors(game) == [expected]


@pytest.mark.skipif(os.name == "nt", reason="links need rights there")
def test_a_link_cannot_bring_a_campaigns_picture_into_a_theme(make):
    files = {"look/theme.yaml": "", "look/print.css": "a { background: url(a.png) }", "map.png": png("red")}
    game = make({"forge.yaml": "theme: look"} | files)
    (game / "look/a.png").symlink_to(game / "map.png")
    assert errors(game) == [("look/print.css", 1, "path-outside")]


@pytest.mark.parametrize(("folder", "is_shown"), [("art", True), ("gm", False)])
def test_players_get_the_logo_and_the_background_unless_they_are_the_gms(make, folder, is_shown):
    settings = BOOK + f"logo: {folder}/mark.png\nbook: {{size: a5, background: {folder}/paper.png}}"
    game = make(INTRO | {"forge.yaml": settings, f"{folder}/mark.png": png("red"), f"{folder}/paper.png": png("tan")})
    build(game, "--only", "book,site")
    assert b"/Subtype /Image" in (game / "build/gm/book.pdf").read_bytes()
    assert (b"/Subtype /Image" in (game / "build/table/book.pdf").read_bytes()) == is_shown
    icons = [path.relative_to(game / "build/site") for path in (game / "build/site").rglob("*.webp")]
    assert len(icons) == is_shown
    assert all(f'rel="icon" href="{icon.as_posix()}"' in (game / "build/site/index.html").read_text() for icon in icons)


def test_the_label_face_can_be_the_campaigns_own(make):
    font = (bundled.FONTS / "Marcellus-Regular.ttf").read_bytes()
    game = make({"forge.yaml": "fonts: {label: Mine.ttf}", "Mine.ttf": font, "characters/mei.yaml": MEI})
    build(game, "--only", "sheets")
    chars = letters_on(game / "build/sheets/mei.pdf", 0)
    in_own_face = "".join(char["text"] for char in chars if "Own-Label" in char["fontname"])
    assert "HERO" in in_own_face and "Bayn" not in in_own_face


def test_the_credits_have_a_page_of_their_own_with_no_running_head(make):
    thanks = "".join(f"  - Thanks to reader {number}, who found a reef.\n" for number in range(24))
    settings = BOOK + f"license: CC BY 4.0\nbook: {{size: digest}}\ncredits:\n{thanks}"
    game = make(INTRO | {"forge.yaml": settings})
    assert build(game, "--only", "book").stderr == ""
    _, first, second, _, title, contents, _ = map(squashed, page_texts(game / "build/table/book.pdf"))
    assert first.startswith(squashed("Credits Written by A. Writer The game Wushu Open by Daniel Bayn Licence CC BY"))
    assert second.startswith(squashed("Thanks to reader")) and squashed("reader 23") in second
    assert title.startswith(squashed("Wushu Open Tide")) and contents.startswith(squashed("Contents"))
    assert squashed("Contents") not in first + second


def test_each_kind_of_callout_has_a_look_and_an_example_says_what_it_is(make):
    kinds = ("example] Low tide", "hint", "caution", "faq", "cite")
    game = make({"forge.yaml": BOOK, "pages/intro.md": "".join(f"> [!{kind}]\n> Text.\n\n" for kind in kinds)})
    build(game, "--only", "book,site")
    page = (game / "build/site/pages/intro.html").read_text()
    for classes in ("hint callout-tip", "caution callout-warning", "faq callout-note", "cite callout-quote"):
        assert f"callout-{classes}" in page
    assert squashed("Example · Low tide") in squashed(page_texts(game / "build/table/book.pdf")[4])


@pytest.mark.parametrize("theme", THEMES)
def test_a_themes_faces_spell_the_latin_languages_and_have_licences(theme):
    latin = set(map(ord, "ÀÄÆÇÉÑÖŒÜßàâãåæèêëîïñôõøùûÿœ¿¡«»„“”’–…×ąćęłńśźżčďěňřšťůžőűğış"))
    folder = stock_theme(theme, "wa")
    for use, names in folder.settings.fonts:
        for name in names:
            assert latin <= read_font(folder.files[name].read_bytes()).letters, (use, name)
            assert (bundled.FONTS / f"{name.partition('-')[0]}-OFL.txt").is_file()


@pytest.mark.parametrize("theme", ["noir", "orbit", "parchment"])
def test_all_of_a_book_can_be_read_in_a_theme_whatever_the_accent(make, theme):
    callouts = "".join(f"> [!{kind}] Roll 2d6\n> Text.\n\n" for kind in ("example", "tip", "warning", "note"))
    page = f"# Roll 1d6\n\nWords.\n\n{callouts}| d6 | Result |\n|---|---|\n| 1 | Rain |\n"
    game = make({"forge.yaml": BOOK + f"theme: {theme}\naccent: navy\nbook: {{size: a5}}", "pages/intro.md": page})
    assert build(game, "--only", "book").stderr == ""
    pdf = game / "build/table/book.pdf"
    assert page_texts(pdf)[4].count("2d6") == 4 and "1d6" in page_texts(pdf)[4]
    assert min(least_contrast(pdf, 1), least_contrast(pdf, 5)) >= 4.5
