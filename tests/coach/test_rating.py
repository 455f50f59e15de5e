import pytest

from hukum.bots.levels import LEVELS
from hukum.coach.rating import rate, trend
from hukum.coach.scales import SCALES


def deal_by(level, scale="callbreak", counted=(1, 1, 1, 1), slips=()):
    """A usual deal as this level plays it, with only so much of each part counted."""
    risked = [a * b for a, b in zip(SCALES[scale]["risked"], counted, strict=True)]
    charged = [a * b for a, b in zip(SCALES[scale]["charged"][level], risked, strict=True)]
    slips = [{"habit": habit, "lost": lost} for habit, lost in slips]
    lost = [0.1 * each for each in counted]
    return {"scale": scale, "lost": lost, "charged": charged, "risked": risked, "slips": slips}


@pytest.mark.parametrize("scale", SCALES)
def test_each_level_is_rated_as_itself(scale):
    levels = [rate([deal_by(level, scale)] * 25, SCALES)["level"] for level in LEVELS]
    assert levels == pytest.approx([0, 1, 2, 3])


def test_spades_alone_and_with_a_partner_make_one_figure():
    deals = [deal_by("strong", "spades"), deal_by("strong", "spades-partners")]
    assert rate(deals, SCALES)["level"] == pytest.approx(2)


def test_the_range_narrows():
    few, many = (rate([deal_by("casual")] * count, SCALES) for count in (25, 100))
    assert few["low"] < many["low"] < 1 < many["high"] < few["high"]


def test_leaving_moves_out_widens_the_range_and_does_not_flatter():
    whole = rate([deal_by("casual")] * 40, SCALES)
    helped = rate([deal_by("casual", counted=(0, 0.25, 0.5, 0.5))] * 40, SCALES)
    assert helped["level"] == pytest.approx(1)
    assert helped["high"] - helped["low"] > whole["high"] - whole["low"]
    assert [part["lost"] for part in helped["parts"]] == [None, *[pytest.approx(0.1)] * 3]


def test_a_few_unaided_moves_give_no_figure():
    assert rate([], SCALES) is None
    assert rate([deal_by("expert", counted=(0, 0.05, 0, 0))] * 5, SCALES) is None


def test_the_scale_ends_at_expert_and_one_step_below_beginner():
    perfect, wild = (deal_by("casual") | {"charged": [each] * 4} for each in (0, 9))
    assert [rate([deal], SCALES)["level"] for deal in (perfect, wild)] == [3, -1]


def test_one_disaster_is_not_a_habit():
    deals = [deal_by("casual", slips=[("set", 0.5), ("overbidding", 0.25)])] * 3
    deals.append(deal_by("casual", slips=[("own-bid", 9)]))
    assert rate(deals, SCALES)["habit"] == {"habit": "set", "slips": 3, "lost": 1.5}
    assert rate(deals[2:], SCALES)["habit"] is None


def test_the_trend_runs_from_the_oldest_deals_to_the_very_latest():
    levels = trend([deal_by("beginner")] * 25 + [deal_by("strong")] * 25, SCALES)
    assert (levels[0], levels[-1]) == pytest.approx((0, 2))
    assert levels == sorted(levels)
    assert trend([deal_by("strong")] * 24, SCALES) == []
