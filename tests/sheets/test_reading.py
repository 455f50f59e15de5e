import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hukum import Rules
from hukum.cli.words import say
from hukum.game.sheet import Entry, Sheet, SheetError, Written, add_up
from hukum.game.sheet_csv import MAX_BYTES, write_csv
from hukum.sheets import header
from hukum.sheets.reading import read_csv

SPADES, CALLBREAK = Rules.parse("spades"), Rules.parse("callbreak")
PARTNERS = Rules.parse("spades-partners")
ROWS = ["1,Sita,3,4", "1,राम,0,0", "1,Gita,4,3", "1,Hari,3,6"]
ROWS += ["2,Hari,1,4", "2,Sita,5,6", "2,राम,2,2", "2,Gita,1,1"]
CLEAN = "\n".join(["deal,player,call,won", *ROWS, ""])
SHEET = Sheet(
    SPADES,
    ("Sita", "राम", "Gita", "Hari"),
    (Entry((3, 0, 4, 3), (4, 0, 3, 6)), Entry((5, 2, 1, 1), (6, 2, 1, 4))),
)
PAPER = "Round,A,B,C,D\n1,3.1,2,-4,3.1\n2,2,5.1,1.1,3\n"
PAPER_TOTALS = {"A": 5.1, "B": 7.1, "C": -2.9, "D": 6.1}


def totals(text, rules):
    sheet = read_csv(text.encode(), rules)
    return dict(zip(sheet.players, map(float, add_up(sheet)[-1].totals), strict=False))


def refusal(text, rules):
    with pytest.raises(SheetError) as caught:
        read_csv(text.encode(), rules)
    return say(caught.value.reason, rules, ()), caught.value.allowed_by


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
    "a note among the deals": CLEAN.replace("2,Hari", "Tea break\n2,Hari"),
    "words for deals": CLEAN.replace("\n1,", "\nFirst round,").replace("\n2,", "\n2nd,"),
    "a total for each deal": CLEAN.replace("deal,", "Deal,") + "2,Total,9,13",
    "a yes or no for made": CLEAN.replace("\n", ",yes\n").replace("won,yes", "won,made"),
    "places with no heading": CLEAN + "\n1,Sita,82\n2,राम,70\n3,Hari,-4\n4,Gita,-30",
    "exponents": CLEAN.replace("\n1,", "\n1E+00,"),
    "wide letters": CLEAN.replace("Sita", "Ｓｉｔａ"),
    "more columns": CLEAN.replace("\n", ",x\n"),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_reads_alike_however_it_was_typed(how):
    assert read_csv(SAVED[how].encode(), SPADES) == SHEET


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_sheet_reads_alike_however_it_was_encoded(encoding):
    assert read_csv(CLEAN.encode(encoding), SPADES) == SHEET


PAPERS = {
    "a ringed call": PAPER.replace("-4", "④"),
    "a minus behind": PAPER.replace("-4", "4−"),
    "inexact sums": PAPER + "Total,5.0999999999999996,7.1,-2.9,6.1",
    "spaces": PAPER.replace(",", "   "),
    "a table from a chat": "|"
    + PAPER.replace(",", " | ")
    .replace("\n1", "\n|--|--|--|--|--|\n1")
    .replace("\n1", "\n|1")
    .replace("\n2", "\n|2"),
    "dates and notes": "Date,A,B,C,D,Dealer,Fun\n1 May,3.1,2,-4,3.1,D,yes\n2 May,2,5.1,1.1,3,A,no",
    "a sum for each deal": "Round,A,B,C,D,Total\n1,3.1,2,-4,3.1,4.2\n2,2,5.1,1.1,3,11.2",
    "rows of noughts to come": PAPER + "3,0,0,0,0\n4,,,,\nTotal,5.1,7.1,-2.9,6.1",
    "totals with no label": "A,B,C,D\n3.1,2,-4,3.1\n2,5.1,1.1,3\n5.1,7.1,-2.9,6.1",
    "totals on top": PAPER.replace("\n1", "\nTotal,5.1,7.1,-2.9,6.1\n1"),
    "a winner": PAPER + "\nWinner,B\n\nB,7.1\nD,6.1",
    "numerals": PAPER.replace("\n1,", "\nI,").replace("\n2,", "\nII,"),
    "another language's word for deals": PAPER.replace("Round", "Runde"),
    "a corner that speaks of the names": PAPER.replace("Round", "Players"),
    "a first row of noughts": PAPER.replace("\n1,", "\n0,0,0,0,0\n1,"),
    "standings at the side": "Round,A,B,C,D,,Player,Total\n"
    "1,3.1,2,-4,3.1,,A,5.1\n2,2,5.1,1.1,3,,B,7.1",
    "headings that come again": "Player,Call,Won,Call,Won\n"
    "A,3,4,2,2\nB,2,2,5,6\nC,4,3,1,2\nD,3,4,3,3",
    "a spare column": PAPER.replace("D\n", "D,Player 5\n"),
    "calls for the next deal": PAPER + "3,3,3,2,2",
}


@pytest.mark.parametrize("how", PAPERS)
def test_scores_read_as_they_are_written_on_paper(how):
    assert totals(PAPERS[how], CALLBREAK) == PAPER_TOTALS


@pytest.mark.parametrize(
    "text",
    [
        "deal,player,call,won\n1,A,3,4\n1,B,2,2\n1,C,4,3\n1,D,3,4\n2,A,3,\n2,B,3\n2,C,2,-\n2,D,4",
        ",A,B,C,D\n1,3/4,2/2,4/3,3/4\n2,3/,3/,2/,4/",
        ",A,B,C,D\n1,4/3,2/2,3/4,4/3\n2,3,3,2,4",
        "Round,,A,B,C,D\n1,Call,3,2,4,3\n,Won,4,2,3,4\n2,Call,3,3,2,4\n,Won\nTotal,,3.1,2,-4,3.1",
    ],
    ids=range(4),
)
def test_a_last_deal_with_calls_only_is_kept_as_under_way(text):
    sheet = read_csv(text.encode(), CALLBREAK)
    assert (sheet.entries, sheet.calls) == ((Entry((3, 2, 4, 3), (4, 2, 3, 4)),), (3, 3, 2, 4))


TEAMS = {
    "a team column": "round,team,player,bid,tricks\n1,Us,A,3,4\n1,,C,2,2\n1,Them,B,4,3\n1,,D,3,4",
    "tricks for the team": "hand,team,name,bid,books\n1,1,A,3,6\n1,1,C,2,\n1,2,B,4,7\n1,2,D,3,",
    "teams over names": ",Us,,,,Them\n,A,,C,,B,,D\nHand,Bid,Won,Bid,Won,Bid,Won,Bid,Won\n"
    "1,3,4,2,2,4,3,3,4",
    "columns for the team": "Hand,A bid,C bid,Us books,Us score,B bid,D bid,Them books,Them score\n"
    "1,3,2,6,51,4,3,7,70",
    "teams named for their players": "Hand,A bid,C bid,B bid,D bid,A & C books,B & D books\n"
    "1,3,2,4,3,6,7",
    "partners known by their scores": "round,player,bid,tricks,score\n"
    "1,A,3,4,51\n1,C,2,2,51\n1,B,4,3,70\n1,D,3,4,70",
    "a row for the team's score": "round,team,player,bid,tricks,score\n"
    "1,Us,A,3,4\n1,Us,C,2,2\n1,Us,,,,51\n1,Them,B,4,3\n1,Them,D,3,4\n1,Them,,,,70",
    "a column of partners": "hand,player,partner,bid,books\n"
    "1,A,C,3,4\n1,C,A,2,2\n1,B,D,4,3\n1,D,B,3,4",
    "a column of seats": "hand,player,seat,bid,books\n1,A,N,3,4\n1,C,S,2,2\n1,B,E,4,3\n1,D,W,3,4",
    "a row of teams": "Round,,A,C,B,D\n,Team,Us,Us,Them,Them\n1,Bid,3,2,4,3\n,Won,4,2,3,4",
    "a line for each team": "Us,A,C\nThem,B,D\n\nHand,A,C,B,D\n1,3/4,2/2,4/3,3/4",
    "a title": "A & C vs B & D\nHand,A,B,D,C\n1,3/4,4/3,3/4,2/2",
    "a title, and spaces": "A & C vs B & D\nHand, A, B, D, C\n1, 3/4, 4/3, 3/4, 2/2",
    "lines, and the deal last": "Us,A,C\nThem,B,D\n\nD,B,C,A,Hand\n3/4,4/3,2/2,3/4,1",
    "standings by team": "round,team,player,bid,tricks\n"
    "1,Us,A,3,4\n1,Us,C,2,2\n1,Them,B,4,3\n1,Them,D,3,4\n\nTeam,Total\nUs,51\nThem,70",
}


TEAMS["a line ruled under the header"] = TEAMS["teams over names"].replace(
    "\n1,", "\n-,-,-,-,-,-,-,-,-\n1,"
)


@pytest.mark.parametrize("how", TEAMS)
def test_partners_are_those_that_the_sheet_puts_together(how):
    assert totals(TEAMS[how], PARTNERS) == {"A": 51, "C": 51, "B": 70, "D": 70}


@pytest.mark.parametrize("names", ["North,South,East,West", "A (Us),C (Us),B (Them),D (Them)"])
def test_names_may_say_who_are_partners(names):
    found = totals(f"Hand,{names}\n1,3/4,2/2,4/3,3/4", PARTNERS)
    assert [found[name] for name in names.split(",")] == [51, 51, 70, 70]


def test_a_last_row_of_noughts_may_be_running_totals():
    assert "or running totals" in refusal("Hand,Us,Them\n1,-70,70\n2,0,0", PARTNERS)[0]


def test_a_side_may_write_a_nil_beside_its_bid():
    text = "Hand,Team,Bid,Books,Bags,Total\n1,We,nil+4,0+5,1,141\n1,They,7,8,1,71"
    assert totals(text, PARTNERS) == {"We": 141, "They": 71}


THROWN = ",,A,B,C,D\n1,Call,1,2,2,2\n2,Call,3,2,4,3\n,Won,4,2,3,4"


@pytest.mark.parametrize("text", [THROWN, THROWN.replace("\n2,", "\n1,")], ids=range(2))
def test_calls_that_were_thrown_in_do_not_count(text):
    sheet = read_csv(text.encode(), Rules.parse("callbreak,min_total=9"))
    assert (sheet.entries, sheet.calls) == ((Entry((3, 2, 4, 3), (4, 2, 3, 4)),), ())


def test_a_nil_marked_as_blind_in_a_column_of_its_own_is_blind():
    text = CLEAN.replace("won", "won,blind").replace("राम,0,0", "राम,0,0,yes")
    assert totals(text, Rules.parse("spades,blind_nil=always"))["राम"] == 120


def test_bags_are_followed_through_scores_alone():
    sheet = read_csv(b"Hand,Us,Them\n1,44,50\n2,44,50\n3,-56,50\nTotal,32,150", PARTNERS)
    assert [entry.bags for entry in sheet.entries] == [(4, 0), (8, 0), (2, 0)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2,Gita,1,1", "2,Gita,1,2", "Row 6: deal 2 has 14 tricks, not 13."),
        (
            "1,Gita,4,",
            "1,Gita,4.5,",
            "Row 4: “call” must be a whole number from 0 to 13, not “4.5”.",
        ),
        ("1,Gita,4,3", "1,Gita,4,", "Row 4: deal 1 has no tricks for Gita."),
        ("1,Gita,4,3", "1,,4,3", "Row 4: the column “player” is empty."),
        ("2,Gita", "2,Geeta", "Row 9: Geeta would be one more player"),
        ("2,Gita", "2,Sita", "Row 9: Sita is in deal 2 twice."),
        ("2,Gita,1,1", "", "Row 6: deal 2 has no call for Gita."),
        ("\n2,", "\n3,", "Row 6: deal 2 should come before this one"),
        ("2,Gita", "soon,Gita", "Row 9: “soon” is not the number of a deal."),
        ("call,won", "call,won,bid", "Row 1: two columns both mean “call”."),
        ("player,", "whom,", "The header has no column “player”."),
        ("call,won", "call,guess", "The header has no column “won”."),
        ("won\n1,Sita,3,4", "won,bonus\n1,Sita,3,4,10", "Row 2: “10” marks a nil, a bonus"),
        ("won\n1,Sita,3,4", "won,rules\n1,Sita,3,4,poker", "The file’s rules cannot be read"),
        ("2,Gita,1,1", "2,Gita,1,1\nSita,83", "the sheet gives Sita a total of 83, but by these"),
        ("2,Hari", "Results\n2,Hari", "Row 7: these figures are below the standings"),
        (CLEAN, "", "No row names the columns"),
        (CLEAN, "deal,player,call,won", "There are no deals"),
        (CLEAN, "PK\x03\x04", "Save it as CSV first."),
        (CLEAN, "," * (MAX_BYTES + 1), "larger than 1 MB"),
        (CLEAN, CLEAN + "a\n" * 20_000, "more than 20,000 rows"),
        (CLEAN, ",A,B,C,D\n1,3/4,3/2,4/3,3/4", "could have the call first or the tricks first"),
        (CLEAN, ",A,B,C,D\n1,04-Mar,02-Feb,03-Apr,04-Mar", "Row 2: “04-Mar” is a date"),
        (CLEAN, "Round,A,,B,\n1,12,13,12,13", "nothing says whose figures are in column 3"),
        (
            CLEAN,
            "Round,A,B,C,D\n1,11,40,40,21\n2,21,20,-80,-49",
            "each deal’s scores or running totals",
        ),
        (CLEAN, "Round,A,B,C,D\n1,40,40,40,40", "no deal of 13 tricks gives the scores of deal 1"),
        (CLEAN, ",A,B\n1,120,131\nExtra round,120,131", "“Extra round” is not the number"),
        (CLEAN, ",A,B\n1,120,131\nBags,-50,", "Row 3: “-50” marks a nil, a bonus or a penalty"),
        (CLEAN, "Round,A,B,C,D\n1,40,30,3.5,30", "Row 2: “3.5” is not a score"),
    ],
    ids=range(29),
)
def test_what_is_wrong_is_named_with_its_row(old, new, message):
    assert message in refusal(CLEAN.replace(old, new), SPADES)[0]


@pytest.mark.parametrize(
    ("text", "rules", "allowing"),
    [
        (",A,B,C,D\n1,10/10,1/1,2/1,1/1", "callbreak", "callbreak,max_call=10"),
        (",A,B,C,D\n1,3/4,1/1,3/5,3/3", "call-bridge", "call-bridge,min_call=1"),
        (
            ",A,B,C,D\n1,13,1,2,1.1",
            "callbreak,max_call=9",
            "callbreak,max_call=9,big_call=thirteen",
        ),
        (CLEAN, "callbreak", "spades"),
        (CLEAN, "spades,nil=none", "spades"),
        (CLEAN.replace("राम,0", "राम,BN"), "spades", "spades,blind_nil=behind"),
        (THROWN, "callbreak", "callbreak,min_total=8"),
        (
            "deal,player,call,won,score\n1,A,4,2,-2\n1,B,3,5\n1,C,3,3\n1,D,3,3",
            "callbreak",
            "callbreak,miss=shortfall",
        ),
        (
            ",Us,Them\n1,10/11,2/2\nTotal,201,20",
            "spades-partners",
            "spades-partners,big_bid=ten-for-200",
        ),
        (",Us,Them\n1,3/5,7/8", "spades-partners,board=4", "spades-partners,board=3"),
        (CLEAN + "राम,120", "spades", "spades,nil=100"),
        (TEAMS["a team column"], "spades", "spades,teams=partners"),
        ("round,name,bid,tricks\n1,Us,5,6\n1,Them,7,7", "spades", "spades,teams=partners"),
        (CLEAN.replace("2,Gita,1,1", "2,Gita,1,2"), "spades", None),
    ],
    ids=range(14),
)
def test_a_figure_that_a_house_rule_would_allow_names_it(text, rules, allowing):
    assert refusal(text, Rules.parse(rules))[1] == (allowing and Rules.parse(allowing))


@pytest.mark.parametrize(
    "line", ["a\n", "a,b\n", "1,2\n", "a,", "a b;c\n", "a," * 4000 + "\n"], ids=range(6)
)
def test_a_file_that_is_no_sheet_is_refused_from_its_first_rows(line, monkeypatch):
    looked_at, label = [], header.label
    monkeypatch.setattr(header, "label", lambda cell: looked_at.append(cell) or label(cell))
    assert "No row names" in refusal(line * (MAX_BYTES // len(line)), SPADES)[0]
    assert len(looked_at) < MAX_BYTES // 5


OURS = {
    "by seat": SHEET._replace(dealer=2, calls=(1, 2, 3, 4)),
    "odd names": SHEET._replace(players=("=1+1", "'@x", 'A, "B"', "Total"), dealer=1),
    "names like figures": SHEET._replace(players=("1", "2", "nil", "-"), dealer=3),
    "by side and by seat": Sheet(
        PARTNERS, SHEET.players, (Entry((5, 7), (6, 7)), *SHEET.entries), 3, (6, 6)
    ),
    "two sides": Sheet(PARTNERS, ("Us", "Them"), (Entry((5, 7), (6, 7)), *SHEET.entries), 1),
    "scores and then calls": Sheet(
        SPADES, SHEET.players, (Written((31, 20, -40, 31), (1, 0, 0, 1)), *SHEET.entries)
    ),
    "a blind nil": Sheet(
        Rules.parse("spades,blind_nil=always"),
        SHEET.players,
        (Entry(("blind", 0, 4, 3), (0, 1, 6, 6)),),
    ),
    "three players": Sheet(
        Rules.parse("callbreak,deals=7"), ("A", "B", "C"), (Entry((9, 3, 4), (9, 3, 5)),), 2
    ),
}


@pytest.mark.parametrize("how", OURS)
def test_our_own_file_carries_the_whole_sheet(how):
    assert read_csv(write_csv(OURS[how]).encode(), Rules.parse("call-bridge")) == OURS[how]


def test_lines_above_the_deals_may_give_the_rules_and_the_dealer():
    sheet = read_csv(f"Rules: callbreak,deals=7\nFirst dealer,c\n{PAPER}".encode(), SPADES)
    assert (str(sheet.rules), sheet.dealer) == ("callbreak,deals=7", 2)


def test_rules_that_are_given_to_overrule_the_files_do():
    rules = Rules.parse("spades,nil=100")
    assert read_csv(write_csv(SHEET).encode(), rules, overrule=True) == SHEET._replace(rules=rules)


def test_a_name_that_looks_like_a_formula_stays_text():
    written = write_csv(OURS["odd names"]).splitlines()
    assert written[1:3] == ["1,'=1+1,3,4,''@x,spades", "1,''@x,0,0,,"]


@settings(max_examples=60)
@given(
    st.sampled_from([CLEAN, TEAMS["teams over names"], TEAMS["columns for the team"], PAPER]),
    st.sampled_from([SPADES, PARTNERS, CALLBREAK]),
    st.integers(0, len(CLEAN)),
    st.integers(0, 3),
    st.text("\"\r\n,;\0='1a /+") | st.text(),
)
def test_damage_gives_our_own_error_or_a_sheet_that_survives_being_written(
    text, rules, at, cut, junk
):
    try:
        sheet = read_csv((text[:at] + junk + text[at + cut :]).encode(), rules)
    except SheetError as error:
        words = say(error.reason, rules, ())
    else:
        words = "read"
        assert read_csv(write_csv(sheet).encode(), rules) == sheet
    assert words


@pytest.mark.parametrize(
    "text",
    [
        "Name,R1,R2\nRam,3.1,3\nHari,-4,3\nSita,3,2.2\nGita,4,5\n",
        "Name,R1\nRam,3\nHari,3\nSita,2.2\nGita,4.2\n",
    ],
)
def test_a_rule_that_only_refuses_a_later_score_is_not_said_to_allow_a_deal(text):
    message, allowed_by = refusal(text, Rules.parse("callbreak"))
    assert "no deal of 13 tricks" in message
    assert allowed_by is None
