"""What each of the home rules allows and forbids."""

import random
import re
from decimal import Decimal

import pytest
from hypothesis import assume, given

from hukum import Card, Match, Rules
from hukum.game import (
    DealError,
    HukumError,
    IllegalMoveError,
    RecordError,
    RulesError,
    Trick,
    score_deal,
)
from hukum.game.dealing import deal_hands, shuffle
from hukum.game.position import read_position, write_position
from hukum.game.record import from_record, to_record
from tests.positions import matches, play_randomly, view_of, with_unseen_cards_reshuffled

THREE_SPADES = "KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 4D 2D"
ALL_BIDS = tuple(range(14))


def after(rules, *moves, **start):
    match = Match.new(Rules.parse(rules), **{"seed": 1, "dealer": 3} | start)
    for move in moves:
        match = match.play(move)
    return match


@pytest.mark.parametrize(
    ("trumps", "top"),
    [
        ("jokers", "BJ LJ AS KS"),
        ("jokers-deuce", "BJ LJ 2S AS KS"),
        ("jokers-deuces", "BJ LJ 2D 2S AS KS"),
    ],
)
def test_the_top_trumps_beat_one_another_in_order(trumps, top):
    deck, top = Rules.parse(f"spades,trumps={trumps}").deck, tuple(map(Card, top.split()))
    assert deck.cards[: len(top)] == top
    assert len(deck.trumps(deck.cards)) == (16 if "2D" in top else 15)
    assert not {"2H", "2C"} & {*deck.cards}
    for place, card in enumerate(top):
        for lower in (*top[place + 1 :], Card("AD")):
            assert Trick(0, (lower, card), deck).winning == card
            assert Trick(0, (card, lower), deck).winning == card


def test_a_promoted_deuce_is_a_spade_and_keeps_what_is_printed_on_it():
    assert view_of("spades-jokers", "2D 5D 4H", "AD").legal == ("5D",)
    assert view_of("spades-jokers", "2D 4H", "AD").legal == ("2D", "4H")
    assert view_of("spades-jokers", "2D 4H").legal == ("4H",)
    assert view_of("spades-jokers", "2D BJ 4H", "AD 3S 4D 5D 4S").legal == ("BJ", "2D")
    assert view_of("spades-jokers", "3S 4H", "AC 2D 4C 5C").legal == ("3S", "4H")
    assert (Card("2D").suit, Card("2D").rank) == ("D", 2)


def test_a_deal_must_be_of_its_own_deck():
    jokers, plain = after("spades-jokers").deal.dealt, after("spades").deal.dealt
    with pytest.raises(DealError, match=r"without jokers, which has no (big|little) joker"):
        after("spades", deals=[jokers])
    with pytest.raises(DealError, match=r"with jokers, which has no 2[♥♣]"):
        after("spades-jokers", deals=[plain])


def test_jokers_are_dealt_where_the_deuces_would_have_been():
    plain, jokers = after("spades").deal.dealt, after("spades,trumps=jokers").deal.dealt
    swap = {"2H": "BJ", "2C": "LJ"}
    assert [{swap.get(card, card) for card in hand} for hand in plain] == list(map(set, jokers))


@pytest.mark.parametrize(
    ("rules", "hand", "bids", "legal"),
    [
        ("whiz", THREE_SPADES, (), (0, 3)),
        ("whiz", "AH KH", (), (0,)),
        ("whiz,trumps=jokers-deuces", THREE_SPADES, (), (0, 4)),
        ("mirror", THREE_SPADES, (), (3,)),
        ("mirror", "AH KH", (), (0,)),
        ("suicide", THREE_SPADES, (), (0, *ALL_BIDS[4:])),
        ("suicide", THREE_SPADES, (0, 4), ALL_BIDS[4:]),
        ("suicide", THREE_SPADES, (4, 0), (0,)),
        ("spades-partners,board=4", THREE_SPADES, (1,), ALL_BIDS),
        ("spades-partners,board=4", THREE_SPADES, (1, 5), ALL_BIDS[3:]),
        ("spades-partners,board=4", THREE_SPADES, (4, 1), ALL_BIDS),
        ("spades,nil=none", THREE_SPADES, (), ALL_BIDS[1:]),
    ],
)
def test_a_bidding_rule_allows_these_bids_and_says_why_not_the_rest(rules, hand, bids, legal):
    view = view_of(rules, hand, bids=bids)
    assert view.legal == legal
    assert sorted([*view.barred, *legal]) == list(view.rules.legal_bids)


def test_a_barred_bid_is_refused_with_its_rule():
    with pytest.raises(IllegalMoveError, match="cannot bid 2: your side must bid at least 4"):
        after("spades-jokers", 1, 1, 2)
    with pytest.raises(IllegalMoveError, match="from 1 to 13, not 0"):
        after("spades-jokers", 0)


@pytest.mark.parametrize(
    ("rules", "bids", "won", "points"),
    [
        ("spades-jokers", (6, 1, 4, 3), (7, 1, 4, 1), 201),
        ("spades-jokers", (6, 1, 4, 3), (5, 2, 4, 2), -200),
        ("spades-jokers", (5, 1, 4, 3), (5, 2, 4, 2), 90),
        ("spades,big_bid=ten-for-200", (10, 1, 1, 1), (10, 1, 1, 1), 200),
        ("callbreak,miss=shortfall", (4, 1, 1, 1), (2, 4, 4, 3), -2),
        ("callbreak,miss=shortfall", (4, 1, 1, 1), (6, 4, 2, 1), Decimal("4.2")),
        ("call-bridge,miss=shortfall", (9, 2, 2, 2), (8, 2, 2, 1), -1),
        ("call-bridge,miss=shortfall", (4, 2, 2, 2), (6, 2, 2, 3), -4),
    ],
)
def test_a_scoring_rule_gives_these_points(rules, bids, won, points):
    assert score_deal(Rules.parse(rules), bids, won).points[0] == points


def test_a_blind_nil_is_worth_double_and_its_tricks_are_bags():
    rules = Rules.parse("spades,blind_nil=always")
    assert score_deal(rules, (0, 0, 4, 4), (0, 0, 6, 7), blind=[0]).points[:2] == (100, 50)
    lost = score_deal(rules, (0, 0, 4, 4), (2, 2, 5, 4), blind=[0])
    assert (lost.points[:2], lost.bags[:2]) == ((-98, -48), (2, 2))


def test_a_callbreak_target_ends_the_match_with_one_player_alone_highest():
    winners = Rules.parse("callbreak,target=10,deals=20").scoring.winners
    assert winners([10, 9, 0, 0], 3) == (0,)
    assert winners([10, 10, 0, 0], 3) == winners([9, 8, 0, 0], 3) == ()


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        ("spades,bidding=suicide", "bidding=suicide", "teams=solo"),
        ("spades,board=4", "board=4", "teams=solo"),
        ("whiz,board=1", "bidding=whiz", "board=1"),
        ("mirror,blind_nil=behind", "bidding=mirror", "blind_nil=behind"),
        ("suicide,nil=none", "bidding=suicide", "nil=none"),
        ("spades-jokers,blind_nil=always", "blind_nil=always", "nil=none"),
        ("callbreak,max_call=2,min_total=9", "min_total", "max_call"),
    ],
)
def test_rules_that_cannot_go_together_are_both_named(rules, first, second):
    with pytest.raises(RulesError, match=f"{first}.*{second}"):
        Rules.parse(rules)


def test_low_calls_are_thrown_in_twice_and_the_third_stand():
    rules = "callbreak,min_total=9"
    assert after(rules, 3, 2, 2, 2).deal.thrown == ()
    match = after(rules, *[2] * 12)
    assert len({attempt.dealt for attempt in match.deal.attempts}) == 3
    assert (match.deal_number, match.view(0).dealer, match.view(0).bids) == (1, 3, (2,) * 4)
    assert match.view(0).phase == "playing"


def test_a_thrown_deal_takes_the_next_hands_that_were_given():
    given = [shuffle(bytes([number])) for number in range(3)]
    match = after("callbreak,min_total=9", 1, 1, 1, 1, 3, 3, 3, 3, deals=given)
    assert match.deal.dealt == given[1]
    assert play_randomly(match, random.Random(1), 52).deal.dealt == given[2]


def test_a_thrown_deal_goes_on_to_the_next_shuffle_that_is_not_weak():
    rules, secret = Rules.parse("callbreak,redeal=weak,min_total=9"), b"7"
    place = -1
    for thrown in range(40):
        hands, weak = deal_hands(rules, secret, thrown)
        place += weak + 1
        assert hands == shuffle(secret, place)
    assert place > 39


def test_a_record_that_stops_after_a_thrown_deal_goes_on_with_the_same_cards():
    match = after("callbreak,min_total=9", 1, 1, 1, 1, 1)
    reopened = from_record(to_record(match), seed=1)
    assert play_randomly(reopened, random.Random(1)).history == (
        play_randomly(match, random.Random(1)).history
    )


@pytest.mark.parametrize(
    ("thrown", "moves", "fault"),
    [
        (["3 3 3 3"], "", "the rules do not throw in attempt 1"),
        (["1 1 1"], "", "the rules do not throw in attempt 1"),
        (["1 1 1 1"] * 3, "", "thrown in 3 times"),
        ([], "1 1 1 1 3", "move 5: the calls add up to too little"),
    ],
)
def test_a_record_throws_in_the_deals_that_the_rules_do(thrown, moves, fault):
    record = to_record(after("callbreak,min_total=9"))
    hands = record["deals"][0]["hands"]
    record["deals"][0] |= {"thrown": [{"hands": hands, "moves": m} for m in thrown], "moves": moves}
    with pytest.raises(RecordError, match=fault):
        from_record(record)


def face_down(match):
    return [seat for seat in range(4) if not match.view(seat).hand]


def test_cards_stay_face_down_for_as_long_as_their_player_might_go_blind():
    rules = "spades-partners,blind_nil=always"
    assert after(rules).legal_moves() == ["blind", "look"]
    assert face_down(after(rules)) == [0, 1, 2, 3]
    assert face_down(after(rules, "look")) == [1, 2, 3]
    assert face_down(after(rules, "blind")) == [1, 3]
    assert after(rules, "blind", "look", 3).legal_moves() == list(ALL_BIDS)
    assert face_down(after(rules + ",board=4", "look", 3)) == [1, 3]
    assert face_down(after(rules + ",board=4", "look", 4)) == [1, 2, 3]
    with pytest.raises(IllegalMoveError, match="choose blind or look, not 3"):
        after(rules, 3)
    with pytest.raises(IllegalMoveError, match="not 'blind'"):
        after(rules, "look", "blind")


def test_only_a_side_that_trails_by_100_may_go_blind_when_behind():
    offered = Rules.parse("spades,blind_nil=behind").phases.offered_blind
    assert offered([120, 21, 20, -5]) == (2, 3)
    assert face_down(after("spades,blind_nil=behind")) == []


def test_partners_exchange_cards_that_the_other_side_cannot_see():
    match = after("spades-partners,blind_nil=always", "blind", "look", 3, 4, "look", 3)
    first, second = match.view(0).hand[:2]
    match = match.play(first).play(second)
    assert (match.turn, len(match.legal_moves())) == (2, 15)
    assert match.view(2).passes == match.view(0).passes == ((0, first), (0, second))
    assert match.view(1).passes == ()
    assert not re.search(f"'({first}|{second})'", repr(match.view(1)))
    match = match.play(first)
    match = match.play(match.legal_moves()[-1])
    assert (match.turn, match.view(0).phase, len(match.view(0).hand)) == (0, "playing", 13)
    assert first in match.view(0).hand
    assert second in match.view(2).hand


@given(matches(max_moves=14))
def test_no_view_changes_with_cards_that_it_has_not_seen(match):
    for seat in range(4):
        twin = with_unseen_cards_reshuffled(match, seat, random.Random(1))
        assert twin.deal.hands != match.deal.hands
        assert twin.view(seat) == match.view(seat)


@given(matches(max_moves=14))
def test_a_position_carries_the_bidding_and_the_exchange(match):
    assume(not match.history)
    view = match.view(match.turn)
    assert read_position(write_position(view)) == view


@pytest.mark.parametrize(
    ("rules", "moves", "change", "fault"),
    [
        ("suicide", (4, 4, 0), {"bids": [4, 4, 4, None]}, "do not let seat 2 bid 4"),
        ("suicide", (4, 4, 0), {"rules": "mirror", "bids": [7, 7, 7, None]}, "spades fits"),
        ("spades", (0,), {"blind": [0]}, "seat 0 could not have gone blind"),
        ("spades", (0,), {"passed": ["AS"]}, "nobody could have passed"),
        ("callbreak", (1, 1, 1, 1), {"rules": "callbreak,min_total=9"}, "thrown in"),
        ("spades", (), {"hand": ["BJ"]}, "no big joker"),
    ],
)
def test_a_position_that_the_home_rules_forbid_is_refused(rules, moves, change, fault):
    match = after(rules, *moves)
    with pytest.raises(HukumError, match=fault):
        read_position(write_position(match.view(match.turn)) | change)
