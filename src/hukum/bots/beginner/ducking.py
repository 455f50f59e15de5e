"""Playing to lose tricks: for a nil, or once the bid is made and more would cost."""

from hukum.bots.beginner.advice import Advice, because
from hukum.bots.beginner.reading import Reading
from hukum.game import Card


def advise(table: Reading) -> Advice:
    """The same play serves each aim; `nil` and `bags` pick the words for it."""
    view = table.view
    aim = {"nil": int(view.seat in table.live_nils), "bags": int(view.rules.scoring.has_bags)}
    if not table.trick.cards:
        card = surest_loser(table, table.legal)
        if table.is_spade(card) and table.is_top(card):
            return because("sure-spade", card)
        return because("lose-lead", card, **aim)
    if table.losers:
        card = max(table.losers, key=lambda card: _danger(table, card))
        return because("duck", card, target=table.trick.winning, **aim)
    if table.yet_to_play:
        return because("hope-overtaken", table.lowest(table.winners))
    return because("win-high", table.highest(table.winners))


def surest_loser(table: Reading, cards: tuple[Card, ...]) -> Card:
    """The lead that the others are least able to play under."""
    return min(cards, key=lambda c: (table.is_top(c), len(table.below(c)), -len(table.above(c))))


def _danger(table: Reading, card: Card) -> tuple[bool, bool, int]:
    """A card is a danger when its suit can be led, and it has few low ones to hide behind."""
    guards = sum(table.rank(other) < table.rank(card) for other in table.held(table.suit(card)))
    return (
        table.is_spade(card),
        bool(table.out(table.suit(card))),
        table.rank(card) - min(guards, 3),
    )
