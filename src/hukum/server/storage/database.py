"""Opening SQLite or PostgreSQL, and bringing its schema up to date."""

import sqlite3
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from hukum.game import HukumError

MIGRATION_LOCK = 0x68756B756D

# Without these, a database that vanishes from the network would hold a move for many minutes.
POSTGRESQL_TIMEOUTS = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "keepalives_idle": 5}


class StorageError(HukumError):
    """The database cannot be used just now. A write that fails so may or may not have been made."""


def sqlite_url(folder: Path) -> str:
    path = folder / "tables.sqlite3"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # It holds every hand, so it is for its owner alone. SQLite's other files copy the mode.
        path.touch(mode=0o600)
    except OSError as error:
        raise StorageError(
            f"cannot use {folder} as the data folder ({error.strerror}): choose another with --data"
        ) from None
    return URL.create("sqlite", database=str(path)).render_as_string()


def open_database(address: str) -> Engine:
    engine = _engine(address)
    shown = engine.url.set(drivername=engine.name, query={})  # which prints without its password
    try:
        _migrate(engine)
    except SQLAlchemyError as error:
        raise StorageError(f"cannot open the database {shown}: {cause(error)}") from None
    except CommandError:
        raise StorageError(
            f"the database {shown} was last used by a later version of Hukum: upgrade this one"
        ) from None
    return engine


def cause(error: SQLAlchemyError) -> str:
    """The driver's first line, since the rest may quote what was being written."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def _engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        url = url.set(drivername="postgresql+psycopg")
        timeouts = {
            key: value for key, value in POSTGRESQL_TIMEOUTS.items() if key not in url.query
        }
        return create_engine(url, hide_parameters=True, connect_args=timeouts)
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("--database is postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE")
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": 10})
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # A new file's change of mode does not wait for a lock, which a node starting with us may hold.
    for tries_left in reversed(range(100)):
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise
            time.sleep(0.05)
    # In WAL mode only FULL syncs each commit, and macOS needs fullfsync to reach the disk.
    for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: Engine) -> None:
    folder = str(Path(__file__).parent / "migrations")
    config = Config()
    config.set_main_option("script_location", folder.replace("%", "%%"))
    with engine.begin() as connection:
        # Nodes that start together take turns, and one that dies midway leaves nothing half done.
        lock = f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
        connection.exec_driver_sql("BEGIN IMMEDIATE" if engine.name == "sqlite" else lock)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
