"""The routes about profiles.

A secret comes in a request's body, which proxies do not log. It alone says whose data is read or
changed: an id in a request names only somebody to block or report, or a row of a leaderboard.
"""

import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from hukum.server import limits
from hukum.server.api import Gate, answer, read_body
from hukum.server.node import Node
from hukum.server.player_messages import (
    BlockRequest,
    Blocks,
    Leaderboard,
    LeadersRequest,
    MatchesRequest,
    MatchResult,
    MatchResults,
    NewProfileRequest,
    OwnProfile,
    ProfileRequest,
    Ratings,
    ReportRequest,
    ResultRequest,
    SecretRequest,
    StoredMatches,
)
from hukum.server.players import history, keeping, safety
from hukum.server.players.profiles import Profile, identify
from hukum.table import RefusedError

Body = TypeVar("Body")
Own = TypeVar("Own", bound=SecretRequest)


def player_routes(node: Node, gate: Gate) -> APIRouter:
    router, players, store = APIRouter(), node.players, node.store

    def post(
        path: str,
        shape: type[Body],
        work: Callable[[Body], Awaitable[object]],
        bucket: Callable[[limits.Allowance], limits.Bucket] = lambda each: each.profile_requests,
    ) -> None:
        @router.post(path)
        async def route(request: Request) -> Response:
            async def checked() -> object:
                if not bucket(gate.admit(request)).take(time.monotonic()):
                    raise RefusedError("refused-too-fast")
                return await work(await read_body(request, shape))

            return await answer(checked)

    def post_own(
        path: str,
        shape: type[Own],
        work: Callable[[Connection, Profile, Own], object],
        writes: bool = False,
    ) -> None:
        async def transact(asked: Own) -> object:
            # A stranger's guess never gets a turn to write.
            profile = await players.identify(asked["secret"])
            if writes:
                return await store.write_in_turn(
                    lambda db: work(db, identify(db, asked["secret"]), asked)
                )
            return await store.read(lambda db: work(db, profile, asked))

        post(path, shape, transact)

    async def own(profile: Profile) -> OwnProfile:
        return {
            "id": profile.id,
            "name": profile.name,
            "face": profile.face,
            "banned": profile.is_banned,
            "name_fixed": profile.is_name_fixed(time.time()),
            "address": node.settings.address,
            "blocked": await store.read(lambda db: safety.blocked_by(db, profile.id)),
        }

    async def create(asked: NewProfileRequest) -> OwnProfile:
        profile = await players.create(asked["secret"], asked["name"], asked["face"], time.time())
        return await own(profile)

    async def update(asked: ProfileRequest) -> OwnProfile:
        profile = await players.update(asked["secret"], asked["name"], asked["face"], time.time())
        return await own(profile)

    async def leaders(asked: LeadersRequest) -> Leaderboard:
        game, profile = asked["game"], asked["profile"]
        return await store.read(lambda db: history.leaderboard(db, game, profile, time.time()))

    post("/api/profiles", NewProfileRequest, create, lambda each: each.new_profiles)
    post("/api/profile", ProfileRequest, update)
    post("/api/leaderboard", LeadersRequest, leaders)
    post_own("/api/profile/ratings", SecretRequest, _ratings)
    post_own("/api/profile/results", MatchesRequest, _results)
    post_own("/api/profile/result", ResultRequest, _result)
    post_own("/api/profile/matches", MatchesRequest, _matches)
    post_own("/api/profile/block", BlockRequest, _block, writes=True)
    post_own("/api/profile/report", ReportRequest, _report, writes=True)
    post_own("/api/profile/delete", SecretRequest, _delete, writes=True)
    return router


def _ratings(db: Connection, profile: Profile, _: SecretRequest) -> Ratings:
    return history.ratings_of(db, profile.id)


def _results(db: Connection, profile: Profile, asked: MatchesRequest) -> MatchResults:
    return history.results_before(db, profile.id, asked["match"])


def _result(db: Connection, profile: Profile, asked: ResultRequest) -> MatchResult:
    return history.result_of(db, profile.id, asked["match"])


def _matches(db: Connection, profile: Profile, asked: MatchesRequest) -> StoredMatches:
    return history.records_after(db, profile.id, asked["match"])


def _block(db: Connection, profile: Profile, asked: BlockRequest) -> Blocks:
    safety.set_blocked(db, profile.id, asked["profile"], asked["blocked"])
    return {"blocked": safety.blocked_by(db, profile.id)}


def _report(db: Connection, profile: Profile, asked: ReportRequest) -> object:
    safety.report(db, profile, asked, time.time())
    return {}


def _delete(db: Connection, profile: Profile, _: SecretRequest) -> object:
    keeping.delete_profiles(db, [profile.id])
    return {}
