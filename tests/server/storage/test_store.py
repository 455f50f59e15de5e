import asyncio
import json
import sqlite3
import sys
from contextlib import closing, suppress

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

from hukum.server.storage import (
    Append,
    LockedError,
    StorageError,
    Store,
    open_database,
    schema,
    sqlite_url,
)
from hukum.server.storage.database import MIGRATION_LOCK
from tests.server.processes import PATIENCE

ROW = {"version": 1, "snapshot": "first", "saved": 100.0, "is_open": False}


def run(database, work, seconds=PATIENCE):
    async def main():
        store = Store(open_database(database), seconds)
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(main())


def test_the_migrations_build_the_schema_that_the_code_uses(database):
    engine = open_database(database)
    with engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
    engine.dispose()


def test_of_two_appends_for_one_version_the_second_is_refused_and_spoils_no_other(database):
    async def work(store):
        assert [await store.create(code, ROW) for code in "aab"] == [True, False, True]
        assert await store.append(Append("a", 2, "winner", {"due": 5.0}))
        batch = [("a", 2, "loser", {"due": 1.0}), ("b", 2, "other", {}), ("gone", 2, "", {})]
        done = await asyncio.gather(*(store.append(Append(*each)) for each in batch))
        assert done == [False, True, False]
        assert await store.load("a") == ("first", ["winner"])
        assert await store.versions(["a", "b", "gone"]) == {"a": 2, "b": 2}
        assert (await store.due(4), await store.due(6)) == ([], ["a"])

    run(database, work)


def test_removing_an_idle_room_removes_its_actions(database):
    async def work(store):
        await store.create("idle", ROW)
        await store.create("busy", ROW | {"saved": 300.0})
        await store.append(Append("idle", 2, "move", {}))
        assert await store.remove_idle(before=200) == 1
        assert await store.versions(["idle", "busy"]) == {"busy": 1}

    run(database, work)
    engine = open_database(database)
    with engine.connect() as db:
        assert db.scalar(select(func.count()).select_from(schema.actions)) == 0
    engine.dispose()


def test_sqlite_syncs_every_commit_and_is_private_to_its_owner(tmp_path):
    engine = open_database(sqlite_url(tmp_path / "odd ?%# name"))
    with engine.connect() as db:
        assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    engine.dispose()
    stat = (tmp_path / "odd ?%# name" / "tables.sqlite3").stat()
    assert (stat.st_size > 0, stat.st_mode & 0o077) == (True, 0)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "tables.sqlite3").write_text("notes " * 100)
    with pytest.raises(StorageError, match=r"tables\.sqlite3: file is not a database"):
        open_database(sqlite_url(tmp_path))
    assert (tmp_path / "tables.sqlite3").read_text() == "notes " * 100


def test_a_database_from_a_later_version_is_refused(database):
    engine = open_database(database)
    with engine.begin() as db:
        db.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    engine.dispose()
    with pytest.raises(StorageError, match="later version of Hukum"):
        open_database(database)


def test_a_database_that_cannot_be_opened_is_named_without_its_password(postgresql):
    with pytest.raises(StorageError, match='"missing" does not exist') as error:
        open_database(postgresql.url("missing").replace("@", ":sesame@"))
    assert "sesame" not in str(error.value)


@pytest.mark.parametrize("address", ["mysql://localhost/hukum", "sqlite://", "tables.db"])
def test_other_kinds_of_database_are_refused(address):
    with pytest.raises(StorageError, match="--database is postgresql://"):
        open_database(address)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_in_any_encoding_holds_any_name(postgresql, encoding):
    names = ["सीता", "Zoë", "👩‍👩‍👧", "№1", "\\é"]
    written = json.dumps(names, ensure_ascii=False)

    async def work(store):
        await store.create("a", ROW | {"snapshot": written})
        await store.append(Append("a", 2, written, {"snapshot": written}))
        return await store.load("a")

    snapshot, (action,) = run(postgresql.new_database(encoding), work)
    assert json.loads(snapshot) == json.loads(action) == names


def test_a_node_frozen_in_the_middle_of_a_batch_loses_its_lock_and_no_other_program_does(
    postgresql,
):
    database = postgresql.new_database()

    async def work(store):
        for code in ("node's", "person's"):
            await store.create(code, ROW)
        with psycopg.connect(database) as person:
            person.execute("UPDATE rooms SET due = 1 WHERE code = 'person''s'")
            node = psycopg.pq.PGconn.connect(f"{database}?application_name=hukum".encode())
            node.enter_pipeline_mode()
            node.send_query_params(b"UPDATE rooms SET due = 1 WHERE code = 'node''s'", None)
            node.send_flush_request()
            node.flush()
            assert node.get_result().command_tuples == 1
            assert await store.remove_idle(before=200) == 0
            async with asyncio.timeout(PATIENCE):
                is_stored = False
                while not is_stored:
                    with suppress(StorageError):
                        is_stored = await store.append(Append("node's", 2, "move", {}))
            with pytest.raises(LockedError):
                await store.append(Append("person's", 2, "move", {}))
            node.finish()

    run(database, work, seconds=1)


def test_a_migration_that_cannot_begin_is_given_up_with_its_cause(postgresql, tmp_path):
    database = postgresql.new_database()
    with psycopg.connect(database) as other:
        other.execute(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        with pytest.raises(StorageError, match=r"cannot open .*: no answer within 0\.3 s"):
            open_database(database, 0.1)
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as other:
        other.executescript("PRAGMA journal_mode=WAL; BEGIN IMMEDIATE")
        with pytest.raises(StorageError, match="database is locked"):
            open_database(sqlite_url(tmp_path), 1)


def test_without_libpq_postgresql_is_refused_with_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StorageError, match="needs its library, libpq"):
        open_database("postgresql://127.0.0.1:1/hukum")
