"""Reading a profile's matches and ratings, and the leaderboards."""

import json
from typing import Any

from sqlalchemy import Connection, Select, func, select

from hukum.game import Rules
from hukum.server.player_messages import (
    LEADER_DAYS,
    PROVISIONAL_MATCHES,
    Leader,
    Leaderboard,
    MatchResult,
    MatchResults,
    RatedGame,
    RatingChange,
    Ratings,
    RatingView,
    StoredMatch,
    StoredMatches,
)
from hukum.server.players.profiles import DAY
from hukum.server.players.ratings import ANCHORS
from hukum.server.room.views import record_text
from hukum.server.storage.schema import matches, profiles, ratings, results
from hukum.table import RefusedError

# The most in one answer.
RECORDS = 10
RESULTS = 20
CHARTED = 200
LEADERS = 50

_RESULTS = select(results, matches.c.rules, matches.c.ended).join_from(results, matches)


def records_after(db: Connection, profile: str, match: str | None) -> StoredMatches:
    """From the first, if that match is unknown, as it may be after a backup has been restored.

    A record says nothing of somebody who left, so they are not given it.
    """
    query = (
        _RESULTS.add_columns(matches.c.record)
        .where(results.c.profile == profile, results.c.part != "left")
        .where(results.c.number > _number(db, profile, match))
    )
    rows = db.execute(query.order_by(results.c.number).limit(RECORDS + 1)).all()
    return {"matches": [_stored(db, row) for row in rows[:RECORDS]], "more": len(rows) > RECORDS}


def results_before(db: Connection, profile: str, match: str | None) -> MatchResults:
    query = _RESULTS.where(results.c.profile == profile)
    if match is not None:
        query = query.where(results.c.number < _number(db, profile, match))
    rows = db.execute(query.order_by(results.c.number.desc()).limit(RESULTS + 1)).all()
    return {"results": list(map(_result, rows[:RESULTS])), "more": len(rows) > RESULTS}


def result_of(db: Connection, profile: str, match: str) -> MatchResult:
    row = db.execute(_RESULTS.where(results.c.profile == profile, results.c.match == match)).first()
    if row is None:
        raise RefusedError("refused-no-match")
    return _result(row)


def ratings_of(db: Connection, profile: str) -> Ratings:
    views: list[RatingView] = []
    for row in db.execute(select(ratings).filter_by(profile=profile).order_by("game")).all():
        changes = select(results.c.before).filter_by(profile=profile, game=row.game)
        earlier = db.scalars(changes.order_by(results.c.number.desc()).limit(CHARTED)).all()
        history = [round(mu) for mu in (*reversed(earlier), row.mu)]
        views.append(
            {"game": row.game, "rating": history[-1], "matches": row.matches, "history": history}
        )
    return {"ratings": views}


def leaderboard(db: Connection, game: RatedGame, profile: str | None, now: float) -> Leaderboard:
    rated: Select[Any] = (
        select(profiles.c.id, profiles.c.name, profiles.c.face, ratings.c.mu, ratings.c.matches)
        .join_from(ratings, profiles)
        .where(ratings.c.game == game, ~profiles.c.is_banned)
    )
    listed = rated.where(
        ratings.c.matches >= PROVISIONAL_MATCHES, ratings.c.played > now - LEADER_DAYS * DAY
    )
    top = db.execute(listed.order_by(ratings.c.mu.desc(), profiles.c.id).limit(LEADERS))
    leaders = [_leader(row, rank) for rank, row in enumerate(top, start=1)]
    if profile and all(each["id"] != profile for each in leaders):
        if own := db.execute(listed.where(profiles.c.id == profile)).first():
            ahead = listed.where(ratings.c.mu > own.mu).with_only_columns(func.count())
            leaders.append(_leader(own, max(db.scalar(ahead) or 0, LEADERS) + 1))
        elif own := db.execute(rated.where(profiles.c.id == profile)).first():
            leaders.append(_leader(own, None))
    return {"leaders": leaders, "bots": ANCHORS[game]}


def _number(db: Connection, profile: str, match: str | None) -> int:
    return db.scalar(select(results.c.number).filter_by(profile=profile, match=match)) or 0


def _stored(db: Connection, row: Any) -> StoredMatch:
    record = json.loads(row.record)
    names = select(results.c.seat, results.c.name).filter_by(match=row.match)
    for seat, name in db.execute(names.where(results.c.part != "left")):
        record["players"][seat]["name"] = name
    return {"match": row.match, "seat": row.seat, "ended": row.ended, "record": record_text(record)}


def _result(row: Any) -> MatchResult:
    return {
        "match": row.match,
        "preset": Rules.parse(row.rules).preset,
        "ended": row.ended,
        "place": row.place,
        "part": row.part,
        "rating": _change(row) if row.game else None,
    }


def _change(row: Any) -> RatingChange:
    return {
        "game": row.game,
        "before": round(row.before),
        "after": round(row.after),
        "provisional": row.rated < PROVISIONAL_MATCHES,
    }


def _leader(row: Any, rank: int | None) -> Leader:
    return {
        "id": row.id,
        "name": row.name,
        "face": row.face,
        "rank": rank,
        "rating": round(row.mu),
        "matches": row.matches,
    }
