import asyncio

import httpx
import pytest

from hukum.server import limits
from hukum.server.app import create_app
from hukum.server.node import Node
from hukum.server.settings import Settings
from hukum.server.storage import sqlite_url
from tests.server.players.tables import new_secret
from tests.server.room.rooms import PATIENCE


@pytest.fixture
def post(tmp_path, monkeypatch):
    """Gives the answer or its refusal's code, from a server whose limits are soon reached."""
    monkeypatch.setattr(limits, "NEW_PROFILES", limits.Rate(3, 0))
    monkeypatch.setattr(limits, "PROFILE_REQUESTS", limits.Rate(6, 0))
    monkeypatch.setattr(limits, "BLOCKS", 1)
    monkeypatch.setattr(limits, "REPORTS_A_DAY", 1)

    def post(path, **body):
        answer = loop.run(client.post(f"/api/{path}", json=body)).json()
        return answer["reason"]["code"] if "reason" in answer else answer

    node = Node(Settings(sqlite_url(tmp_path), PATIENCE))
    transport = httpx.ASGITransport(create_app(node, tmp_path))
    client = httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1")
    with asyncio.Runner() as loop:
        yield post
        loop.run(node.store.close())


def test_profiles_blocks_reports_and_requests_each_have_their_limit(post):
    secrets = [new_secret() for _ in range(4)]
    _, *others, refused = (post("profiles", secret=each, name="", face="") for each in secrets)
    assert refused == "refused-too-fast"
    asks = [{"secret": secrets[0], "profile": each["id"]} for each in others]
    first, second = (post("profile/block", **ask, blocked=True) for ask in asks)
    assert (len(first["blocked"]), second) == (1, "refused-too-many-blocks")
    reported = [post("profile/report", **ask, reason="talk", note="") for ask in asks]
    assert reported == [{}, "refused-too-many-reports"]
    *boards, refused = (post("leaderboard", game="spades") for _ in range(3))
    assert ([each["leaders"] for each in boards], refused) == ([[], []], "refused-too-fast")
