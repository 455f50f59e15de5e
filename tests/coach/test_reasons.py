from dataclasses import replace

import pytest

from hukum import Card
from hukum.cli.words import say
from hukum.coach import advise, assess
from hukum.coach.evidence import Evidence
from hukum.coach.hints import rivals_of
from hukum.coach.reasons import explain
from hukum.coach.verdict import weigh
from hukum.game.phrase import phrase
from hukum.game.position import read_position
from tests.cases import read_cases
from tests.coach.truth import faults
from tests.engines import engine, open_positions
from tests.positions import view_of

NAMES = ["Ann", "Bagh", "Hatti", "Habre"]
CAUSES = {
    "solo-set-a-big-bid": {"set"},
    "bags-off-set-them": {"set"},
    "take-the-trick-you-need": {"own-bid"},
    "duck-the-fifth-bag": {"extra"},
    "nil-ducks": {"own-nil"},
    "cover-partners-nil": {"own-nil"},
    "let-a-nil-win": {"break-nil"},
    "give-up-the-bid-to-bag-the-winners": {"match", "extra"},
}


@pytest.mark.parametrize("kind", CAUSES)
def test_a_proved_blunder_is_put_down_to_its_real_cause(kind):
    cases = [*read_cases("judgement.jsonl"), *read_cases("endings.jsonl")]
    for case in [each for each in cases if each["kind"] == kind][:3]:
        view = read_position(case["position"])
        blunder = next(card for card in view.legal if card not in case["good"])
        verdict = weigh(assess(view, engine(), 3000), blunder, engine())
        assert verdict.grade != "good"
        assert verdict.cause in CAUSES[kind]
        assert 40 < len(say(verdict.reason, view.rules, NAMES)) < 220


def test_no_hint_that_once_misled_contradicts_its_hand_or_gives_no_reason():
    for case in read_cases("hints.jsonl"):
        view = read_position(case["position"])
        advice = advise(view, engine())
        assert faults(view, advice.move, advice.reasons) == []
        assert not {"buys-a-little", "do-close"} & {reason.code for reason in advice.reasons}


@pytest.mark.parametrize("case", read_cases("objections.jsonl"), ids=lambda case: case["fault"])
def test_a_hint_that_a_model_reader_objected_to_is_mended(case):
    view = read_position(case["position"])
    advice = advise(view, engine())
    codes = [reason.code for reason in advice.reasons]
    assert faults(view, advice.move, advice.reasons) == []
    assert advice.move == case.get("move", advice.move)
    assert case.get("says", codes[0]) in codes
    assert case.get("never") not in codes


def test_a_chance_is_always_set_against_a_card_that_the_hint_names():
    compared = 0
    for match in open_positions("spades", 12):
        view = match.view(match.turn)
        if view.phase == "playing":
            found = assess(view, engine(), 3000)
            first, *_, last = found.choices
            reason = explain(found, Evidence(view, first.move, last.move, engine(), 10_000))
            words = say(reason.phrase, view.rules, NAMES)
            compared += "up from" in words
            assert "up from" not in words or last.move.label in words
    assert compared > 2


def test_a_bid_is_set_against_the_next_one_up_and_none_above_it():
    view = view_of("callbreak", "AS KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 2D", bids=(3, 2, 2))
    found = assess(view, engine(), 3000)
    assert max(rivals_of(found, found.best.move)) == found.best.move + 1


@pytest.mark.parametrize(
    ("hand", "plays", "known"),
    [
        pytest.param(
            "KS QS 7S 2S 6C AD TD 6D 2D",
            "5C JC 4C 8C KH AH 9H 7H 8H 6H QH TH 3H JH 5H 2H KD",
            {"deal": 2, "seat": 1, "bids": [4, 4, 0, 2], "scores": [60, 70, 60, 70]},
            id="the ten is not the card to lose with",
        ),
        pytest.param(
            "AS QS AC KC 7C",
            "5H JH 4H 8H QH 7H 3H 9H KH 2H 6H TH TC JS JC 6C TD"
            " 4D QD 3D 3C 5D AD 2C 4C 4S 5S QC 2D JD 9C 6D 5C",
            {"deal": 1, "seat": 3, "bids": [4, 5, 0, 2], "scores": [0, 0, 0, 0]},
            id="the seven is not the high card",
        ),
    ],
)
def test_high_and_low_are_true_of_the_whole_hand(hand, plays, known):
    cards = {"hand": hand.split(), "plays": plays.split()}
    view = read_position({"rules": "whiz", "dealer": 2, "bags": [0] * 4, **cards, **known})
    advice = advise(view, engine())
    assert faults(view, advice.move, advice.reasons) == []


@pytest.mark.parametrize(
    ("plays", "code", "params"),
    [
        ("KH", "do-low", {"card": "9H", "scene": "beaten", "verb": "play"}),
        ("5H", "do-low", {"card": "4H", "scene": "beaten", "verb": "play"}),
        ("KH", "do-take", {"card": "9H", "scene": "beaten", "verb": "play"}),
        ("", "do-draw-trumps", {"card": "4S", "scene": "open", "verb": "lead"}),
        ("", "do-void", {"card": "9H", "scene": "open", "verb": "lead"}),
        ("KD", "do-keep", {"card": "4S", "scene": "open", "verb": "throw"}),
    ],
)
def test_the_check_of_truth_fails_words_that_the_hand_belies(plays, code, params):
    view = view_of("spades,spade_lead=any", "4S 9H 4H", plays)
    assert faults(view, Card(params["card"]), [phrase(code, **params)]) == [code]


def test_a_slip_that_the_play_outs_do_not_bear_out_is_not_held_against_the_player():
    view = view_of("callbreak", "AS KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 2D", bids=(3, 2, 2))
    found = assess(view, engine(), 3000)
    worst, best = found.choices[-1], found.best
    misjudged = found._replace(
        choices=(worst._replace(cost=0), best._replace(cost=2, noise=0.1), *found.choices[1:-1])
    )
    assert misjudged.grade(best.move) == "blunder"
    assert weigh(misjudged, best.move, engine()).grade == "good"
    assert weigh(found, worst.move, engine()).grade == "blunder"


def test_a_player_far_behind_is_told_to_call_higher_because_it_is_the_last_deal():
    view = view_of("callbreak", "AS KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 2D", bids=(3, 2, 2))
    ahead, behind = (replace(view, deal=5, scores=(9, 5, 5, own)) for own in (11, 7))
    safe, bold = assess(ahead, engine()), assess(behind, engine())
    assert bold.best.move > max(safe.best.move, 4)
    reason = explain(bold, Evidence(behind, bold.best.move, 4, engine()))
    words = say(reason.phrase, view.rules, NAMES)
    assert words.startswith("It is the last deal, and you are 2 behind Ann")


def test_a_bid_that_the_rules_push_past_the_hand_names_the_rule():
    view = view_of("whiz", "TS 7S 5S 3S 2S AH 6C 5C 4C QD 9D 8D 3D", bids=(3, 2))
    said = " ".join(say(part, view.rules, NAMES) for part in advise(view, engine()).reasons)
    assert said.startswith("Bid 5. In Whiz you bid nil, or your number of spades: 5. Nil would")
