"""Importing a file through the command, and reading back what it wrote."""

import yaml

from tests.support import forge

MEI = {
    "name": "Iron Mei",
    "traits": {"Drunken Fist": 5, "Gambler": 4, "Old Friends": 3},
    "weakness": "Vain",
}
BO = {"name": "Brother Bo", "traits": {"Staff": 5, "Acrobat": 5}, "weakness": "Hungry"}


def imported(make, name, content):
    """The command's result, and each new file's data by its id."""
    root = make({name: content})
    result = forge("import", root / name, "--out", root / "out")
    return result, {path.stem: yaml.safe_load(path.read_bytes()) for path in root.glob("out/*.yaml")}
