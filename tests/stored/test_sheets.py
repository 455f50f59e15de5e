"""Score sheets as each version wrote them. web/src/storage/score-sheet.test.ts opens them too."""

import json
from pathlib import Path

import pytest

from hukum import Rules
from hukum.device.scorekeeper import read_file, tally
from hukum.game.sheet import Entry, Sheet
from hukum.sheets.reading import read_csv

HERE = Path(__file__).parent


def test_a_file_from_before_files_carried_their_rules_opens_whole():
    rules = Rules.parse("callbreak")
    assert read_csv((HERE / "sheet-1.csv").read_bytes(), rules) == Sheet(
        rules,
        ("Sita", "राम", "=Gita", "Hari"),
        (Entry((3, 2, 4, 3), (4, 2, 3, 4)), Entry((2, 5, 1, 3), (2, 6, 2, 3))),
    )


def test_a_file_opens_as_the_sheet_that_it_was_written_from():
    stored = json.loads((HERE / "sheet-2.json").read_text("utf-8"))
    data = (HERE / "sheet-2.csv").read_bytes().decode("latin-1")
    read = read_file({"rules": "callbreak", "data": data, "overrule": False})
    assert read["sheet"] == {key: stored[key] for key in ("players", "dealer", "deals", "calls")}
    assert read["rules"]["values"].items() >= stored["rules"]["values"].items()


@pytest.mark.parametrize(
    ("name", "rules", "totals"),
    [
        ("sheet-1.json", "callbreak", [3.1, 2, -4, 3.1]),
        ("sheet-2.json", "spades-partners,blind_nil=always", [353, 210]),
    ],
)
def test_a_stored_sheet_is_totalled(name, rules, totals):
    tallied = tally({"rules": rules, "sheet": json.loads((HERE / name).read_text("utf-8"))})
    assert [side["total"] for side in tallied["sheet"][-1]["sides"]] == totals
