"""A position of the line protocol: one seat's view as a JSON object."""

from collections.abc import Mapping
from decimal import Decimal
from itertools import accumulate
from typing import Any

from hukum.game.board import SEATS, TRICKS, Board, check_seat
from hukum.game.cards import DECK, BlindChoice, Card
from hukum.game.errors import PositionError, quoted
from hukum.game.phases import MOST_THROWN, Phase
from hukum.game.reachable import check_reachable
from hukum.game.record import json_number
from hukum.game.rules import Rules
from hukum.game.scoring import Points
from hukum.game.view import Passes, View

KEYS = ("rules", "deal", "dealer", "seat", "hand", "bids", "plays", "scores", "bags")
MAX_SCORE = 1_000_000


def write_position(view: View) -> dict[str, Any]:
    position: dict[str, Any] = {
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
    if view.rules.phases.blind_nil != "off":
        passed = [card for _, card in view.passes]
        position |= {"phase": view.phase, "blind": list(view.board.blind), "passed": passed}
    if view.rules.phases.min_total:
        position["thrown"] = view.board.thrown
    return position


def read_position(position: object) -> View:
    """The view of the seat to move. Raises a `HukumError` unless legal play could reach it."""
    if not isinstance(position, Mapping):
        raise PositionError(f"a position is a JSON object, not {quoted(position)}")
    if missing := [key for key in KEYS if key not in position]:
        raise PositionError(f"the position lacks {', '.join(missing)}")
    rules = Rules.parse(position["rules"])
    seat = check_seat(position["seat"])
    deal = _whole(position["deal"], "deal", 1, rules.deals)
    hand = _cards(rules, position, "hand", TRICKS + rules.phases.exchanged)
    plays = _cards(rules, position, "plays", len(DECK) - 1)
    for index, card in enumerate(cards := hand + plays):
        if card in cards[:index]:
            raise PositionError(f"the {card.label} appears twice")

    scores, bags = _scores(rules, position), _bags(rules, position)
    dealer = check_seat(position["dealer"], "the dealer")
    thrown = _whole(position.get("thrown", 0), "thrown", 0, MOST_THROWN)
    board = _after_bids(Board.new(rules, dealer, scores, thrown), position)
    if board.phase is Phase.BLIND and hand:
        board = board.after(BlindChoice.LOOK)
    board, passes = _after_passes(board, seat, _cards(rules, position, "passed", len(SEATS)))
    if plays and board.phase is not Phase.PLAYING:
        raise PositionError(f"cards have been played before the {board.phase} is over")
    boards = list(accumulate(plays, Board.after, initial=board))
    if boards[-1].turn != seat:
        raise PositionError(f"it is seat {boards[-1].turn}'s turn, not seat {seat}'s")
    if board.phase is not Phase.BLIND:
        check_reachable(boards, hand, plays, passes)

    if deal > 1 and rules.scoring.winners(scores, deal - 1):
        raise PositionError("with these scores the match is already over")
    return View(boards[-1], seat, rules.deck.sort(hand), deal, scores, bags, passes=passes)


def _whole(value: object, name: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise PositionError(f"{name} is a whole number from {low} to {high}, not {quoted(value)}")
    return value


def _cards(rules: Rules, position: Mapping[str, object], key: str, most: int) -> list[Card]:
    codes = position.get(key, [])
    if not isinstance(codes, list) or len(codes) > most:
        raise PositionError(f"{key} is a list of at most {most} cards, not {quoted(codes)}")
    return list(map(rules.deck.card, codes))


def _by_seat(position: Mapping[str, object], key: str) -> list[object]:
    values = position[key]
    if not isinstance(values, list) or len(values) != len(SEATS):
        raise PositionError(f"{key} is a list of four, one for each seat, not {quoted(values)}")
    return values


def _after_bids(board: Board, position: Mapping[str, object]) -> Board:
    bids, blind, auction = (
        _by_seat(position, "bids"),
        position.get("blind", []),
        board.rules.auction,
    )
    if not isinstance(blind, list):
        raise PositionError(f"blind is a list of seats, not {quoted(blind)}")
    for seat in [(board.dealer + step) % 4 for step in (1, 2, 3, 4)]:
        if bids[seat] is None:
            continue
        if seat != board.turn:
            raise PositionError(f"seat {seat} has bid before seat {board.turn}")
        bid = _whole(bids[seat], "a bid", auction.bids[0], auction.bids[-1])
        if board.phase is Phase.BLIND:
            board = board.after(
                BlindChoice.BLIND if seat in blind and not bid else BlindChoice.LOOK
            )
        if seat not in board.blind:
            board = board.after(bid)
    if stray := {*map(check_seat, blind)}.difference(board.blind):
        raise PositionError(f"seat {min(stray)} could not have gone blind")
    if board.is_thrown_in:
        raise PositionError("the calls add up to too little, so this deal is thrown in")
    return board


def _after_passes(board: Board, seat: int, passed: list[Card]) -> tuple[Board, Passes]:
    """`passed` has only this side's cards, so the other side's passes are taken as made."""
    left, passes = passed[::-1], []
    while board.phase is Phase.PASSING and (giver := board.turn) is not None:
        if giver in board.rules.side_of(seat):
            if not left:
                break
            passes.append((giver, left.pop()))
        board = board._replace(passed=board.passed + 1)
    if left:
        raise PositionError(f"nobody could have passed the {left[-1].label}")
    return board, tuple(passes)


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
