"""Playing to a trick that someone else has led."""

from hukum.coach.reasons.facts import Facts, Rule, why
from hukum.game import Card, Phrase, Seat, Suit
from hukum.game.cards import JACK


def take(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if not facts.heads(card) or facts.heads(rival):
        return None
    view, holder, sure = facts.view, Seat(facts.trick.winner), int(facts.is_sure(card))
    cut = int(facts.suit(card) is not facts.trick.led)
    theirs, ours = facts.needs(holder), facts.needs(view.seat)
    can_set = holder != facts.partner and view.bids[holder] and 0 < theirs <= facts.tricks_left
    if view.bids[view.seat] and 0 < ours <= facts.tricks_left:
        return why("take", card, rival, needs=ours, sure=sure, cut=cut)
    if can_set:
        leader = int(facts.leads_match(holder))
        return why("set", card, rival, seat=holder, needs=theirs, leader=leader)
    for seat in facts.opponents:
        if view.bids[seat] and 0 < facts.needs(seat) <= facts.tricks_left:
            return why("deny", card, rival, seat=Seat(seat), needs=facts.needs(seat))
    return why("extra", card, rival, sure=sure) if facts.wants_tricks else None


def spare_partner(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    winner = facts.trick.winner
    if (
        winner == facts.partner
        and facts.view.bids[winner]
        and facts.heads(rival) > facts.heads(card)
    ):
        return why("partner", card, rival, seat=Seat(winner))
    return None


def win_cheaply(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if not (facts.heads(card) and facts.is_lower(card, rival)):
        return None
    if facts.suit(card) is not facts.trick.led:
        return why("cut-low", card, rival)
    return why("win-cheaply", card, rival) if facts.is_sure(card) else None


def play_high(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if not (facts.yet_to_play and facts.heads(rival) and facts.is_lower(rival, card)):
        return None
    between = tuple(out for out in facts.above(rival) if facts.rank(out) < facts.rank(card))
    if not between or facts.is_sure(rival):
        return None
    if facts.suit(card) is not facts.trick.led:
        return why("cut-high", card, rival, target=between[0])
    return why("top" if facts.is_top(card) else "force", card, rival, target=between[0])


def hold_back(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if not (facts.yet_to_play and facts.heads(rival) and facts.is_lower(card, rival)):
        return None
    if not facts.is_spade(rival) and (cutter := facts.cutter(facts.suit(rival))) is not None:
        return why("cut-coming", card, rival, seat=Seat(cutter), suit=facts.suit(rival))
    if not facts.is_sure(rival) and (above := facts.above(rival)):
        return why("wait", card, rival, target=above[0])
    return None


def play_low(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if not facts.heads(rival) and facts.is_lower(card, rival):
        return why("lost-anyway", card, rival, target=facts.trick.winning)
    return None


def discard(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    if facts.heads(card) or facts.heads(rival) or facts.suit(card) is facts.suit(rival):
        return None
    if facts.is_spade(rival):
        return why("keep-spade", card, rival) if facts.can_cut_later else None
    if facts.is_top(rival) and not facts.is_top(card):
        return why("keep-top", card, rival, suit=facts.suit(rival))
    if (honour := facts.guarded_by(rival)) and not facts.guarded_by(card):
        return why("guard", card, rival, honour=honour)
    length = len(facts.held(facts.suit(card)))
    can_cut = facts.held(Suit.SPADES) and facts.out(facts.suit(card)) and not facts.is_spade(card)
    if can_cut and length < len(facts.held(facts.suit(rival))):
        return why("void", card, rival, suit=facts.suit(card), left=length - 1)
    if len(facts.above(card)) > len(facts.above(rival)):
        return why("keep-better", card, rival, count=len(facts.above(rival)))
    if length > max(len(facts.held(facts.suit(rival))), 2):
        return why("spare", card, rival, suit=facts.suit(card), held=length)
    return None


def keep_over(facts: Facts, card: Card, rival: Card) -> Phrase | None:
    """A top card waits for an honour to fall under it."""
    if not (facts.is_lower(card, rival) and facts.is_top(rival)):
        return None
    under = facts.below(rival)
    is_alone = sum(map(facts.is_top, facts.held(facts.suit(rival)))) == 1
    if (
        is_alone
        and under
        and facts.rank(under[0]) > facts.rank(card)
        and facts.rank(under[0]) >= JACK
    ):
        return why("keep-over", card, rival, target=under[0])
    return None


RULES: tuple[Rule, ...] = (
    spare_partner,
    take,
    win_cheaply,
    play_high,
    hold_back,
    play_low,
    discard,
)
