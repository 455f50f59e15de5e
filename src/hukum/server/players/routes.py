"""The routes about profiles. A secret comes in a request's body, which no proxy logs."""

import time

from fastapi import APIRouter, Request, Response

from hukum.server.api import Gate, answer, read_body
from hukum.server.player_messages import NewProfileRequest, OwnProfile, ProfileRequest
from hukum.server.players.profiles import Players, Profile
from hukum.table import RefusedError


def player_routes(players: Players, gate: Gate) -> APIRouter:
    router = APIRouter()

    @router.post("/api/profiles")
    async def create(request: Request) -> Response:
        async def work() -> OwnProfile:
            allowance, now = gate.admit(request), time.time()
            asked = await read_body(request, NewProfileRequest)
            if not allowance.new_profiles.take(time.monotonic()):
                raise RefusedError("refused-too-fast")
            return _own(await players.create(asked["secret"], asked["name"], asked["face"], now))

        return await answer(work)

    @router.post("/api/profile")
    async def update(request: Request) -> Response:
        async def work() -> OwnProfile:
            gate.admit(request)
            asked, now = await read_body(request, ProfileRequest), time.time()
            return _own(await players.update(asked["secret"], asked["name"], asked["face"], now))

        return await answer(work)

    return router


def _own(profile: Profile) -> OwnProfile:
    return {
        "id": profile.id,
        "name": profile.name,
        "face": profile.face,
        "banned": profile.is_banned,
        "name_fixed": profile.is_name_fixed(time.time()),
    }
