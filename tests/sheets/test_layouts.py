"""Each kind of sheet that people keep gives the right totals, and a slip in it is never silent."""

import json
import random
import re
from itertools import cycle
from pathlib import Path

import pytest

from hukum import Rules
from hukum.game.sheet import SheetError, add_up
from hukum.sheets.reading import read_csv
from tests.sheets.layouts import WORDS, as_text, layouts, played

CASES = Path(__file__).parents[1] / "cases" / "sheets"
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
NAMES = ("Sita", "राम", "Gita Devi", "Hari", "Player 5")
TABLES = [
    *(("callbreak", NAMES[:count]) for count in (4, 2, 3, 5)),
    ("call-bridge", NAMES[:4]),
    ("spades", NAMES[:4]),
    ("spades-partners", NAMES[:4]),
    ("spades-partners", ("Us", "Them")),
]


def totals(sheet):
    return dict(zip(sheet.players, map(float, add_up(sheet)[-1].totals), strict=False))


@pytest.mark.parametrize("name", EXPECTED)
def test_the_sample_sheets(name):
    data, expected = (CASES / name).read_bytes(), EXPECTED[name]
    rules = Rules.parse(expected["rules"])
    if "totals" in expected:
        assert totals(read_csv(data, rules)) == expected["totals"]
    else:
        with pytest.raises(SheetError) as caught:
            read_csv(data, rules)
        assert expected["error names"] in str(caught.value.allowed_by)


@pytest.mark.parametrize(("table", "words"), list(zip(TABLES * 2, cycle(WORDS))))
def test_every_layout_gives_the_totals(table, words):
    rules, players = table
    rng = random.Random(f"{rules} {players} {words}")
    sheet = played(rng, Rules.parse(rules), players, rng.randint(4, 7))
    found = {}
    for name, rows in layouts(sheet, words).items():
        try:
            found[name] = totals(read_csv(as_text(rows, rng.choice(",;\t")).encode(), sheet.rules))
        except SheetError as error:
            found[name] = str(error)
    assert {name: each for name, each in found.items() if each != totals(sheet)} == {}


def test_a_slip_in_a_sheet_that_states_its_totals_is_refused_or_harmless():
    rng = random.Random(0)
    sheet = played(rng, Rules.parse("callbreak"), NAMES[:4], 3)
    stating = ["three columns", "long with totals", "long with standings", "call/won", "scores"]
    for name in [*stating, "a column to a deal", "four rows"]:
        text = as_text(layouts(sheet)[name])
        for digit in rng.sample(list(re.finditer(r"\d", text)), 8):
            slipped = text[: digit.start()] + rng.choice(["", "7", "x"]) + text[digit.end() :]
            try:
                found = totals(read_csv(slipped.encode(), sheet.rules))
            except SheetError:
                continue
            assert found == totals(sheet), slipped
