"""From a secret to four hands. docs/formats.md gives the method and its test vectors."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from typing import TypeAlias

from hukum.game.board import SEATS, TRICKS
from hukum.game.cards import JACK, Card
from hukum.game.deck import Deck
from hukum.game.errors import CardError, DealError, quoted
from hukum.game.rules import Rules

Hands: TypeAlias = tuple[tuple[Card, ...], ...]
Secrets: TypeAlias = Callable[[int], bytes]
"""Gives the secret of each deal, counted from 1. Secret 0 draws the first dealer."""


@dataclass(frozen=True, slots=True)
class Seed:
    """Secrets that all follow from one seed."""

    root: bytes

    @classmethod
    def of(cls, seed: object) -> Seed:
        if seed is None:
            return cls(os.urandom(32))
        if isinstance(seed, bytes):
            return cls(seed)
        if isinstance(seed, int | str):
            return cls(str(seed).encode(errors="surrogatepass"))
        raise DealError(f"a seed is a whole number, text or bytes, not {quoted(seed)}")

    def __call__(self, number: int) -> bytes:
        return sha256(self.root + number.to_bytes(4)).digest()


def draw_dealer(secret: bytes) -> int:
    return secret[0] % 4


def shuffle(secret: bytes, redeals: int = 0, deck: Deck = Deck.PLAIN) -> Hands:
    """Fisher-Yates on a SHA-256 counter. Seat 0 gets the first 13 cards, and so on."""
    words = _words(secret + redeals.to_bytes(4))
    cards = list(deck.pack)
    for last in range(len(cards) - 1, 0, -1):
        size = last + 1
        fair = 2**32 - 2**32 % size  # words from here up would favour the low places
        pick = next(word for word in words if word < fair) % size
        cards[last], cards[pick] = cards[pick], cards[last]
    return tuple(deck.sort(cards[TRICKS * seat : TRICKS * (seat + 1)]) for seat in SEATS)


def _words(key: bytes) -> Iterator[int]:
    for counter in count():
        block = sha256(key + counter.to_bytes(4)).digest()
        for start in range(0, len(block), 4):
            yield int.from_bytes(block[start : start + 4])


def deal_hands(rules: Rules, secret: bytes, thrown: int = 0) -> tuple[Hands, int]:
    """The first shuffle that the rules accept, and the number of weak ones just before it.

    Each time that a deal is thrown in, it goes on to the next shuffle that they accept.
    """
    shuffles = (shuffle(secret, number, rules.deck) for number in count())
    for _ in range(thrown + 1):
        redeals = 0
        while must_redeal(rules, hands := next(shuffles)):
            redeals += 1
    return hands, redeals


def must_redeal(rules: Rules, hands: Hands) -> bool:
    return rules.redeal == "weak" and any(
        not rules.deck.trumps(hand) or all(card.rank < JACK for card in hand) for hand in hands
    )


def read_hands(given: object, where: str, deck: Deck) -> Hands:
    """Check that a deal given in advance is the whole deck, 13 cards to a seat."""
    seats = _items(given, f"{where} must be four hands")
    if len(seats) != len(SEATS):
        raise DealError(f"{where} has {len(seats)} hands, not 4")
    hands = []
    for seat, hand in enumerate(seats):
        codes = hand.split() if isinstance(hand, str) else _items(hand, f"{where}: a hand is cards")
        if len(codes) != TRICKS:
            raise DealError(f"{where}: seat {seat} has {len(codes)} cards, not 13")
        try:
            hands.append(list(map(deck.card, codes)))
        except CardError as error:
            raise DealError(f"{where}, seat {seat}: {error}") from None
    dealt = [card for hand in hands for card in hand]
    if missing := set(deck.cards).difference(dealt):
        twice = next(card for card in dealt if dealt.count(card) > 1)
        raise DealError(f"{where} has {twice} more than once, and no {deck.sort(missing)[0]}")
    return tuple(map(deck.sort, hands))


def read_deals(given: object, deck: Deck) -> tuple[Hands, ...]:
    deals = _items(given, "deals must be a sequence of deals")
    return tuple(read_hands(hands, f"deal {n}", deck) for n, hands in enumerate(deals, start=1))


def _items(given: object, expected: str) -> list[object]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise DealError(f"{expected}, not {quoted(given)}")
    return list(given)
