"""A position of the line protocol: one seat's view as a JSON object."""

from collections.abc import Mapping
from decimal import Decimal
from itertools import combinations
from typing import Any

from hukum.game.board import SEATS, TRICKS, Board, check_seat
from hukum.game.cards import DECK, Card
from hukum.game.errors import PositionError, quoted
from hukum.game.legality import broken_duty
from hukum.game.record import json_number
from hukum.game.rules import Rules
from hukum.game.scoring import Points
from hukum.game.view import View

KEYS = ("rules", "deal", "dealer", "seat", "hand", "bids", "plays", "scores", "bags")
MAX_SCORE = 1_000_000


def write_position(view: View) -> dict[str, Any]:
    return {
        "rules": str(view.rules),
        "deal": view.deal,
        "dealer": view.dealer,
        "seat": view.seat,
        "hand": list(view.hand),
        "bids": list(view.bids),
        "plays": list(view.plays),
        "scores": [json_number(score) for score in view.scores],
        "bags": list(view.bags),
    }


def read_position(position: object) -> View:
    """The view of the seat to move. Raises a `HukumError` unless legal play could reach it."""
    if not isinstance(position, Mapping):
        raise PositionError(f"a position is a JSON object, not {quoted(position)}")
    if missing := [key for key in KEYS if key not in position]:
        raise PositionError(f"the position lacks {', '.join(missing)}")
    rules = Rules.parse(position["rules"])
    seat = check_seat(position["seat"])
    deal = _whole(position["deal"], "deal", 1, rules.deals)
    hand, plays = _cards(position, "hand", TRICKS), _cards(position, "plays", len(DECK) - 1)
    for index, card in enumerate(cards := hand + plays):
        if card in cards[:index]:
            raise PositionError(f"the {card.label} appears twice")

    boards = [_after_bids(rules, check_seat(position["dealer"], "the dealer"), position)]
    if plays and boards[0].is_bidding:
        raise PositionError("cards have been played before the bidding is over")
    for card in plays:
        boards.append(boards[-1].after(card))
    if boards[-1].turn != seat:
        raise PositionError(f"it is seat {boards[-1].turn}'s turn, not seat {seat}'s")
    _check_plays(boards, hand, plays)

    scores, bags = _scores(rules, position), _bags(rules, position)
    if deal > 1 and rules.scoring.winners(scores, deal - 1):
        raise PositionError("with these scores the match is already over")
    return View(boards[-1], seat, rules.deck.sort(hand), deal, scores, bags)


def _whole(value: object, name: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise PositionError(f"{name} is a whole number from {low} to {high}, not {quoted(value)}")
    return value


def _cards(position: Mapping[str, object], key: str, most: int) -> list[Card]:
    codes = position[key]
    if not isinstance(codes, list) or len(codes) > most:
        raise PositionError(f"{key} is a list of at most {most} cards, not {quoted(codes)}")
    return [Card(code) for code in codes]


def _by_seat(position: Mapping[str, object], key: str) -> list[object]:
    values = position[key]
    if not isinstance(values, list) or len(values) != len(SEATS):
        raise PositionError(f"{key} is a list of four, one for each seat, not {quoted(values)}")
    return values


def _after_bids(rules: Rules, dealer: int, position: Mapping[str, object]) -> Board:
    board, bids = Board.new(rules, dealer), _by_seat(position, "bids")
    for seat in ((dealer + step) % 4 for step in (1, 2, 3, 4)):
        if bids[seat] is None:
            continue
        if seat != board.turn:
            raise PositionError(f"seat {seat} has bid before seat {board.turn}")
        board = board.after(_whole(bids[seat], "a bid", rules.min_call, rules.max_call))
    return board


def _scores(rules: Rules, position: Mapping[str, object]) -> tuple[Points, ...]:
    scores: list[Points] = []
    for value in _by_seat(position, "scores"):
        if rules.game == "spades" or not isinstance(value, float):
            whole = int(value) if isinstance(value, float) and value.is_integer() else value
            whole = _whole(whole, "a score", -MAX_SCORE, MAX_SCORE)
            scores.append(whole if rules.game == "spades" else Decimal(whole))
        # A sender that adds floats may be a hair off the tenth that it means.
        elif abs(value) <= MAX_SCORE and abs(value * 10 - round(value * 10)) < 1e-6:
            scores.append(Decimal(round(value * 10)) / 10)
        else:
            raise PositionError(f"a score is in tenths, within ±{MAX_SCORE}, not {quoted(value)}")
    if rules.teams == "partners" and scores[:2] != scores[2:]:
        raise PositionError("partners share one score, but theirs differ")
    return tuple(scores)


def _bags(rules: Rules, position: Mapping[str, object]) -> tuple[int, ...]:
    most = rules.bag_limit - 1 if rules.scoring.has_bags else 0
    bags = tuple(_whole(held, "a count of bags", 0, most) for held in _by_seat(position, "bags"))
    if rules.teams == "partners" and bags[:2] != bags[2:]:
        raise PositionError("partners share one bag, but theirs differ")
    return bags


def _check_plays(boards: list[Board], hand: list[Card], plays: list[Card]) -> None:
    """Refuse plays that no deal of the unseen cards would make legal."""
    me = boards[-1].turn
    unseen = set(boards[0].rules.deck.cards).difference(hand, plays)
    held = {seat: list(hand) if seat == me else [] for seat in SEATS}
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

    assert me is not None
    if len(held[me]) != TRICKS:
        expected = TRICKS - len(held[me]) + len(hand)
        raise PositionError(f"seat {me} should hold {expected} cards, not {len(hand)}")
    # Hall's theorem: the cards can be dealt unless some seats need more than they may hold.
    for size in (1, 2, 3):
        for seats in combinations(may_hold, size):
            needed = sum(TRICKS - len(held[seat]) for seat in seats)
            if needed > len(set().union(*(may_hold[seat] for seat in seats))):
                raise PositionError("no deal of the unseen cards fits the play so far")
