import shutil

import pytest

from tests.importer.support import imported, joined, workbook
from tests.pdfs import text_of
from tests.printing import printing_only
from tests.support import DATA, build, forge

NAMES = ["Ana", "Bo", "Cy", "Di"]
SEATED = {"ana": "Table 1", "bo": "Table 1", "cy": "Table 2", "di": "Table 2"}


def with_column(header, cells):
    return [[header, "Name", "Traits"], *([cell, name, "Fan 5"] for cell, name in zip(cells, NAMES, strict=True))]


def parties(make, name, content):
    result, files = imported(make, name, content)
    return result, {stem: data.get("party") for stem, data in files.items()}


@pytest.mark.parametrize(
    ("header", "cell", "party"),
    [
        ("Table #", "03", "Table 3"),
        ("Group", "A", "Group A"),
        ("Party", "Fire, Ice", "Fire, Ice"),
        ("Which table?", "2E+00", "Table 2"),
    ],
)
def test_a_column_gives_the_party(make, header, cell, party):
    assert set(parties(make, "a.csv", joined(with_column(header, [cell] * 4)))[1].values()) == {party}


def test_a_party_that_is_named_once_above_its_rows(make):
    rows = with_column("Table", ["1", "", "2", ""])
    result, found = parties(make, "a.csv", joined(rows))
    assert (found, result.stderr.count("names no party, so it is taken to be")) == (SEATED, 2)


def test_merged_cells_leave_no_doubt(make):
    def merge(page):
        page.merge_cells("A2:A3")
        page.merge_cells("A4:A5")

    result, found = parties(make, "a.xlsx", workbook(with_column("Table", [1, None, 2, None]), change=merge))
    assert (found, "names no party" in result.stderr) == (SEATED, False)


def test_rows_that_only_name_a_table(make):
    text = "Table 1,\nName,Traits\nAna,Fan 5\nBo,Fan 5\n,\nTable 2,\nName,Traits\nCy,Fan 5\nDi,Fan 5"
    assert parties(make, "a.csv", text)[1] == SEATED


def test_one_row_with_no_party_is_not_given_its_neighbours(make):
    result, found = parties(make, "a.csv", joined(with_column("Table", ["1", "1", "", "2"])))
    assert (found["cy"], "a.csv:4:1: warning: This row names no party" in result.stderr) == (None, True)


def test_a_convention_goes_from_two_spreadsheets_to_six_tables_packets_in_three_commands(tmp_path, go_to):
    go_to(root := shutil.copytree(DATA / "convention", tmp_path / "convention"))
    assert [forge("import", sheet).exit_code for sheet in ("pregens.csv", "scenes.csv")] == [0, 0]
    with printing_only(lambda path: "/parties/" in path):
        build(root, "--only", "packet")
    families = ["Stone", "Marsh", "Vale", "Crow", "Flint", "Ash"]
    for table, family in enumerate(families, 1):
        for_gm, for_players = (
            text_of(root / f"build/{who}/parties/table-{table}/packet.pdf") for who in ("gm", "table")
        )
        assert [name for name in families if f" {name}" in for_gm + for_players] == [family]
        assert [
            number for number in range(1, 21) if f"Heist scene {number} " in " ".join(for_gm.split()) + " "
        ] == list(range(table, 21, 6))
        assert ("the mole" in for_gm, "the mole" in for_players) == (True, False)
