"""A command that writes the user's files leaves them whole, or as they were."""

import tempfile

import jinja2
import pytest

from forge import api
from forge.text.compiled_templates import template_cache
from tests.disks import contents, room_for
from tests.support import MEI, forge

POLISH = """\
# Our club's words
msgid ""
msgstr ""
"Last-Translator: Żaneta\\n"
"X-Checked: twice\\n"
"Content-Type: text/plain; charset={}\\n"

#. heading
msgid "Notes"
msgstr "Żółć łąka ślad"

# Still to do: the dice
""".format


def own_files(folder):
    return {name: data for name, data in contents(folder).items() if not name.startswith(".forge")}


@pytest.mark.parametrize(
    "command",
    [
        ("locale", "de"),
        ("locale", "it"),
        ("new", "hero", "Bo"),
        ("new", "page", "Town"),
        ("template", "sheet"),
        ("import", "post.txt"),
        ("init", ".", "--github-pages"),
    ],
)
def test_a_full_disk_changes_nothing_and_the_retry_works(make, go_to, command):
    files = {"forge.yaml": "", "characters/mei.yaml": MEI, "locale/de.po": 'msgid "Rules"\nmsgstr "Spielregeln"\n'}
    post = "Name: Bo\nTraits: Fist 5, Talk 4, Ride 3\nCombat: Fist\nWeakness: Drink"
    go_to(game := make(files | {"post.txt": post}))
    forge("schema", "--write")
    before = contents(game)
    with room_for(10):
        result = forge(*command)
    assert (result.exit_code, "[write-failed]" in result.stderr) == (1, True)
    assert contents(game) == before
    assert forge(*command).exit_code == 0


@pytest.mark.parametrize(("flags", "room"), [((), 10), ((), 1000), (("--blank",), 10), (("--blank",), 100)])
def test_init_can_be_run_again_after_a_full_disk(tmp_path, flags, room):
    forge("init", tmp_path / "a/game", *flags)
    if room > 10:  # so that it gets as far as the campaign's own files
        (tmp_path / "b/game").mkdir(parents=True)
        (tmp_path / "a/game/.forge").rename(tmp_path / "b/game/.forge")
    with room_for(room):
        assert forge("init", tmp_path / "b/game", *flags).exit_code == 1
    assert forge("init", tmp_path / "b/game", *flags).exit_code == 0
    assert own_files(tmp_path / "b/game") == own_files(tmp_path / "a/game")


@pytest.mark.parametrize("beside", [{}, {"Town.md": "Quiet."}])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"*.bak", b"*.bak\n/build/\n"),
        (b"caf\xe9\r\n# build/\r\n", b"caf\xe9\r\n# build/\r\n/build/\r\n"),
        (b"a\r\nbuild/\r\n", b"a\r\nbuild/\r\n"),
    ],
)
def test_init_adds_the_build_to_an_existing_gitignore(make, beside, old, new):
    root = make({".gitignore": old} | beside)
    assert forge("init", root, "--blank").exit_code == 0
    assert (root / ".gitignore").read_bytes() == new


def test_notes_in_git_get_a_gitignore(make):
    root = make({"Town.md": "Quiet.", ".git/HEAD": ""})
    forge("init", root, "--blank")
    assert (root / ".gitignore").read_text() == "/build/\n"


@pytest.mark.parametrize(
    ("stated", "real"),
    [("ISO-8859-2", "iso8859-2"), ("ISO-8859-2", "utf-8"), ("utf-8", "cp1250"), ("UTF-8", "utf-16")],
)
def test_locale_keeps_every_letter_header_and_comment(make, stated, real):
    game = make({"forge.yaml": "language: pl", "locale/pl.po": POLISH(stated).encode(real)})
    assert api.load(game).settings.catalogue.say("Notes") == "Żółć łąka ślad"
    make({"forge.yaml": "language: en"})
    assert forge("locale", "pl", game).exit_code == 0
    text = (game / "locale/pl.po").read_text("utf-8")
    assert [line for line in POLISH("utf-8").lower().splitlines() if line not in text.lower().splitlines()] == []
    forge("locale", "pl", game)
    assert (game / "locale/pl.po").read_text("utf-8") == text


@pytest.mark.parametrize(
    "damage", [lambda data: data[:20], lambda data: data.replace(b"Hello", b"Jello"), lambda _: b""]
)
def test_a_damaged_template_cache_is_made_again(tmp_path, monkeypatch, damage):
    def rendered():
        loader = jinja2.DictLoader({"page": "Hello {{ 1 + 1 }}"})
        return jinja2.Environment(loader=loader, bytecode_cache=template_cache("test", __file__)).get_template("page")

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    rendered()
    (file,) = tmp_path.rglob("*.cache")
    file.write_bytes(damage(file.read_bytes()))
    assert rendered().render() == "Hello 2"
    monkeypatch.delattr(jinja2.Environment, "compile")
    assert rendered().render() == "Hello 2"
