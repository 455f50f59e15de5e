import random
import re
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from hukum import Card, Match, Rules
from hukum.bots.levels import choose_move
from hukum.cli.words import LOCALES, say
from hukum.coach import assess
from hukum.coach.reasons import UNSPECIFIC, compare, explain
from hukum.coach.reasons.facts import Facts
from tests.coach.truth import BID_CLAIMS, CARD_CLAIMS, Scene, is_true
from tests.engines import engine
from tests.positions import view_of

RULES = ["callbreak", "callbreak,undertrump=free", "call-bridge", "spades", "spades-partners"]
RULES += ["spades,deals=1", "spades-partners,deals=1,nil=0"]
NAMES = ["Ann", "Bagh", "Hatti", "Habre"]


def decisions(rules, seed, deals, nils=0.0):
    """Positions with a choice, in play by `casual`, who is made to bid nil now and then."""
    match, rng = Match.new(Rules.parse(rules), seed), random.Random(seed)
    while not match.is_over and len(match.history) < deals:
        view = match.view(match.turn)
        if len(view.legal) > 1:
            yield match
        dares = 0 in view.legal and rng.random() < nils and all(c.rank < 14 for c in view.hand)
        match = match.play(0 if dares else choose_move("casual", view, engine()))


@cache
def every_reason():
    """Whichever card the search might prefer, and to whichever other."""
    found = []
    for rules in [*RULES, "spades-partners,nil=60", "spades,bags=off"]:
        for seed in range(4):
            for match in decisions(rules, seed, 3, nils=0.6):
                view, scene = match.view(match.turn), Scene(match)
                if not view.board.is_bidding:
                    facts = Facts(view)
                    given = [compare(facts, *pair) for pair in permutations(view.legal, 2)]
                    found.append((scene, list(filter(None, given))))
    return found


def test_no_reason_is_false_or_fits_the_worse_card_too():
    assert len(every_reason()) > 2000
    false = [
        (reason, scene.hand, scene.trick)
        for scene, given in every_reason()
        for reason in given
        if not is_true(scene, reason)
    ]
    assert false[:5] == []


def test_the_check_fails_a_reason_whose_cards_are_swapped():
    passed = set()
    for scene, given in every_reason():
        for reason in given:
            params = dict(reason.params)
            params["card"], params["rival"] = params["rival"], params["card"]
            if is_true(scene, reason._replace(params=tuple(params.items()))):
                passed.add(reason.code)
    assert passed == set()


def test_every_reason_is_met_with_and_can_be_worded():
    met = {r.code: (r, scene.rules) for scene, given in every_reason() for r in given}
    assert set(met) == {f"why-{code}" for code in CARD_CLAIMS}
    for reason, rules in met.values():
        assert 20 < len(say(reason, rules, NAMES)) < 150
    written = re.findall(r"^why-[\w-]+", (LOCALES / "en/reasons.ftl").read_text("utf-8"), re.M)
    assert set(written) == {*met, *UNSPECIFIC, *(f"why-{code}" for code in BID_CLAIMS)}


def test_nine_in_ten_clear_best_moves_get_a_specific_reason():
    given = []
    for rules in ("callbreak", "spades", "spades-partners"):
        for match in decisions(rules, 1, 3):
            assessment = assess(match.view(match.turn), engine(), 2000)
            if assessment.worse and assessment.good == assessment.best.moves:
                reason = explain(assessment, assessment.worse[0].moves[0])
                given.append(reason.code not in UNSPECIFIC)
                assert not given[-1] or is_true(Scene(match), reason)
                assert say(reason, match.rules, NAMES)
    assert len(given) > 50
    assert sum(given) >= 0.9 * len(given)


@pytest.mark.parametrize(
    ("rules", "hand", "plays", "bids", "card", "rival", "words"),
    [
        ("callbreak", "KC QC 5C 9H", "", (3, 3, 3, 3), "QC", "5C", "Drag out the A♣"),
        ("callbreak", "8S 3S JH 4H", "KD", (3, 3, 3, 3), "3S", "8S", "Cut low: the 3♠"),
        ("callbreak", "8S 3S JH 4H 3H 2D", "", (3, 3, 3, 3), "2D", "4H", "Make a void: the 2♦"),
        ("callbreak", "KH 4H 9C 8C", "KD", (3, 3, 3, 3), "8C", "4H", "Keep the K♥ guarded"),
        ("callbreak", "AS KS 4S 9C", "", (3, 3, 3, 3), "KS", "9C", "Draw trumps: the K♠"),
        ("spades", "KH 4H", "9H", (3, 0, 3, 3), "4H", "KH", "Protect your nil"),
        ("spades", "KH 4H", "9H", (0, 3, 3, 3), "4H", "KH", "Break the nil: Ann"),
        ("spades-partners", "KH 4H", "9H 2H", (0, 3, 3, 3), "KH", "4H", "Cover the nil: Ann"),
    ],
)
def test_reasons_are_in_the_words_that_players_use(rules, hand, plays, bids, card, rival, words):
    view = view_of(rules, hand, plays, bids)
    assert words in say(compare(Facts(view), Card(card), Card(rival)), view.rules, NAMES)


def test_a_player_far_behind_is_told_to_call_higher_because_it_is_the_last_deal():
    view = view_of("callbreak", "AS KS 7S 4S AH 9H 3H KC 8C 5C JD 6D 2D", bids=(3, 2, 2))
    ahead, behind = (replace(view, deal=5, scores=(9, 5, 5, own)) for own in (11, 7))
    safe, bold = assess(ahead, engine()), assess(behind, engine())
    assert bold.best.move > max(safe.best.move, 4)
    words = say(explain(bold, 4), view.rules, NAMES)
    assert words.startswith("It is the last deal, and you are 2 behind Ann")
