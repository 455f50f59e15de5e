import copy
import pickle

import pytest

from hukum.game import DECK, Card, CardError, Suit


@pytest.mark.parametrize("written", ["TH", "th", "10H", "10h", " 10♥ ", "10♥\ufe0f", "T♡"])
def test_a_card_is_read_however_it_is_written(written):
    card = Card(written)
    assert (str(card), card.rank, card.suit, card.label) == ("TH", 10, Suit.HEARTS, "10♥")


@pytest.mark.parametrize("written", ["", "A", "1S", "AX", "ASS", "SA", None, 3.0, b"AS", ["AS"]])
def test_anything_else_is_refused_with_an_example(written):
    with pytest.raises(CardError, match=r"is not a card.*AS or TH"):
        Card(written)


def test_a_long_input_is_not_repeated_in_full():
    with pytest.raises(CardError) as refused:
        Card("x" * 10_000)
    assert len(str(refused.value)) < 200


def test_the_deck_is_52_distinct_cards_that_survive_copying():
    assert len(set(DECK)) == 52
    assert all(pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card for card in DECK)


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("2C").rank = 14
