"""What a finished match leaves with its players' profiles: its record, and new ratings."""

import json
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from hukum.game import SEATS, Rules
from hukum.game.house_rules import PRESETS
from hukum.server.player_messages import MatchPart
from hukum.server.players.ratings import NEW, Rating, anchor, rate
from hukum.server.room import FinishedMatch, Person, Room
from hukum.server.storage.schema import matches, profiles, ratings, results

IDLE_SHARE = 0.25
"""Somebody has idled a match away if a stand-in made more than this share of their moves."""

FORFEITS = ("left", "idle")


class Entrant(NamedTuple):
    seat: int
    person: Person
    part: MatchPart


def is_rated(room: Room) -> bool:
    is_preset = any(room.rules == Rules.parse(name) for name in PRESETS)
    return room.kind == "open" and is_preset and not room.options["hints"]


def store_match(db: Connection, match: FinishedMatch) -> None:
    entrants = _entrants(match)
    named = [each.person.profile for each in entrants if each.person.profile]
    known = set(db.scalars(select(profiles.c.id).where(profiles.c.id.in_(named))))
    # Whoever left and came back has one result, which is that they left.
    by_profile = {
        id: each for each in reversed(entrants) if (id := each.person.profile) and id in known
    }
    if not by_profile:
        return
    row = {"id": match.id, "rules": str(match.rules), "ended": match.at}
    db.execute(insert(matches), row | {"record": _without_names(match)})
    changes = _rate(db, match, entrants, by_profile) if is_rated(match.room) else {}
    for profile, (seat, person, part) in by_profile.items():
        latest = db.scalar(select(func.max(results.c.number)).filter_by(profile=profile))
        is_last = part == "left" or (part == "idle" and profile in changes)
        ahead = sum(match.totals[side[0]] > match.totals[seat] for side in match.rules.sides)
        result = {
            "profile": profile,
            "number": (latest or 0) + 1,
            "match": match.id,
            "seat": seat,
            "name": person.name,
            "place": len(match.rules.sides) if is_last else ahead + 1,
            "part": part,
        }
        db.execute(insert(results), result | changes.get(profile, {}))


def _entrants(match: FinishedMatch) -> list[Entrant]:
    """Those who were dealt in and left, and then those who were seated at the end."""
    seats = list(enumerate(match.seats))
    entrants = [Entrant(seat, each.leaver, "left") for seat, each in seats if each.leaver]
    for seat, each in seats:
        if each.person:
            is_idle = each.stand_in_moves > IDLE_SHARE * each.moves
            part: MatchPart = "joined" if each.joined_late else "idle" if is_idle else "played"
            entrants.append(Entrant(seat, each.person, part))
    return entrants


def _without_names(match: FinishedMatch) -> str:
    """A profile's name is kept in its result instead, and so is deleted with it."""
    record = json.loads(match.record)
    for player, occupant in zip(record["players"], match.seats, strict=True):
        if occupant.person and occupant.person.profile:
            player["name"] = ""
    return json.dumps(record)


def _rate(
    db: Connection, match: FinishedMatch, entrants: list[Entrant], by_profile: dict[str, Entrant]
) -> dict[str, dict[str, object]]:
    """Stores the new ratings of those who were dealt in, and gives what their results say of it."""
    rules, room = match.rules, match.room
    rated = {profile: each.seat for profile, each in by_profile.items() if each.part != "joined"}
    theirs = (ratings.c.profile.in_(rated), ratings.c.game == rules.game)
    stored = {row.profile: row for row in db.execute(select(ratings).where(*theirs))}

    def rating_at(seat: int) -> Rating:
        """A seat counts as whoever was dealt in there."""
        if person := room.dealt_in[seat]:
            row = stored.get(person.profile)
            return Rating(row.mu, row.sigma) if row else NEW
        is_own_bot = room.own_bot and seat == room.dealt_in.index(None)
        return NEW if is_own_bot else anchor(rules, room.options["level"])

    before, totals = [rating_at(seat) for seat in SEATS], list(map(float, match.totals))
    forfeited = {each.seat for each in entrants if each.part in FORFEITS}
    db.execute(delete(ratings).where(*theirs))
    changes: dict[str, dict[str, object]] = {}
    for profile, seat in rated.items():
        new = rate(rules, before, totals, seat, forfeited)
        count = stored[profile].matches + 1 if profile in stored else 1
        row = {"profile": profile, "game": rules.game, "matches": count, "played": match.at}
        db.execute(insert(ratings), row | new._asdict())
        changes[profile] = {
            "game": rules.game,
            "before": before[seat].mu,
            "after": new.mu,
            "rated": count,
        }
    return changes
