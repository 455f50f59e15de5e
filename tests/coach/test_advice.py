import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from itertools import islice

import pytest
from hypothesis import assume, given, settings

from hukum import Match, Rules
from hukum.bots import beginner
from hukum.bots.engine import Engine
from hukum.cli.words import say
from hukum.coach import advise, assess
from hukum.coach.assessment import Choice
from hukum.coach.evidence import Evidence
from hukum.coach.review import Turn, judge, review, usual_points, win_chances
from hukum.coach.tracker import track
from hukum.game import IllegalMoveError
from hukum.game.position import read_position
from hukum.runtime import DATA, load_kernel, read_weights
from hukum.table.coaching import hint_message
from tests.cases import read_cases
from tests.engines import engine, open_positions, well_played
from tests.positions import matches, view_of, with_unseen_cards_reshuffled

STRONG_HAND = "AS KS 7S 4S 3S AH 9H 3H KC 8C 5C 4C 2D"


@pytest.mark.parametrize("rules", ["callbreak", "spades", "spades-partners"])
def test_no_hint_reason_or_grade_changes_when_the_unseen_cards_are_reshuffled(rules):
    other_engine = Engine(load_kernel(DATA / "kernel.wasm"), read_weights)
    for match in [well_played(rules, 1, 2), *open_positions(rules, 3)]:
        twin = with_unseen_cards_reshuffled(match, match.turn, random.Random(1))
        assert twin.deal.hands != match.deal.hands
        view, twins = match.view(match.turn), twin.view(match.turn)
        advice = advise(view, engine())
        assert hint_message(advice) == hint_message(advise(twins, other_engine))
        assert 1 <= len([say(reason, view.rules, "abcd") for reason in advice.reasons]) <= 3
        assert judge(Turn(view, advice.move), engine()).grade == "good"
        for move in view.legal:
            assert judge(Turn(view, move), engine()) == judge(Turn(twins, move), other_engine)


@settings(max_examples=40)
@given(matches(max_moves=14) | matches(max_moves=60))
def test_every_move_under_any_rules_has_a_hint_in_words(match):
    assume(not match.is_over)
    view = match.view(match.turn)
    advice = advise(view, engine(), 200)
    assert advice.move in view.legal
    assert all(say(reason, view.rules, "abcd") for reason in advice.reasons)
    choices = hint_message(advice)["choices"]
    assert Counter(move for choice in choices for move in choice["moves"]) == Counter(view.legal)


def test_a_blind_nil_and_its_exchange_are_reviewed_like_any_other_moves():
    match = Match.new(Rules.parse("spades-partners,blind_nil=always,nil=10,deals=1"), 1, dealer=3)
    match = match.play("blind")
    while not match.is_over:
        match = match.play(beginner.advise(match.view(match.turn)).move)
    choice, first, second = islice(review(match, 0, engine()), 3)
    assert (choice.played, choice.best, choice.reason.code) == ("blind", "look", "why-look")
    assert (first.played, second.played) == match.deal.passed[:2]
    assert match.deal.moves[first.place] == first.played
    assert first.reason.code == "why-pass-away"
    assert len(win_chances(match, 1, engine())) == 15
    assert -200 < usual_points(match, 1, 0, engine()) < 200


def test_a_bid_is_counted_card_by_card():
    advice = advise(view_of("callbreak", STRONG_HAND, bids=()), engine())
    kinds = {card: (kind, chance) for card, kind, chance in advice.counted.cards}
    assert kinds["AS"] == kinds["KS"] == ("sure", 100)
    assert kinds["AH"][0] == "likely"
    assert "cut" in (kinds["3S"][0], kinds["4S"][0])
    assert "2D" not in kinds
    assert 5 < advice.counted.tricks < 7
    made = [advice.assessment.of(bid).made for bid in range(1, 9)]
    assert made == sorted(made, reverse=True)
    assert made[0] > 0.99 > 0.3 > made[-1]


def test_what_is_certain_is_called_certain_and_is_no_mistake():
    view = view_of("spades", "AS KS QS JS TS 9S 4H 3H 4C 3C 2C 3D 2D", bids=())
    advice = advise(view, engine())
    assert advice.move >= 6
    assert advice.assessment.grade(6) == "good"
    made = {each["moves"][0]: each["made"] for each in hint_message(advice)["choices"]}
    assert (made[6], made[0]) == (100, 0)
    assert made[7] < 100


def test_no_bid_is_shown_as_less_safe_than_a_higher_one():
    # The search alone makes a bid of one the less likely here.
    hand = "9S 8S 4S AH QH 8H 7H 5H 4H 2H 3C AD 9D"
    advice = advise(view_of("spades-partners", hand, bids=(0, 3, 5)), engine())
    chances = [advice.assessment.of(bid).made for bid in range(1, 14)]
    assert chances == sorted(chances, reverse=True)


def test_where_two_overtricks_lose_a_call_a_low_one_is_not_shown_as_safe():
    plain, capped = (
        assess(view_of(rules, STRONG_HAND, bids=()), engine())
        for rules in ("callbreak", "callbreak,overtricks=one")
    )
    assert plain.of(1).made > 0.99
    assert capped.of(1).made < 0.5 < capped.best.made


def test_nil_is_advised_on_low_cards_and_given_no_chance_with_the_ace_of_spades():
    low = advise(view_of("spades", "3S 2S 8H 4H 3H 2H 7C 4C 2C 9D 5D 3D 2D", bids=()), engine())
    assert (low.move, low.assessment.best.made > 0.8) == (0, True)
    assert assess(view_of("spades", STRONG_HAND, bids=()), engine()).of(0).made < 0.01


def test_of_cards_that_play_alike_the_usual_one_is_taught():
    view = view_of("callbreak", "AS KS 7S 4S 3S 9H 8H KC 8C 5C 4C 3D 2D", "AH")
    advice = advise(view, engine())
    assert (advice.move, [reason.code for reason in advice.reasons]) == ("8H", ["do-alike"])


@pytest.mark.parametrize(
    ("cost", "noise", "grade"),
    [
        (0.07, 0, "good"),
        (0.08, 0.03, "inaccuracy"),
        (0.2, 0.07, "mistake"),
        (0.2, 0.09, "inaccuracy"),
        (1, 0.3, "blunder"),
        (3, 2.9, "inaccuracy"),
        (3, 3.1, "good"),
    ],
)
def test_a_grade_needs_a_cost_beyond_the_noise(cost, noise, grade):
    assert Choice((1,), cost, noise, 0, 0, 0, 0).grade == grade


def test_review_flags_what_players_would_call_blunders():
    grades = []
    for case in read_cases("judgement.jsonl"):
        view = read_position(case["position"])
        if not view.board.is_bidding:
            bad = [card for card in view.legal if card not in case["good"]]
            grades += [judge(Turn(view, card), engine()).grade for card in bad]
    assert sum(grade in ("mistake", "blunder") for grade in grades) >= 0.9 * len(grades) > 0


def test_an_unfinished_match_is_reviewed_up_to_its_last_move():
    match = well_played("callbreak", 3, 9)
    board = match.deal.board
    seat = board.movers[-1]
    found = [(each.deal, each.place, each.played) for each in review(match, seat, engine())]
    assert found == [(1, at, m) for at, m in enumerate(board.moves) if board.movers[at] == seat]


@pytest.mark.parametrize("rules", ["callbreak,deals=2", "spades-partners,deals=2"])
def test_the_chances_of_winning_add_up_and_end_with_the_winner(rules):
    match = well_played(rules, 1, 112)
    chances = [point for number in (1, 2) for point in win_chances(match, number, engine())]
    assert len(chances) == 30
    for point in chances:
        assert sum(point[side[0]] for side in match.rules.sides) == pytest.approx(1, abs=0.01)
    assert [seat for seat in range(4) if chances[-1][seat]] == list(match.winners)
    assert chances[-2][match.winners[0]] > 0.5


def test_usual_points_depend_on_the_players_own_cards_alone():
    hands = [
        "AS KS QS JS TS 9S AH KH AC KC AD KD QD",
        "8S 7S QH JH TH 9H QC JC TC 9C JD TD 9D",
        "6S 5S 4S 8H 7H 6H 8C 7C 6C 5C 8D 7D 6D",
        "3S 2S 5H 4H 3H 2H 4C 3C 2C 5D 4D 3D 2D",
    ]

    def usual(deal):
        match = Match.new(Rules.parse("callbreak"), dealer=3, deals=[deal]).play(8)
        return usual_points(match, 1, 0, engine())

    assert 8 < usual(hands) == usual([hands[0], *hands[:0:-1]]) < 8.6


def test_only_a_legal_bid_can_be_tallied():
    with pytest.raises(IllegalMoveError):
        engine().tally(view_of("callbreak", STRONG_HAND, bids=()), 1, bid=13)


def test_the_tracker_knows_what_is_gone_who_is_out_and_what_is_top():
    view = view_of("callbreak", "KH 4H AC QC 9S", "AH 2H 3H 2S")
    assert track(view) == (("AH", "2H", "3H", "2S"), ((), (), (), ("H",)), ("KH", "AC"))


def test_a_card_that_this_trick_has_already_beaten_is_not_crowned():
    assert track(view_of("callbreak", "KH 4H AC", "AH")).tops == ("AC",)


def test_a_bid_that_only_the_match_explains_leads_with_that_and_costs_a_chance_not_points():
    view = view_of("callbreak", STRONG_HAND, bids=(2, 2, 2))
    view = replace(view, deal=5, scores=tuple(map(Decimal, (15, 9, 9, 7))))
    hint = hint_message(advise(view, engine()))
    assert (hint["move"], hint["reasons"][1]["code"]) == (6, "why-stretch")
    (usual,) = [choice for choice in hint["choices"] if choice["moves"] == [5]]
    assert usual["cost"]["code"] == "cost-chance"


def test_a_chance_is_0_or_100_only_when_nothing_can_change_it():
    def chances(view):
        return {
            each["moves"][0]: each["made"]
            for each in hint_message(advise(view, engine()))["choices"]
        }

    bids = chances(view_of("spades-partners", STRONG_HAND, bids=(1, 7, 1)))
    assert bids[7] == 0 < bids[6] <= bids[1] < 100
    made = view_of("callbreak", STRONG_HAND.replace("AH ", ""), "AH 2H 4H 5H", bids=(1, 3, 3, 3))
    assert set(chances(made).values()) == {100}


def test_the_list_of_choices_gives_the_same_chances_as_the_hint():
    hand = "9S 8S 4S AH QH 8H 7H 5H 4H 2H 3C AD 9D"
    hint = hint_message(advise(view_of("callbreak", hand, "3H TH JH", bids=(1, 2, 5, 4)), engine()))
    said = hint["reasons"][1]
    assert said["code"] == "buys-own-bid"
    assert {each["moves"][0]: each["made"] for each in hint["choices"]} == {
        "QH": said["params"]["chance"],
        "AH": said["params"]["odds"],
    }


def test_an_uncertain_slip_costs_no_more_than_the_play_outs_found():
    checked = 0
    for match in open_positions("spades", 12):
        view = match.view(match.turn)
        found = assess(view, engine())
        for choice in [each for each in found.choices if each.grade == "inaccuracy"][:1]:
            decision = judge(Turn(view, choice.move), engine())
            gain = Evidence(view, found.best.move, choice.move, engine()).worth.gain
            if decision.grade == "inaccuracy":
                assert decision.cost == pytest.approx(10 * min(choice.cost, gain))
                checked += gain < choice.cost
    assert checked
