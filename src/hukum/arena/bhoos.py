"""The requests of the Bhoos tournament protocol, to and from a view. See docs/arena.md."""

from collections.abc import Mapping
from typing import Any

from hukum.game import SEATS, Card, Move, PositionError, Rules, View
from hukum.game.errors import quoted
from hukum.game.position import read_position
from hukum.game.record import json_number

RULES = Rules.parse("callbreak,undertrump=free,redeal=weak")
DEAL_MILLISECONDS = 1500
_IDS = ("P0", "P1", "P2", "P3")


def write_move(move: Move) -> int | str:
    return move.replace("A", "1") if isinstance(move, str) else move


def read_card(code: object) -> Card:
    is_ace = isinstance(code, str) and len(code) == 2 and code[0] == "1"
    return Card("A" + str(code)[1] if is_ace else code)


def write_request(view: View, milliseconds: int) -> tuple[str, dict[str, Any]]:
    """The path and the body. The players are listed by seat, whoever deals."""
    players = {
        _IDS[seat]: {
            "totalPoints": json_number(view.scores[seat]),
            "bid": view.bids[seat] or 0,
            "won": view.won[seat],
        }
        for seat in SEATS
    }
    body = {
        "playerId": _IDS[view.seat],
        "playerIds": list(_IDS),
        "cards": list(map(write_move, view.hand)),
        "timeBudget": milliseconds,
        "context": {"round": view.deal, "players": players},
    }
    if view.board.is_bidding:
        return "/bid", body
    history = [
        [trick.leader, list(map(write_move, trick.cards)), trick.winner]
        for trick in view.board.tricks
    ]
    return "/play", body | {"played": list(map(write_move, view.trick.cards)), "history": history}


def read_request(path: str, body: object) -> View:
    """Raises a `HukumError` that says what is wrong with it."""
    ids = _field(body, "playerIds", list)
    if len(ids) != len(SEATS) or len({each for each in ids if isinstance(each, str)}) != len(SEATS):
        raise PositionError(f"playerIds must be four different names, not {quoted(ids)}")
    if (me := _field(body, "playerId", str)) not in ids:
        raise PositionError(f"playerId {quoted(me)} is not in playerIds")
    seat, context = ids.index(me), _field(body, "context", dict)
    players = [_field(_field(context, "players", dict), name, dict) for name in ids]
    bids = [player.get("bid") or None for player in players]

    if path == "/bid":
        # The protocol names no dealer. Whoever has called sits just before us.
        earlier = next(n for n in SEATS if n == 3 or not bids[(seat - n - 1) % 4])
        first, plays = (seat - earlier) % 4, []
        bids = [bids[each] if (each - first) % 4 < earlier else None for each in SEATS]
    else:
        history, played = _field(body, "history", list), _field(body, "played", list)
        if not all(isinstance(t, list) and len(t) > 1 and isinstance(t[1], list) for t in history):
            raise PositionError("each trick of history is [leader, cards, winner]")
        first = history[0][0] if history else (seat - len(played)) % 4
        if type(first) is not int or first not in SEATS:
            raise PositionError(f"a leader's index is 0 to 3, not {quoted(first)}")
        plays = [*(card for trick in history for card in trick[1]), *played]
    return read_position(
        {
            "rules": str(RULES),
            "deal": _field(context, "round", int),
            "dealer": (first - 1) % 4,
            "seat": seat,
            "hand": list(map(read_card, _field(body, "cards", list))),
            "bids": bids,
            "plays": list(map(read_card, plays)),
            "scores": [player.get("totalPoints", 0) for player in players],
            "bags": [0] * len(SEATS),
        }
    )


def _field(holder: object, key: str, kind: type) -> Any:
    value = holder.get(key) if isinstance(holder, Mapping) else None
    if not isinstance(value, kind):
        expected = {str: "text", int: "a whole number", list: "a list", dict: "an object"}[kind]
        raise PositionError(f"{quoted(key)} must be {expected}, not {quoted(value)}")
    return value
