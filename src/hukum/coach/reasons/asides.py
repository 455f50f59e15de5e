"""What a learner would worry about, when a card is played for something else."""

from hukum.bots.beginner.reading import Reading
from hukum.coach.evidence import Cause, Evidence
from hukum.coach.reasons.effects import percent
from hukum.game import SEATS, Card, Phrase, Seat, View
from hukum.game.phrase import phrase
from hukum.game.scoring import contract_of

SAFE, RELIABLE, POSSIBLE, NOTICED = 0.9, 0.93, 0.12, 0.025


def aside_of(evidence: Evidence, cause: Cause | None) -> tuple[Phrase, ...]:
    """One sentence at most."""
    table = Reading(evidence.view)
    is_ducking = evidence.move in table.losers and evidence.rival in table.winners
    is_for_bags = cause == "extra" and table.view.rules.scoring.has_bags
    found = _own_bid(table, evidence) if is_for_bags or (is_ducking and cause == "set") else None
    found = found or (_nil(table, evidence) if cause not in ("own-nil", "break-nil") else None)
    return (found,) if found else ()


def nils_led_to(table: Reading) -> list[int]:
    """The opponents whose nils a lead of ours could break."""
    ours = table.view.rules.side_of(table.view.seat)
    return [seat for seat in table.live_nils if seat not in ours and not table.trick.cards]


def _own_bid(table: Reading, evidence: Evidence) -> Phrase | None:
    """Why something else may be thought of before the bid is made."""
    view = table.view
    bid, won = contract_of(view.rules.side_of(view.seat), view.bids, view.won)
    if not (view.bids[view.seat] and won < bid):
        return None
    made = evidence.made(view.seat)
    if max(made.after, made.otherwise) < 2 * NOTICED:
        return phrase("bid-lost")
    if bid - won == 1 and evidence.takes_now(view.seat).after > RELIABLE:
        return phrase("bid-now")
    chances: dict[Card, float] = {}
    for run in dict.fromkeys(map(table.run_of, view.hand)):
        # Touching cards play alike, so the higher ones that are kept get the better chances.
        kept = [card for card in run if card is not evidence.move]
        chances |= zip(kept, sorted([evidence.takes([c]).after for c in kept])[::-1], strict=True)
    chances[Card(evidence.move)] = evidence.takes_now(view.seat).after
    likeliest = sorted(view.hand, key=lambda card: -chances[card])[: bid - won]
    winners = tuple(card for card in view.hand if card in likeliest and chances[card] > RELIABLE)
    if made.after > SAFE and len(winners) == bid - won:
        return phrase("bid-covered", winners=winners)
    code = "bid-at-risk" if made.falls() and made.gain < -NOTICED else "bid-unharmed"
    return phrase(code, chance=percent(made.after), odds=percent(made.otherwise))


def _is_open(view: View, seat: int) -> bool:
    bid, won = contract_of(view.rules.side_of(seat), view.bids, view.won)
    return bid - won <= len(view.hand)


def likeliest_set(evidence: Evidence) -> int | None:
    """The opponent whose bid is most in doubt, if any is."""
    view = evidence.view
    theirs = [s for s in SEATS if s not in view.rules.side_of(view.seat) and view.bids[s]]
    chances = {seat: evidence.made(seat).after for seat in theirs}
    in_doubt = [seat for seat in theirs if chances[seat] < SAFE and _is_open(view, seat)]
    return min(in_doubt, key=lambda seat: chances[seat], default=None)


def _nil(table: Reading, evidence: Evidence) -> Phrase | None:
    partner = table.partner
    if table.view.seat in table.live_nils:
        return phrase("nil-unharmed", chance=percent(evidence.made(table.view.seat).after))
    if partner is not None and partner in table.live_nils and evidence.made(partner).falls():
        return phrase("nil-at-risk", seat=Seat(partner))
    chances = {seat: evidence.takes_now(seat).after for seat in nils_led_to(table)}
    if not chances:
        return None
    seat = max(chances, key=lambda seat: chances[seat])
    return phrase("nil-tested" if chances[seat] > POSSIBLE else "nil-left", seat=Seat(seat))
