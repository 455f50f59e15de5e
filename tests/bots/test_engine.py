import random
from dataclasses import replace
from decimal import Decimal
from statistics import fmean, stdev

import pytest

from hukum.bots.engine import Engine, Method
from hukum.game import IllegalMoveError, PositionError
from hukum.runtime import read_weights
from tests.engines import engine, open_positions, well_played
from tests.positions import play_randomly, view_of

FAIR_HAND = "AS KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 2D"


@pytest.mark.parametrize(
    "rules", ["callbreak,deals=1", "spades,deals=1", "spades-partners,deals=1"]
)
@pytest.mark.parametrize("seed", range(5))
def test_the_last_card_is_rated_at_exactly_what_it_scores(rules, seed):
    match = well_played(rules + (",bags=off" if "spades" in rules else ""), seed, 55)
    seat, end = match.turn, play_randomly(match, random.Random(0))
    best = engine().analyse(match.view(seat), 100, every_move=True).best

    rivals = [end.scores[side[0]] for side in match.rules.sides if seat not in side]
    assert best.edge == pytest.approx(float(end.scores[seat]) - fmean(rivals), abs=1e-3)
    sides_winning = len(end.winners) / len(match.rules.sides[0])
    assert best.win == pytest.approx((seat in end.winners) / sides_winning, abs=1e-3)


def test_the_stated_error_is_how_much_the_worth_varies_with_the_seed():
    ratios = []
    for match in open_positions("callbreak", 6):
        view, gaps, errors = match.view(match.turn), [], []
        priors = sorted(engine().analyse(view, 0).options, key=lambda option: option.prior)
        rivals = {option.move for option in priors[-2:]}
        for seed in range(10):
            analysis = engine().analyse(view, 2000, seed=seed, every_move=True)
            one, other = (option for option in analysis.options if option.move in rivals)
            gaps.append(one.worth - other.worth)
            errors.append(max(one.error, other.error))
        if fmean(errors) > 1e-6:
            ratios.append(stdev(gaps) / fmean(errors))
    assert 0.6 < fmean(ratios) < 1.4


def test_every_move_is_rated_when_asked():
    analysis = engine().analyse(view_of("spades", FAIR_HAND), 1000, every_move=True)
    assert len({option.deals for option in analysis.options}) == 1
    assert all(0 < option.win < 1 and 0 < option.made <= 1 for option in analysis.options)
    assert all((option.error > 0) == (option != analysis.best) for option in analysis.options)


def test_higher_bids_are_made_less_often():
    analysis = engine().analyse(view_of("callbreak", FAIR_HAND, bids=()), 2000, every_move=True)
    made = [option.made for option in analysis.options]
    assert made == sorted(made, reverse=True)
    assert made[0] > 0.99
    assert made[-1] < 0.05


def test_the_budget_bounds_the_work():
    view = view_of("spades", FAIR_HAND)
    assert engine().analyse(view, 0).work == 1
    assert 20_000 <= engine().analyse(view, 20_000, every_move=True).work < 23_000


def last_call(scores):
    view = view_of("callbreak", FAIR_HAND, bids=(3, 2, 3))
    return engine().analyse(replace(view, deal=5, scores=tuple(map(Decimal, scores))), 5000).best


def test_in_the_last_deal_it_stretches_when_behind_and_plays_safe_when_ahead():
    usual = engine().analyse(view_of("callbreak", FAIR_HAND, bids=(3, 2, 3)), 5000).best.move
    assert last_call([12, 12, 12, 9.5]).move > usual
    assert last_call([8, 8, 8, 10.5]).move < usual


@pytest.mark.parametrize("lead", [-100, 100])
def test_in_a_decided_match_it_plays_for_points(lead):
    best = last_call([0, 0, 0, lead])
    assert best.move in (3, 4)
    assert best.edge > 2
    assert best.win == pytest.approx(int(lead > 0), abs=1e-6)


def test_high_bids_by_the_others_lower_the_chance_of_ones_own():
    def chance_of_five(bids):
        view = view_of("callbreak", FAIR_HAND, bids=bids)
        return engine().analyse(view, 5000, every_move=True).options[4].made

    assert chance_of_five((1, 2, 1)) > chance_of_five((3, 4, 3)) + 0.05


def test_absurd_bids_by_the_others_do_not_unsettle_it():
    view = view_of("spades", FAIR_HAND, bids=(13, 13, 13))
    assert 2 <= engine().analyse(view, 5000).best.move <= 5


def test_it_refuses_to_move_out_of_turn_or_with_the_wrong_cards():
    view = view_of("spades", FAIR_HAND)
    with pytest.raises(IllegalMoveError, match="not seat 2's turn"):
        engine().analyse(replace(view, seat=2), 0)
    with pytest.raises(PositionError):
        engine().analyse(replace(view, hand=view.hand[1:]), 0)
    with pytest.raises(ValueError, match="budget"):
        engine().analyse(view, -1)


def test_guided_deals_give_the_same_means_as_blind_ones_from_far_fewer():
    """With one deal a round there is next to nothing to learn from, and nothing to sift."""
    match = well_played("callbreak", 3, 4 + 5)
    view = match.view(match.turn)

    def sample(**changes):
        dealer = Engine(engine().kernel, read_weights, Method(**changes))
        runs = [dealer.play_out(view, view.legal[0], view.legal[-1], seed) for seed in range(40)]
        deals = [deal for deals, _ in runs for deal in deals]
        total = sum(deal.weight for deal in deals)
        tricks = [sum(d.weight * d.after_move.won[n] for d in deals) / total for n in range(4)]
        worth = total**2 / sum(deal.weight**2 for deal in deals)
        return tricks, worth / sum(work for _, work in runs)

    blind, blind_yield = sample(odd_share=0.6, dealt=1)
    guided, guided_yield = sample(odd_share=0.6)
    unread, _ = sample(odd_share=1)
    assert guided == pytest.approx(blind, abs=0.2)
    assert guided != pytest.approx(unread, abs=0.5)
    assert guided_yield > 5 * blind_yield
