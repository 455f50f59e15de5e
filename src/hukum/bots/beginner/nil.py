"""Play around a nil that still stands: one's own, a partner's or an opponent's."""

from hukum.bots.beginner import ducking
from hukum.bots.beginner.advice import Advice, because
from hukum.bots.beginner.reading import Reading
from hukum.game import Card, Seat


def advise(table: Reading) -> Advice | None:
    nils = table.live_nils
    if table.view.seat in nils:
        return ducking.advise(table)
    if table.partner in nils and (advice := _cover(table, Seat(table.partner))):
        return advice
    attacks = (_attack(table, Seat(seat)) for seat in nils if seat != table.partner)
    return next(filter(None, attacks), None)


def _cover(table: Reading, partner: Seat) -> Advice | None:
    if not table.trick.cards:
        if voids := [card for card in table.legal if table.is_out_of(partner, table.suit(card))]:
            return because(
                "cover-void", card := table.lowest(voids), seat=partner, suit=table.suit(card)
            )
        roomy = [card for card in table.legal if len(table.below(card)) > len(table.above(card))]
        if not roomy:
            return None
        return because("cover-high", min(roomy, key=lambda c: len(table.above(c))), seat=partner)
    if not table.winners:
        return None
    if table.trick.winner == partner:
        return because("cover-overtake", table.lowest(table.winners), seat=partner)
    if partner in table.yet_to_play and table.suit(table.winners[0]) is table.trick.led:
        return because("cover-high", table.highest(table.winners), seat=partner)
    if partner in table.yet_to_play:
        return because("cover-cut", table.lowest(table.winners), seat=partner)
    return None


def _attack(table: Reading, bidder: Seat) -> Advice | None:
    if table.losers and table.trick.winner == bidder:
        card = (table.lowest if table.wants_tricks else table.highest)(table.losers)
        return because("leave-nil-winning", card, seat=bidder)
    # Alone, one's own bid comes first; a partnership gains the whole nil by breaking it.
    if table.wants_tricks and table.partner is None:
        return None
    if not table.trick.cards:
        leads = tuple(card for card in table.legal if _is_hard_to_duck(table, bidder, card))
        if leads:
            card = ducking.surest_loser(table, leads)
            return because("attack-nil-lead", card, seat=bidder, suit=table.suit(card))
    elif bidder in table.yet_to_play and table.losers:
        target = table.trick.winning
        if table.suit(target) is table.trick.led and _is_hard_to_duck(table, bidder, target):
            return because("attack-nil", table.lowest(table.losers), seat=bidder, target=target)
    return None


def _is_hard_to_duck(table: Reading, bidder: Seat, card: Card) -> bool:
    lower, higher = len(table.below(card)), len(table.above(card))
    return lower <= 3 and lower < higher and not table.is_out_of(bidder, table.suit(card))
