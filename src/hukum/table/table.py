"""The state machine: a table, a command and the time in; a new table and events out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from hukum.game import SEATS, Board, Card, Deal, HukumError, Match, Move
from hukum.game import Phase as DealPhase
from hukum.table.commands import RefusedError
from hukum.table.highlights import played_event, trick_won_event
from hukum.table.messages import Command, MoveCommand, Phase, TableEvent
from hukum.table.seats import Player

REMEMBERED_COMMANDS = 32


class Options(NamedTuple):
    undo: bool = False
    hints: bool = False
    turn_seconds: float | None = None
    """How long a person may take before the host acts for them."""


class Mark(NamedTuple):
    """Where a seat had help. `move` counts from 0 in the deal.

    `kind` is `undo`, `hint`, `stand-in` for a move that a bot made for a person, or `joined` where
    the seat changed hands.
    """

    kind: str
    seat: int
    deal: int
    move: int


class Awaited(NamedTuple):
    """Whose move or readiness the table waits for. `bot` is the level to run, if it is a bot's."""

    seats: tuple[int, ...] = ()
    bot: str | None = None
    deadline: float | None = None


class Step(NamedTuple):
    table: Table
    events: tuple[TableEvent, ...] = ()

    @property
    def awaited(self) -> Awaited:
        return self.table.awaited


@dataclass(frozen=True, slots=True)
class Table:
    """Times are seconds since the Unix epoch, always given by the host."""

    id: str
    match: Match
    players: tuple[Player, ...]
    options: Options
    started: float
    since: float
    """When the present wait began."""
    version: int = 1
    reading: tuple[int, ...] = ()
    """The people still reading the last deal's score. The next deal stays hidden until none is."""
    marks: tuple[Mark, ...] = ()
    applied: tuple[tuple[int, str], ...] = ()
    """The seat and id of the latest commands."""

    @classmethod
    def open(
        cls, id: str, match: Match, players: Sequence[Player], options: Options, now: float
    ) -> Step:
        table = cls(id, match, tuple(players), options, started=now, since=now)
        return Step(table, (table._dealt(),))

    @property
    def phase(self) -> Phase:
        return "scored" if self.reading else self.match.deal.board.phase.value

    @property
    def deal(self) -> Deal:
        """The deal on the table, which between deals is the one just scored."""
        return self.match.history[-1].deal if self.reading else self.match.deal

    @property
    def deal_number(self) -> int:
        return self.match.deal_number - bool(self.reading)

    @property
    def awaited(self) -> Awaited:
        turn, seconds = self.deal.board.turn, self.options.turn_seconds
        if turn is not None and self.players[turn].bot:
            return Awaited((turn,), self.players[turn].bot)
        seats = self.reading if turn is None else (turn,)
        return Awaited(seats, deadline=self.since + seconds if seats and seconds else None)

    def undo_point(self, seat: int) -> int | None:
        """How many of this deal's moves an undo by this seat would leave; None if it cannot."""
        deal, board = self.deal, self.deal.board
        if not self.options.undo or board.is_over:
            return None
        point = max((at for at, (mover, _) in enumerate(deal.log) if mover == seat), default=None)
        if point is None or not board.offered:
            return point
        # Nobody who has seen their cards may have them turned face down again.
        earlier, people = deal.rewound(point).board, [s for s in SEATS if not self.players[s].bot]
        return (
            None if any(earlier.is_face_down(s) > board.is_face_down(s) for s in people) else point
        )

    def move_command(self, move: Move) -> MoveCommand:
        """The command with which a host's bot makes the awaited move."""
        deal, turn = self.deal_number, self.deal.board.move_number
        return {"type": "move", "id": f"v{self.version}", "deal": deal, "turn": turn, "move": move}

    def apply(self, seat: int, command: Command, now: float) -> Step:
        """Carry out a seat's command, or raise `RefusedError`. A repeat returns this same table.

        A hint is only allowed and marked here: the host, which has the bots, works it out.
        """
        if seat not in SEATS:
            raise RefusedError("refused-not-seated")
        if (seat, command["id"]) in self.applied:
            return Step(self)
        table, events = self._carry_out(seat, command)
        if table is self:
            return Step(self)
        applied = (*self.applied, (seat, command["id"]))[-REMEMBERED_COMMANDS:]
        since = now if events else self.since
        return Step(replace(table, version=self.version + 1, applied=applied, since=since), events)

    def reseated(self, seat: int, player: Player, now: float) -> Step:
        """The table with another player in this seat, who takes over its hand and its score."""
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        is_same = self.players[seat].bot and player.bot
        table = self if is_same else self.marked("joined", seat)
        table = replace(table, players=players, version=self.version + 1)
        events: tuple[TableEvent, ...] = ()
        if player.bot and seat in self.reading:
            table, events = table._ready(seat)
        begins_wait = events or seat == self.deal.board.turn
        return Step(replace(table, since=now) if begins_wait else table, events)

    def marked(self, kind: str, seat: int, move: int | None = None) -> Table:
        """With a mark at that move of the deal, or else at the next to be made."""
        place = self.deal.board.move_count if move is None else move
        mark = Mark(kind, seat, self.deal_number, place)
        return self if mark in self.marks else replace(self, marks=(*self.marks, mark))

    def _carry_out(self, seat: int, command: Command) -> Step:
        if self.match.is_over:
            raise RefusedError("refused-over")
        if command["deal"] != self.deal_number:
            raise RefusedError("refused-stale")
        if command["type"] == "ready":
            return self._ready(seat)
        if command["type"] == "undo":
            return self._undo(seat)
        if command["turn"] != self.deal.board.move_number:
            raise RefusedError("refused-stale")
        if seat != self.deal.board.turn:
            raise RefusedError("refused-not-your-turn")
        if command["type"] == "move":
            return self._move(seat, command["move"])
        return self._hint(seat, command.get("about"))

    def _move(self, seat: int, move: Move) -> Step:
        try:
            match = self.match.play(move)
        except HukumError as error:
            barred = self.match.view(seat).barred.get(move)
            raise RefusedError(barred or "refused-illegal") from error
        table, phase = replace(self, match=match), self.deal.board.phase
        if phase is DealPhase.PASSING:
            return Step(table, ({"type": "passed", "seat": seat},))
        if phase is not DealPhase.PLAYING:
            return table._after_bid(seat, self.deal.board)

        card = Card(move)
        before, board = self.deal.board, self.deal.board.after(card)
        events: list[TableEvent] = [played_event(before, seat, card)]
        if not board.trick.cards:
            events.append(trick_won_event(before, board))
        if board.is_over:
            events.append({"type": "scored"})
        if board.is_over and not match.is_over:
            table = replace(table, reading=tuple(s for s in SEATS if not self.players[s].bot))
            events += [] if table.reading else [table._dealt()]
        return Step(table, tuple(events))

    def _after_bid(self, seat: int, before: Board) -> Step:
        is_thrown = self.deal.board.thrown > before.thrown
        bids = (self.deal.thrown[-1] if is_thrown else self.deal).board.bids
        if (bid := bids[seat]) is None:
            return Step(self, ({"type": "looked", "seat": seat},))
        made: TableEvent = {"type": "bid", "seat": seat, "bid": bid}
        if not is_thrown:
            return Step(self, (made,))
        calls, least = [call or 0 for call in bids], before.rules.phases.min_total
        thrown: TableEvent = {"type": "thrown-in", "bids": calls, "least": least}
        return Step(self._with_marks_carried_over(), (made, thrown, self._dealt()))

    def _with_marks_carried_over(self) -> Table:
        """A thrown deal's moves are gone: help stays on record, but no later move is disowned."""
        marks = [
            mark._replace(move=0) if mark.deal == self.deal_number else mark
            for mark in self.marks
            if (mark.kind, mark.deal) != ("stand-in", self.deal_number)
        ]
        return replace(self, marks=tuple(dict.fromkeys(marks)))

    def _ready(self, seat: int) -> Step:
        if not self.reading:
            raise RefusedError("refused-stale")
        if seat not in self.reading:
            return Step(self)
        table = replace(self, reading=tuple(other for other in self.reading if other != seat))
        return Step(table, () if table.reading else (table._dealt(),))

    def _undo(self, seat: int) -> Step:
        point = self.undo_point(seat)
        if point is None:
            is_stale = self.deal.thrown and seat not in self.deal.board.movers
            raise RefusedError("refused-stale" if is_stale else "refused-no-undo")
        table = replace(self.marked("undo", seat, point), match=self.match.rewound(point))
        return Step(table, ({"type": "undone", "seat": seat},))

    def _hint(self, seat: int, about: Move | None) -> Step:
        if not self.options.hints:
            raise RefusedError("refused-no-hints")
        if about is not None and about not in self.match.view(seat).legal:
            raise RefusedError("refused-illegal")
        return Step(self.marked("hint", seat))

    def _dealt(self) -> TableEvent:
        return {"type": "dealt", "redeals": self.match.deal.redeals}
