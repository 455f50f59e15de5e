import asyncio
from pathlib import Path
from unittest.mock import AsyncMock

from hukum import Rules
from hukum.server.matchmaking import Matchmaker, Seeker
from hukum.server.messages import MAX_TEXT_LENGTH
from hukum.server.node import Node
from hukum.server.room import Keys, Patience
from hukum.server.settings import Settings
from hukum.server.storage import sqlite_url
from tests.server.people import Someone
from tests.server.test_versions import old_client


def test_set_phrases_come_from_those_seated(site):
    host, friend = site.lobby(2)
    friend.do("say", saying="namaste")
    assert host.next("said") == {"type": "said", "seat": 1, "saying": "namaste"}
    assert friend.attempt("say", saying="anything I like") == "refused-malformed"
    assert site.visit(host.code).attempt("say", saying="hello") == "refused-not-seated"


def test_free_text_reaches_a_private_table_as_one_line_and_is_kept_nowhere(site):
    host, friend = site.lobby(2)
    old = old_client(site, host.code)
    old.until(lambda: old.room)
    friend.do("write", text=" <b>momo</b>\n at \u202eeight ")
    assert host.next("wrote") == {"type": "wrote", "seat": 1, "text": "<b>momo</b> at eight"}
    host.do("start")
    old.settle()
    assert "wrote" not in old.latest
    files = list(Path(site.server.database).parent.glob("*.sqlite3*"))
    assert any(host.code.encode() in file.read_bytes() for file in files)
    assert not any(b"momo" in file.read_bytes() for file in files)
    assert "momo" not in site.server.log


def test_free_text_has_limits_and_no_place_at_an_open_table(site):
    (host,), (stranger,) = site.lobby(1), site.lobby(1, "spades,nil=31", listed=True)
    assert stranger.attempt("write", text="hello") == "refused-no-text"
    assert host.attempt("write", text="\u200b ") == "refused-malformed"
    assert host.attempt("write", text="न" * (MAX_TEXT_LENGTH + 1)) == "refused-too-large"
    answers = [host.attempt("write", text="न" * MAX_TEXT_LENGTH) for _ in range(40)]
    assert answers[:5] == [None] * 5
    assert "refused-too-much-talk" in answers


def test_neither_the_blocked_nor_the_removed_hear_or_are_heard(site):
    (host,) = site.lobby(1)
    people = [Someone(site, name) for name in ("Sita", "Ram")]
    people[0].block(people[1])
    sita, ram = (each.visit(host.code) for each in people)
    old = old_client(site, host.code)
    for visitor in (sita, ram, old):
        visitor.do("sit", name="")
    host.do("remove", seat=3)
    assert old.attempt("sit", name="Again") == "refused-full"
    ram.do("write", text="hello")
    sita.do("say", saying="oops")
    for visitor in (host, sita, ram, old):
        visitor.settle()
    heard = [sorted({"said", "wrote"} & set(each.latest)) for each in (host, sita, ram, old)]
    assert heard == [["said", "wrote"], ["said"], ["wrote"], []]


def test_a_newcomer_is_heard_on_a_node_that_has_yet_to_learn_of_their_seat(tmp_path):
    near, far = (Node(Settings(sqlite_url(tmp_path), Patience(30, 15))) for _ in range(2))
    seeker, said = Seeker(Rules.parse("spades"), ""), {"type": "said", "seat": 1, "saying": "hello"}

    async def main():
        async with near.running(), far.running():
            ticket = await Matchmaker(near).quick_match(seeker)
            host = AsyncMock(keys=Keys.of(ticket["token"]), protocol=2, profile=None)
            async with near.room(ticket["code"]) as live:
                await live.audience.admit(host, live.room)
                await Matchmaker(far).quick_match(seeker)
                await live.hear(said, live.room.version + 1)
            host.send.assert_awaited_with(said)

    asyncio.run(main())
