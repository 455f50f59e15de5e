"""Why the usual card, where little is at stake: its rule of thumb, if that holds here."""

from collections.abc import Iterable
from functools import cache

from hukum.bots import beginner
from hukum.bots.beginner.reading import Reading
from hukum.bots.engine import Engine
from hukum.coach.assessment import Assessment
from hukum.coach.evidence import Evidence
from hukum.coach.reasons.actions import LIKELY_TO_WIN, NOTABLE, USUALLY, verb_for
from hukum.coach.reasons.asides import aside_of, likeliest_set, nils_led_to
from hukum.coach.reasons.effects import percent
from hukum.game import Card, Phrase, Seat, Suit
from hukum.game.phrase import phrase

WORK = 10_000
SELDOM = 0.1
TECHNIQUES = ("cash", "draw-trumps", "make-void", "shorten", "drag-out", "force-a-spade", "discard")
"""The rules of thumb that promise an effect. The others only say what is so."""


def explain_habit(assessment: Assessment, engine: Engine) -> tuple[Phrase, ...]:
    view, table = assessment.view, Reading(assessment.view)
    move, reason = beginner.advise(view)
    card, rule = Card(move), reason.code.removeprefix("hint-")
    if len(assessment.choices) == 1:
        return (reason if rule in ("forced", "cover-overtake") else _alike(table, card),)
    reason = _in_particular(rule, table, card) or reason

    @cache
    def evidence() -> Evidence:
        others = sorted(assessment.choices[1:], key=lambda choice: -choice.appeal)
        rival = min(others, key=lambda choice: table.suit(Card(choice.move)) is table.suit(card))
        return Evidence(view, card, rival.move, engine, WORK)

    is_belied = _makes_a_promise(rule, table) and not _shows(rule, table, evidence())
    if is_belied or (rule == "lead-low" and not _is_low(table, card)):
        reason = _plainly(rule, table, evidence())
    if nils_led_to(table) and "nil" not in rule and view.seat not in table.live_nils:
        return reason, *aside_of(evidence(), None)
    # Once the bid is made, a trick is either a bag or a step towards a set.
    is_made = view.bids[view.seat] and not (table.wants_tricks or table.live_nils)
    is_made = is_made and view.rules.scoring.has_bags
    if is_made and (seat := likeliest_set(evidence())) is not None:
        return reason, phrase("set-in-reach" if table.can_set else "set-left", seat=Seat(seat))
    if is_made and table.can_set and (rule == "discard" or not table.trick.cards):
        return (_plainly("lose-lead", table, evidence()),)
    return (reason,)


def _is_low(table: Reading, card: Card) -> bool:
    """Most of its suit beats it, and the hand has better to keep."""
    has_better = any(table.rank(each) > table.rank(card) for each in table.view.hand)
    return has_better and len(table.above(card)) > len(table.below(card))


def _in_particular(rule: str, table: Reading, card: Card) -> Phrase | None:
    """Better words for a rule of thumb that would miss the point here."""
    if not table.trick.cards:
        return None
    led, about = table.suit(table.trick.cards[0]), {"card": card, "target": table.trick.winning}
    if rule == "cannot-win" and table.suit(card) is not led and table.legal != table.view.hand:
        return phrase("usual-undertrump", **about)
    is_harmless = not table.below(card) or card is table.held(table.suit(card))[-1]
    if rule == "duck" and is_harmless and not (table.is_top(card) and table.below(card)):
        return phrase("usual-let-go", card=card, verb=verb_for(table, card))
    nils = [seat for seat in table.yet_to_play if seat in table.live_nils and seat != table.partner]
    if rule == "wait" and nils and card in table.winners:
        return phrase("usual-under-nil", card=card, verb="play", seat=Seat(nils[0]))
    if rule == "wait" and len(table.above(table.highest(table.winners))) > 3:
        return phrase("usual-wait", card=card, verb="play", suit=led)
    if rule in ("cut-cheaply", "third-high") and table.trick.winner == table.partner:
        return phrase("usual-overtake", **about, verb=verb_for(table, card))
    if rule == "cut-cheaply" and len(table.held(Suit.SPADES)) == 1:
        return phrase("usual-cut", card=card, suit=led)
    return None


def _alike(table: Reading, card: Card) -> Phrase:
    verb = verb_for(table, card)
    if table.losers and table.trick.winner != table.partner:
        return phrase("usual-beaten", card=card, verb=verb, target=table.trick.winning)
    return phrase("usual-alike", card=card, verb=verb)


def _makes_a_promise(rule: str, table: Reading) -> bool:
    if rule == "partner-winning":
        return not table.winner_holds
    return rule in TECHNIQUES or (rule == "lose-lead" and table.view.seat not in table.live_nils)


def _plainly(rule: str, table: Reading, evidence: Evidence) -> Phrase:
    card = Card(evidence.move)
    if table.trick.cards:
        suit = table.suit(card)
        if table.trick.winner == table.partner:
            code = "usual-partner" if table.winners else "usual-under-partner"
        else:
            code = "usual-throw" if table.out(suit) else "usual-dead"
        verb = verb_for(table, card)
        return phrase(code, card=card, target=table.trick.winning, verb=verb, suit=suit)
    chance, suit = evidence.takes_now(table.view.seat).after, table.suit(card)
    if table.is_top(card) and table.is_spade(card):
        return phrase("hint-sure-spade", card=card)
    if table.is_top(card) and chance > LIKELY_TO_WIN:
        return phrase("usual-top", card=card, suit=suit, chance=percent(chance))
    side = table.view.rules.side_of(table.view.seat)
    if rule == "lose-lead" and chance > SELDOM and _takes_now(evidence, side) > 1 - USUALLY:
        return phrase("usual-any", card=card)
    return phrase(
        "usual-low" if _is_low(table, card) and table.wants_tricks else "usual-lead", card=card
    )


def _takes_now(evidence: Evidence, seats: Iterable[int]) -> float:
    return sum(evidence.takes_now(seat).after for seat in seats)


def _shows(rule: str, table: Reading, evidence: Evidence) -> bool:
    card = Card(evidence.move)
    suit = table.suit(card)
    if rule == "discard":
        return evidence.takes([card]).otherwise < SELDOM and not table.is_top(card)
    if rule in ("cash", "partner-winning"):
        taker = table.view.seat if rule == "cash" else table.trick.winner
        return evidence.takes_now(taker).after > USUALLY
    if rule == "lose-lead":
        # It loses only if the partner does not take it either.
        return _takes_now(evidence, table.view.rules.side_of(table.view.seat)) < USUALLY
    if rule == "drag-out":
        return evidence.takes(table.held(suit)).after > USUALLY
    if rule == "force-a-spade":
        cutters = [s for s in table.yet_to_play if s != table.partner and table.is_out_of(s, suit)]
        is_cut = _takes_now(evidence, cutters) > USUALLY
        has_a_choice = not all(map(table.is_spade, table.unseen))
        return is_cut and has_a_choice and table.wants_tricks and bool(table.held(Suit.SPADES))
    if rule == "make-void":
        return evidence.cuts.gain > 0 and evidence.cuts.after > SELDOM
    if rule == "shorten" and all(map(table.is_top, table.held(Suit.SPADES))):
        return False
    if rule == "draw-trumps":
        effect = evidence.takes(each for each in table.view.hand if not table.is_spade(each))
    else:
        effect = evidence.cuts
    return effect.rises() and effect.gain > NOTABLE / 2
