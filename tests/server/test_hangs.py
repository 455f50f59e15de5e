"""The database, the bus, a node or the disk sticks. The server says so, and recovers."""

import json
import shutil
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from hukum.server.storage import open_database, sqlite_url
from tests.server.processes import PATIENCE, Hukum, wait_until
from tests.server.visitor import OPTIONS, Site

UNAVAILABLE = "refused-unavailable"


def impatient(folder, *flags, seconds=1):
    return Hukum(folder, *flags, env={"HUKUM_DATABASE_SECONDS": str(seconds)})


def await_health(server, status):
    wait_until(lambda: server.http.get("/health").json()["status"] == status, status)


def next_move(visitors):
    """Who is to move, and a command that keeps its id however often it is sent."""
    mover = visitors[visitors[0].view["to_move"]]
    return mover, {"id": f"move-{mover.view['turn']}", **mover.turn(), "move": 3}


def insist(mover, move):
    wait_until(lambda: mover.attempt("move", **move) is None, "the move to be stored")


def await_turn(visitors, turn):
    for visitor in visitors:
        visitor.until(lambda visitor=visitor: visitor.view["turn"] >= turn)
        assert visitor.view["turn"] == turn


def stored_moves(database):
    with psycopg.connect(database) as db:
        stored = [json.loads(each)["what"] for (each,) in db.execute("SELECT action FROM actions")]
    return sorted(what["id"] for what in stored if what["type"] == "move")


@contextmanager
def pause_in(database, trigger):
    """Hold every transaction that fires this trigger. Yields a function that waits for one."""
    with psycopg.connect(database, autocommit=True) as db:
        db.execute("""
            CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
            AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NULL; END'
        """)
        db.execute(f"CREATE CONSTRAINT TRIGGER pause {trigger} EXECUTE FUNCTION pause()")
        db.execute("SELECT pg_advisory_lock(1)")
        waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
        yield lambda: wait_until(lambda: db.execute(waiting).fetchone(), "a commit to pause")


def test_a_frozen_database_is_reported_outlasted_and_no_bar_to_stopping(tmp_path, postgresql):
    database = postgresql.new_database()
    with impatient(tmp_path, "--database", database) as server, Site(server) as site:
        visitors = site.match(4)
        mover, move = next_move(visitors)
        with postgresql.frozen():
            assert mover.attempt("move", **move) == UNAVAILABLE
            assert server.http.get("/health").status_code == 503
            assert mover.latest["pong"]["stalled"]
            assert site.post("/api/tables", options=OPTIONS).status_code == 503
            assert site.knock(mover.code).refusal() == UNAVAILABLE
            assert "no answer" in wait_until(lambda: server.logged("database down"), "the log")[0]
        insist(mover, move)
        await_turn(visitors, 1)
        await_health(server, "ok")
        assert stored_moves(database) == ["move-0"]

        mover, move = next_move(visitors)
        with postgresql.frozen():
            mover.send(type="move", **move)
            assert server.stop() == 0
        assert server.crashes == []


def test_a_commit_that_lands_after_its_deadline_is_shown_and_not_doubled(tmp_path, postgresql):
    database = postgresql.new_database()
    with impatient(tmp_path, "--database", database) as server, Site(server) as site:
        visitors = site.match(4)
        mover, move = next_move(visitors)
        with pause_in(database, "AFTER INSERT ON actions INITIALLY DEFERRED FOR EACH ROW"):
            assert mover.attempt("move", **move) == UNAVAILABLE
            await_health(server, "ok")  # so it has looked, and not found the move
        await_turn(visitors, 1)
        insist(mover, move)
        assert stored_moves(database) == ["move-0"]


def test_a_node_frozen_in_a_commit_holds_up_one_table_until_it_is_taken_for_dead(
    tmp_path, postgresql
):
    database = postgresql.new_database()
    with ExitStack() as stack:
        # A patient node's locks outlast this test, unless the other node ends them.
        frozen = stack.enter_context(impatient(tmp_path, "--database", database, seconds=600))
        living = stack.enter_context(impatient(tmp_path, "--database", database))
        near, far = stack.enter_context(Site(living)), stack.enter_context(Site(frozen))
        held, other = near.match(4), near.match(4)
        mover, move = next_move(held)
        twin = far.visit(mover.code, mover.token)
        twin.settle()
        trigger = f"AFTER INSERT ON actions FOR EACH ROW WHEN (NEW.code = '{mover.code}')"
        with ExitStack() as freeze:
            with pause_in(database, trigger) as await_pause:
                twin.send(type="move", **move)
                await_pause()
                freeze.enter_context(frozen.frozen())
                assert mover.attempt("move", **move) == UNAVAILABLE
                assert living.logged("table locked")
                insist(*next_move(other))
            insist(mover, move)
            await_turn(held, 1)
        await_turn([twin], 1)
        assert stored_moves(database) == ["move-0"] * 2
        assert living.crashes + frozen.crashes == []


def test_a_frozen_bus_is_reported_and_stops_neither_play_nor_the_node(tmp_path, bus):
    with impatient(tmp_path, "--bus", bus.url) as server, Site(server) as site:
        await_health(server, "ok")
        visitors = site.match(4)
        with bus.frozen():
            insist(*next_move(visitors))
            await_health(server, "no bus")
        await_health(server, "ok")
        with bus.frozen():
            assert server.stop() == 0
        assert server.crashes == []


def test_a_locked_file_is_reported_and_costs_nobody_their_turn(tmp_path):
    with impatient(tmp_path) as server, Site(server) as site:
        visitors = site.match(4, turn_seconds=3)
        runs_out = time.time() + 3
        mover, move = next_move(visitors)
        with closing(sqlite3.connect(server.database, timeout=PATIENCE)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert mover.attempt("move", **move) == UNAVAILABLE
            assert "locked" in wait_until(lambda: server.logged("database down"), "the log")[0]
            wait_until(lambda: time.time() > runs_out, "the turn's clock")
        await_health(server, "ok")
        assert mover.attempt("move", **move) is None
        assert not any(each["covered"] for each in mover.room["people"])


def on_own_disk(server, mount):
    """Put the server's data on a file system that only it has mounted."""
    private = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*private, "true"]).returncode:
        pytest.skip("this system lets no process mount a file system of its own")
    disk = server.folder / "disk"
    disk.mkdir(exist_ok=True)
    script = f'mount {mount} "$0" && exec "$@" --data "$0"'
    server.command = [*private, "sh", "-c", script, str(disk), *server.command]
    return disk


def test_a_full_disk_is_reported_with_no_table_held_until_there_is_room(tmp_path):
    server = impatient(tmp_path)
    disk = on_own_disk(server, "-t tmpfs -o size=4m tmpfs")
    with server, Site(server) as site:
        ticket = site.create()
        filler = Path(f"/proc/{server.process.pid}/root{disk}/filler")
        with suppress(OSError):
            filler.write_bytes(bytes(4 << 20))
        await_health(server, "no database")
        assert site.post("/api/tables", options=OPTIONS).status_code == 503
        assert "disk is full" in wait_until(lambda: server.logged("database down"), "the log")[0]
        filler.unlink()
        await_health(server, "ok")
        site.visit(**ticket).shuffle()
        site.create()


def test_a_read_only_disk_is_refused_at_the_start(tmp_path):
    server = impatient(tmp_path)
    disk = on_own_disk(server, '-o bind,ro "$0"')
    open_database(sqlite_url(disk)).dispose()
    server.launch()
    assert server.process.wait(PATIENCE) == 1
    assert "Read-only file system" in server.log
