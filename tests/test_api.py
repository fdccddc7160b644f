import re

import pytest

from forge import api
from tests.support import FERRY, MEI, REPO


def test_load_rate_and_build(tmp_path):
    campaign = api.load(FERRY, party=["sparrow", "Old Tam"])
    assert campaign.title == "Last Ferry to Kowloon"
    assert (campaign.encounters[0].id, campaign.encounters[0].name) == ("car-deck", "Trouble on the Car Deck")
    assert api.rate(campaign, "car-deck")["threats"][0]["book"] == 15  # 2 heroes × 3 dice × 5/6 × 3 rounds
    built = api.build(campaign, tmp_path, only=["sheets"], paper="a4", theme="plain")
    assert "sheets/sparrow.pdf" in built.written
    assert (built.out / "sheets/old-tam.pdf").exists()


def test_errors_are_problems(make):
    game = make({"characters/mei.yaml": MEI + "chi: 9"})
    (problem,) = api.check(game)
    assert (problem.code, problem.file, problem.line) == ("chi", "characters/mei.yaml", 8)
    with pytest.raises(api.ForgeError) as failure:
        api.load(game)
    assert failure.value.problems == (problem,)
    with pytest.raises(api.ForgeError, match='Did you mean "wheelhouse"'):
        api.rate(api.load(FERRY), "weelhouse")


def test_the_docs_list_every_offered_name_and_their_example_runs(tmp_path, go_to, capsys):
    from tests.support import forge

    page = (REPO / "docs/python-api.md").read_text("utf-8")
    assert [name for name in api.__all__ if f"`{name}" not in page] == []
    go_to(tmp_path)
    forge("init", "my-game")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "sheets/auntie-thunder.pdf" in capsys.readouterr().out
