"""What is done to all text, on paper and on the site: its marks, its code and its dice."""

import pytest

from forge.render.typesetting import typeset
from forge.text.language import Language
from tests.pdfs import bare_pages, page_texts, text_of
from tests.support import MEI, build, write_files

WALL = "+" + "-" * 68 + "+"
FORT = f"""\
# Fort

"*Run*," he said--to [[mei]]'s <https://a--b.example/it's>... Type `"x" -- y`.

## Jim's 1d6 -- "table"

```
{WALL}
| Gate{" " * 63}|
| iiii{" " * 63}|
{WALL}
```
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {
        "forge.yaml": "title: Heat '86\nauthor: Pat O'Hara\ntheme: action\ncontents: [fort]",
        "characters/mei.yaml": MEI.replace("Iron Mei", 'Mei "Iron" Lau'),
        "pages/fort.md": FORT,
    }
    game = write_files(tmp_path_factory.mktemp("typeset"), files)
    build(game, "--only", "sheets,book,site")
    return game / "build"


def test_paper_has_proper_marks_in_prose_names_and_footers(built):
    book, sheet = text_of(built / "table/book.pdf"), text_of(built / "sheets/mei.pdf")
    assert "“Run,” he said—to" in book
    assert '"x" -- y' in book
    assert "JIM’S 1d6 – “TABLE”" in book
    assert "MEI “IRON” LAU" in sheet
    assert "Heat ’86 by Pat O’Hara" in sheet


def test_a_footer_names_bayn_once(built):
    for page in page_texts(built / "sheets/mei.pdf"):
        assert page.count("Bayn") == 1
    assert (built / "site/pages/fort.html").read_text("utf-8").count("Bayn") == 1


def test_a_map_in_letters_keeps_its_shape_in_a_narrow_column(built):
    with bare_pages(built / "table/book.pdf") as book:
        (marks,) = filter(None, ([c for c in page.chars if c["text"] in "+|"] for page in book.pages))
    assert len({round(mark["top"]) for mark in marks}) == 4
    assert len({round(mark["x0"]) for mark in marks}) == 2


def test_the_site_keeps_its_addresses_and_anchors(built):
    page = (built / "site/pages/fort.html").read_text("utf-8")
    assert "“<em>Run</em>,” he said—to" in page
    assert "Mei “Iron” Lau</a>’s" in page
    assert """<a href="https://a--b.example/it&#39;s">https://a--b.example/it's</a>…""" in page
    assert 'id="jims-1d6-table">Jim’s <span class="die-code">1d6</span> – “table”' in page


def test_only_text_is_changed():
    html = (
        """<p title="it's -- x">it&#39;s</p><script>let a = 'b' -- 1</script><textarea>'a'</textarea>"""
        "<option>Ann&#39;s</option><pre><code>&quot;a&quot;</code></pre><svg><text>'a'</text></svg><!-- it's -->"
    )
    assert typeset(html, Language("en")) == html.replace("it&#39;s", "it’s")


def test_an_authors_markup_stays_text():
    assert typeset("<p>&lt;b&gt; &amp;lt; it's</p>", Language("en")) == "<p>&lt;b&gt; &amp;lt; it’s</p>"
