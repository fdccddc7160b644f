"""The manual, followed as a new user would."""

import re
import shlex

from scripts import reference
from tests.support import REPO, forge

PAGES = [REPO / "README.md", REPO / "CHANGELOG.md", *sorted(REPO.glob("docs/*.md"))]


def test_the_guide_works_as_written(tmp_path, go_to):
    go_to(tmp_path)
    written = result = None
    for kind, text in re.findall(r"```(\w+)\n(.*?)```", (REPO / "docs/guide.md").read_text("utf-8"), re.DOTALL):
        if kind == "yaml":
            written.write_text(text)
        elif kind == "text":
            assert text in result.stderr
            written.write_text(written.read_text().replace("Old Friends: 5", "Old Friends: 3"))
        for program, *words in map(shlex.split, text.splitlines() if kind == "sh" else ()):
            if program == "cd":
                go_to(words[0])
            elif words != ["build"]:  # the whole sample is built by other tests
                result = forge(*words, *(("--only", "sheets,packet", "--jobs", 1) if words[0] == "build" else ()))
                assert result.exit_code == (words == ["check"]), result.output
                if words[0] == "new":
                    written = tmp_path / "my-game" / result.stdout.split()[1]
    for name in re.findall(r"`(build/[\w/-]+\.pdf)`", (REPO / "docs/guide.md").read_text("utf-8")):
        assert (tmp_path / "my-game" / name).exists()


def test_every_link_between_pages_leads_somewhere():
    broken = []
    for page in PAGES:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            if not target.exists() or (anchor and anchor not in anchors):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_reference_of_keys_is_what_the_fields_say():
    text = reference.reference_text()
    assert "- `minutes`: How long it should run. 0–1,440." in text
    assert reference.PAGE.read_text("utf-8") == text, "Run `make keys`."


def test_the_manual_stays_short():
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES) < 24_000
