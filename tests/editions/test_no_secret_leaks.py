"""However something is hidden and however it is included, no file that a player gets has it."""

import base64
import io
import json
import re
import zipfile

import numpy
import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import IndirectObject

from tests.editions.secret_campaigns import ONLY_ON_PAPER, PICTURE_MARKER, SECRET_COLOUR, SecretCampaign
from tests.pdfs import squashed, text_of
from tests.printing import printing_only
from tests.support import build, forge, write_files

WA_SEED, WUSHU_SEED = 1, 4  # an odd seed gives a campaign of Wa
HANDED_OVER = ("gm/secrets.pdf", "gm/cards.pdf", "gm/handouts/")
HELD_UNTIL_MET = re.compile(
    r"(a later session|a hidden scene): gm/handouts/|^(statistics of a hidden foe|what is not shown): gm/cards.pdf"
)
INLINE_PICTURE = re.compile(r"data:image/(?:png|jpeg|webp);base64,([\w+/=]+)")
MARKER = re.compile(r"(?:zq|ok)(?:n\d+|picture)z")


def is_secret_picture(data):
    with Image.open(io.BytesIO(data)) as picture:
        distances = abs(numpy.asarray(picture.convert("RGB"), dtype=int) - SECRET_COLOUR)
    return (distances < 30).all(axis=2).any()


def everything_in_pdf(path):
    """Read its text and all its objects: metadata, bookmarks, links, descriptions of pictures, and pictures."""
    reader = PdfReader(path)
    found = [squashed(text_of(path)).replace("-", "").replace("\N{HYPHEN}", "")]
    for number in (*reader.xref[0], *reader.xref_objStm):
        item = reader.get_object(IndirectObject(number, 0, reader))
        found.append(str(item))
        if isinstance(item, dict) and item.get("/Type") == "/Metadata":
            found.append(item.get_data().decode())
    if any(is_secret_picture(image.data) for page in reader.pages for image in page.images):
        found.append(PICTURE_MARKER)
    return " ".join(found)


def everything_in(path):
    if path.suffix == ".pdf":
        return everything_in_pdf(path)
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            return " ".join(f"{name} {archive.read(name).decode(errors='ignore')}" for name in archive.namelist())
    if path.suffix in (".webp", ".png", ".jpg") and is_secret_picture(path.read_bytes()):
        return PICTURE_MARKER
    text = path.read_bytes().decode(errors="ignore")
    if any(is_secret_picture(base64.b64decode(data)) for data in INLINE_PICTURE.findall(text)):
        return f"{text} {PICTURE_MARKER}"
    return text


def reaches_players(name):
    return name.startswith(HANDED_OVER) or not name.startswith("gm/")


def markers_for_players(out):
    """Map each marker in the name or the content of a players' file to the first file that has it."""
    found, seen = {}, set()
    files = [path for path in out.rglob("*") if path.is_file()]
    for path in sorted(files, key=lambda path: (path.is_relative_to(out / "gm"), path)):
        name = path.relative_to(out).as_posix()
        if reaches_players(name):
            data = path.read_bytes()
            content = "" if data in seen else everything_in(path)  # the site has a copy of each PDF
            seen.add(data)
            for marker in MARKER.findall(f"{name} {content}".lower()):
                found.setdefault(marker, name)
    return found


def assert_no_leak(campaign, found):
    leaks = [f"{where}: {found[marker]}" for marker, where in campaign.secrets.items() if marker in found]
    leaks = [leak for leak in leaks if not HELD_UNTIL_MET.search(leak)]
    assert not leaks, f"{len(leaks)} of {len(campaign.secrets)} secrets leaked:\n" + "\n".join(leaks)


def missing(markers, found):
    return {where for marker, where in markers.items() if marker not in found}


def without_pdfs(files):
    """A zip would have its downloads made."""
    return files | {"forge.yaml": json.dumps(json.loads(files["forge.yaml"]) | {"downloads": []})}


def test_the_site_has_no_secret_even_after_it_showed_them_all(tmp_path):
    before = SecretCampaign(WA_SEED, hide=False)
    build(write_files(tmp_path, without_pdfs(before.files)), "--only", "site", "--zip")
    unseen = missing(before.secrets, markers_for_players(tmp_path / "build"))
    assert [where for where in unseen if not where.endswith((*ONLY_ON_PAPER, "Scab result"))] == []

    campaign = SecretCampaign(WA_SEED)
    build(write_files(tmp_path, without_pdfs(campaign.files)), "--only", "site", "--zip")
    found = markers_for_players(tmp_path / "build")
    assert_no_leak(campaign, found)
    assert missing(campaign.open_words, found) == ONLY_ON_PAPER


def test_no_pdf_has_a_secret_after_a_part_build_or_a_whole_one(tmp_path):
    out = tmp_path / "build"
    before = SecretCampaign(WUSHU_SEED, hide=False, for_paper=True)
    build(write_files(tmp_path, before.files) / "pages/letter.md")
    on_the_letter = {marker: where for marker, where in before.secrets.items() if where.endswith("handout page")}
    assert on_the_letter
    assert missing(on_the_letter, markers_for_players(out)) == set()

    campaign = SecretCampaign(WUSHU_SEED, for_paper=True)
    write_files(tmp_path, campaign.files)
    for part in ("pages/letter.md", "pages/clue.md", "characters/hero.yaml"):
        build(tmp_path / part)
    assert_no_leak(campaign, markers_for_players(out))

    with printing_only(reaches_players):
        build(tmp_path)
    found = markers_for_players(out)
    assert_no_leak(campaign, found)
    assert missing(campaign.open_words, found) == set()


@pytest.mark.parametrize("mention", ["![[town]]", "![[town#Part]]", "![[guide]]"])
def test_a_part_build_refuses_a_mistyped_mark_in_what_it_embeds(make, mention):
    game = make(
        {
            "forge.yaml": "title: Lanterns",
            "pages/letter.md": f"---\nhandout: true\n---\nOpen.\n\n{mention}",
            "pages/town.md": "## Part\n\nQuiet.\n\n> [gm]\n> zqn1z",
            "characters/guide.yaml": 'name: Guide\nrole: npc\nreveal: true\nextras: {Fee: "> [gm]\\n> zqn2z"}',
        }
    )
    result = forge("build", game / "pages/letter.md", "--jobs", 1)
    assert markers_for_players(game / "build") == {}
    assert (result.exit_code, "[gm-block]" in result.stderr) == (1, True)
