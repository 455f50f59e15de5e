"""Whether some deal of the unseen cards would have allowed the moves of a position."""

from itertools import combinations

from hukum.game.board import SEATS, TRICKS, Board
from hukum.game.cards import Card
from hukum.game.errors import PositionError
from hukum.game.legality import broken_duty
from hukum.game.variant import Bidder
from hukum.game.view import Passes


def check_reachable(
    boards: list[Board], hand: list[Card], plays: list[Card], passes: Passes
) -> None:
    """`boards` runs from before the first of `plays` to after the last."""
    me, deck = boards[-1].turn, boards[-1].rules.deck
    assert me is not None
    holder = {card: (giver + 2) % 4 for giver, card in passes}
    unseen = set(deck.cards).difference(hand, plays, holder)
    held = {seat: list(hand) if seat == me else [] for seat in SEATS}
    held[(me + 2) % 4] += [c for c, at in holder.items() if at != me and c not in (*plays, *hand)]
    may_hold = {seat: unseen for seat in SEATS if seat != me}
    # Backwards, so that `held` has all that a seat is known to have held at each turn.
    for board, card in zip(reversed(boards[:-1]), reversed(plays), strict=True):
        seat = board.turn
        assert seat is not None
        held[seat].append(card)
        if duty := broken_duty(board, held[seat], card):
            why = duty.explain(board)
            raise PositionError(f"seat {seat} could not have played the {card.label}: {why}")
        if seat != me:
            may_hold[seat] = {c for c in may_hold[seat] if not broken_duty(board, (card, c), card)}

    for card, seat in holder.items():
        if card not in held[seat]:
            raise PositionError(f"the {card.label} was passed to seat {seat}, who has not had it")
    givers = boards[0].givers[: boards[0].passed]
    sizes = [TRICKS + givers.count((seat + 2) % 4) - givers.count(seat) for seat in SEATS]
    if len(held[me]) != sizes[me]:
        expected = sizes[me] - len(held[me]) + len(hand)
        raise PositionError(f"seat {me} should hold {expected} cards, not {len(hand)}")
    # Hall's theorem: the cards can be dealt unless some seats need more than they may hold.
    for size in (1, 2, 3):
        for seats in combinations(may_hold, size):
            needed = sum(sizes[seat] - len(held[seat]) for seat in seats)
            if needed > len(set().union(*(may_hold[seat] for seat in seats))):
                raise PositionError("no deal of the unseen cards fits the play so far")
    _check_bids(boards[0], held, may_hold)


def _check_bids(board: Board, held: dict[int, list[Card]], may_hold: dict[int, set[Card]]) -> None:
    """Refuse bids that the rules forbid with any number of spades that their hands could hold."""
    rules = board.rules
    fewest = most = 0
    for seat in SEATS:
        known, possible = (
            len(rules.deck.trumps(cards)) for cards in (held[seat], may_hold.get(seat, ()))
        )
        counts = [*range(known, known + possible + 1)]
        if (bid := board.bids[seat]) is not None:
            is_second = (seat - board.dealer - 1) % 4 >= 2
            partner_bid = board.partner_bid(seat) if is_second else None
            counts = [n for n in counts if bid in rules.auction.legal(Bidder(n, partner_bid))]
        if not counts:
            raise PositionError(f"these rules do not let seat {seat} bid {bid or 'nil'}")
        fewest, most = fewest + counts[0], most + counts[-1]
    if not fewest <= len(rules.deck.trumps(rules.deck.cards)) <= most:
        raise PositionError("no deal of the spades fits these bids")
