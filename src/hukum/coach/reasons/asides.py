"""What a learner would wonder about, beside what the card does."""

from hukum.coach.evidence import SLIGHT, Change
from hukum.coach.habits import NEAR, open_bids
from hukum.coach.reasons.effects import percent, together
from hukum.coach.reasons.play import OFTEN, SELDOM, SURE, USUALLY, Play
from hukum.game import Phrase, Seat, Suit
from hukum.game.phrase import phrase
from hukum.game.scoring import contract_of

NOTICED, A_REAL_SET = 0.025, 0.15
"""Changes in the chance of making a bid."""
FOR_BAGS = ("buys-fewer-bags", "buys-their-bag")


def aim_of(play: Play) -> Phrase | None:
    """What we are playing for, where no figure says so and a learner might not see it."""
    seat = play.view.seat
    if play.target is not None:
        code = "aim-set" if play.to_spare(play.target) else "set-tight"
        return phrase(code, seat=Seat(play.target))
    if seat in play.live_nils:
        return phrase("aim-nil")
    if not play.sheds:
        if play.view.bids[seat] and play.to_spare(seat) == 0 and play.card not in play.losers:
            return phrase("aim-tight", together=together(play.view))
        return None if play.trick.cards or play.is_top(play.card) else _covered(play)
    # That tricks are unwelcome is beside the point where this one cannot be avoided.
    if play.now.after > SURE and (play.trick.cards or play.is_top(play.card)):
        return None
    if play.partner in play.live_nils:
        return None  # covering it is worth any bag
    if not play.view.rules.scoring.has_bags:
        return phrase("aim-exact")
    if (spared := _spared(play)) is not None:
        return phrase("aim-set-weighed", seat=spared)
    return phrase("aim-no-set" if open_bids(play) else "aim-bags")


def _spared(play: Play) -> Seat | None:
    """An opponent whom the learner might try to set here, and who will make the bid anyway."""
    made = {seat: play.evidence.made(seat) for seat in open_bids(play, NEAR)}
    is_safe = all(each.after > USUALLY and each.gain > -NOTICED for each in made.values())
    has_a_choice = (play.winners or not play.trick.cards) and play.tricks.otherwise > SELDOM
    return Seat(next(iter(made))) if made and is_safe and has_a_choice else None


def _covered(play: Play) -> Phrase | None:
    needed = play.needed(play.view.seat) if play.view.bids[play.view.seat] else 0
    tops = [c for c in play.held(Suit.SPADES) if play.is_top(c) and c is not play.card]
    return phrase("bid-covered", winners=tuple(tops[:needed])) if 0 < needed <= len(tops) else None


def aside_of(play: Play, is_for_a_nil: bool) -> Phrase | None:
    """The first of these that applies: a price, a worry put to rest, bags, a nil or a set."""
    found = _price(play) or _own_bid(play) or _penalty(play)
    return found or (None if is_for_a_nil else _nil(play)) or _set(play)


def _price(play: Play) -> Phrase | None:
    made, seat, partner = play.evidence.made, play.view.seat, play.partner
    if not play.effect:
        return None
    is_cover = play.is_top(play.card) and play.card not in play.losers
    if partner in play.live_nils and _is_harmed(made(partner)) and not is_cover:
        return phrase("nil-at-risk", seat=Seat(partner))
    if play.view.bids[seat] and _is_harmed(made(seat)):
        chance, odds = percent(made(seat).after), percent(made(seat).otherwise)
        aim = "bags" if play.buys in FOR_BAGS else "other"
        return phrase("bid-at-risk", chance=chance, odds=odds, aim=aim)
    for other in open_bids(play) if play.buys in FOR_BAGS and not play.wants_tricks else ():
        if made(other).gain > A_REAL_SET:
            chance, odds = percent(1 - made(other).after), percent(1 - made(other).otherwise)
            return phrase("set-given-up", seat=Seat(other), chance=chance, odds=odds)
    return None


def _is_harmed(chance: Change) -> bool:
    return chance.falls() and chance.gain < -NOTICED


def _own_bid(play: Play) -> Phrase | None:
    """How our bid stands, when the card is played for something else before it is made."""
    seat = play.view.seat
    needed, made = play.needed(seat), play.evidence.made(seat)
    if not (play.view.bids[seat] and needed) or play.buys in (None, "buys-own-bid", "buys-match"):
        return None
    if max(made.after, made.otherwise) < SLIGHT:
        return phrase("bid-lost")
    is_sure = play.now.after > SURE and (play.is_top(play.card) or not play.yet_to_play)
    if needed == 1 and is_sure:
        return phrase("bid-now")
    if _is_harmed(made.reversed):
        helped = phrase("bid-helped", together=together(play.view))
        return None if play.buys in FOR_BAGS else helped
    is_ducking = play.now.gain < -OFTEN or (play.card in play.losers and play.rival in play.winners)
    if play.buys not in FOR_BAGS and not is_ducking:
        return None
    chance = percent(made.after)
    return _covered(play) or phrase("bid-unharmed", chance=chance, together=together(play.view))


def _nil(play: Play) -> Phrase | None:
    if play.view.seat in play.live_nils:
        chance = percent(play.evidence.made(play.view.seat).after)
        is_aside = play.buys not in (None, "buys-own-nil")
        return phrase("nil-unharmed", chance=chance) if is_aside else None
    chances = {s: play.evidence.takes_now(s).after for s in play.opponents if s in play.live_nils}
    if play.trick.cards or not chances or play.buys == "buys-break-nil":
        return None
    seat = max(chances, key=lambda seat: chances[seat])
    code = (
        "nil-tested" if chances[seat] > (0 if play.is_low(play.card) else NOTICED) else "nil-left"
    )
    return phrase(code, seat=Seat(seat))


def _penalty(play: Play) -> Phrase | None:
    """Whether bags are saved or taken, the learner should know that the penalty is close."""
    view, rules = play.view, play.view.rules
    if play.wants_tricks or not (rules.scoring.has_bags and view.bids[view.seat]):
        return None
    bid, won = contract_of(rules.side_of(view.seat), view.bids, view.won)
    left, penalty = rules.bag_limit - view.bags[view.seat] - won + bid, 10 * rules.bag_limit
    if play.buys in FOR_BAGS or play.target is not None:
        return phrase("near-limit", left=left, penalty=penalty) if left in (1, 2) else None
    extra = play.evidence.overtricks(view.seat)
    is_near = play.effect and left > 0 and extra.rises() and extra.after - won + bid > left - 1
    return phrase("penalty-dared", penalty=penalty) if is_near else None


def _set(play: Play) -> Phrase | None:
    if play.buys not in FOR_BAGS:
        is_tight = play.victim in open_bids(play, 0)
        return phrase("set-tight", seat=Seat(play.victim or 0)) if is_tight else None
    spared = _spared(play) if play.now.gain < -OFTEN else None
    return None if spared is None else phrase("set-unharmed", seat=spared)
