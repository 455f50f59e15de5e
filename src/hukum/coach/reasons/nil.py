"""How a card covers a partner's nil, or presses an opponent's."""

from hukum.coach.reasons.play import SELDOM, Play
from hukum.game import Phrase, Seat

POSSIBLE = 0.01


def around_a_nil(play: Play) -> Phrase | None:
    if play.view.seat in play.live_nils:
        return None
    is_covering = play.buys in (None, "buys-partners-nil")
    if play.partner in play.live_nils and is_covering and (way := _cover(play, Seat(play.partner))):
        return way
    nils = [seat for seat in play.opponents if seat in play.live_nils]
    if not nils or play.buys not in (None, "buys-break-nil"):
        return None
    return _press(play, Seat(max(nils, key=lambda seat: play.evidence.takes_now(seat).after)))


def _press(play: Play, bidder: Seat) -> Phrase | None:
    if play.card in play.losers and play.trick.winner == bidder:
        return play.rule("leave-nil-winning", seat=bidder)
    caught = play.evidence.takes_now(bidder)
    led = play.trick.led or play.suit(play.card)
    if caught.after < POSSIBLE or caught.gain <= 0 or play.is_out_of(bidder, led):
        return None
    top = play.trick.winning if play.card in play.losers else play.card
    if play.suit(top) is not led or not (play.is_low(top) or caught.after > SELDOM):
        return None
    if top is not play.card:
        return play.rule("attack-nil", seat=bidder, target=top)
    return play.say("under-nil", seat=bidder) if play.is_low(top) else None


def _cover(play: Play, partner: Seat) -> Phrase | None:
    card, rival, suit, trick = play.card, play.rival, play.suit(play.card), play.trick
    if not trick.cards and play.is_out_of(partner, suit):
        is_at_risk = min(play.evidence.made(partner)[:2]) < 1 - POSSIBLE
        return play.rule("cover-void", seat=partner, suit=suit) if is_at_risk else None
    if card in play.winners and trick.winner == partner:
        return play.rule("cover-overtake", seat=partner)
    if card in play.winners and partner in play.yet_to_play and suit is not trick.led:
        return play.rule("cover-cut", seat=partner)
    adds_room = len(play.below(card)) > len(play.below(trick.winning) if trick.cards else ())
    is_high = not (card in play.losers or play.is_low(card) or play.is_lower(card, rival))
    if partner in play.yet_to_play and adds_room and is_high:
        return play.say("cover", seat=partner)
    can_cover = not (play.is_low(rival) or play.is_out_of(partner, play.suit(rival)))
    is_kept = play.effect and trick.cards and play.is_dearer(rival, card) and can_cover
    return play.say("keep-cover", seat=partner) if is_kept else None
