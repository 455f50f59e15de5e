from decimal import Decimal

import pytest

from hukum.game import Rules, score_deal


def scored(rules, bid, won, bags=0, partner=(1, 1)):
    score = score_deal(
        Rules.parse(rules), [bid, 1, partner[0], 1], [won, 1, partner[1], 1], [bags] * 4
    )
    return score.points[0], score.bags[0]


@pytest.mark.parametrize(
    ("rules", "call", "won", "points"),
    [
        ("callbreak", 4, 4, "4"),
        ("callbreak", 4, 6, "4.2"),
        ("callbreak", 4, 3, "-4"),
        ("callbreak", 1, 12, "2.1"),
        ("callbreak", 8, 9, "8.1"),
        ("callbreak,overtricks=one", 4, 5, "4"),
        ("callbreak,overtricks=one", 4, 6, "-4"),
        ("callbreak,big_call=thirteen", 7, 8, "7.1"),
        ("callbreak,big_call=thirteen", 8, 9, "13"),
        ("call-bridge", 8, 11, "13"),
        ("call-bridge", 9, 8, "-9"),
    ],
)
def test_a_call_scores_exactly(rules, call, won, points):
    result, bags = scored(rules, call, won)
    assert (type(result), result, bags) == (Decimal, Decimal(points), 0)


@pytest.mark.parametrize(
    ("rules", "bid", "won", "bags", "expected"),
    [
        ("spades", 4, 4, 0, (40, 0)),
        ("spades", 4, 6, 0, (42, 2)),
        ("spades", 3, 2, 1, (-30, 1)),
        ("spades", 0, 0, 0, (50, 0)),
        ("spades", 0, 2, 0, (-48, 2)),
        ("spades", 2, 5, 4, (-27, 0)),
        ("spades", 1, 12, 4, (-29, 0)),
        ("spades,failed_nil=flat,nil=70", 0, 2, 1, (-70, 1)),
        ("spades,bags=carry", 2, 5, 4, (-27, 2)),
        ("spades,bags=carry,bag_limit=2", 1, 6, 0, (-25, 1)),
        ("spades,bags=off", 2, 9, 0, (27, 0)),
    ],
)
def test_a_bid_scores_points_and_bags(rules, bid, won, bags, expected):
    assert scored(rules, bid, won, bags) == expected


@pytest.mark.parametrize(
    ("mine", "partner", "expected"),
    [
        ((4, 2), (3, 6), (71, 1)),
        ((9, 5), (8, 5), (-170, 0)),
        ((4, 4), (0, 0), (140, 0)),
        ((4, 3), (0, 2), (-138, 2)),
        ((0, 0), (0, 1), (1, 1)),
    ],
)
def test_partners_share_a_contract_that_a_nil_never_helps(mine, partner, expected):
    assert scored("spades-partners", *mine, partner=partner) == expected


def test_the_bag_penalty_is_a_line_of_its_own():
    score = score_deal(Rules.parse("spades"), [2, 3, 3, 2], [5, 3, 3, 2], [4, 0, 0, 0])
    lines = [(line.kind, line.points) for line in score.lines[0]]
    assert lines == [("made", 20), ("overtricks", 3), ("bag-penalty", -50)]


@pytest.mark.parametrize(
    ("rules", "scores", "deals", "expected"),
    [
        ("callbreak", [900, 0, 0, 0], 4, ()),
        ("callbreak", [Decimal("3.1") + Decimal("3.2"), Decimal("6.3"), 1, 1], 5, (0, 1)),
        ("spades", [199, 0, 0, 0], 9, ()),
        ("spades", [200, 210, 0, 0], 9, (1,)),
        ("spades", [210, 210, 0, 0], 9, ()),
        ("spades,deals=9", [210, 210, 0, 0], 9, (0, 1)),
        ("spades,target=none", [9999, 0, 0, 0], 9, ()),
        ("spades,floor=-50", [10, 20, -50, 0], 1, (1,)),
        ("spades,floor=-50", [10, 20, -49, 0], 1, ()),
        ("spades-partners", [500, 20, 500, 20], 5, (0, 2)),
        ("spades-partners", [500, 500, 500, 500], 5, ()),
    ],
)
def test_a_match_ends_only_as_its_rules_say(rules, scores, deals, expected):
    assert Rules.parse(rules).scoring.winners(scores, deals) == expected


@pytest.mark.parametrize(
    ("rules", "contract", "totals"),
    [
        ("callbreak", 11, [11, 12, 13]),
        ("call-bridge", 3, [3, 4]),
        ("call-bridge", 10, [10, 11, 12, 13]),
        ("spades", 0, [0]),
        ("spades-partners", 14, []),
    ],
)
def test_a_contract_is_made_by_these_totals_and_no_others(rules, contract, totals):
    assert [won for won in range(14) if Rules.parse(rules).scoring.is_made(contract, won)] == totals
