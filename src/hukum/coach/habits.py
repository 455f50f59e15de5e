"""What the rules of thumb would have a player do."""

from hukum.bots.beginner import ducking, nil, winning
from hukum.bots.beginner.reading import Reading
from hukum.coach.evidence import SLIGHT, Evidence
from hukum.game import TRICKS, Card

NEAR = 2
"""With no more tricks than this to spare, a bid is worth attacking."""
A_CHANCE, MUCH_LIKELIER = 0.3, 0.2


def usual_card(table: Reading) -> Card:
    """One who has enough tricks ducks, and leaves a set to the play-outs to find."""
    if table.wants_tricks:
        return card_to_win(table)
    return Card((nil.advise(table) or ducking.advise(table)).move)


def card_to_win(table: Reading) -> Card:
    if advice := nil.advise(table):
        return Card(advice.move)
    # The top spade wins either of the last two tricks, and leading it can only help the other card.
    first, is_last_lead = table.legal[0], len(table.view.hand) == 2 and not table.trick.cards
    if is_last_lead and table.is_spade(first) and table.is_top(first):
        return first
    card = Card(winning.advise(table).move)
    # A nil bidder who plays last will not beat even the lowest winner.
    if card in table.winners and set(table.yet_to_play) <= set(table.live_nils):
        return table.lowest(table.winners)
    if table.trick.cards and not _is_contested(table, card):
        return card
    # A higher card is as cheap if it touches this one, or if enough high cards touch each other.
    top = table.run_of(table.held(table.suit(card))[0])
    run = top if len(top) > len(table.above(top[0])) + 1 else table.run_of(card)
    heading = [each for each in run if each not in table.losers]
    return heading[-1] if heading and card not in heading else card


def _is_contested(table: Reading, card: Card) -> bool:
    """Whether going higher in the suit led could win our side the trick."""
    is_partners = table.trick.winner == table.partner
    if is_partners and (table.winner_holds or not table.is_top(table.legal[0])):
        return False
    return table.suit(card) is table.trick.led and bool(table.yet_to_play)


def open_bids(table: Reading, spare: int = TRICKS) -> list[int]:
    """The opponents whose bids are neither made nor lost, with at most so many tricks to spare."""
    bidders = [seat for seat in table.opponents if table.view.bids[seat]]
    return [seat for seat in bidders if table.to_spare(seat) in range(spare + 1)]


def set_in_reach(table: Reading, evidence: Evidence) -> int | None:
    """An opponent whom it is worth a bag to try to set."""
    if table.view.seat in table.live_nils or not table.view.rules.scoring.has_bags:
        return None
    near = open_bids(table, NEAR) if evidence.takes(table.view.hand).after > A_CHANCE else []
    for seat in sorted(open_bids(table), key=lambda seat: evidence.made(seat).gain):
        made = evidence.made(seat)
        is_in_doubt = (seat in near and made.after < 1 - SLIGHT) or table.to_spare(seat) == 0
        if (is_in_doubt and made.after > SLIGHT) or made.gain < -MUCH_LIKELIER:
            return seat
    return None
