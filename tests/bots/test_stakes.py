import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hukum.bots.boundary import BLIND_NIL, CONTRACTS, TOTALS
from hukum.bots.stakes import flat_debts, stakes_of
from hukum.game import score_deal
from tests.positions import rule_sets


def table_entry(stakes, table, seat, contract, tricks):
    cell = (seat * CONTRACTS + contract) * TOTALS + tricks
    return struct.unpack_from("<f", (stakes.points, stakes.bag_cost)[table], 4 * cell)[0]


@given(rule_sets(), st.data())
def test_the_tables_give_what_the_deal_scores(rules, data):
    # A nil's bags and its partner's are priced apart, so that case is only close.
    least = max(rules.legal_bids[0], rules.teams == "partners")
    bids = data.draw(st.tuples(*[st.integers(least, rules.max_call)] * 4))
    cuts = sorted(data.draw(st.tuples(*[st.integers(0, 13)] * 3)))
    won = [high - low for low, high in zip([0, *cuts], [*cuts, 13], strict=True)]
    held = 0 if rules.bags == "off" else data.draw(st.integers(0, rules.bag_limit - 1))
    stakes = stakes_of(rules, (held,) * 4, flat_debts(rules))
    score = score_deal(rules, bids, won, (held,) * 4)

    for side in rules.sides:
        cell = side[0], sum(bids[seat] for seat in side), sum(won[seat] for seat in side)
        points = table_entry(stakes, 0, *cell) * rules.scoring.unit
        assert points == pytest.approx(float(score.points[side[0]]), abs=1e-3)
        assert table_entry(stakes, 1, *cell) == score.bags[side[0]] - held


@given(
    rule_sets().filter(lambda rules: rules.teams == "partners" and rules.nil),
    st.integers(0, 13),
    st.booleans(),
)
def test_a_nil_and_its_partners_bid_add_up_to_the_sides_score(rules, nil_tricks, is_blind):
    stakes = stakes_of(rules, (0,) * 4, flat_debts(rules))
    score = score_deal(rules, (0, 1, 4, 1), (nil_tricks, 0, 0, 0), blind=[0] * is_blind)
    points = table_entry(stakes, 0, 0, BLIND_NIL * is_blind, nil_tricks) + table_entry(
        stakes, 0, 2, 4, 0
    )
    assert 10 * points == pytest.approx(score.points[0], abs=1e-3)
