import json
from types import SimpleNamespace

import pytest
import yaml

from tests.reading.support import loaded
from tests.support import MEI, forge, problems

WORKFLOW = ".github/workflows/pages.yml"
KINDS = {"wushu": ["encounter", "hero", "nemesis", "mooks", "npc"], "wa": ["encounter", "hero", "foe", "npc"]}


@pytest.fixture
def enter(make, go_to):
    def go(files):
        go_to(root := make(files))
        return root

    return go


@pytest.mark.parametrize("system", KINDS)
def test_init_gives_a_sound_campaign_that_editors_understand(tmp_path, system):
    assert forge("init", tmp_path / "g", "--system", system).exit_code == 0
    assert problems(tmp_path / "g") == []
    assert (tmp_path / "g/.gitignore").read_text() == "/build/\n"
    for path in (tmp_path / "g").rglob("*.yaml"):
        first = path.read_text(encoding="utf-8").split("\n")[0]
        assert (path.parent / first.removeprefix("# yaml-language-server: $schema=")).is_file()


def test_init_never_overwrites(make):
    root = make({".gitignore": "mine"})
    assert [forge("init", root).exit_code for _ in range(2)] == [0, 1]
    assert (root / ".gitignore").read_text() == "mine\n/build/\n"


@pytest.mark.parametrize(
    "settings",
    [
        "system: wa",
        "",
        "rules: {points: 0, weaknesses: 0}",
        "rules: {points: 13, max_rating: 3, weaknesses: [3, 4], chi: 0, pool_limit: 1}",
        "rules: {points: [1, 2], max_rating: 6, default_rating: 1, confidence: 10%}",
    ],
)
def test_new_files_pass_under_the_campaigns_rules(enter, settings):
    root = enter({"forge.yaml": settings})
    for number, kind in enumerate([*KINDS["wa" if "wa" in settings else "wushu"], "encounter"]):
        assert forge("new", kind, f"Number {number}").exit_code == 0
        assert problems(root) == []


def test_a_new_encounter_has_a_fight_once_there_are_heroes(enter):
    root = enter({"characters/mei.yaml": MEI})
    forge("new", "encounter", "Ambush")
    assert [threat.name for threat in loaded(root).encounter("ambush").threats] == ["Hired thugs"]


@pytest.mark.parametrize(
    "name", ["No", "007", 'Lu "Two: Knives" #3', "{{ x }}", "../../up", "李小龍", "con", "*", "a\\n"]
)
def test_any_name(enter, name):
    root = enter({"forge.yaml": ""})
    assert forge("new", "hero", name).exit_code == 0
    assert [hero.name for hero in loaded(root).characters] == [name]


def test_new_refuses_a_taken_id_and_the_other_games_kind(enter):
    root = enter({"characters/old/MEI.yml": MEI})
    assert [forge("new", kind, "Mei").exit_code for kind in ("encounter", "foe", "dragon")] == [1, 1, 2]
    assert len(list(root.rglob("*.y*ml"))) == 1


def step(root, wanted):
    steps = yaml.safe_load((root / WORKFLOW).read_text())["jobs"]["publish"]["steps"]
    return next(each[key][wanted] for each in steps for key in ("with", "env") if wanted in each.get(key, ()))


@pytest.mark.parametrize(("flag", "site"), [("--github-pages", "site"), ("--github-pages-complete", "gm/site")])
def test_a_workflow_is_added_to_an_existing_campaign(make, monkeypatch, flag, site):
    monkeypatch.setattr("forge.scaffold.github_pages.installed_source", lambda: None)
    root = make({"forge.yaml": ""})
    result = forge("init", root, flag)
    assert "public repository" in result.stderr
    assert "FORGE_SOURCE" in result.stderr
    assert sorted(path.name for path in root.iterdir()) == [".github", "forge.yaml"]
    assert step(root, "path").endswith(f"/build/{site}")
    assert step(root, "FORGE_SOURCE") == "${{ vars.FORGE_SOURCE }}"
    assert forge("init", root, flag).exit_code == 1


@pytest.mark.parametrize(
    ("flags", "source"),
    [
        ([], "git+https://example.org/a/forge.git@abc123"),
        (["--forge-source", "https://me:pass@example.org/b.git@v1"], "git+https://example.org/b.git@v1"),
        (["--forge-source", "git@example.org:me/b.git"], "git+https://example.org/me/b.git"),
    ],
)
def test_the_workflow_installs_from_git_without_credentials(make, monkeypatch, flags, source):
    origin = {"url": "https://me:token@example.org/a/forge.git", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}
    installed = SimpleNamespace(read_text=lambda name: json.dumps(origin))
    monkeypatch.setattr("forge.scaffold.github_pages.metadata.distribution", lambda name: installed)
    root = make({"forge.yaml": ""})
    assert forge("init", root, "--github-pages", *flags).exit_code == 0
    assert step(root, "FORGE_SOURCE") == source


def test_a_package_name_is_no_source(tmp_path):
    assert forge("init", tmp_path, "--github-pages", "--forge-source", "wushu-forge").exit_code == 2
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(("kind", "is_hidden"), [("clue", True), ("handout", False), ("Prop", False)])
def test_new_handouts_and_clues(enter, kind, is_hidden):
    root = enter({"forge.yaml": ""})
    assert forge("new", kind, "A ticket").stderr == ""
    assert [(page.handout, page.gm) for page in loaded(root).pages if not page.built_in] == [(True, is_hidden)]
    assert problems(root) == []


def test_new_says_so_when_it_is_not_in_a_campaign(enter):
    enter({"my-game/forge.yaml": ""})
    assert "There was no campaign here" in forge("new", "hero", "Mei").stderr
