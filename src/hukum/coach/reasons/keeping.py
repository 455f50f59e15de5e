"""What a lead or a discard does for the cards that stay in the hand."""

from hukum.coach.reasons.play import OFTEN, SELDOM, USUALLY, Play
from hukum.game import Phrase, Seat, Suit

TIME_TO_SHORTEN = 7
"""With fewer tricks left, a suit will seldom be led twice more."""


def make_void(play: Play) -> Phrase | None:
    suit, spades = play.suit(play.card), play.held(Suit.SPADES)
    left = len(play.held(suit)) - 1
    is_short = left <= (len(play.view.hand) >= TIME_TO_SHORTEN) and not play.is_top(play.card)
    is_short &= len(play.out(suit)) >= 3 * (left + 1) and suit is not play.suit(play.rival)
    is_short &= not left or len(play.held(play.suit(play.rival))) > 1
    if not is_short or suit is Suit.SPADES or all(map(play.is_top, spades)):
        return None
    cuts = play.evidence.cuts([play.view.seat])
    if play.effect:
        is_shown = (play.shows(cuts) if left else cuts.rises()) and play.wins(*spades).gain > 0
    else:
        is_shown = cuts.after > OFTEN and (cuts.gain > 0 or not left)
    return play.say("shorten" if left else "void", suit=suit) if is_shown else None


def guard(play: Play) -> Phrase | None:
    """The rival is a low card that a higher one of its suit needs."""
    held = play.held(play.suit(play.rival))
    honour = next((card for card in held if not play.is_top(card)), play.rival)
    is_guard = len(held) - 1 == len(play.above(honour)) < min(len(play.above(play.rival)), 3)
    is_shown = is_guard and play.card not in held and play.shows(play.wins(honour))
    return play.say("guard", honour=honour) if is_shown else None


def keep(play: Play) -> Phrase | None:
    """The rival, or its suit, does better if it waits."""
    card, rival, kept = play.card, play.rival, play.held(play.suit(play.rival))
    is_lower = play.is_lower(card, rival)
    if not (play.effect or is_lower) or play.is_lower(rival, card):
        return None
    if not (is_lower or play.is_spade(rival)) and len(play.above(rival)) > 1:
        is_long = play.trick.cards and len(kept) > 2 and play.shows(play.wins(*kept))
        return play.say("keep-suit", suit=play.suit(rival)) if is_long else None
    are_trumps = play.is_spade(rival) and len(kept) > 1 and not (is_lower or play.trick.cards)
    if are_trumps and play.shows(play.evidence.cuts([play.view.seat])):
        return play.say("keep-spades")
    signs = is_lower, play.is_top(rival), play.tricks.rises()
    is_useful = play.shows(play.wins(rival)) or sum(signs) > 1
    is_likely = play.wins(rival).after > (SELDOM if play.effect else OFTEN)
    return play.say("keep") if is_useful and is_likely else None


def deny(play: Play) -> Phrase | None:
    """The rival would hand this trick to the opponent whom we play against."""
    if play.victim is None:
        return None
    taken = play.evidence.takes_now(play.victim)
    is_denied = taken.after < OFTEN and taken.otherwise > USUALLY
    return play.say("deny", seat=Seat(play.victim)) if is_denied else None


def spare(play: Play) -> Phrase | None:
    """Where nothing is gained, the card may at least cost nothing."""
    high = [c for c in play.legal if len(play.above(c)) < 2 and play.below(c)]
    high = [c for c in high if not play.is_spade(c) and play.is_dearer(c, play.card)]
    # To leave a card bare under a higher one is no way to save it.
    high = [c for c in high if play.is_top(c) or play.held(play.suit(c)) != (c, play.card)]
    if not high or play.wins(play.card).otherwise >= OFTEN:
        return None
    return play.say("spare-card", honour=max(high, key=lambda c: (play.is_top(c), play.rank(c))))
