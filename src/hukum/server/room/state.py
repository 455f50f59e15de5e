"""Who is in a room, and what they are playing."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from hukum.game import Rules
from hukum.server.messages import DEFAULT_TURN_SECONDS, TableKind, TableOptions
from hukum.server.room.actions import Keys
from hukum.server.room.fairness import Shuffle
from hukum.server.room.names import name_apart
from hukum.server.room.tally import Tally
from hukum.table import Table
from hukum.table.seats import BOT_NAMES, tidy_name

NO_TALLY = Tally()


@dataclass(frozen=True, slots=True)
class Person:
    keys: Keys
    name: str
    node: str | None
    """The node that holds their socket; None while they are away."""
    since: float
    """When they last came or went."""
    covered: bool = False
    """A bot plays for them until they are back."""
    randomness: str | None = None
    """What they have added to the coming match's shuffle."""
    is_founder: bool = False
    waits_until: float | None = None
    """If they are matched: when the table starts, whether or not its host is ready."""
    profile: str | None = None
    """The public id of the profile that their matches count for."""
    face: str = ""
    is_matched: bool = False
    """The server found them this table, so no host may keep them waiting."""
    is_undecided: bool = False
    """Somebody has asked for a rematch, and they have yet to agree."""
    has_come: bool = False
    """They have connected since the seat was taken for them."""

    @property
    def has_walked_off(self) -> bool:
        return self.is_matched and self.has_come and not self.node

    @property
    def identity(self) -> str:
        return self.profile or self.keys.token

    @property
    def is_expected(self) -> bool:
        """Their seat is kept, and they have never taken it."""
        return not self.keys.move

    @classmethod
    def expected(cls, profile: str, name: str, face: str, now: float) -> Person:
        """Somebody whose seat is kept for them. No token hashes to these keys."""
        keys = Keys(f"kept for {profile}", "")
        return cls(keys, tidy_name(name), None, now, profile=profile, face=face)


@dataclass(frozen=True, slots=True)
class Request:
    """A watcher's wish for a bot's seat. Its number is the version at which it was made."""

    number: int
    seat: int
    person: Person


@dataclass(frozen=True, slots=True)
class Played:
    """A finished match, kept after a rematch for whoever was away at its end."""

    id: str
    record: str
    tokens: tuple[str | None, ...]


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    rules: Rules
    options: TableOptions
    shuffle: Shuffle
    people: tuple[Person | None, ...]
    """By seat. A seat without a person is empty in the lobby, and a bot's after it."""
    host: int | None = 0
    table: Table | None = None
    """None in the lobby."""
    starts_at: float | None = None
    """When a quick match stops waiting for more people."""
    requests: tuple[Request, ...] = ()
    played: Played | None = None
    applied: tuple[tuple[str, str], ...] = ()
    """Who sent the latest commands, and their ids. The table remembers its own."""
    version: int = 1
    own_bot: str | None = None
    """The name of the server owner's bot, which takes the first empty seat."""
    event: str | None = None
    """The id of the event that made it for one match."""
    is_hurried: bool = False
    """Its event cannot wait, so bots make every move."""
    barred: tuple[str, ...] = ()
    """The hashed tokens and the profiles of those whom a host has removed."""
    links_used: int = 0
    tally: Tally = NO_TALLY
    match_number: int = 1
    """Of the match being played, or about to be."""
    dealt_in: tuple[Person | None, ...] = (None,) * 4
    """The `people` as the latest match began."""

    @classmethod
    def open(
        cls,
        code: str,
        rules: Rules,
        options: TableOptions,
        root: str,
        host: Person,
        starts_at: float | None = None,
    ) -> Room:
        people = (replace(host, is_founder=True), None, None, None)
        return cls(code, rules, settled(options), Shuffle.commit(root), people, starts_at=starts_at)

    @classmethod
    def for_event(
        cls,
        code: str,
        event: str,
        rules: Rules,
        options: TableOptions,
        root: str,
        seats: Sequence[Person | None],
        starts_at: float,
    ) -> Room:
        """It has no host, and starts once its people have all come, or else at `starts_at`."""
        options, shuffle = options | {"listed": False}, Shuffle.commit(root)
        room = cls(code, rules, options, shuffle, (None,) * 4, None, None, starts_at, event=event)
        for seat, person in enumerate(seats):
            room = room.with_person(seat, person and room.named_apart(person, seat))
        return room

    @property
    def kind(self) -> TableKind:
        return "event" if self.event else "open" if self.options["listed"] else "private"

    @property
    def match_id(self) -> str:
        return self.shuffle.commitment[:32]

    @property
    def is_attended(self) -> bool:
        return any(person and person.node for person in self.people)

    @property
    def is_paused(self) -> bool:
        """A table waits while nobody is there, unless an event's other tables wait for it."""
        return not self.is_attended and not self.event

    @property
    def is_open(self) -> bool:
        """Whether strangers may find it. A new one counts while its people are on their way."""
        is_first = self.table is None and self.played is None
        is_new = is_first and not any(each.randomness for _, each in self.seated())
        has_room = self.free_seat is not None
        return self.kind == "open" and has_room and (self.is_attended or is_new)

    @property
    def is_under_way(self) -> bool:
        return self.table is not None and not self.table.match.is_over

    @property
    def free_seat(self) -> int | None:
        """An empty seat or a bot's, or else that of somebody who went before a rematch."""
        if None in self.people:
            return self.people.index(None)
        gone = (seat for seat, person in self.seated() if person.is_undecided and not person.node)
        return next(gone, None)

    @property
    def start_time(self) -> float | None:
        """When the lobby ends by itself, if it does."""
        if self.starts_at is not None or self.table is not None:
            return self.starts_at
        waits = (person.waits_until for _, person in self.seated() if person.node)
        return min((until for until in waits if until is not None), default=None)

    @property
    def is_shuffled(self) -> bool:
        """Whether everyone who is here, and will play, has added their randomness."""
        return all(each.randomness or each.is_undecided for _, each in self.seated() if each.node)

    def seated(self) -> Iterator[tuple[int, Person]]:
        return ((seat, person) for seat, person in enumerate(self.people) if person)

    def seat_of(self, keys: Keys) -> int | None:
        for seat, person in enumerate(self.people):
            if person and person.keys.token == keys.token:
                return seat
        return None

    def seat_of_profile(self, profile: str | None) -> int | None:
        return next((s for s, each in self.seated() if profile and each.profile == profile), None)

    def link_of(self, keys: Keys) -> int:
        """Which private link is this browser's, or would be if it sat down now."""
        own = (person.keys.link for _, person in self.seated() if person.keys == keys)
        return next(own, self.links_used)

    def has_any(self, profiles: Collection[str]) -> bool:
        return any(person.profile in profiles for _, person in self.seated())

    def named_apart(self, person: Person, seat: int) -> Person:
        """This person, under a name that nobody in another seat has, and no bot."""
        others = [each.name for other, each in self.seated() if other != seat]
        name = name_apart(person.name, [*others, *BOT_NAMES, self.own_bot or ""])
        return replace(person, name=name)

    def with_person(self, seat: int, person: Person | None) -> Room:
        return replace(self, people=(*self.people[:seat], person, *self.people[seat + 1 :]))


def settled(options: TableOptions) -> TableOptions:
    """Strangers cannot nudge each other, so an open table always has a clock."""
    if options["listed"] and options["turn_seconds"] is None:
        return options | {"turn_seconds": DEFAULT_TURN_SECONDS}
    return options
