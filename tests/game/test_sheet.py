from decimal import Decimal

import pytest
from hypothesis import given

from hukum import Rules
from hukum.cli.words import say
from hukum.game.sheet import Entry, Sheet, SheetError, Written, add_up, is_thrown_in
from tests.positions import matches


def sheet(rules, players, *entries):
    return Sheet(Rules.parse(rules), tuple(players), entries)


def totals(*given):
    return add_up(sheet(*given))[-1].totals


def test_deals_past_the_end_of_the_match_are_scored_too():
    deals = [Entry((3, 3, 3, 3), (4, 3, 3, 3))] * 7
    assert totals("callbreak", "abcd", *deals)[0] == Decimal("21.7")


@given(matches(max_moves=170))
def test_a_sheet_scores_as_the_match_did(match):
    entries = [
        Entry(tuple("blind" if at in s.blind else bid for at, bid in enumerate(s.bids)), s.won)
        for s in (each.score for each in match.history)
    ]
    rows = add_up(
        Sheet(
            match.rules,
            tuple("abcd"),
            tuple(entries),
            match.history[0].deal.board.dealer if entries else 0,
        )
    )
    assert [row.totals for row in rows] == [each.totals for each in match.history]


def test_two_three_and_five_players_have_their_own_number_of_tricks():
    assert totals("spades", "ab", Entry((14, 13), (15, 11))) == (141, -130)
    assert totals("spades", "abc", Entry((9, 0, 7), (10, 0, 7))) == (91, 50, 70)
    assert totals("callbreak", "abcde", Entry((2, 2, 2, 3, 1), (2, 2, 2, 2, 2)))[3:] == (
        -3,
        Decimal("1.1"),
    )


def test_bags_carry_through_deals_however_they_were_entered():
    deals = Written((54, 40), (4, 0)), Entry((4, 5), (8, 5)), Entry((0, 4, 3, 3), (0, 4, 6, 3))
    assert totals("spades-partners", "abcd", *deals) == (131, 160, 131, 160)


def test_calls_are_thrown_in_at_most_twice():
    low = sheet("callbreak,min_total=9", "abcd")
    assert [is_thrown_in(low, (2, 2, 2, 2), times) for times in range(3)] == [True, True, False]
    assert not is_thrown_in(low, (2, 2, 2, 3))


@pytest.mark.parametrize(
    ("rules", "players", "calls", "message"),
    [
        (
            "call-bridge",
            "abcd",
            (3, 1, 3, 3),
            "a call that these rules do not allow: they take 2 to",
        ),
        ("spades-jokers", "abcd", (0, 4, 4, 3), "they take 1 to 13"),
        ("spades-jokers", "abcd", (1, 4, 2, 3), "do not allow the bid of a"),
        ("spades-jokers", "abcd", (3, 7), "they take 4 to 26"),
        ("suicide", "abcd", (0, 4, 4, 3), "do not allow the bid of d"),
        ("suicide", "ab", (5, 5), "each partner bids apart"),
        ("spades", "abcd", ("blind", 4, 4, 3), "a blind nil that these rules do not allow"),
        ("spades-partners,blind_nil=always", "abcd", ("blind", 4, "blind", 3), "a blind nil"),
        ("spades", "abc", (4, 4, 4), "has 13 tricks, not 17"),
        ("spades", "abcd", (4, 4), "a number that these rules do not allow"),
        ("spades-partners", "abc", (4, 4, 4), "Partners need four players or two sides"),
    ],
)
def test_what_the_rules_forbid_is_named(rules, players, calls, message):
    entry = Entry(calls, (13, *[0] * (len(calls) - 1)))
    with pytest.raises(SheetError) as caught:
        totals(rules, players, entry)
    assert message in say(caught.value.reason, Rules.parse(rules), ())
