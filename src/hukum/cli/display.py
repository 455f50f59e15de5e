"""Cards, tricks and scores for the terminal."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from hukum.game import DECK, Card, DealScore, Deck, Move, Points, Suit, Trick

_STYLES = {Suit.SPADES: "", Suit.HEARTS: "red", Suit.CLUBS: "green", Suit.DIAMONDS: "cyan"}


def _short(card: Card) -> str:
    """As it is typed, for a joker."""
    return card.label if card in DECK else str(card)


def bid_word(bids: Sequence[int | None], blind: Sequence[int], seat: int) -> str:
    return "blind nil" if seat in blind else str(bids[seat] or "nil")


def move_text(move: Move) -> Text:
    if isinstance(move, Card):
        return Text(_short(move), f"bold {_STYLES[move.suit]}")
    return Text(str(move or "nil"), "bold")


def hand_text(hand: Sequence[Card], deck: Deck, playable: Iterable[Move] | None = None) -> Text:
    """By suit, with the cards that cannot be played dimmed."""
    allowed = set(hand if playable is None else playable)
    return Text("   ").join(
        Text(" ").join(move_text(c) if c in allowed else Text(_short(c), "dim") for c in cards)
        for suit in Suit
        if (cards := deck.of_suit(hand, suit))
    )


def trick_text(trick: Trick, names: Sequence[str]) -> Text:
    return Text(", ").join(Text.assemble(names[s], " ", move_text(card)) for s, card in trick.plays)


def score_table(
    names: Sequence[str], deals: Sequence[DealScore], totals: Sequence[Points]
) -> Table:
    """A row for each deal, with tricks won over the bid, and the points."""
    table = Table(box=None, pad_edge=False, show_footer=True)
    table.add_column("Deal", "Total")
    for name, total in zip(names, totals, strict=True):
        table.add_column(Text(name), str(total), justify="right", overflow="fold")
    for number, deal in enumerate(deals, start=1):
        bids = [bid_word(deal.bids, deal.blind, seat) for seat in range(len(deal.bids))]
        cells = zip(deal.won, bids, deal.points, strict=True)
        table.add_row(str(number), *(f"{won}/{bid} {p:+5}" for won, bid, p in cells))
    return table


def winners_text(winners: Sequence[int], names: Sequence[str]) -> Text:
    label = "Winners" if len(winners) > 1 else "Winner"
    return Text(f"{label}: {' and '.join(names[seat] for seat in winners)}", "bold")
