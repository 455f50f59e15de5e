"""One person against three bots. The page does the storing, and asks for each step in turn."""

import json
from dataclasses import replace

from hukum.bots.levels import BUDGET, SMALL_BUDGET, Engine, check_level, choose_move
from hukum.coach import Advice, assess
from hukum.coach.hints import settle, with_reasons
from hukum.coach.verdict import weigh
from hukum.device.held import Held, HeldTables
from hukum.device.messages import CommandRequest, DeviceRequest, NotHeld, Outcome, Practice
from hukum.device.practice import SEAT, begin, read_json
from hukum.game import HukumError, Move
from hukum.table import (
    RefusedError,
    Step,
    Table,
    from_save,
    read_command,
    table_record,
    to_save,
    update_for,
)
from hukum.table.coaching import choice_view, hint_message, why_not
from hukum.table.messages import Command, HintCommand, HostMessage, MoveCommand, Verdict, text
from hukum.table.seats import tidy_name


class DeviceHost:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._tables = HeldTables()
        self._practice: Practice | None = None
        """That of the table which the present request is about."""
        self._advice: Advice | None = None

    def answer(self, request: DeviceRequest, now: float) -> Outcome | NotHeld:
        if request["op"] == "new" or request["op"] == "again" or request["op"] == "daily":
            step, practice = begin(request, now)
            return self._begin(step, practice)
        if request["op"] == "open":
            table, self._practice = _open_table(request.get("save", ""), request["seed"])
            self._tables.open(Held(table, self._practice))
            return self._outcome(table, [update_for(table, SEAT)])
        if request["op"] == "guided" or request["op"] == "exercise":
            raise HukumError("a lesson is not a stored table")
        if (held := self._tables.take(request.get("at"))) is None:
            return {"type": "not-held"}
        table, self._practice = held
        if request["op"] == "bot":
            return self._move_bot(table, SMALL_BUDGET if request["small"] else BUDGET, now)
        if request["op"] == "command":
            return self._command(table, request, now)
        if _may_hint(table):
            self._hint(table, early=True)
        return self._outcome(table, [])

    def _begin(self, step: Step, practice: Practice | None = None) -> Outcome:
        self._practice = practice
        self._tables.open(Held(step.table, practice))
        return self._advance(step)

    def _hint(self, table: Table, about: Move | None = None, early: bool = False) -> HostMessage:
        view = table.match.view(SEAT)
        if self._advice is None or self._advice.assessment.view != view:
            self._advice = settle(assess(view, self._engine), self._engine)
        if not (early or self._advice.reasons):
            self._advice = with_reasons(self._advice, self._engine)
        if about is None:
            return hint_message(self._advice)
        return why_not(self._advice, about, self._engine)

    def _move_bot(self, table: Table, budget: int, now: float) -> Outcome:
        awaited = table.awaited
        if awaited.bot is None:
            return self._outcome(table, [])
        (seat,) = awaited.seats
        move = choose_move(awaited.bot, table.match.view(seat), self._engine, budget)
        return self._advance(table.apply(seat, table.move_command(move), now))

    def _command(self, table: Table, request: CommandRequest, now: float) -> Outcome:
        command: Command | None = None
        try:
            command = read_command(request["command"])
            step = table.apply(SEAT, command, now)
        except RefusedError as refused:
            refusal = refused.message(command["id"] if command else None)
            return self._outcome(table, [refusal, update_for(table, SEAT)])
        verdict = None
        if command["type"] == "move" and step.table is not table:
            verdict = self._judge(table, command, request.get("warn", False))
            if verdict and verdict["held"]:
                return self._hold(table, command, verdict, now)
        outcome = self._outcome(table, []) if step.table is table else self._advance(step)
        outcome["messages"][:0] = [{"type": "ack", "id": command["id"]}, *filter(None, [verdict])]
        if command["type"] == "hint" and _may_hint(table):
            about = command.get("about")
            early = about is None and request.get("early", False)
            outcome["messages"].append(self._hint(table, about, early))
        return outcome

    def _judge(self, table: Table, command: MoveCommand, warn: bool) -> Verdict | None:
        """What there is to say of a legal move before it is made."""
        view = table.match.view(SEAT)
        if not (warn and table.options.hints and len(view.legal) > 1):
            return None
        if assess(view, self._engine).grade(command["move"]) != "blunder":
            return None
        verdict = self._verdict(table, command["id"], command["move"], True)
        return verdict if verdict["choice"]["grade"] == "blunder" else None

    def _verdict(self, table: Table, id: str, move: Move, held: bool) -> Verdict:
        assessment = assess(table.match.view(SEAT), self._engine)
        found = weigh(assessment, move, self._engine)
        choice = choice_view(assessment, assessment.of(move))
        choice["grade"], choice["reason"] = found.grade, text(found.reason)
        return {
            "type": "verdict",
            "id": id,
            "move": move,
            "choice": choice,
            "held": held,
            "why": [] if held else [text(found.reason)],
        }

    def _hold(self, table: Table, command: MoveCommand, verdict: Verdict, now: float) -> Outcome:
        """Give the move back. That is help, so it is marked as a hint is."""
        deal, turn = command["deal"], command["turn"]
        hint: HintCommand = {
            "type": "hint",
            "id": f"held {deal} {turn}",
            "deal": deal,
            "turn": turn,
        }
        outcome = self._advance(table.apply(SEAT, hint, now))
        outcome["messages"].insert(0, verdict)
        return outcome

    def _advance(self, step: Step) -> Outcome:
        table = step.table
        self._tables.offer(Held(table, self._practice))
        update = update_for(table, SEAT, step.events)
        practice = {"practice": self._practice} if self._practice else {}
        is_daily = self._practice is not None and self._practice["kind"] == "daily"
        is_done = table.match.is_over or (is_daily and bool(table.match.history))
        outcome = self._outcome(table, [update])
        outcome["change"] = {
            "save": json.dumps(to_save(table) | practice),
            "record": json.dumps(table_record(table) | practice) if is_done else None,
            "update": update | {"events": []},
        }
        return outcome

    def _outcome(self, table: Table, messages: list[HostMessage]) -> Outcome:
        return {
            "type": "outcome",
            "at": {"table": table.id, "version": table.version},
            "change": None,
            "messages": messages,
            "bot_to_move": table.awaited.bot is not None,
            "practice": self._practice,
        }


def _may_hint(table: Table) -> bool:
    return table.options.hints and table.awaited.seats == (SEAT,) and not table.reading


def _open_table(save: str, seed: str) -> tuple[Table, Practice | None]:
    data = read_json(save, "save")
    table = from_save(data, seed)
    for seat, player in enumerate(table.players):
        if seat != SEAT:
            check_level(player.bot or "")
    # A page that dealt the match itself has written the name as it was typed.
    person = table.players[SEAT]._replace(name=tidy_name(table.players[SEAT].name))
    table = replace(table, players=(person, *table.players[1:]))
    practice = data.get("practice")
    match practice:
        case {"kind": "again" | "daily", "source": str(), "first": list()}:
            return table, practice
    return table, None
