"""What a room tells one browser. Each message is built from what that browser may know."""

import json
from collections.abc import Iterator
from typing import Any, cast

from hukum.game import SEATS, Deal
from hukum.server.messages import (
    AttemptProof,
    DealProof,
    Finished,
    PersonView,
    Proof,
    RoomView,
    SeatRequest,
    ServerMessage,
    TallyView,
)
from hukum.server.room.actions import Change, Keys
from hukum.server.room.state import Person, Played, Request, Room
from hukum.table import Table, table_record
from hukum.table.messages import TableView
from hukum.table.views import bids_view, public_view, rules_view, with_hand


class News:
    """What to send after a change, or with no room `before` it to a browser that has just come.

    Whatever is the same for everybody is built once, and what has not changed since the `earlier`
    news is not built again.
    """

    def __init__(self, before: Room | None, change: Change, earlier: "News | None" = None) -> None:
        self._room, self._events = room, _ = change
        table = room.table
        earlier = earlier if earlier and earlier._room is before else None
        shown = earlier._public if earlier else None
        self._public: TableView | None = public_view(table, shown) if table else None
        self._own: dict[int | None, Any] = {}
        """By seat, the fields in which its view differs from the public one."""
        if earlier and table and not table.options.hints:
            self._own = {s: earlier._own[s] for s in _onlookers(table, change) if s in earlier._own}
        self._seating = before is None or not is_mid_deal(before, room)
        revealed = before is None or _deals_over(before) < _deals_over(room)
        self._proof = proof(room, table) if table and revealed and table.match.history else None
        is_between = table and self._seating and table.deal.board.is_over
        self._record = _record(room, table) if table and (self._proof or is_between) else None
        has_ended = revealed and table and table.match.is_over
        self._played = last_played(room) if before is None or has_ended else None

    def to(self, keys: Keys) -> Iterator[ServerMessage]:
        room = self._room
        seat = room.seat_of(keys)
        if self._seating:
            yield room_view(room, keys)
        if self._record:
            yield {"type": "record", "record": self._record}
        if room.table and self._public:
            view = self._view(self._public, room.table, seat)
            events = list(self._events)
            yield {"type": "update", "version": room.version, "events": events, "view": view}
        if self._proof:
            yield self._proof
        if self._played and keys.token in self._played.tokens:
            yield _finished(self._played, keys)

    def _view(self, public: Any, table: Table, seat: int | None) -> TableView:
        if seat in self._own:
            return cast(TableView, public | self._own[seat])
        view = with_hand(public, table, seat)
        self._own[seat] = {key: value for key, value in view.items() if value is not public[key]}
        return view


def _onlookers(table: Table, change: Change) -> set[int]:
    """The seats to which a card in mid-deal brings only what is public."""
    event, turn = change.events[0] if change.events else None, table.deal.board.turn
    if event is None or event["type"] != "played" or turn is None or table.deal.board.is_bidding:
        return set()
    return set(SEATS) - {event["seat"], turn}


def is_mid_deal(before: Room, room: Room) -> bool:
    """Whether nothing changed but the play, and that without ending a deal."""
    same_people = room.people is before.people and room.applied is before.applied
    same_people = same_people and room.requests is before.requests
    playing = before.table is not None and room.table is not None
    return playing and same_people and _deals_over(room) == _deals_over(before)


def room_view(room: Room, keys: Keys) -> RoomView:
    randomness = list(room.shuffle.randomness)
    if room.table is None:
        randomness = [p.randomness if p and p.keys == keys else None for p in room.people]
    late = {mark.seat for mark in room.table.marks if mark.kind == "joined"} if room.table else ()
    return {
        "type": "room",
        "version": room.version,
        "code": room.code,
        "kind": room.kind,
        "event": room.event,
        "seat": room.seat_of(keys),
        "host": room.host,
        "rules": rules_view(room.rules),
        "options": room.options,
        "people": [
            _person_view(each, seat in late) if each else None
            for seat, each in enumerate(room.people)
        ],
        "requests": [_request_view(request, keys) for request in room.requests],
        "removed": keys.token in room.barred,
        "matches": room.tally.matches,
        "tally": _tally_view(room),
        "match": room.match_id,
        "started": room.table is not None,
        "paused": room.is_paused,
        "starts_at": room.start_time,
        "own_bot": room.own_bot,
        "commitment": room.shuffle.commitment,
        "randomness": randomness,
    }


def proof(room: Room, table: Table) -> Proof:
    """Reveals the links of the deals that have been scored, and of no other."""
    shuffle, history = room.shuffle, table.match.history
    deals: list[DealProof] = [
        {
            "link": link,
            **_attempt_proof(deal),
            "passes": [{"seat": giver, "card": card} for giver, card in deal.passes],
            "thrown": list(map(_attempt_proof, deal.thrown)),
        }
        for link, (deal, _, _) in zip(shuffle.links(len(history)), history, strict=True)
    ]
    return {
        "type": "proof",
        "match": table.id,
        "commitment": shuffle.commitment,
        "randomness": list(shuffle.randomness),
        "dealer": history[0].deal.board.dealer,
        "deals": deals,
    }


def _attempt_proof(deal: Deal) -> AttemptProof:
    hands = [list(hand) for hand in deal.dealt]
    return {"redeals": deal.redeals, "hands": hands, "bids": bids_view(deal.board)}


def last_played(room: Room) -> Played | None:
    table = room.table
    if table is None or not table.match.is_over:
        return room.played
    tokens = tuple(person.keys.token if person else None for person in room.people)
    return Played(table.id, record_text(_record(room, table)), tokens)


def record_text(record: object) -> str:
    """As a browser writes JSON, so that one which has the record already need not be sent it."""
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def _record(room: Room, table: Table) -> dict[str, object]:
    shuffle = {
        "commitment": room.shuffle.commitment,
        "randomness": room.shuffle.randomness,
        "links": room.shuffle.links(len(table.match.history)),
    }
    return table_record(table, finished_only=True) | {"shuffle": shuffle}


def _finished(played: Played, keys: Keys) -> Finished:
    seat = played.tokens.index(keys.token)
    return {"type": "finished", "match": played.id, "seat": seat, "record": played.record}


def _person_view(person: Person, is_late: bool) -> PersonView:
    return {
        "name": person.name,
        "present": person.node is not None,
        "covered": person.covered,
        "shuffled": person.randomness is not None,
        "profile": person.profile,
        "face": person.face,
        "undecided": person.is_undecided,
        "late": is_late,
    }


def _request_view(request: Request, keys: Keys) -> SeatRequest:
    name, is_yours = request.person.name, request.person.keys == keys
    return {"request": request.number, "seat": request.seat, "name": name, "yours": is_yours}


def _tally_view(room: Room) -> list[TallyView]:
    seats = {person.identity: seat for seat, person in room.seated()}
    return [
        {
            "name": line.name,
            "bot": line.is_bot,
            "seat": seats.get(line.key),
            "played": line.played,
            "won": line.won,
        }
        for line in sorted(room.tally.lines, key=lambda line: -line.won)
    ]


def _deals_over(room: Room) -> int:
    return len(room.table.match.history) if room.table else 0
