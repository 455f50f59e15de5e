"""What a card or a trick has just decided, for the table to make a moment of. All is public."""

from hukum.game import SEATS, TRICKS, Board, Card
from hukum.game.scoring import contract_of
from hukum.table.messages import ContractState, Highlight, HighlightKind, Played, TrickWon


def contract_state(board: Board, seat: int) -> ContractState:
    """How the seat's nil stands, or else its side's bid."""
    if board.bids[seat] is None:
        return "open"
    if board.bids[seat] == 0:
        return "overshot" if board.won[seat] else "made" if board.is_over else "open"
    bid, won = contract_of(board.rules.side_of(seat), board.bids, board.won)
    if won < bid:
        return "missed" if bid - won > TRICKS - len(board.tricks) else "open"
    return "made" if board.rules.scoring.is_made(bid, won) else "overshot"


def played_event(before: Board, seat: int, card: Card) -> Played:
    """A cut is a trump that takes the lead in a trick of another suit."""
    event: Played = {"type": "played", "seat": seat, "card": card}
    trick, deck = before.trick, before.rules.deck
    is_off_suit = trick.led not in (None, deck.suit(card))
    if is_off_suit and deck.beats(card, trick.winning):
        kind: HighlightKind = "overcut" if deck.is_trump(trick.winning) else "cut"
        event["highlights"] = [{"kind": kind, "seats": [seat], "beaten": trick.winner}]
    return event


def trick_won_event(before: Board, after: Board) -> TrickWon:
    """With each bid that the trick has made or lost. Partners share theirs, but not a nil."""
    event: TrickWon = {"type": "trick-won", "seat": after.trick.leader}
    highlights: list[Highlight] = []
    for seat in SEATS:
        state = contract_state(after, seat)
        if state == contract_state(before, seat):
            continue
        highlight: Highlight
        if after.bids[seat]:
            bidders = [each for each in after.rules.side_of(seat) if after.bids[each]]
            highlight = {"kind": "made" if state == "made" else "set", "seats": bidders}
        else:
            highlight = {"kind": "nil-made" if state == "made" else "nil-broken", "seats": [seat]}
        if highlight not in highlights:
            highlights.append(highlight)
    if highlights:
        event["highlights"] = highlights
    return event
