"""Cards, moves and a seat's view, as the kernel numbers them."""

from collections.abc import Iterable
from functools import cache, lru_cache

from hukum.bots import boundary
from hukum.game import BlindChoice, Card, Deck, Move, Suit, View
from hukum.game.cards import ACE

BLIND_CHOICES = {BlindChoice.BLIND: boundary.BLIND, BlindChoice.LOOK: boundary.LOOK}


@cache
def card_numbers(deck: Deck) -> dict[Card, int]:
    suits = list(Suit)
    return {
        card: boundary.SUIT_BITS * suits.index(deck.suit(card)) + ACE - deck.rank(card)
        for card in deck.cards
    }


def card_bits(cards: Iterable[Card], deck: Deck) -> int:
    numbers = card_numbers(deck)
    return sum([1 << numbers[card] for card in cards])


@lru_cache(maxsize=1024)
def cards_in(bits: int, deck: Deck) -> tuple[Card, ...]:
    return tuple([card for card, number in card_numbers(deck).items() if bits >> number & 1])


def seat_bits(seats: Iterable[int]) -> int:
    return sum([1 << seat for seat in seats])


def move_number(move: Move, deck: Deck) -> int:
    if isinstance(move, Card):
        return card_numbers(deck)[move]
    return move if isinstance(move, int) else BLIND_CHOICES[move]


def bidding_move(number: int) -> Move:
    return next((move for move, its in BLIND_CHOICES.items() if its == number), number)


def position_of(view: View, passed: Iterable[Card] | None = None) -> boundary.Position:
    """`passed` is for an onlooker, who knows the cards that both sides have passed."""
    board, deck = view.board, view.rules.deck
    known = (
        move_number(card, deck)
        for card in ([c for _, c in view.passes] if passed is None else passed)
    )
    sides = view.rules.side_of(view.seat) if passed is None else board.givers
    moves = [move_number(move, deck) for _, move in board.bidding_log]
    moves += [next(known) if s in sides else boundary.NO_CARD for s in board.givers[: board.passed]]
    moves += [move_number(card, deck) for card in board.plays]
    hand, offered = card_bits(view.hand, deck), seat_bits(board.offered)
    return boundary.Position(hand, view.dealer, offered, board.thrown, len(moves), moves)
