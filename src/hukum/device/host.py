"""One person against three bots. The page does the storing, and asks for each step in turn."""

import json

from hukum.bots import beginner
from hukum.bots.levels import BUDGET, SMALL_BUDGET, Engine, check_level, choose_move
from hukum.device.messages import DeviceReply, DeviceRequest, NewRequest, Outcome
from hukum.game import SEATS, HukumError, Match, RecordError, Rules
from hukum.table import (
    Options,
    Player,
    RefusedError,
    Step,
    Table,
    bot_player,
    from_save,
    read_command,
    table_record,
    to_save,
    update_for,
)
from hukum.table.messages import HostMessage, text
from hukum.table.seats import tidy_name

SEAT = 0
"""Where the person sits."""


class DeviceHost:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._table: Table | None = None

    def handle(self, request: str, now: float) -> str:
        """Answer a `DeviceRequest` with a `DeviceReply`, both as JSON."""
        reply: DeviceReply
        try:
            reply = self._handle(json.loads(request), now)
        except HukumError as error:
            reply = {"type": "rejection", "cause": str(error)}
        return json.dumps(reply)

    def _handle(self, request: DeviceRequest, now: float) -> Outcome:
        if request["op"] == "new":
            return self._advance(_new_table(request, now))
        if request["op"] == "open":
            self._table = _open_table(request.get("save", ""))
            return _outcome(self._table, [update_for(self._table, SEAT)])
        if self._table is None:
            raise HukumError("no match is open")
        if request["op"] == "bot":
            return self._move_bot(self._table, SMALL_BUDGET if request["small"] else BUDGET, now)
        return self._command(self._table, request["command"], now)

    def _move_bot(self, table: Table, budget: int, now: float) -> Outcome:
        awaited = table.awaited
        if awaited.bot is None:
            return _outcome(table, [])
        (seat,) = awaited.seats
        move = choose_move(awaited.bot, table.match.view(seat), self._engine, budget)
        return self._advance(table.apply(seat, table.move_command(move), now))

    def _command(self, table: Table, data: object, now: float) -> Outcome:
        command = None
        try:
            command = read_command(data)
            step = table.apply(SEAT, command, now)
        except RefusedError as refused:
            refusal = refused.message(command["id"] if command else None)
            return _outcome(table, [refusal, update_for(table, SEAT)])
        outcome = _outcome(table, []) if step.table is table else self._advance(step)
        outcome["messages"].insert(0, {"type": "ack", "id": command["id"]})
        if command["type"] == "hint" and table.awaited.seats == (SEAT,) and not table.reading:
            outcome["messages"].append(_hint(table))
        return outcome

    def _advance(self, step: Step) -> Outcome:
        table = self._table = step.table
        update = update_for(table, SEAT, step.events)
        outcome = _outcome(table, [update])
        outcome["change"] = {
            "save": json.dumps(to_save(table)),
            "record": json.dumps(table_record(table)) if table.match.is_over else None,
            "update": update | {"events": []},
        }
        return outcome


def _new_table(request: NewRequest, now: float) -> Step:
    players = [bot_player(seat, check_level(request["level"])) for seat in SEATS]
    players[SEAT] = Player(tidy_name(request["name"]))
    match = Match.new(Rules.parse(request["rules"]))
    return Table.open(request["id"], match, players, Options(undo=True, hints=True), now)


def _open_table(save: str) -> Table:
    try:
        data = json.loads(save)
    except (TypeError, ValueError, RecursionError) as error:
        raise RecordError(f"the save is not JSON: {error}") from None
    table = from_save(data)
    for seat, player in enumerate(table.players):
        if seat != SEAT:
            check_level(player.bot or "")
    return table


def _hint(table: Table) -> HostMessage:
    move, reason = beginner.advise(table.match.view(SEAT))
    deal, turn = table.deal_number, table.deal.board.move_count
    return {"type": "hint", "deal": deal, "turn": turn, "move": move, "reason": text(reason)}


def _outcome(table: Table, messages: list[HostMessage]) -> Outcome:
    bot_to_move = table.awaited.bot is not None
    return {"type": "outcome", "change": None, "messages": messages, "bot_to_move": bot_to_move}
