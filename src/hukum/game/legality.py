"""Which moves may be made, and why the others may not."""

from collections.abc import Iterator, Sequence
from enum import Enum

from hukum.game.board import Board
from hukum.game.cards import BlindChoice, Card, Move
from hukum.game.phases import Phase
from hukum.game.phrase import Phrase, phrase
from hukum.game.variant import Bidder


class CardDuty(Enum):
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
    match board.phase:
        case Phase.BLIND:
            return tuple(BlindChoice)
        case Phase.BIDDING:
            return board.rules.auction.legal(bidder(board, hand))
        case Phase.PASSING:
            return tuple(hand)
    return legal_cards(board, hand)


def bidder(board: Board, hand: Sequence[Card]) -> Bidder:
    """The seat to bid, as the bidding rules see it."""
    return Bidder(len(board.rules.deck.trumps(hand)), board.partner_bid(board.turn or 0))


def legal_cards(board: Board, hand: Sequence[Card]) -> tuple[Card, ...]:
    allowed = tuple(hand)
    for _, cards in _duties(board, hand):
        allowed = cards or allowed
    return allowed


def broken_duty(board: Board, hand: Sequence[Card], card: Card) -> CardDuty | None:
    """The first rule that playing this card of the hand would break."""
    for duty, cards in _duties(board, hand):
        if cards and card not in cards:
            return duty
    return None


def broken_duties(board: Board, hand: Sequence[Card]) -> dict[Card, CardDuty]:
    """Each card of the hand that may not be played, with the first rule that it would break."""
    broken: dict[Card, CardDuty] = {}
    for duty, cards in _duties(board, hand):
        if cards:
            broken = {card: duty for card in hand if card not in cards} | broken
    return broken


def _duties(board: Board, hand: Sequence[Card]) -> Iterator[tuple[CardDuty, tuple[Card, ...]]]:
    """Ever narrower duties, with the cards that meet them. One that no card meets is waived."""
    rules, led = board.rules, board.trick.led
    if led is None:
        if rules.spade_lead == "after-first" and not board.tricks:
            yield CardDuty.NO_FIRST_SPADE, _side_cards(board, hand)
        elif rules.spade_lead == "broken" and not board.spades_broken:
            yield CardDuty.NOT_BROKEN, _side_cards(board, hand)
    elif following := rules.deck.of_suit(hand, led):
        yield CardDuty.FOLLOW, following
        if rules.beat == "must":
            yield CardDuty.BEAT, _beating(board, following)
    elif rules.game == "callbreak":
        spades = rules.deck.trumps(hand)
        higher = _beating(board, spades)
        if higher or rules.undertrump == "must":
            yield CardDuty.CUT, spades
            yield CardDuty.OVERCUT, higher


def _side_cards(board: Board, hand: Sequence[Card]) -> tuple[Card, ...]:
    return tuple([card for card in hand if not board.rules.deck.is_trump(card)])


def _beating(board: Board, cards: Sequence[Card]) -> tuple[Card, ...]:
    deck, winning = board.rules.deck, board.trick.winning
    return tuple([card for card in cards if deck.beats(card, winning)])
