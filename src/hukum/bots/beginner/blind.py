"""Going blind, and the cards that a blind bidder exchanges with their partner."""

from hukum.bots.beginner.advice import Advice, because
from hukum.bots.beginner.reading import Reading
from hukum.game import BlindChoice, Card, Seat, View
from hukum.game.phrase import phrase

ORDINARY_DEAL = 3
"""The tricks that one player wins in an ordinary deal."""


def choose(view: View) -> Advice:
    """A blind nil holds two times in three after an exchange of two cards, and seldom without."""
    rules, scoring = view.rules, view.rules.scoring
    side, stake = rules.side_of(view.seat), scoring.settle(0, 0, 0, blind=True)[0]
    best = max(view.scores)
    gap, ordinary = best - view.scores[view.seat], ORDINARY_DEAL * len(side) * scoring.unit
    is_ending = view.deal == rules.deals or scoring.limit_reached([best + ordinary]) == "target"
    partner_bid = view.board.partner_bid(view.seat)
    if is_ending and stake / 2 < gap <= stake + 2 * ordinary and partner_bid != 0:
        return Advice(BlindChoice.BLIND, phrase("hint-blind-last-chance", gap=int(gap)))
    can_cover = rules.phases.exchanged > 1 and (partner_bid is None or partner_bid >= ORDINARY_DEAL)
    if can_cover and gap >= ordinary and stake > 2 * ordinary:
        return Advice(BlindChoice.BLIND, phrase("hint-blind-covered", gap=int(gap)))
    return Advice(BlindChoice.LOOK, phrase("hint-look"))


def give(view: View) -> Advice:
    table, partner = Reading(view), Seat((view.seat + 2) % 4)
    if view.seat in view.board.blind:
        card = max(view.hand, key=lambda card: _threat(table, card))
        return because("pass-danger", card, seat=partner)
    return because("pass-safe", min(view.hand, key=lambda card: _cost(table, card)), seat=partner)


def _threat(table: Reading, card: Card) -> int:
    """A card threatens a nil when it is high and has few low ones to hide behind."""
    guards = sum(table.is_lower(other, card) for other in table.view.hand)
    if table.is_spade(card):
        return table.rank(card) + 5 + guards  # a spade cannot be thrown away
    return table.rank(card) - 2 * guards


def _cost(table: Reading, card: Card) -> tuple[bool, int]:
    """A low side card is safe for the nil, and most use in a suit that it has shown trouble in."""
    shown = {table.suit(given) for giver, given in table.view.passes if giver != table.view.seat}
    return table.is_spade(card), table.rank(card) - 2 * (table.suit(card) in shown)
