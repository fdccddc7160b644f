import pytest

from tests.support import MEI, forge, problems

POST = "Name: Iron Mei\nTraits: Fan 5, Axe 5\nCombat: Fan\nWeakness: Vain\n"


def test_it_goes_to_the_campaign_here_and_is_checked_by_its_rules(make, go_to):
    root = make({"forge.yaml": "rules: {points: 5}", "notes/post.txt": POST, "characters/broken.yaml": ""})
    go_to(root / "notes")
    result = forge("import", "post.txt")
    assert (result.exit_code, "[points-over]" in result.stderr, "broken" in result.stderr) == (1, True, False)
    first = (root / "characters/iron-mei.yaml").read_text().split("\n")[0]
    assert (root / "characters" / first.partition("$schema=")[2]).is_file()


def test_it_never_overwrites_and_does_not_repeat_itself(make):
    root = make({"characters/old/Iron-Mei.yml": MEI, "post.txt": POST + POST.replace("Axe", "Bow")})
    first, again = (forge("import", root / "post.txt", "--out", root / "characters") for _ in range(2))
    assert (root / "characters/old/Iron-Mei.yml").read_text() == MEI
    assert sorted(path.name for path in root.glob("characters/*.yaml")) == ["iron-mei-2.yaml", "iron-mei-3.yaml"]
    assert "[exists]" in first.stderr
    assert again.stdout.count("Already imported") == 2
    assert [problem["code"] for problem in problems(root)] == ["name-duplicate"] * 2


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"in.txt": "Dear all, see you on Friday."}, "import-empty"),
        ({"in.csv": "Date,Snack\nFriday,Nuts"}, "import-empty"),
        ({"in.xlsx": b"PK\x03\x04 cut short"}, "import-unreadable"),
        ({"in.docx": "x"}, "import-unreadable"),
        ({"in.txt": POST, "forge.yaml": "system: wa"}, "system-mismatch"),
    ],
)
def test_what_cannot_be_imported_writes_nothing(make, files, code):
    root = make(files)
    result = forge("import", root / next(iter(files)), "--out", root / "out")
    assert (result.exit_code, f"[{code}]" in result.stderr, (root / "out").exists()) == (1, True, False)


def test_it_says_when_it_read_windows_1252(make):
    root = make({"post.txt": POST.replace("Iron Mei", "Seán MacÉinrí").encode("cp1252")})
    result = forge("import", root / "post.txt", "--out", root / "out")
    assert "Read post.txt as Windows-1252" in result.stderr
    assert "name: Seán MacÉinrí" in next(root.glob("out/*.yaml")).read_text(encoding="utf-8")


def test_every_guess_is_printed_however_many_there_are(make):
    post = "\n".join(f"Name: Hero {n}\nTraits: Fan 5, Stance {n} Crane (4)\nA ferry pilot.\n" for n in range(1, 8))
    root = make({"post.txt": post})
    result = forge("import", root / "post.txt", "--out", root / "characters")
    assert [n for n in range(1, 8) if f"Look over the file for Hero {n}." not in result.stderr] == []
