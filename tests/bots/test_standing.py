from dataclasses import replace

import pytest

from hukum import Match, Rules
from hukum.bots.standing import bag_debts, edge_weight


def debts(rules, **changes):
    return bag_debts(replace(Match.new(Rules.parse(rules), seed=1).view(0), **changes))


def test_a_bag_costs_its_share_of_the_penalty_in_a_long_match():
    assert debts("spades,target=none,bags=carry") == pytest.approx([0, 1, 2, 3, 4], abs=0.1)


def test_a_bag_costs_nothing_after_the_last_deal_or_where_none_are_collected():
    assert not any(debts("spades,deals=3", deal=3))
    assert not any(debts("spades,bags=off"))
    assert not any(debts("callbreak"))


def test_near_the_target_only_a_nearly_full_bag_matters():
    late = debts("spades-partners", scores=(450, 300, 450, 300))
    assert late[2] < 0.1
    assert late[9] > 3


def test_points_count_for_less_as_the_match_nears_its_end():
    view = Match.new(Rules.parse("spades"), seed=1).view(0)
    weights = [edge_weight(replace(view, scores=(best, 0, 0, 0))) for best in (0, 100, 150, 195)]
    assert weights[0] > weights[1] > weights[2] > weights[3] > 0
