"""Why the usual card, where little is at stake: its rule of thumb, if that holds here."""

from hukum.bots import beginner
from hukum.bots.beginner.reading import Reading
from hukum.bots.engine import Engine
from hukum.coach.assessment import Assessment
from hukum.coach.evidence import Evidence
from hukum.coach.reasons.actions import NOTABLE, verb_for
from hukum.game import Card, Phrase, Suit
from hukum.game.phrase import phrase

WORK = 10_000
USUALLY = 0.6
TECHNIQUES = ("cash", "draw-trumps", "make-void", "shorten", "drag-out", "force-a-spade")
"""The rules of thumb that promise an effect. The others only say what is so."""


def explain_habit(assessment: Assessment, engine: Engine) -> Phrase:
    view, table = assessment.view, Reading(assessment.view)
    move, reason = beginner.advise(view)
    card, rule = Card(move), reason.code.removeprefix("hint-")
    if len(assessment.choices) == 1 < len(view.legal):
        return phrase("usual-alike", card=card, verb=verb_for(table, card))
    is_low = len(table.above(card)) > len(table.below(card))
    if rule == "lead-low" and not is_low:
        return phrase("usual-lead", card=card)
    # A lead that is meant to lose does so only if the partner does not take it either.
    is_checked = rule == "lose-lead" and table.partner is not None and not table.live_nils
    if rule not in TECHNIQUES and not is_checked:
        return reason
    others = sorted(assessment.choices[1:], key=lambda choice: -choice.appeal)
    rival = min(others, key=lambda choice: table.suit(Card(choice.move)) is table.suit(card))
    if _shows(rule, table, Evidence(view, card, rival.move, engine, WORK)):
        return reason
    if table.is_top(card):
        code = "hint-sure-spade" if table.is_spade(card) else "usual-top"
        return phrase(code, card=card, suit=table.suit(card))
    return phrase("usual-low" if is_low and not is_checked else "usual-lead", card=card)


def _shows(rule: str, table: Reading, evidence: Evidence) -> bool:
    card = Card(evidence.move)
    suit = table.suit(card)
    if rule == "cash":
        return evidence.takes_now(table.view.seat).after > USUALLY
    if rule == "lose-lead":
        side = table.view.rules.side_of(table.view.seat)
        return sum(evidence.takes_now(seat).after for seat in side) < USUALLY
    if rule == "drag-out":
        return evidence.takes(table.held(suit)).after > USUALLY
    if rule == "force-a-spade":
        cutters = [s for s in table.yet_to_play if s != table.partner and table.is_out_of(s, suit)]
        is_cut = sum(evidence.takes_now(seat).after for seat in cutters) > USUALLY
        return is_cut and bool(table.held(Suit.SPADES))
    if rule == "draw-trumps":
        effect = evidence.takes(each for each in table.view.hand if not table.is_spade(each))
    else:
        effect = evidence.cuts
    return effect.rises() and effect.gain > NOTABLE / 2
