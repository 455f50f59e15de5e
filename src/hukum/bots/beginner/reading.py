"""What an attentive player works out from the cards on view."""

from collections.abc import Iterable
from functools import cached_property

from hukum.game import SEATS, Card, Suit, View
from hukum.game.legality import legal_cards
from hukum.game.scoring import contract_of


class Reading:
    """The position as the seat to play a card sees it."""

    def __init__(self, view: View) -> None:
        self.view, self.deck = view, view.rules.deck
        self.suit, self.rank, self.is_spade = self.deck.suit, self.deck.rank, self.deck.is_trump
        self.trick = view.trick
        self.partner = view.rules.partner(view.seat)
        self.opponents = [seat for seat in SEATS if seat not in view.rules.side_of(view.seat)]
        self.legal = legal_cards(view.board, view.hand)
        seen = {*view.hand, *view.plays}
        self.unseen = tuple([card for card in self.deck.cards if card not in seen])
        self.yet_to_play = [(view.seat + n) % 4 for n in range(1, 4 - len(self.trick.cards))]
        winning = self.trick.winning if self.trick.cards else None
        self.winners = [card for card in self.legal if winning and self.deck.beats(card, winning)]
        """The legal cards that would head the trick; empty on lead."""
        self.losers = [card for card in self.legal if winning and card not in self.winners]

    @cached_property
    def _shown_out(self) -> set[tuple[int, Suit]]:
        return self.view.board.shown_out

    @property
    def wants_tricks(self) -> bool:
        """False when the bid is safe and further tricks would only do harm."""
        view, scoring = self.view, self.view.rules.scoring
        if view.bids[view.seat] == 0:
            return not scoring.more_tricks_hurt(0, 1)  # once the nil is lost
        bid, won = contract_of(view.rules.side_of(view.seat), view.bids, view.won)
        return not (scoring.is_made(bid, won) and scoring.more_tricks_hurt(bid, won))

    @property
    def can_set(self) -> bool:
        """Whether some opponents can spare one trick at most, so that a set is within reach."""
        return any(self.to_spare(seat) in (0, 1) for seat in self.opponents)

    @property
    def winner_holds(self) -> bool:
        """Whether we are last to play, or a master card is winning that nobody is known to cut."""
        top = self.trick.winning
        return not self.yet_to_play or (self.is_top(top) and not self.may_be_cut(self.suit(top)))

    @property
    def live_nils(self) -> list[int]:
        return [seat for seat in SEATS if self.view.bids[seat] == 0 and not self.view.won[seat]]

    def needed(self, seat: int) -> int:
        """The tricks that this seat's side is short of its bid."""
        bid, won = contract_of(self.view.rules.side_of(seat), self.view.bids, self.view.won)
        return max(bid - won, 0)

    def to_spare(self, seat: int) -> int | None:
        """The tricks that its side can lose and still make that bid. None once it is made."""
        return len(self.view.hand) - needed if (needed := self.needed(seat)) else None

    def held(self, suit: Suit) -> tuple[Card, ...]:
        return self.deck.of_suit(self.view.hand, suit)

    def out(self, suit: Suit) -> tuple[Card, ...]:
        """The cards of a suit that the others hold."""
        return self.deck.of_suit(self.unseen, suit)

    def lowest(self, cards: Iterable[Card]) -> Card:
        """The cheapest card: any side card before any spade."""
        return min(cards, key=lambda card: (self.is_spade(card), self.rank(card)))

    def highest(self, cards: Iterable[Card]) -> Card:
        return max(cards, key=lambda card: (self.is_spade(card), self.rank(card)))

    def is_lower(self, card: Card, other: Card) -> bool:
        return self.suit(card) is self.suit(other) and self.rank(card) < self.rank(other)

    def above(self, card: Card) -> list[Card]:
        """The cards of its suit that others hold and that beat it."""
        return [other for other in self.out(self.suit(card)) if self.rank(other) > self.rank(card)]

    def below(self, card: Card) -> list[Card]:
        return [other for other in self.out(self.suit(card)) if self.rank(other) < self.rank(card)]

    def run_of(self, card: Card) -> tuple[Card, ...]:
        """It and the cards of ours that touch it, which play alike."""
        higher = self.above(card)
        return tuple(each for each in self.held(self.suit(card)) if self.above(each) == higher)

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    def is_out_of(self, seat: int, suit: Suit) -> bool:
        return (seat, suit) in self._shown_out or not self.out(suit)

    def can_cut(self, seat: int, suit: Suit) -> bool:
        """Whether the seat is known to be out of the suit, but not of spades."""
        return self.is_out_of(seat, suit) and not self.is_out_of(seat, Suit.SPADES)

    def can_be_cut(self, card: Card) -> bool:
        """Whether it is a side card, and somebody else still has a spade."""
        return not self.is_spade(card) and bool(self.out(Suit.SPADES))

    def may_be_cut(self, suit: Suit) -> bool:
        """Whether an opponent still to play can cut the suit."""
        return any(self.can_cut(seat, suit) for seat in self.yet_to_play if seat != self.partner)
