"""Why one move is better than another: what to do, and what it buys.

The search decides which is better. The reason is whatever changes most when both are played out.
"""

from typing import NamedTuple

from hukum.bots.beginner.reading import Reading
from hukum.coach.assessment import Assessment
from hukum.coach.evidence import Cause, Evidence
from hukum.coach.reasons.asides import aim_of, aside_of
from hukum.coach.reasons.bids import explain_bid, explain_blind
from hukum.coach.reasons.effects import effect_of
from hukum.coach.reasons.following import follow_to_win
from hukum.coach.reasons.leading import lead_to_win
from hukum.coach.reasons.losing import to_lose
from hukum.coach.reasons.nil import around_a_nil
from hukum.coach.reasons.play import SURE, Play, say
from hukum.game import Card, Phase, Phrase
from hukum.game.phrase import joined, phrase

CLOSE = 0.5
"""A cause is not spoken of if it gains less than this share of what the largest does."""
EARLY_BAGS = 0.5
"""What bags must gain, in tricks of contract, to be spoken of before the bid is safe."""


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
    def is_faint(self) -> bool:
        return ("gap", "slight") in self.effect.params

    @property
    def is_worth_telling(self) -> bool:
        """A gain of a point or two in a chance teaches nothing, nor that a trick breaks a nil."""
        evidence, view = self.evidence, self.evidence.view
        is_nil = view.bids[view.seat] == view.won[view.seat] == 0
        if is_nil and (self.cause != "own-nil" or evidence.takes_now(view.seat).otherwise > SURE):
            return False
        is_for_bags = self.cause == "extra" and view.rules.scoring.has_bags
        if is_for_bags and evidence.worth.gain < EARLY_BAGS and Reading(view).wants_tricks:
            return False
        return not (self.is_faint or evidence.is_slight or evidence.is_idle or evidence.is_rash)


def explain(assessment: Assessment, evidence: Evidence) -> Reason:
    least = CLOSE * evidence.causes[evidence.cause].gain
    causes = [c for c, each in evidence.causes.items() if each.rises() and each.gain >= least]
    if evidence.worth.gain <= 0:
        causes = []  # whatever it buys, it seems to cost more
    if evidence.causes["extra"].gain < -evidence.causes["own-bid"].gain:
        causes = [cause for cause in causes if cause != "extra"]
    first = next(iter(causes), None)
    if assessment.view.phase is Phase.BIDDING:
        return Reason((explain_bid(assessment, evidence, first),), first, evidence)
    if assessment.view.phase is not Phase.PLAYING:
        return Reason((explain_blind(assessment, evidence.move),), first, evidence)
    plays = {c: Play(evidence, effect) for c in causes if (effect := effect_of(c, evidence))}
    reasons = [Reason(_parts(play), cause, evidence) for cause, play in plays.items()]
    if not reasons:
        close = phrase("buys-a-little", rival=evidence.rival)
        return Reason((_parts(Play(evidence))[0], close), None, evidence)
    return max(reasons, key=lambda reason: not reason.is_faint)


def explain_plainly(evidence: Evidence) -> tuple[Phrase, ...]:
    """What a card does, where it gains too little over the others for figures to be of use."""
    return _parts(Play(evidence))


def explain_alike(table: Reading, card: Card) -> Phrase:
    """For a player whose legal cards all touch."""
    return phrase("hint-forced", card=card) if len(table.legal) == 1 else say(table, "alike", card)


def _parts(play: Play) -> tuple[Phrase, ...]:
    for_a_nil = around_a_nil(play)
    to_win = follow_to_win if play.trick.cards else lead_to_win
    action = for_a_nil or (to_lose if play.sheds else to_win)(play)
    action = action or play.say("card-only" if play.effect else "close")
    gain = play.effect or (None if for_a_nil else aim_of(play))
    return tuple(filter(None, (action, gain, aside_of(play, bool(for_a_nil)))))
