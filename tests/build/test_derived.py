"""The files that are made from others: for print shops, booklets, pictures and the site's zip."""

import io
import shutil
import zipfile

import pytest
from PIL import Image
from pypdf import PdfReader

from forge import api
from forge.build import site_archive
from tests.support import MEI, build, forge

FILES = {
    "forge.yaml": "title: Lanterns",
    "characters/mei.yaml": MEI,
    "pages/plot.md": "---\nhandout: true\n---\nThe butler did it.",
    "pages/clue.md": "---\nhandout: true\ngm: true\n---\nA glove.",
}
PRESS = "title: Lanterns\nbook: {size: a5, bleed: 3mm, booklet: true}"
BOOKS = [f"{folder}/book{kind}.pdf" for folder in ("gm", "table") for kind in ("-booklet", "-print", "")]


def files(game, pattern):
    return sorted(path.relative_to(game / "build").as_posix() for path in (game / "build").rglob(pattern))


def test_the_books_files_have_the_same_pages_and_a_coarse_picture_is_named(make):
    cover = io.BytesIO()
    Image.new("RGB", (583, 827), "teal").save(cover, "PNG")
    settings = "title: Lanterns\ncover: cover.png\ncontents: [town]\n"
    settings += "book: {size: a5, cover: full, bleed: 3mm, booklet: true}"
    game = make({"forge.yaml": settings, "cover.png": cover.getvalue(), "pages/town.md": "Quiet. %%Haunted%%"})
    built = api.build(api.load(game), only=["book"])
    assert sorted(built.written) == BOOKS
    assert [(problem.code, problem.file, problem.message) for problem in built.problems] == [
        ("picture-dpi", "cover.png", "cover.png is 100 dpi at its printed size, and will look blurred.")
    ]
    booklet, for_print, book = (PdfReader(game / "build" / path) for path in BOOKS[3:])
    blanks = [""] * (-len(book.pages) % 4)
    assert [page.extract_text() for page in for_print.pages] == [page.extract_text() for page in book.pages] + blanks
    assert for_print.pages[0].trimbox == book.pages[0].mediabox
    assert len(booklet.pages) == -(-len(book.pages) // 4) * 2


def test_pictures_of_real_sheets_and_cards(make):
    wordy = MEI.replace("Iron Mei", "Bo") + "extras:\n" + "".join(f"  Thing {n}: Some words.\n" for n in range(30))
    game = make({"forge.yaml": "title: Lanterns", "characters/mei.yaml": MEI, "characters/bo.yaml": wordy})
    build(game, "--only", "sheets,cards", "--png")
    assert {"sheets/mei.png", "gm/cards/mei.png", "gm/cards/bo.png", "gm/cards/bo.page-2.png"} <= {*files(game, "*")}
    assert "gm/cards/mei.page-2.png" not in files(game, "*")
    for path, size in (("sheets/mei.png", (1241, 1754)), ("gm/cards/mei.png", (744, 1039))):
        with Image.open(game / "build" / path) as picture:
            assert (picture.size, picture.info) == (size, {})
            assert picture.convert("L").getextrema()[0] < 60


@pytest.mark.usefixtures("quick_pdfs")
class TestHandling:
    def test_every_page_has_a_picture_until_it_is_hidden_or_not_asked_for(self, make):
        game = make(FILES)
        assert "safe to give to players." in build(game, "--png").stdout
        stems = ("gm/handouts/pages/clue", "handouts/pages/plot", "sheets/mei")
        assert files(game, "*/*.png") == [f"{stem}{end}.png" for stem in stems for end in (".page-2", "")]
        make({"pages/plot.md": FILES["pages/clue.md"]})
        assert "  handouts/pages/plot.page-2.png\n" in build(game, "--only", "screen").stdout
        build(game, "--png")
        assert not (game / "build/handouts").exists()
        build(game)
        assert not files(game, "mei*.png")

    def test_the_same_bytes_each_time_and_nothing_made_twice(self, make, tmp_path, monkeypatch):
        game = make({**FILES, "forge.yaml": PRESS})
        first = api.build(api.load(game), png=True, zip=True)
        api.build(api.load(game), tmp_path / "other", png=True, zip=True)
        assert {*BOOKS, "site.zip"} <= {*first.written}
        for path in first.written:
            assert (game / "build" / path).read_bytes() == (tmp_path / "other" / path).read_bytes(), path
        for maker in ("render.pdf.booklet.booklet", "render.pdf.pictures.page_picture", "build.site_archive._packed"):
            monkeypatch.setattr(f"forge.{maker}", lambda *_: pytest.fail("It was made again"))
        (game / "build/gm/.forge/seal").unlink()
        assert api.build(api.load(game), png=True, zip=True).written == []

    def test_sites_offer_current_booklets_and_the_files_go_with_their_settings(self, make):
        game = make({**FILES, "forge.yaml": PRESS})
        build(game)
        made = [path for path in BOOKS if "-" in path]
        offered = ["gm/site/downloads/gm", "gm/site/downloads/table", "site/downloads/table"]
        assert files(game, "book-*") == sorted(made + [f"{folder}/book-booklet.pdf" for folder in offered])
        assert "as a booklet to fold" in (game / "build/site/downloads.html").read_text("utf-8")
        assert "not made by this build" not in build(game, "--only", "sheets").stdout
        make({"pages/town.md": "Quiet."})
        build(game, "--only", "site")
        assert files(game, "book-*") == sorted(made + [f"{folder}/book-booklet.pdf" for folder in offered])
        make({"forge.yaml": "title: Lanterns"})
        build(game)
        assert files(game, "book-*") == []

    def test_the_zip_has_the_players_site_and_no_leftover(self, make):
        game = make(FILES)
        build(game)
        site = [path.removeprefix("site/") for path in files(game, "*.*") if path.startswith("site/")]
        (game / "build/site/old.html").write_text("A secret")
        build(game, "--zip", "--only", "sheets")
        with zipfile.ZipFile(game / "build/site.zip") as archive:
            assert archive.namelist() == site
            assert archive.read("index.html") == (game / "build/site/index.html").read_bytes()
            assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        build(game)
        assert not (game / "build/site.zip").exists()

    def test_the_zip_warns_only_past_the_limits(self, make, monkeypatch):
        folders = "/".join(["x" * 55] * 4)
        game = make({**FILES, f"pages/{folders}/12345.md": "Fits.", f"pages/{folders}/123456.md": "Too long."})
        (problem,) = api.build(api.load(game), zip=True).problems
        assert problem.code == "zip-path" and "has 241 characters" in problem.message
        with zipfile.ZipFile(game / "build/site.zip") as archive:
            count = len(archive.namelist())
        for most, codes in ((count, ["zip-path"]), (count - 1, ["zip-files", "zip-path"])):
            monkeypatch.setattr(site_archive, "_MOST_FILES", most)
            assert [problem.code for problem in api.build(api.load(game), zip=True).problems] == codes

    def test_the_zip_warns_past_itch_ios_sizes(self, make, monkeypatch):
        game = make(FILES)
        assert api.build(api.load(game), zip=True).problems == []
        with zipfile.ZipFile(game / "build/site.zip") as archive:
            sizes = [entry.file_size for entry in archive.infolist()]
        monkeypatch.setattr(site_archive, "_MEGABYTE", 1)
        for spare, count in ((0, 0), (-1, 2)):
            monkeypatch.setattr(site_archive, "_MOST_MEGABYTES", sum(sizes) + spare)
            monkeypatch.setattr(site_archive, "_MOST_MEGABYTES_A_FILE", max(sizes) + spare)
            problems = api.build(api.load(game), zip=True, force=True).problems
            assert [problem.code for problem in problems] == ["zip-size"] * count

    def test_one_file_has_no_site_to_zip(self, make):
        result = forge("build", make(FILES) / "characters/mei.yaml", "--zip")
        assert result.exit_code == 2
        assert "whole campaign" in result.output

    @pytest.mark.parametrize("path", ["site.zip", "sheets/mei.png", "table/book-booklet.pdf", "gm/cards/mei.png"])
    def test_someone_elses_file_is_not_overwritten(self, make, path):
        game = make({**FILES, "forge.yaml": PRESS, f"build/{path}": "Mine"})
        assert "was not made by Forge" in build(game, "--png", "--zip", ok=False).output
        assert (game / "build" / path).read_text() == "Mine"

    def test_forge_knows_its_own_files_without_its_records(self, make):
        game = make({**FILES, "forge.yaml": PRESS})
        build(game, "--png", "--zip")
        shutil.rmtree(game / "build/gm/.forge")
        assert "safe to give to players." in build(game, "--png", "--zip").stdout
