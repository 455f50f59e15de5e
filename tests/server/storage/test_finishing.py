"""The store's part in a finish. A count that is read and then written stands for the ratings."""

import asyncio

import psycopg
import pytest
from sqlalchemy import insert, select, update

from hukum.server.storage import Append, LockedError, Store, finishing, open_database
from hukum.server.storage.schema import nodes
from hukum.server.storage.store import TURN_LOCK
from tests.server.processes import PATIENCE
from tests.server.storage.test_store import ROW, run


def count_one(db, match="good"):
    db.execute(update(nodes).values(seen=db.scalar(select(nodes.c.seen)) + 1))
    if match == "bad":
        raise ValueError("it cannot be finished")


async def counted(store):
    return await store.read(lambda db: db.scalar(select(nodes.c.seen)))


async def set_up(store, codes):
    await store.write(lambda db: db.execute(insert(nodes).values(id="count", seen=0)))
    for code in codes:
        await store.create(code, ROW)


@pytest.fixture(autouse=True)
def _counting(monkeypatch):
    monkeypatch.setattr(finishing, "finish", count_one)


def test_two_nodes_that_race_to_finish_many_matches_finish_each_once(database):
    codes = "abcdefghijkl"

    async def work(store):
        await set_up(store, codes)
        other = Store(open_database(database), PATIENCE)

        async def finish_all(node, order):
            stored = []
            for some in (order[:4], order[4:5], order[5:]):
                appends = [node.append(Append(code, 2, "last", {}, "good")) for code in some]
                stored += (await asyncio.gather(node.write_in_turn(count_one), *appends))[1:]
            return stored

        ours, theirs = await asyncio.gather(
            finish_all(store, codes), finish_all(other, codes[::-1])
        )
        await other.close()
        assert [one + two for one, two in zip(ours, theirs[::-1], strict=True)] == [1] * len(codes)
        assert await counted(store) == len(codes) + 6

    run(database, work)


def test_a_finish_that_fails_takes_its_own_move_with_it_and_no_other(database):
    async def work(store):
        await set_up(store, "abc")
        batch = [Append(c, 2, "", {}, m) for c, m in zip("abc", ("good", "bad", None), strict=True)]
        good, bad, plain = await asyncio.gather(*map(store.append, batch), return_exceptions=True)
        assert (good, type(bad), plain) == (True, ValueError, True)
        assert await store.versions(["a", "b", "c"]) == {"a": 2, "b": 1, "c": 2}
        assert await counted(store) == 1

    run(database, work)


def test_a_finish_that_must_wait_its_turn_holds_up_no_other_move(postgresql):
    database = postgresql.new_database()

    async def work(store):
        await set_up(store, "ab")
        batch = [Append("a", 2, "last", {}, "good"), Append("b", 2, "move", {})]
        with psycopg.connect(database) as other:
            other.execute(f"SELECT pg_advisory_xact_lock({TURN_LOCK})")
            last, move = await asyncio.gather(*map(store.append, batch), return_exceptions=True)
        assert (type(last), move, await counted(store)) == (LockedError, True, 0)
        assert await store.append(batch[0])
        assert await counted(store) == 1

    run(database, work, seconds=5)
