"""How a lead works towards more tricks. A technique is named only where its effect shows."""

from hukum.coach.reasons.keeping import deny, keep, make_void, spare
from hukum.coach.reasons.play import OFTEN, SELDOM, USUALLY, Play
from hukum.game import Phrase, Seat, Suit


def lead_to_win(play: Play) -> Phrase | None:
    ways = _draw_trumps, _cash, _feed, _set_up, make_void, _avoid_cut, keep, deny, _give_up_lead
    return next(filter(None, (way(play) for way in ways)), None)


def lead_top(play: Play) -> Phrase:
    suit = play.suit(play.card)
    if not play.can_be_cut(play.card):
        return play.rule("sure-spade" if suit is Suit.SPADES else "cash-safely", suit=suit)
    seat = play.cutter(suit)
    if seat is not None and play.evidence.takes_now(seat).after > SELDOM:
        return play.say("top-anyway", suit=suit, seat=Seat(seat))
    if play.now.after < OFTEN and _is_exposed(play) and not play.effect:
        return play.say("top-doomed", suit=suit)
    return play.say("top" if play.out(suit) else "last", suit=suit)


def _is_exposed(play: Play) -> bool:
    """Whether somebody must be out of the card's suit, while spades are left to cut it."""
    suit = play.suit(play.card)
    return play.can_be_cut(play.card) and (len(play.out(suit)) < 3 or play.may_be_cut(suit))


def _draw_trumps(play: Play) -> Phrase | None:
    spades, side = play.held(Suit.SPADES), [c for c in play.view.hand if not play.is_spade(c)]
    too_few = 1 if play.is_top(play.card) else max(len(play.out(Suit.SPADES)) / 2, 2)
    if play.card not in spades or play.rival in spades or len(spades) <= too_few:
        return None
    if not play.shows(play.evidence.cuts(play.opponents).reversed):
        return None
    if play.victim is not None:
        return play.say("draw-trumps", purpose="cuts")
    has_winners = any(map(play.is_top, side)) and play.shows(play.wins(*side))
    return play.say("draw-trumps", purpose="winners") if has_winners else None


def _cash(play: Play) -> Phrase | None:
    if not play.is_top(play.card) or play.now.after < USUALLY:
        return None
    has_spades = not all(play.is_out_of(seat, Suit.SPADES) for seat in play.opponents)
    is_in_time = has_spades and not (play.is_spade(play.card) or _is_exposed(play))
    if is_in_time and play.shows(play.wins(play.card)):
        return play.rule("cash", suit=play.suit(play.card))
    return lead_top(play)


def _feed(play: Play) -> Phrase | None:
    partner, suit = play.partner, play.suit(play.card)
    if partner is None or partner in play.live_nils or play.is_top(play.card):
        return None
    is_fed = play.can_cut(partner, suit) and play.shows(play.evidence.cuts([partner]))
    return play.say("feed", seat=Seat(partner), suit=suit) if is_fed else None


def _set_up(play: Play) -> Phrase | None:
    """The card draws out those that stand in the way of another of its suit."""
    held = play.held(play.suit(play.card))
    honour = next((each for each in held if each is not play.card), play.card)
    higher, wins = play.above(honour), play.wins(*held)
    is_near = 0 < len(higher) < min(len(held), 3) and not play.is_top(play.card)
    if not is_near or _is_exposed(play) or (play.effect and wins.gain <= 0):
        return None
    if len(higher) == 1 and honour in play.run_of(play.card):
        return play.rule("drag-out", target=higher[0], honour=honour)
    is_forcing = len(play.above(play.card)) <= len(higher) + 1
    is_forcing |= len(held) > len(higher) + 1 and play.shows(wins)
    is_forcing &= len(play.view.hand) > 3 * len(higher)
    return play.say("promote", honour=honour) if is_forcing and wins.after > OFTEN else None


def _avoid_cut(play: Play) -> Phrase | None:
    """A winner is held back, since an opponent is out of its suit."""
    if _is_exposed(play) or play.is_top(play.card):
        return None
    for winner in filter(play.is_top, [play.rival] if play.effect else play.legal):
        seat = play.cutter(play.suit(winner))
        if seat is not None and (
            not play.effect or play.evidence.takes_now(seat).otherwise > OFTEN
        ):
            return play.say("spare", honour=winner, seat=Seat(seat))
    return None


def _give_up_lead(play: Play) -> Phrase | None:
    card = play.card
    if play.is_top(card):
        return lead_top(play) if not play.effect or play.now.after > OFTEN else None
    if play.effect or card is not play.held(play.suit(card))[-1]:
        return None
    if all(map(play.is_spade, play.view.hand)):
        return play.rule("lead-low-spade")
    winners = "kept" if any(map(play.is_top, play.legal)) else "none"
    return spare(play) or (play.say("exit", winners=winners) if play.is_low(card) else None)
