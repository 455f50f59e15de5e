"""Why one move is better than another: what to do, and what it buys.

The search decides which is better. The reason is whatever changes most when both are played out.
"""

from typing import NamedTuple

from hukum.coach.assessment import Assessment
from hukum.coach.evidence import Cause, Evidence
from hukum.coach.reasons.actions import BARE, COMPARING, Action
from hukum.coach.reasons.asides import aside_of
from hukum.coach.reasons.bids import explain_bid, explain_blind
from hukum.coach.reasons.effects import effect_of, naming_rival
from hukum.game import Phase, Phrase
from hukum.game.phrase import joined, phrase

CLOSE = 0.5
"""A cause is not spoken of if it gains less than this share of what the largest does."""


class Reason(NamedTuple):
    parts: tuple[Phrase, ...]
    """For a card: what to do, what it buys, and perhaps what it leaves aside."""
    cause: Cause | None
    """None where the play-outs showed nothing that could be said."""
    evidence: Evidence

    @property
    def phrase(self) -> Phrase:
        return joined(*self.parts)

    @property
    def effect(self) -> Phrase:
        return self.parts[:2][-1]

    @property
    def is_telling(self) -> bool:
        """A gain of a point or two in a chance teaches nothing."""
        is_faint = ("gap", "slight") in self.effect.params
        return bool(self.cause) and not (is_faint or self.evidence.is_slight)


def explain(assessment: Assessment, evidence: Evidence) -> Reason:
    largest = max(change.gain for change in evidence.causes.values())
    causes = [
        c for c, each in evidence.causes.items() if each.rises() and each.gain >= CLOSE * largest
    ]
    if evidence.worth.gain <= 0:
        causes = []  # whatever it buys, it seems to cost more
    if evidence.causes["extra"].gain < -evidence.causes["own-bid"].gain:
        causes = [cause for cause in causes if cause != "extra"]
    if assessment.view.phase is Phase.BIDDING:
        cause = next(iter(causes), None)
        return Reason((explain_bid(assessment, evidence, cause),), cause, evidence)
    if assessment.view.phase is not Phase.PLAYING:
        return Reason(
            (explain_blind(assessment, evidence.move),), next(iter(causes), None), evidence
        )
    reasons = [found for cause in causes if (found := _card_reason(cause, evidence))]
    if reasons:
        return next((reason for reason in reasons if reason.is_telling), reasons[0])
    action = Action(evidence, None).phrase()
    if action.code == BARE:
        return Reason((action._replace(code="do-narrowly"),), None, evidence)
    return Reason((action, phrase("buys-a-little", rival=evidence.rival)), None, evidence)


def _card_reason(cause: Cause, evidence: Evidence) -> Reason | None:
    if (effect := effect_of(cause, evidence)) is None:
        return None
    whose = dict(effect.params).get("seat", evidence.view.seat)
    action = Action(evidence, cause, whose if isinstance(whose, int) else None).phrase()
    if action.code not in COMPARING:
        effect = naming_rival(effect, evidence)
    return Reason((action, effect, *aside_of(evidence, cause)), cause, evidence)
