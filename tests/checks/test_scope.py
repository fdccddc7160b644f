"""A command on part of a campaign takes the problems of all that the part is made from."""

from pathlib import Path

import pytest
import typer

from forge.cli.loading import load_encounter
from forge.model.problem import ForgeError
from tests.support import MEI, problems

LEAK = "A town.\n\n> [!gm\n> The butler.\n"


@pytest.mark.parametrize(
    ("files", "blamed"),
    [
        ({"pages/town.md": LEAK}, "town.md"),
        ({"pages/town.md": "![[inn]]", "pages/inn.md": f"![[town]]\n\n{LEAK}"}, "inn.md"),
        ({"pages/town.md": b"\0\1\2"}, "town.md"),
        ({"pages/x/town.md": "A town.", "pages/x/index.md": "---\ngm: ture\n---"}, "index.md"),
    ],
)
def test_what_a_file_embeds_is_checked_with_it(make, files, blamed):
    root = make(files | {"characters/mei.yaml": MEI + 'background: "![[town]]"', "pages/other.md": LEAK})
    errors = [problem for problem in problems(root / "characters/mei.yaml") if problem["severity"] == "error"]
    assert [problem["file"].rpartition("/")[2] for problem in errors] == [blamed]


def test_an_encounter_takes_the_errors_of_the_scenes_before_it(make):
    scenes = {"encounters/a.yaml": "name: A\nnemeses: [nobody]", "encounters/b.yaml": "name: B\nafter: a"}
    (problem,) = problems(make(scenes | {"characters/mei.yaml": MEI}) / "encounters/b.yaml")
    assert problem["file"].endswith("a.yaml")


def test_an_encounter_loads_by_name_beside_a_broken_one(make, go_to, capsys):
    scenes = {"encounters/a.yaml": "name: The Gate", "encounters/b.yaml": "name: Bad\n---\nname: Worse"}
    go_to(make(scenes | {"characters/mei.yaml": MEI}))
    assert [load_encounter(Path(name))[1].id for name in ("a", "the gate", "encounters/a.yaml")] == ["a"] * 3
    with pytest.raises(ForgeError, match="No one encounter"):
        load_encounter(Path("nothing"))
    with pytest.raises(typer.Exit):
        load_encounter(Path("Bad"))
    assert "[two-in-one]" in capsys.readouterr().err


def test_a_broken_front_page_is_nothing_to_a_character(make):
    root = make({"forge.yaml": "pages: .", "index.md": "---\ngm: ture\n---", "characters/mei.yaml": MEI})
    assert (len(problems(root)), problems(root / "characters/mei.yaml")) == (1, [])
