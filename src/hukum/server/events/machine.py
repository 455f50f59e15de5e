"""An event and something that happens in it; the new event out, or `RefusedError`.

Whatever changes nothing returns the same event, and that covers every command that is repeated.
"""

from collections.abc import Iterator
from dataclasses import replace

from hukum.game import Rules, RulesError
from hukum.server.events.draw import Seats, draw
from hukum.server.events.messages import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    MOST_ROUND_DEALS,
    MOST_ROUNDS,
    EventCommand,
    EventPlan,
)
from hukum.server.events.standings import finalists
from hukum.server.events.state import Entrant, Event, EventTable, Result, Round
from hukum.server.room.names import name_apart
from hukum.table import RefusedError
from hukum.table.seats import tidy_name

MOST_REMEMBERED = 4 * MOST_ENTRANTS
"""Entrants, with those who were removed and must be kept out."""


def create(code: str, plan: EventPlan, seed: str, profile: str, name: str, plays: bool) -> Event:
    organiser = Entrant(1, profile, _required(name), "in" if plays else "out")
    return Event(code, _settled(plan), seed, (organiser,))


def apply(event: Event, profile: str, command: EventCommand, codes: Iterator[str]) -> Event:
    """Carry out someone's command. A new round's tables take their codes from `codes`."""
    return _versioned(event, _command(event, profile, command, codes))


def record(event: Event, code: str, result: Result) -> Event:
    """Count a table's result, if it is awaited. Whoever was absent sits out from now on."""
    table = next((each for each in event.playing if each.code == code), None)
    if table is None:
        return event
    *earlier, last = event.rounds
    tables = tuple(replace(each, result=result) if each is table else each for each in last.tables)
    changed = replace(event, rounds=(*earlier, replace(last, tables=tables)))
    for seat in result.absent:
        if (entrant := changed.entrant(table.seats[seat])) and entrant.status == "in":
            # They did not choose to go, so their pair waits for them.
            is_paired, away = changed.partner_of(entrant), replace(entrant, status="out")
            changed = changed.with_entrant(away) if is_paired else _withdraw(changed, entrant)
    return _versioned(event, changed)


def forget(event: Event, profile: str) -> Event:
    """A profile has been deleted. Its results stay, without a name, and so nobody's rank moves."""
    entrant = event.entrant_of(profile)
    if entrant is None:
        return event
    changed = event
    if entrant.number == event.organiser:
        # The title is the organiser's own text, and may well name them.
        changed = replace(event, plan=event.plan | {"title": ""})
        heir = next((each for each in event.active if each is not entrant), None)
        changed = replace(changed, organiser=heir.number) if heir else _end(changed)
    return _versioned(event, _withdraw(changed, replace(entrant, profile=None, name="")))


def rename(event: Event, profile: str, name: str) -> Event:
    """For the operator, whose word is not refused: a name that is taken gets a number."""
    entrant = event.entrant_of(profile)
    if entrant is None or entrant.status == "removed":
        return event
    renamed = replace(entrant, name=_apart(event, name, entrant))
    return _versioned(event, event.with_entrant(renamed))


def barred(event: Event) -> str | None:
    """Why a newcomer cannot enter just now, if they cannot."""
    if not event.has_rounds_left:
        return "refused-event-too-late"
    if len(event.listed) >= MOST_ENTRANTS or len(event.entrants) >= MOST_REMEMBERED:
        return "refused-event-full"
    return None if event.admits else "refused-event-closed"


def require_organiser(event: Event, profile: str | None) -> None:
    entrant = event.entrant_of(profile)
    if entrant is None or entrant.number != event.organiser:
        raise RefusedError("refused-not-organiser")


def _versioned(before: Event, after: Event) -> Event:
    return before if after == before else replace(after, version=before.version + 1)


def _command(event: Event, profile: str, command: EventCommand, codes: Iterator[str]) -> Event:
    entrant = event.entrant_of(profile)
    if event.has_removed(profile):
        raise RefusedError("refused-event-removed")
    if command["type"] not in ("enter", "withdraw", "pair", "unpair"):
        require_organiser(event, profile)
    if event.phase == "over" and command["type"] != "end":
        raise RefusedError("refused-event-over")
    match command["type"]:
        case "enter":
            return _enter(event, profile, _required(command["name"]))
        case "withdraw":
            return _withdraw(event, entrant) if entrant else event
        case "pair":
            return _pair(event, entrant, event.entrant(command["entrant"]))
        case "unpair":
            return _unpair(event, entrant, event.entrant(command["entrant"]))
        case "remove":
            return _remove(event, event.entrant(command["entrant"]))
        case "plan":
            return _replan(event, _settled(command["plan"]))
        case "admit":
            return replace(event, admits=command["newcomers"])
        case "end":
            return event if event.phase == "over" else _end(_as_seen(event, command["after"]))
        case "next-round" | "final":
            if command["after"] < len(event.rounds):
                return event
            return _begin(_as_seen(event, command["after"]), command["type"] == "final", codes)


def _as_seen(event: Event, rounds: int) -> Event:
    if rounds != len(event.rounds):
        raise RefusedError("refused-stale")
    return event


def _settled(plan: EventPlan) -> EventPlan:
    if not (1 <= plan["rounds"] <= MOST_ROUNDS and 1 <= plan["deals"] <= MOST_ROUND_DEALS):
        raise RefusedError("refused-event-length")
    try:
        # Tables that play the same number of deals finish at about the same time.
        rules = replace(Rules.parse(plan["rules"]), deals=plan["deals"], target=None, floor=None)
    except RulesError:
        raise RefusedError("refused-rules") from None
    return plan | {"title": tidy_name(plan["title"]), "rules": str(rules)}


def _replan(event: Event, plan: EventPlan) -> Event:
    if event.rounds and plan != event.plan:
        raise RefusedError("refused-event-started")
    event = replace(event, plan=plan)
    if _has_sides(event):
        return event
    return replace(event, entrants=tuple(replace(each, asked=None) for each in event.entrants))


def _has_sides(event: Event) -> bool:
    return event.rules.partner(0) is not None


def _required(name: str) -> str:
    if tidy := tidy_name(name):
        return tidy
    raise RefusedError("refused-event-no-name")


def _apart(event: Event, name: str, entrant: Entrant | None) -> str:
    return name_apart(name, [each.name for each in event.entrants if each is not entrant])


def _enter(event: Event, profile: str, name: str) -> Event:
    entrant = event.entrant_of(profile)
    # Someone who came only to organise is not kept out by their own door.
    reason = barred(replace(event, admits=True) if entrant else event)
    if reason and entrant not in event.listed:
        raise RefusedError(reason)
    if _apart(event, name, entrant) != name:
        raise RefusedError("refused-event-name-taken")
    if entrant:
        return event.with_entrant(replace(entrant, name=name, status="in"))
    entrants = (*event.entrants, Entrant(event.next_number, profile, name))
    return replace(event, entrants=entrants, next_number=event.next_number + 1)


def _withdraw(event: Event, entrant: Entrant) -> Event:
    """Any pair is broken up, and someone who never sat at a table leaves no trace."""
    is_removed = entrant.status == "removed"
    gone = replace(entrant, status="removed" if is_removed else "out", asked=None)
    is_kept = is_removed or gone.number == event.organiser or gone.number in event.ever_seated()
    entrants = (
        replace(each, asked=None) if each.asked == gone.number else each
        for each in event.with_entrant(gone).entrants
        if is_kept or each is not gone
    )
    return replace(event, entrants=tuple(entrants))


def _remove(event: Event, entrant: Entrant | None) -> Event:
    if entrant is None:
        return event
    if entrant.number == event.organiser:
        raise RefusedError("refused-malformed")
    return _withdraw(event, replace(entrant, name="", status="removed"))


def _pair(event: Event, entrant: Entrant | None, other: Entrant | None) -> Event:
    if entrant is None or entrant.status != "in":
        raise RefusedError("refused-not-entered")
    if not _has_sides(event) or other is entrant:
        raise RefusedError("refused-malformed")
    if other is None or other.status != "in" or event.partner_of(other) not in (None, entrant):
        raise RefusedError("refused-partner-taken")
    if partner := event.partner_of(entrant):
        if partner is other:
            return event
        event = event.with_entrant(replace(partner, asked=None))
    event = event.with_entrant(replace(entrant, asked=other.number))
    if other.asked != entrant.number:
        return event
    # Whoever else has asked either of them has their answer.
    two = (entrant.number, other.number)
    entrants = (
        replace(each, asked=None) if each.asked in two and each.number not in two else each
        for each in event.entrants
    )
    return replace(event, entrants=tuple(entrants))


def _unpair(event: Event, entrant: Entrant | None, other: Entrant | None) -> Event:
    for asker, asked in ((entrant, other), (other, entrant)):
        if asker and asked and asker.asked == asked.number:
            event = event.with_entrant(replace(asker, asked=None))
    return event


def _end(event: Event) -> Event:
    """A round that is unfinished does not count, since only some would have its points."""
    return replace(event, was_ended=True, rounds=tuple(r for r in event.rounds if r.is_over))


def _begin(event: Event, is_final: bool, codes: Iterator[str]) -> Event:
    if event.playing:
        raise RefusedError("refused-round-unfinished")
    if not (event.plan["final"] and event.rounds if is_final else event.has_rounds_left):
        raise RefusedError("refused-stale")
    if len(event.active) < (2 if event.rounds else FEWEST_ENTRANTS):
        raise RefusedError("refused-too-few-entrants")
    seatings = [finalists(event)] if is_final else _draw(event)
    tables = tuple(EventTable(next(codes), seats) for seats in seatings)
    return replace(event, rounds=(*event.rounds, Round(tables, is_final)))


def _draw(event: Event) -> list[Seats]:
    partners = {each.number: event.present_partner_of(each) for each in event.active}
    singles = [number for number, partner in partners.items() if partner is None]
    pairs = [(n, other.number) for n, other in partners.items() if other and n < other.number]
    earlier = [[table.seats for table in each.tables] for each in event.rounds]
    return draw(singles, pairs, earlier, _has_sides(event), event.seed)
