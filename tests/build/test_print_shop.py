"""A bound book's files follow the build's rules for players' files."""

from tests.build.test_derived import files
from tests.support import build, write_files

SETTINGS = "title: Lanterns\nbook: {bleed: 3mm, spine: 6mm}"
FOR_THE_SHOP = ["book-cover.pdf", "book-interior.pdf", "book-print.pdf"]


def test_they_are_never_offered_and_never_outlive_a_secret_or_their_key(make, quick_pdfs):
    game = make({"forge.yaml": SETTINGS, "pages/plot.md": "The butler did it."})
    build(game)
    assert files(game, "book-*") == [f"{folder}/{name}" for folder in ("gm", "table") for name in FOR_THE_SHOP]

    write_files(game, {"pages/plot.md": "---\ngm: true\n---\nThe butler did it."})
    build(game, "--only", "site")
    assert [path for path in files(game, "book-*") if path.startswith("table/")] == ["table/book-cover.pdf"]

    write_files(game, {"forge.yaml": SETTINGS.replace(", spine: 6mm", "")})
    build(game, "--only", "book")
    assert files(game, "book-*") == ["gm/book-print.pdf", "table/book-print.pdf"]
