from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hukum import Rules
from hukum.cli.words import say
from hukum.game.sheet import Entry, Sheet, SheetError, add_up
from hukum.game.sheet_csv import MAX_BYTES, read_csv, write_csv
from tests.positions import matches

SPADES = Rules.parse("spades")
ROWS = ["1,Sita,3,4", "1,राम,0,0", "1,Gita,4,3", "1,Hari,3,6"]
ROWS += ["2,Hari,1,4", "2,Sita,5,6", "2,राम,2,2", "2,Gita,1,1"]
CLEAN = "\n".join(["deal,player,call,won", *ROWS, ""])
SHEET = Sheet(
    ("Sita", "राम", "Gita", "Hari"),
    (Entry((3, 0, 4, 3), (4, 0, 3, 6)), Entry((5, 2, 1, 1), (6, 2, 1, 4))),
)


def test_a_sheet_is_totalled_with_bags_carried_from_deal_to_deal():
    assert read_csv(CLEAN.encode(), SPADES) == SHEET
    assert add_up(SPADES, SHEET.entries)[-1].totals == (82, 70, -30, -4)


def test_deals_past_the_end_of_the_match_are_scored_too():
    rows = add_up(Rules.parse("callbreak"), [Entry((3, 3, 3, 3), (4, 3, 3, 3))] * 7)
    assert rows[-1].totals[0] == Decimal("21.7")


@given(matches(max_moves=170))
def test_a_sheet_scores_as_the_match_did(match):
    entries = [Entry(each.score.bids, each.score.won) for each in match.history]
    assert [row.totals for row in add_up(match.rules, entries)] == [s.totals for s in match.history]


def reordered(text):
    return "\n".join(",".join(line.split(",")[::-1]) for line in text.splitlines())


SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=:\r\n" + CLEAN.replace(",", ":"),
    "other names": CLEAN.replace("deal,player,call,won", " ROUND , Name,Bid,Tricks won"),
    "column order": reordered(CLEAN),
    "nil": CLEAN.replace("राम,0", "राम,Nil"),
    "decimals": CLEAN.replace(",4\n", ",4.0\n"),
    "decimal commas": CLEAN.replace(",", ";").replace(";4\n", ";4,00\n"),
    "Devanagari digits": CLEAN.translate(str.maketrans("0123456789", "०१२३४५६७८९")),
    "Bengali digits": CLEAN.translate(str.maketrans("0123456789", "০১২৩৪৫৬৭৮৯")),
    "empty rows": CLEAN.replace("\n", "\r\n\r\n,,,\r\n"),
    "a title": 'Dashain, round one; "the" final\n\n' + CLEAN,
    "a name in another case": CLEAN.replace("2,Sita", "2, SITA\xa0"),
    "merged cells": CLEAN.replace("2,Sita", ",Sita").replace("1,Gita", ",Gita"),
    "a total and a header again": CLEAN.replace("2,Hari", "deal,player,call,won\n2,Hari")
    + "Total,,19,26",
    "a total among the names": CLEAN + ",Totals,19,26",
    "more columns": CLEAN.replace("\n", ",x\n"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_reads_alike_however_it_was_typed(how):
    assert read_csv(SAVED[how].encode(), SPADES) == SHEET


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_sheet_reads_alike_however_it_was_encoded(encoding):
    assert read_csv(CLEAN.encode(encoding), SPADES) == SHEET


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2,Gita,1,1", "2,Gita,1,2", "Row 6: deal 2 has 14 tricks, not 13."),
        (
            "1,Gita,4,3",
            "1,Gita,4.5,3",
            "Row 4: “call” must be a whole number from 0 to 13, not “4.5”.",
        ),
        ("1,Gita,4,3", "1,Gita,4,", "Row 4: the column “won” is empty."),
        ("2,Gita", "2,Geeta", "Row 9: Geeta would be a fifth player"),
        ("2,Gita", "2,Sita", "Row 9: Sita is in deal 2 twice."),
        ("2,Gita,1,1", "", "Row 6: deal 2 has no row for Gita."),
        ("\n2,", "\n3,", "Row 6: deal 2 should come before this one"),
        ("call,won", "call,won,bid", "Row 1: two columns both mean “call”."),
        ("call,won", "call,points", "The header has no column “won”."),
        (CLEAN, "", "No row names the columns"),
        (CLEAN, "deal,player,call,won", "There are no deals"),
        (CLEAN, "PK\x03\x04", "Save it as CSV first."),
        (CLEAN, "," * (MAX_BYTES + 1), "larger than 1 MB"),
    ],
    ids=range(13),
)
def test_what_is_wrong_is_named_with_its_row(old, new, message):
    with pytest.raises(SheetError) as error:
        read_csv(CLEAN.replace(old, new).encode(), SPADES)
    assert message in say(error.value.reason, SPADES, ())


def test_a_name_that_looks_like_a_formula_stays_text():
    sheet = SHEET._replace(players=("=1+1", "'@x", 'A, "B"', "-"))
    written = write_csv(sheet)
    assert [line[2:7] for line in written.splitlines()[1:3]] == ["'=1+1", "''@x,"]
    assert read_csv(written.encode(), SPADES) == sheet


@given(st.integers(0, len(CLEAN)), st.integers(0, 3), st.text("\"\r\n,;\0='1a ") | st.text())
def test_damage_gives_our_own_error_or_a_sheet_that_survives_being_written(at, cut, junk):
    try:
        sheet = read_csv((CLEAN[:at] + junk + CLEAN[at + cut :]).encode(), SPADES)
    except SheetError as error:
        words = say(error.reason, SPADES, ())
    else:
        words = "read"
        assert read_csv(write_csv(sheet).encode(), SPADES) == sheet
    assert words


def test_a_call_outside_the_rules_is_named_with_those_that_they_allow():
    rules = Rules.parse("call-bridge")
    with pytest.raises(SheetError) as caught:
        add_up(rules, [Entry((3, 3, 3, 3), (4, 3, 3, 3)), Entry((3, 1, 3, 3), (4, 3, 3, 3))])
    words = say(caught.value.reason, rules, "abcd")
    assert words == "Deal 2 has a call that these rules do not allow: they take 2 to 12."
