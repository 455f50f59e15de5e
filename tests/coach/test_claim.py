import random

import pytest

from hukum import Match, Rules
from hukum.coach.claim import find_claim
from tests.positions import play_randomly, with_unseen_cards_reshuffled


def claims(rules):
    for seed in range(150):
        match, rng = Match.new(Rules.parse(f"{rules},deals=1"), seed), random.Random(seed)
        while not match.is_over and len(match.view(match.turn).hand) > 1:
            if claim := find_claim(match.view(match.turn)):
                yield match, claim
            match = play_randomly(match, rng, 1)


@pytest.mark.parametrize(
    "rules", ["callbreak", "call-bridge", "spades", "spades,bags=off", "spades-jokers,bags=off"]
)
def test_a_claim_holds_however_the_unseen_cards_lie_and_are_played(rules):
    rng, kinds = random.Random(0), set()
    for start, claim in claims(rules):
        seat, view = start.turn, start.view(start.turn)
        kinds.add(claim.ours)
        for _ in range(6):
            match = with_unseen_cards_reshuffled(start, seat, rng)
            hands, deck = match.deal.hands, match.rules.deck
            if any(deck.of_suit(hands[s], suit) for s, suit in view.board.shown_out):
                match = start
            while not match.is_over:
                own = match.turn == seat and find_claim(match.view(seat))
                match = match.play(own.card) if match.turn == seat else play_randomly(match, rng, 1)
            assert match.deal.board.won[seat] - view.won[seat] == claim.ours * len(view.hand)
    assert kinds == {True, False}


def test_tricks_that_would_be_bags_are_claimed_only_when_they_cannot_be_avoided():
    rng, met = random.Random(0), 0
    for match, claim in claims("spades"):
        view = match.view(match.turn)
        if claim.ours and view.won[view.seat] + len(view.hand) > view.bids[view.seat]:
            met += 1
            won = play_randomly(match, rng).deal.board.won[view.seat]
            assert won == view.won[view.seat] + len(view.hand)
    assert met
