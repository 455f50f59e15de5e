"""Who is in an event, and what they have played."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from hukum.game import Rules
from hukum.server.events.messages import EventPhase, EventPlan


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    """In the order of entry. Clients know an entrant by it, and never by the profile."""
    profile: str | None
    """None once it has been deleted."""
    name: str
    status: Literal["in", "out", "removed"] = "in"
    """Someone who is out has left, is sitting out, or only organises. They may come in again."""
    asked: int | None = None
    """Whom they want as a partner. Two who have asked each other are a pair."""


@dataclass(frozen=True, slots=True)
class Result:
    scores: tuple[Decimal, ...]
    absent: tuple[int, ...] = ()
    """The seats whose people get nothing for it, since bots played it for them."""


@dataclass(frozen=True, slots=True)
class EventTable:
    code: str
    seats: tuple[int | None, ...]
    """Entrants' numbers; None is a bot."""
    result: Result | None = None


@dataclass(frozen=True, slots=True)
class Round:
    tables: tuple[EventTable, ...]
    is_final: bool = False

    @property
    def is_over(self) -> bool:
        return all(table.result for table in self.tables)


@dataclass(frozen=True, slots=True)
class Event:
    code: str
    plan: EventPlan
    seed: str
    """Every draw follows from it."""
    entrants: tuple[Entrant, ...]
    organiser: int = 1
    next_number: int = 2
    rounds: tuple[Round, ...] = ()
    admits: bool = True
    was_ended: bool = False
    version: int = 1

    @property
    def rules(self) -> Rules:
        return Rules.parse(self.plan["rules"])

    @property
    def phase(self) -> EventPhase:
        if self.was_ended:
            return "over"
        if not self.rounds:
            return "entering"
        if not self.rounds[-1].is_over:
            return "playing"
        has_more = self.has_rounds_left or (self.plan["final"] and not self.final)
        return "between" if has_more else "over"

    @property
    def has_rounds_left(self) -> bool:
        """Other than the final."""
        return len(self.rounds) < self.plan["rounds"] and not self.final and not self.was_ended

    @property
    def final(self) -> EventTable | None:
        return self.rounds[-1].tables[0] if self.rounds and self.rounds[-1].is_final else None

    @property
    def playing(self) -> tuple[EventTable, ...]:
        """The tables whose results are awaited."""
        return tuple(t for each in self.rounds[-1:] for t in each.tables if not t.result)

    @property
    def active(self) -> list[Entrant]:
        """Those whom the next round will seat."""
        return [each for each in self.entrants if each.status == "in"]

    @property
    def listed(self) -> list[Entrant]:
        """Those who have a line in the standings."""
        seated = self.ever_seated()
        return [
            each
            for each in self.entrants
            if each.status == "in" or (each.status == "out" and each.number in seated)
        ]

    def ever_seated(self) -> set[int | None]:
        return {number for table in self.tables() for number in table.seats}

    def tables(self) -> Iterator[EventTable]:
        return (table for each in self.rounds for table in each.tables)

    def entrant(self, number: int | None) -> Entrant | None:
        return next((each for each in self.entrants if each.number == number), None)

    def entrant_of(self, profile: str | None) -> Entrant | None:
        return next((each for each in self.entrants if profile and each.profile == profile), None)

    def has_removed(self, profile: str | None) -> bool:
        entrant = self.entrant_of(profile)
        return entrant is not None and entrant.status == "removed"

    def partner_of(self, entrant: Entrant) -> Entrant | None:
        other = self.entrant(entrant.asked) if entrant.asked else None
        return other if other and other.asked == entrant.number else None

    def present_partner_of(self, entrant: Entrant) -> Entrant | None:
        partner = self.partner_of(entrant)
        return partner if partner and partner.status == "in" else None

    def table_of(self, number: int) -> EventTable | None:
        return next((table for table in self.playing if number in table.seats), None)

    def with_entrant(self, entrant: Entrant) -> Event:
        changed = (entrant if each.number == entrant.number else each for each in self.entrants)
        return replace(self, entrants=tuple(changed))
