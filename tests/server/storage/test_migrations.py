"""Each version of the server's database opens whole, even when two nodes start at once."""

import json
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, NullPool, create_engine, insert, select

from hukum.game.record import from_record
from hukum.server import storage
from hukum.server.players import history, safety
from hukum.server.players.profiles import identify
from hukum.server.room.saves import restore
from hukum.server.storage import schema
from tests.server.processes import PATIENCE
from tests.server.storage.test_store import run

STORED = Path(__file__).parents[2] / "stored"

NODE = f"""
import sys
from hukum.server.storage import open_database
print(flush=True)
sys.stdin.read()
open_database(sys.argv[1], {PATIENCE})
"""


def connect(address):
    address = address.replace("postgresql:", "postgresql+psycopg:")
    return create_engine(address, poolclass=NullPool).begin()


def rows(db, tables):
    return [sorted(db.execute(select(table)).all()) for table in tables]


def start_two_nodes(address):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        starts = (subprocess.Popen([sys.executable, "-c", NODE, address], **pipes) for _ in "12")
        nodes = list(map(stack.enter_context, starts))
        for node in nodes:
            node.stdout.readline()
        for node in nodes:
            node.stdin.close()
    assert [node.returncode for node in nodes] == [0, 0]


@contextmanager
def migrated(version, address, folder, start):
    """The sample's rows go into the tables of that version, and must all be there afterwards."""
    with closing(sqlite3.connect(folder / "sample")) as sample:
        sample.executescript((STORED / f"database-{version}.sql").read_text("utf-8"))
    with connect(f"sqlite:///{folder / 'sample'}") as sample, connect(address) as db:
        (old := MetaData()).reflect(sample, only=lambda name, _: name != "alembic_version")
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", f"{storage.__path__[0]}/migrations")
        command.upgrade(config, f"{version:04}")
        before = rows(sample, old.sorted_tables)
        for table, kept in zip(old.sorted_tables, before, strict=True):
            for row in kept:
                db.execute(insert(table), row._asdict())
    start(address)
    with connect(address) as db:
        assert rows(db, old.sorted_tables) == before
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
        yield db


def test_two_nodes_open_the_first_releases_database_with_its_table_whole(database, tmp_path):
    with migrated(1, database, tmp_path, start_two_nodes):
        room = restore(*run(database, lambda store: store.load("84367649")))
    assert [person.name for _, person in room.seated()] == ["Host", "Seat 1", "Seat 2", "Seat 3"]
    assert " ".join(room.table.match.view(1).hand) == "AH JH 3H 2H JC 8C KD QD TD 7D 5D 2D"


def test_the_second_database_opens_with_its_profiles_whole(database, tmp_path):
    with migrated(2, database, tmp_path, lambda url: storage.open_database(url).dispose()) as db:
        profile = identify(db, "20481734960573821946038572610394")
        (match,) = history.records_after(db, profile.id, None)["matches"]
        (rating,) = history.ratings_of(db, profile.id)["ratings"]
        (report,) = safety.reports_since(db, 0)
    record = json.loads(match["record"])
    assert from_record(record).is_over
    assert (record["players"][0]["name"], profile.name, rating["matches"]) == ("आशा", "आशा", 1)
    assert (report.name, report.about.name, report.about.is_banned) == ("Ram", "Renamed", True)
