"""How a card played to another's lead works towards more tricks."""

from hukum.coach.reasons.keeping import deny, guard, keep, make_void, spare
from hukum.coach.reasons.play import OFTEN, SELDOM, USUALLY, Play, is_decided
from hukum.game import Phrase, Suit


def follow_to_win(play: Play) -> Phrase | None:
    if play.card in play.winners:
        ways = [_overtake, _head, _play_low, keep, deny]
    elif play.suit(play.card) in (play.trick.led, Suit.SPADES):
        ways = [_play_low, keep, deny]
    else:
        ways = [make_void, guard, keep, deny, _discard]
    return next(filter(None, (way(play) for way in ways)), None)


def _overtake(play: Play) -> Phrase | None:
    if play.trick.winner != play.partner or play.partner in play.live_nils:
        return None
    if not play.losers:
        return play.say("must-overtake")
    target = play.trick.winning
    if is_decided(play) or (play.is_top(target) and play.is_lower(target, play.card)):
        return play.say("take-lead")
    return None if set(play.yet_to_play) <= set(play.live_nils) else play.say("overtake")


def _head(play: Play) -> Phrase | None:
    card, rival, suit = play.card, play.rival, play.suit(play.card)
    is_cut, cheapest, run = suit is not play.trick.led, play.lowest(play.winners), play.run_of(card)
    if cheapest in run and not play.yet_to_play:
        return play.say("win-cheaply" if rival in play.winners else "win")
    if play.is_top(card) and not is_cut and (play.now.after > SELDOM or not play.may_be_cut(suit)):
        return play.rule("play-top", suit=suit)
    if play.is_lower(rival, card) and rival in play.winners and play.shows(play.now):
        return play.say("high")
    if is_cut and card is cheapest and len(play.winners) > 1:
        return play.rule("cut-cheaply")
    if run[-1] in play.losers and not (is_cut or play.effect):
        return play.say("free", lower=run[-1])
    is_third = len(play.yet_to_play) == 1 and not (is_cut or play.is_top(card))
    if is_third and rival in play.losers and play.now.after < USUALLY:
        return play.rule("third-high")
    is_the_point = play.shows(play.now) or (rival in play.losers and not play.effect)
    return play.say("take") if is_the_point else None


def _play_low(play: Play) -> Phrase | None:
    card, led = play.card, play.suit(play.trick.cards[0])
    if play.lowest([card, *play.legal]) is not card:
        return None
    if not play.winners or (card in play.losers and play.trick.winner == play.partner):
        off_suit = "undertrump" if play.is_spade(card) else "lowest"
        return play.say("low" if play.suit(card) is led else off_suit)
    if play.suit(card) is not led:
        return None
    if play.may_be_cut(led) and play.now.otherwise < USUALLY:
        return play.rule("expect-a-cut", suit=led)
    if play.effect:
        duck = play.say("duck") if card in play.losers else None
        return (keep(play) if play.yet_to_play else None) or duck
    best = play.highest(play.winners)
    is_waiting = len(play.above(best)) in (1, 2) and best not in play.run_of(card)
    if is_waiting and play.yet_to_play and play.wins(best).after > OFTEN:
        return play.say("wait", honour=best, higher=tuple(play.above(best)))
    return keep(play) or play.say("low")


def _discard(play: Play) -> Phrase | None:
    if play.effect:
        return None
    is_dead = not play.out(suit := play.suit(play.card)) and play.out(play.suit(play.rival))
    if is_dead and play.wins(play.card).otherwise < OFTEN:
        return play.say("dead", suit=suit)
    return spare(play) or _play_low(play)
