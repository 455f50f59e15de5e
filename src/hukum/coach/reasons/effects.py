"""What a move buys, in the figures that the play-outs gave."""

from hukum.bots.beginner.reading import Reading
from hukum.bots.standing import bag_debts
from hukum.coach.evidence import SLIGHT, Cause, Change, Evidence
from hukum.game import SEATS, Move, Phrase, Seat, View
from hukum.game.phrase import phrase

LEAST_TOLD = 3
"""A gain of fewer points than this in a chance is given without its figures."""


def percent(chance: float) -> int:
    """Never 0 or 100, since sampling proves nothing."""
    return min(max(round(100 * chance), 1), 99)


def together(view: View) -> str:
    """Whether a partner's tricks count towards our bid."""
    partner = view.rules.partner(view.seat)
    return "no" if partner is None or view.bids[partner] == 0 else "yes"


def effect_of(cause: Cause, evidence: Evidence) -> Phrase | None:
    """None unless something that a player would see changes by more than the noise."""
    view = evidence.view
    bids = evidence.deals[0].after_move.bids
    ours = view.rules.side_of(view.seat)
    others = [seat for seat in SEATS if seat not in ours]
    match cause:
        case "own-bid":
            return _more_often("buys-own-bid", evidence, [seat for seat in ours if bids[seat]][:1])
        case "own-nil":
            nils = [seat for seat in ours if not bids[seat]]
            own = _more_often("buys-own-nil", evidence, [s for s in nils if s == view.seat])
            return own or _more_often("buys-partners-nil", evidence, nils)
        case "set":
            return _fails("buys-set", evidence, [seat for seat in others if bids[seat]])
        case "break-nil":
            return _fails("buys-break-nil", evidence, [seat for seat in others if not bids[seat]])
        case "extra":
            return _extra(evidence, others)
        case "match":
            stops = _fails("buys-set", evidence, [seat for seat in others if bids[seat]])
            if stops and ("gap", "plain") in stops.params:
                return stops
            return _extra(evidence, []) or _chances("buys-match", evidence.win, evidence.rival)


def _chances(code: str, change: Change, rival: Move, **params: Seat) -> Phrase | None:
    if not change.rises():
        return None
    # A gain too small to survive the rounding is shown as the least that can be.
    chance = max(percent(change.after), 2)
    odds = min(percent(change.otherwise), chance - 1)
    gap = "slight" if chance - odds < LEAST_TOLD else "plain"
    return phrase(code, chance=chance, odds=odds, gap=gap, rival=rival, **params)


def _more_often(code: str, evidence: Evidence, seats: list[int]) -> Phrase | None:
    found = (_chances(code, evidence.made(s), evidence.rival, seat=Seat(s)) for s in seats)
    return next(filter(None, found), None)


def _fails(code: str, evidence: Evidence, seats: list[int]) -> Phrase | None:
    """Of the seats that fail more often, the one whose failing is worth most."""
    bids, made = evidence.deals[0].after_move.bids, {seat: evidence.made(seat) for seat in seats}
    for seat in sorted(seats, key=lambda seat: made[seat].gain * max(bids[seat], 1)):
        after, otherwise, error = made[seat]
        failing = Change(1 - after, 1 - otherwise, error)
        if found := _chances(code, failing, evidence.rival, seat=Seat(seat)):
            return found
    return None


def _extra(evidence: Evidence, others: list[int]) -> Phrase | None:
    """The largest of the welcome changes in anybody's overtricks."""
    view, has_bags = evidence.view, evidence.view.rules.scoring.has_bags
    ours = evidence.overtricks(view.seat)
    welcome: list[tuple[Change, str, dict[str, Seat]]] = []
    if not (has_bags and any(bag_debts(view))):
        welcome.append((ours, "buys-overtrick", {}))
    if has_bags:
        full = [seat for seat in others if not Reading(view).needed(seat)]
        welcome.append((ours.reversed, "buys-fewer-bags", {}))
        welcome += [(evidence.overtricks(s), "buys-their-bag", {"seat": Seat(s)}) for s in full]
    shown = [each for each in welcome if each[0].rises() and each[0].gain > SLIGHT]
    if not shown:
        return None
    # A bag that we shed lands on somebody, and the shedding is the easier half to see.
    change, code, params = max(shown, key=lambda each: each[0].gain * (1 if each[2] else 2))
    deals = max(round(1 / change.gain), 1)
    return phrase(code, deals=deals, rival=evidence.rival, **params)
