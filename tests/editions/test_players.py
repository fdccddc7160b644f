"""Everything outside gm/ is safe to give to players."""

import hashlib
import io
import json
import re

import pytest
from PIL import Image

from forge import api
from forge.build.plan import plan
from forge.render.renderer import Renderer
from tests.pdfs import text_of, tree
from tests.printing import printing_only
from tests.support import MEI, build, write_files

GM_BLOCK = '"Open.\\n\\n> [!gm]\\n> {}"'.format
SVG = '<svg viewBox="0 0 120 150"><text x="9" y="75">{}</text></svg>'.format


def png():
    stream = io.BytesIO()
    Image.new("RGB", (40, 50), "teal").save(stream, "png")
    return stream.getvalue()


FILES = {
    "forge.yaml": f"""\
        url: https://example.org/game/
        credits: {GM_BLOCK("zzcredits")}
        house_rules: [{{name: Rule, text: {GM_BLOCK("zzrule")}}}]
        """,
    "characters/mei.yaml": MEI.replace("Gambler: 4", f"Gambler: {{rating: 4, note: {GM_BLOCK('zznote')}}}")
    + f"""\
gm_notes: zznotes ![map](zzimage.svg)
secret: zzsecret
concept: {GM_BLOCK("zzconcept")}
background: {GM_BLOCK("zzbackground [[zzvillain]]")}
details: [{GM_BLOCK("zzdetail")}]
extras: {{Power: {GM_BLOCK("zzextra")}, zzlabel: "> [!gm] zzonly"}}
""",
    "characters/zzimage.svg": SVG("zzdrawing"),
    "characters/zzvillain.yaml": "{name: Zzname, role: nemesis, traits: {Zztrait: 3}, tags: zztag,"
    " portrait: zzface.png}",
    "characters/zzface.png": png(),
    "characters/ally.yaml": "name: Ally\nrole: npc\nreveal: true\ngm_notes: zzally\nsecret: zzallysecret",
    "encounters/open.yaml": f"""\
        name: Open
        reveal: true
        read_aloud: {GM_BLOCK("zzaloud")}
        gm_notes: zzscenenotes
        threats: [{{name: zzthreat}}]
        nemeses: [{{who: zzvillain}}]
        """,
    "encounters/zzscene.yaml": "name: Zzscene\nhandout: false\nread_aloud: zzhidden\nparty: [mei, ally]",
    "pages/town.md": """\
        ---
        handout: true
        ---
        Open.[^a]

        > [!GM]- zztitle
        > ## zzheading
        > zzblock[^b] ![[zzvillain]]
        zzlazy

        - Item
          > [!gm]
          > zznested

        > A quote.
        > [!gm] zzlate

        [^a]: Open note.
        [^b]: zzfootnote
        """,
    "pages/zzfolder/zzpage.md": "---\ngm: true\nhandout: true\nscreen: true\n---\n# Zzpagetitle\nzzbody",
    "pages/zzmore.md": "---\ngm: true\nextends: combat\n---\nzzextension",
    "pages/zzinstead.md": "---\ngm: true\nreplaces: dice\n---\nzzreplacement",
}
MARKERS = sorted({w for text in FILES.values() if isinstance(text, str) for w in re.findall(r"zz[a-z]+", text.lower())})


def readable(out, under_gm):
    """Every name and all the text, in one half of the build. A drawing is pixels, so its name stands for its words."""
    text = " ".join(
        f"{name} {text_of(out / name) if name.endswith('.pdf') else data.decode(errors='ignore')}"
        for name, data in tree(out).items()
        if name.startswith("gm/") == under_gm and not name.endswith(".ttf")
    ).lower()
    for words in ("zzdrawing", "qqdrawing"):
        text = text.replace(hashlib.sha256(SVG(words).encode()).hexdigest()[:16], words)
    return text


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("secrets"), FILES)
    assert "[render]" not in build(root, "--keep-html").stderr
    return root


def test_no_marker_leaves_gm(game):
    kept, given = readable(game / "build", True), readable(game / "build", False)
    assert [marker for marker in MARKERS if marker not in kept] == ["zzface", "zzimage"]  # images are renamed
    assert [marker for marker in MARKERS if marker in given] == []
    assert not list(game.glob("build/site/**/*.webp"))


@printing_only(lambda path: not path.startswith("gm/"))
def test_hiding_what_was_public_removes_every_trace(make):
    files = {
        "characters/mei.yaml": MEI,
        "characters/qqwho.yaml": "name: Qqwho\nrole: npc\nreveal: true\nportrait: p.svg",
        "characters/p.svg": SVG("qqdrawing"),
        "pages/qqpage.md": "---\ngm: false\nhandout: true\n---\nqqtext",
    }
    game = make(files)
    build(game, "--only", "book,handouts,site")
    markers = ("qqwho", "qqdrawing", "qqpage", "qqtext")
    assert all(marker in readable(game / "build", False) for marker in markers)
    make({name: text.replace("reveal: true", "").replace("gm: false", "gm: true") for name, text in files.items()})

    build(game, "--only", "site")  # the old book stays, but the site must not offer it
    assert [marker for marker in markers if marker in readable(game / "build/site", False)] == []
    build(game, "--only", "book,handouts,site")
    assert [marker for marker in markers if marker in readable(game / "build", False)] == []


@pytest.mark.parametrize("text", ["> [!gm]\n> Hush.", "%%Hush.%%", "> [!gm]\n> See.[^a]\n\n[^a]: Hush."])
def test_what_is_all_gm_text_is_left_out_name_and_all(make, text):
    game = make(
        {
            "forge.yaml": json.dumps({"house_rules": [{"name": "Qqrule", "text": text}, {"name": "Bare"}]}),
            "characters/mei.yaml": MEI + f"secret: {json.dumps(text)}",
            "pages/qqpage.md": f"---\nhandout: true\nsummary: Qqsummary\n---\n# Qqtitle\n\n{text}",
            "pages/index.md": f"# Qqfront\n\n{text}",
            "pages/town/index.md": f"# Qqnote\n\n{text}",
            "pages/town/inn.md": "The inn.",
        }
    )
    build(game, "--only", "site")
    given = readable(game / "build", False)
    assert re.findall(r"qq(?:rule|page|summary|title|front|note)|hush", given) == []
    assert "the inn." in given
    assert "bare" in (game / "build/site/rules/house-rules.html").read_text("utf-8").lower()
    assert "qqtitle" in readable(game / "build", True)
    paths = [output.path for output in plan(Renderer(api.load(game)))]
    assert [path for path in paths if "qqpage" in path or path == "gm/secrets.pdf"] == []
