"""Rooms driven by hand, with no server."""

from itertools import count

import pytest

from hukum.game import Rules
from hukum.server.room import Action, Identity, Keys, Patience, Person, Room, apply, next_duty
from hukum.table import RefusedError
from tests.server.visitor import OPTIONS

PATIENCE = Patience(away=30, quick_match=15)


def refused(reason):
    return pytest.raises(RefusedError, match=f"^refused-{reason}$")


class Scene:
    """People are known by their names, and the clock moves only when it is set."""

    def __init__(self, names="ab", rules="callbreak,deals=2", starts_at=None, **options):
        self.now, self._ids, self.actions = 1000.0, count(), []
        host = Person(Keys.of(names[0]), names[0], "node", self.now)
        rules = Rules.parse(rules)
        self.room = Room.open("12345678", rules, OPTIONS | options, "ab" * 32, host, starts_at)
        self.first = self.room
        for name in names[1:]:
            self.command(name, "sit", name=name)
        for name in names:
            self.shuffle(name)

    @property
    def names(self):
        return "".join(person.name if person else "-" for person in self.room.people)

    @property
    def duty(self):
        return next_duty(self.room, PATIENCE)

    def act(self, what, by=None, waits_until=None, profile=None):
        action = Action(what, self.now, "node", by, "cd" * 32, waits_until, profile)
        room, events = apply(self.room, action)
        self.actions += [] if room is self.room else [action]
        self.room = room
        return events

    def command(self, who, kind, /, profile=None, waits_until=None, **fields):
        command = {"type": kind, "id": f"c{next(self._ids)}"} | fields
        return self.act(command, Keys.of(who), waits_until, profile and Identity(profile, "yak"))

    def chore(self, kind, seat, **fields):
        return self.act({"type": kind, "seat": seat} | fields)

    def shuffle(self, name):
        added = Keys.of(name).token
        self.command(name, "shuffle", commitment=self.room.shuffle.commitment, randomness=added)

    def started(self):
        self.command(self.names[self.room.host], "start")
        return self

    def play(self, until):
        while not until(table := self.room.table):
            move = None if table.reading else table.match.legal_moves()[0]
            self.chore("play", table.awaited.seats[0], move=move)
        return self

    def do_duties(self):
        while duty := self.duty:
            self.now, table = max(self.now, duty.at), self.room.table
            is_move = duty.kind == "play" and not table.reading
            self.chore(duty.kind, duty.seat, move=table.match.legal_moves()[0] if is_move else None)
