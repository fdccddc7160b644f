import json

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.support import FERRY, MEI, REPO, forge

FILES = {"settings": "forge.yaml", "character": "characters/**/*.yaml", "encounter": "encounters/**/*.yaml"}


def validator(*arguments):
    schema = json.loads(forge("schema", *arguments).stdout)
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize(
    ("root", "system"), [(REPO / "content/wushu", "wushu"), (REPO / "content/wa", "wa"), (FERRY, "wushu")]
)
def test_the_samples_are_valid_and_a_misspelt_key_is_not(root, system, kind):
    check = validator(kind, "--system", system)
    paths = list(root.glob(FILES[kind]))
    assert paths
    for path in paths:
        data = yaml.safe_load(path.read_bytes())
        check.validate(data)
        assert not check.is_valid(data | {"fromat": 1})


def test_short_forms_are_valid_and_a_misspelt_inner_key_is_not():
    check = validator("encounter")
    check.validate({"name": 7, "image": None, "threats": ["Gang"], "nemeses": "crane"})
    assert not check.is_valid({"name": "X", "threats": [{"name": "Gang", "ronuds": 3}]})
    validator("hero").validate(yaml.safe_load(MEI) | {"weakness": ["Vain", {"name": "Shy", "note": "Very."}]})


def test_the_game_is_the_campaigns_and_write_refreshes_its_files(make, go_to):
    go_to(root := make({"forge.yaml": "system: wa\ntitel: X", ".forge/character.schema.json": "old"}))
    printed = forge("schema", "foe").stdout
    assert "health" in json.loads(printed)["properties"]
    assert forge("schema", "--write").exit_code == 0
    assert (root / ".forge/character.schema.json").read_text() == printed


def test_write_does_not_follow_a_link(make, go_to, tmp_path):
    go_to(root := make({"forge.yaml": ""}))
    (root / ".forge").symlink_to(tmp_path)
    assert forge("schema", "--write").exit_code == 1
    assert not list(tmp_path.glob("*.json"))


def test_an_unknown_kind():
    result = forge("schema", "encuonter")
    assert (result.exit_code, '"encounter"' in result.stderr) == (2, True)
