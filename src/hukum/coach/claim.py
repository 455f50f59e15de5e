"""Whether the rest of the tricks are certainly ours, or certainly not."""

from typing import NamedTuple

from hukum.bots.beginner.reading import Reading
from hukum.game import Card, Phase, Suit, View
from hukum.game.scoring import contract_of


class Claim(NamedTuple):
    ours: bool
    card: Card
    """The next card of a line of play that keeps the claim good."""


def find_claim(view: View) -> Claim | None:
    """For the seat to play a card, however the unseen cards lie."""
    if view.phase is not Phase.PLAYING or not view.legal:
        return None
    table = Reading(view)
    if all(_never_wins(table, card) for card in view.hand):
        return Claim(False, table.legal[-1])
    card = table.legal[0]
    if not _is_sure(table, card):
        return None
    # Where overtricks do harm, a player who could lose a trick on purpose may want to.
    bid, won = contract_of(view.rules.side_of(view.seat), view.bids, view.won)
    if view.rules.scoring.overtricks_hurt and bid - won < len(view.hand):
        return Claim(True, card) if _cannot_lose(table) else None
    return Claim(True, card) if _cannot_lose(table) or _runs(table) else None


def _is_sure(table: Reading, card: Card) -> bool:
    """Whether the card takes this trick however the unseen cards lie."""
    if card in table.losers:
        return False
    for seat in table.yet_to_play:
        if table.above(card) and not table.is_out_of(seat, table.suit(card)):
            return False
        if not table.is_spade(card) and not table.is_out_of(seat, Suit.SPADES):
            return False
    return True


def _never_wins(table: Reading, card: Card) -> bool:
    if not table.trick.cards or card in table.winners or table.below(card):
        return False
    # Even the lowest spade wins by cutting, unless spades are all that anyone can lead.
    return not table.is_spade(card) or all(map(table.is_spade, table.unseen))


def _cannot_lose(table: Reading) -> bool:
    hand = table.view.hand
    uncut = not table.out(Suit.SPADES) or all(map(table.is_spade, hand))
    return uncut and all(map(table.is_top, hand)) and all(_is_sure(table, c) for c in table.legal)


def _runs(table: Reading) -> bool:
    """Whether leading each suit from the top, spades first, takes every trick."""
    spades, out = table.held(Suit.SPADES), table.out(Suit.SPADES)
    draws = len(spades) >= len(out) or len(spades) == len(table.view.hand)
    if table.trick.cards or not draws or (out and spades[0] not in table.legal):
        return False
    return all(
        table.is_top(card) for suit in Suit for card in table.held(suit)[: len(table.out(suit))]
    )
