"""The card that a good partner expects, where a dearer one would do no more in this trick."""

from hukum.bots.beginner.reading import Reading
from hukum.game import Card, View


def thriftier(view: View, card: Card) -> Card | None:
    """A cheaper card that leaves this trick with the same side, for a player who wants tricks.

    Around a nil, or once tricks are unwelcome, it is often right to spend high cards.
    """
    table = Reading(view)
    return cheaper_alike(table, card) if table.wants_tricks else None


def cheaper_alike(table: Reading, card: Card) -> Card | None:
    if not table.trick.cards or table.live_nils:
        return None
    if card in table.winners and table.losers and _is_partners(table):
        return table.lowest(table.losers)
    if card in table.losers:
        alike = table.losers
    elif not table.yet_to_play or _is_partners(table):
        alike = table.winners
    else:
        return None
    cheapest = table.lowest([each for each in alike if table.suit(each) is table.suit(card)])
    return None if cheapest is card else cheapest


def _is_partners(table: Reading) -> bool:
    """Whether our partner is winning with a master card that nobody is known to be able to cut."""
    trick = table.trick
    if trick.winner != table.partner or not table.view.bids[trick.winner]:
        return False
    return table.winner_holds
