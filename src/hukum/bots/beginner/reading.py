"""What an attentive player works out from the cards on view."""

from collections.abc import Iterable

from hukum.game import DECK, SEATS, Card, Suit, View
from hukum.game.cards import of_suit
from hukum.game.legality import legal_cards
from hukum.game.scoring import BIG_CALL, contract_of


def lowest(cards: Iterable[Card]) -> Card:
    """The cheapest card: any side card before any spade."""
    return min(cards, key=lambda card: (card.suit is Suit.SPADES, card.rank))


def highest(cards: Iterable[Card]) -> Card:
    return max(cards, key=lambda card: (card.suit is Suit.SPADES, card.rank))


class Reading:
    """The position as the seat to play a card sees it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.trick = view.trick
        self.partner = view.rules.partner(view.seat)
        self.legal = legal_cards(view.board, view.hand)
        seen = {*view.hand, *view.plays}
        self.unseen = tuple(card for card in DECK if card not in seen)
        self.yet_to_play = [(view.seat + n) % 4 for n in range(1, 4 - len(self.trick.cards))]
        self._shown_out = view.board.shown_out
        winning = self.trick.winning if self.trick.cards else None
        self.winners = [card for card in self.legal if winning and card.beats(winning)]
        """The legal cards that would head the trick; empty on lead."""
        self.losers = [card for card in self.legal if winning and not card.beats(winning)]

    @property
    def wants_tricks(self) -> bool:
        """False when the bid is safe and further tricks would only do harm."""
        view, rules = self.view, self.view.rules
        bid, won = contract_of(rules.side_of(view.seat), view.bids, view.won)
        extra = won - bid
        if rules.game == "callbreak":
            big = rules.big_call == "thirteen" and bid >= BIG_CALL
            return big or rules.overtricks == "tenths" or extra not in (0, 1)
        if view.bids[view.seat] == 0:
            return rules.bags == "off" or rules.failed_nil == "flat"
        return extra < 0 or rules.bags == "off"

    @property
    def live_nils(self) -> list[int]:
        return [seat for seat in SEATS if self.view.bids[seat] == 0 and not self.view.won[seat]]

    def held(self, suit: Suit) -> tuple[Card, ...]:
        return of_suit(self.view.hand, suit)

    def above(self, card: Card) -> list[Card]:
        """The cards of its suit that others hold and that beat it."""
        return [other for other in of_suit(self.unseen, card.suit) if other.rank > card.rank]

    def below(self, card: Card) -> list[Card]:
        return [other for other in of_suit(self.unseen, card.suit) if other.rank < card.rank]

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def is_out_of(self, seat: int, suit: Suit) -> bool:
        return (seat, suit) in self._shown_out or not of_suit(self.unseen, suit)

    def may_be_cut(self, suit: Suit) -> bool:
        """Whether an opponent still to play is known to be out of the suit, but not of spades."""
        return suit is not Suit.SPADES and any(
            self.is_out_of(seat, suit) and not self.is_out_of(seat, Suit.SPADES)
            for seat in self.yet_to_play
            if seat != self.partner
        )
