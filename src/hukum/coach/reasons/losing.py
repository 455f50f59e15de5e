"""How a card works towards fewer tricks."""

from hukum.coach.reasons.leading import lead_top
from hukum.coach.reasons.play import OFTEN, SURE, Play, is_decided
from hukum.game import Phrase


def to_lose(play: Play) -> Phrase | None:
    way = _stay_under if play.card in play.losers else _go_over if play.trick.cards else _lead
    is_planned = play.buys == "buys-break-nil" and play.card not in play.losers
    if is_planned and play.losers and play.trick.winner == play.partner:
        return play.say("take-lead")
    return (None if is_planned else way(play)) or (_plan(play) if play.effect else None)


def _stay_under(play: Play) -> Phrase | None:
    card = play.card
    if play.effect and play.rival in play.winners:
        return play.say("duck")
    has_higher = any(play.is_dearer(o, card) and play.is_lower(card, o) for o in play.losers)
    is_a_guard = play.winners and (play.is_low(card) or card is play.held(play.suit(card))[-1])
    is_a_guard = is_a_guard and play.suit(card) is play.trick.led
    is_a_danger = (play.below(card) or play.is_spade(card)) and not (has_higher or is_a_guard)
    if is_a_danger and (not play.effect or play.wins(card).falls()):
        return play.say("unload")
    return play.say("duck") if play.winners and not play.effect else None


def _go_over(play: Play) -> Phrase | None:
    partner, run = play.partner, play.run_of(play.card)
    if play.view.seat in play.live_nils and play.losers and play.yet_to_play:
        return play.say("shed-early")
    is_spared = play.buys != "buys-their-bag" and play.is_dearer(play.card, play.rival)
    if play.trick.winner == partner and is_spared:
        return play.say("spend" if is_decided(play) else "spend-anyway")
    if not (play.losers or play.wants_tricks):
        if play.card is play.lowest(play.winners) and play.now.after < SURE:
            return play.rule("hope-overtaken")
        return play.say("cannot-duck") if play.highest(play.winners) in run else None
    is_spent = play.now.after > SURE and play.highest(play.winners) in run
    return play.say("win-high") if is_spent and len(play.winners) > len(run) else None


def _lead(play: Play) -> Phrase | None:
    ours = play.view.rules.side_of(play.view.seat)
    taken = play.evidence.change(lambda ending: ending.taker_now in ours)
    if play.is_top(play.card) and play.is_spade(play.card) and not play.effect:
        return play.say("sure-bag")
    is_a_winner = play.now.after > (SURE if play.effect else OFTEN)
    is_welcome = play.view.bids[play.view.seat] and (play.wants_tricks or not play.effect)
    if play.is_top(play.card) and is_a_winner and is_welcome:
        return lead_top(play)
    if play.effect and not play.shows(taken.reversed):
        return None
    if play.is_top(play.card):
        return play.say("lose-to-cut") if taken.after < OFTEN else None
    return play.say("lose", odds="good" if taken.after < OFTEN else "fair")


def _plan(play: Play) -> Phrase | None:
    """The gain comes from a later trick, or from who takes this one."""
    card, rival = play.card, play.rival
    is_an_exit = play.is_low(rival) and play.held(play.suit(rival))[-1] in play.run_of(rival)
    if play.is_dearer(card, rival) and is_an_exit and play.wins(rival).after < OFTEN:
        return play.say("keep-low")
    is_unwanted = len(play.run_of(card)) == 1 and not (play.wants_tricks or play.is_low(card))
    return play.say("shed-now") if is_unwanted and play.shows(play.wins(card).reversed) else None
