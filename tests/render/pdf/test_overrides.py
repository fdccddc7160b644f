"""A campaign's own templates and CSS: what they can change, and what they cannot reach."""

import http.server
import threading

import pytest
from pypdf import PdfReader

from forge.render.overrides import BLOCKS
from tests.pdfs import has, picture, tree
from tests.support import MEI, build, forge, problems

HERO = {"characters/mei.yaml": MEI, "forge.yaml": "title: Lanterns"}
CREDIT = ("Daniel Bayn wrote the Wushu Open mechanics", "creativecommons.org/licenses/by/2.0")


def sheet(game):
    build(game, "--only", "sheets")
    return game / "build/sheets/mei.pdf"


def test_one_block_is_replaced_and_the_rest_kept(make):
    game = make(HERO | {"templates/sheet.html": "{% block notes %}<p>Loot of {{ character.name }}</p>{% endblock %}"})
    assert has(sheet(game), "Loot of Iron Mei", "Drunken Fist")


def test_copied_templates_change_nothing(make, go_to):
    game = make(HERO | {"encounters/e.yaml": "name: Fight\nthreats: [{name: Gang}]"})
    build(game, "--only", "sheets,handouts")
    before = {name: data for name, data in tree(game / "build").items() if name.endswith(".pdf")}
    go_to(game)
    for name in (*BLOCKS, "print.css", "site.css"):
        assert name in forge("template").stdout
        assert forge("template", name).exit_code == 0
        assert forge("template", name).exit_code == 1  # never over a file
    build(game, "--only", "sheets,handouts,site", "--force")
    assert all(tree(game / "build")[name] == data for name, data in before.items())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("{% block notes %}\n\n{% if %}{% endblock %}", "Expected an expression"),
        ("{% block notes %}\n\n{{ character.nmae }}{% endblock %}", "nmae"),
        ("\n\n{% block note %}{% endblock %}", 'no block "note"'),
        ("{% block notes %}\n\n{{ 1 / 0 }}{% endblock %}", "division by zero"),
        ("{% block notes %}\n\n{{ character.__class__.__mro__ }}{% endblock %}", "unsafe"),
        ("{% block notes %}\n\n{{ campaign.root.joinpath('forge.yaml').read_text() }}{% endblock %}", "unsafe"),
        ("{% block notes %}\n\n{{ character.parse_file('forge.yaml') }}{% endblock %}", "unsafe"),
        ("{% block notes %}\n\n{% include '../../forge.yaml' %}{% endblock %}", "no template"),
    ],
)
def test_a_mistake_is_reported_at_its_line_and_nothing_is_written(make, text, said):
    game = make(HERO | {"templates/sheet.html": text})
    (problem,) = problems(game)
    assert (problem["file"].endswith("templates/sheet.html"), problem["line"]) == (True, 3)
    assert said in problem["message"]
    build(game, ok=False)
    assert not (game / "build").exists()


@pytest.mark.parametrize(
    "files",
    [
        {"templates/sheet.html": "<p>Only this</p><!--"},
        {"templates/print.css": "@page :first { margin: 0 !important; @bottom-left { content: none !important } }"},
        {"templates/print.css": "@page { @bottom-left { display: none; color: white !important; font-size: 0 } }"},
        {"templates/sheet.html": '<div style="position: fixed; inset: -30mm; background: #fff; z-index: 99999"></div>'},
    ],
)
def test_no_override_drops_the_credit(make, files):
    pdf = sheet(make(HERO | files))
    assert has(pdf, *CREDIT)
    page = picture(pdf, dpi=100).convert("L")
    assert page.crop((0, page.height - 65, page.width, page.height)).getextrema()[0] < 160


def test_css_can_use_an_image_in_the_campaign(make):
    svg = '<svg viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="lime"/></svg>'
    game = make(HERO | {"art/a.svg": svg, "templates/print.css": ".seal { background: url(../art/a.svg) }"})
    assert any(green - red > 240 for _, (red, green, _) in picture(sheet(game)).getcolors(1 << 20))


@pytest.fixture
def mock_server():
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def test_a_build_fetches_nothing_and_reads_nothing_outside(make, tmp_path, mock_server):
    address, asked = mock_server
    outside = tmp_path / "outside.svg"
    outside.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 9"><text y="8">OUTSIDE</text></svg>')
    tags = "".join(
        f'<img src="{u}" alt="x"><link rel="stylesheet" href="{u}"><link rel="attachment" href="{u}">'
        f'<style>@import "{u}";</style><svg><image href="{u}" width="99" height="9"/></svg>'
        for u in (f"{address}/a", outside.as_uri(), str(outside), "../../outside.svg")
    )
    portrait = f'<svg viewBox="0 0 9 9"><image href="{address}/b"/><image href="{outside.as_uri()}"/></svg>'
    files = {"templates/sheet.html": f"{{% block notes %}}{tags}{{% endblock %}}", "characters/p.svg": portrait}
    game = make(HERO | files | {"characters/mei.yaml": MEI + "portrait: p.svg"})
    pdf = sheet(game)
    assert asked == []
    assert not has(pdf, "OUTSIDE")
    assert PdfReader(pdf).attachments == {}


@pytest.mark.parametrize("css", ['@import "http://127.0.0.1/a.css";', "p { background: u\\72l(../../outside.svg) }"])
def test_css_that_points_outside_is_an_error(make, css):
    (problem,) = problems(make(HERO | {"templates/print.css": f"\n{css}"}))
    assert (problem["severity"], problem["line"]) == ("error", 2)
