"""What is shown of an event. Anybody who has its code sees all but another's own place."""

from hukum.server.events.machine import barred
from hukum.server.events.messages import EventSummary, EventView, OwnPlace, StandingView
from hukum.server.events.standings import Standing, standings
from hukum.server.events.state import Event
from hukum.table.views import rules_view


def public_view(event: Event) -> EventView:
    organiser = event.entrant(event.organiser)
    return {
        "type": "event",
        "version": event.version,
        "code": event.code,
        "plan": event.plan,
        "rules": rules_view(event.rules),
        "organiser": organiser.name if organiser else "",
        "phase": event.phase,
        "round": len(event.rounds),
        "is_final": event.final is not None,
        "admits": event.admits,
        "barred": barred(event),
        "standings": [_line(event, each) for each in standings(event)],
        "tables": [
            {"code": table.code, "seats": list(table.seats), "is_over": bool(table.result)}
            for latest in event.rounds[-1:]
            for table in latest.tables
        ],
        "you": None,
    }


def own_place(event: Event, profile: str | None) -> OwnPlace | None:
    entrant = event.entrant_of(profile)
    if entrant is None:
        return None
    number, is_in = entrant.number, entrant.status == "in"
    table = event.table_of(number) if is_in else None
    askers = [each.number for each in event.entrants if each.asked == number]
    return {
        "entrant": number,
        "name": entrant.name,
        "is_in": is_in,
        "organises": number == event.organiser,
        "table": table.code if table else None,
        "asked": entrant.asked,
        "asked_by": [each for each in askers if each != entrant.asked],
    }


def summary(event: Event) -> EventSummary:
    title, rules = event.plan["title"], rules_view(event.rules)
    return {"code": event.code, "title": title, "rules": rules, "phase": event.phase}


def _line(event: Event, line: Standing) -> StandingView:
    partner = event.partner_of(line.entrant)
    return {
        "entrant": line.entrant.number,
        "profile": line.entrant.profile,
        "name": line.entrant.name,
        "rank": line.rank,
        "points": float(line.points),
        "score": float(line.score),
        "rounds": [float(each.points) if each else None for each in line.rounds],
        "final": float(line.final.score) if line.final else None,
        "is_in": line.entrant.status == "in",
        "partner": partner.number if partner else None,
    }
