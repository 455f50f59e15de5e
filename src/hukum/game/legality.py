"""Which cards may be played, and why the others may not."""

from collections.abc import Iterator, Sequence
from enum import Enum

from hukum.game.board import Board
from hukum.game.cards import Card, Move, Suit, of_suit
from hukum.game.phrase import Phrase, phrase


class Duty(Enum):
    """A rule that narrows the choice of card. The value words it for a Python error."""

    NO_FIRST_SPADE = "spades may not be led to the first trick"
    NOT_BROKEN = "spades may not be led until one has been played"
    FOLLOW = "you must follow suit with {suit}"
    BEAT = "you must beat the {card}"
    CUT = "you have no {suit}, so you must play a spade"
    OVERCUT = "you must beat the {card} with a higher spade"

    def phrase(self, board: Board) -> Phrase:
        code = "barred-" + self.name.lower().replace("_", "-")
        trick = board.trick
        return phrase(code, suit=trick.led, card=trick.winning) if trick.led else phrase(code)

    def explain(self, board: Board) -> str:
        trick = board.trick
        if trick.led is None:
            return self.value
        return self.value.format(suit=trick.led.name.lower(), card=trick.winning.label)


def legal_moves(board: Board, hand: Sequence[Card]) -> tuple[Move, ...]:
    """What the seat to move may do with this hand."""
    return board.rules.legal_bids if board.is_bidding else legal_cards(board, hand)


def legal_cards(board: Board, hand: Sequence[Card]) -> tuple[Card, ...]:
    allowed = tuple(hand)
    for _, cards in _duties(board, hand):
        allowed = cards or allowed
    return allowed


def broken_duty(board: Board, hand: Sequence[Card], card: Card) -> Duty | None:
    """The first rule that playing this card of the hand would break."""
    for duty, cards in _duties(board, hand):
        if cards and card not in cards:
            return duty
    return None


def _duties(board: Board, hand: Sequence[Card]) -> Iterator[tuple[Duty, tuple[Card, ...]]]:
    """Ever narrower duties, with the cards that meet them. One that no card meets is waived."""
    rules, led = board.rules, board.trick.led
    if led is None:
        if rules.spade_lead == "after-first" and not board.tricks:
            yield Duty.NO_FIRST_SPADE, _side_cards(hand)
        elif rules.spade_lead == "broken" and not board.spades_broken:
            yield Duty.NOT_BROKEN, _side_cards(hand)
    elif following := of_suit(hand, led):
        yield Duty.FOLLOW, following
        if rules.beat == "must":
            yield Duty.BEAT, _beating(following, board.trick.winning)
    elif rules.game == "callbreak":
        spades = of_suit(hand, Suit.SPADES)
        higher = _beating(spades, board.trick.winning)
        if higher or rules.undertrump == "must":
            yield Duty.CUT, spades
            yield Duty.OVERCUT, higher


def _side_cards(hand: Sequence[Card]) -> tuple[Card, ...]:
    return tuple([card for card in hand if card.suit is not Suit.SPADES])


def _beating(cards: Sequence[Card], winning: Card) -> tuple[Card, ...]:
    return tuple([card for card in cards if card.beats(winning)])
