"""Opening SQLite or PostgreSQL, and bringing its schema up to date."""

import math
import sqlite3
import threading
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from hukum.server.storage.calls import DEADLINE_SECONDS, Call, StorageError

MIGRATION_LOCK = 0x68756B756D

# As multiples of the deadline of one call.
LOCK_WAIT = 0.8
"""A little less than the deadline, so that the database itself gives up, and says why."""
DEAD_AFTER = 2
"""A node that is silent for so long is taken for dead, and loses its locks."""
START_UP = 3
"""Long enough to outlast a node that froze while it was migrating."""


def sqlite_url(folder: Path | None, must_exist: bool = False) -> str:
    """Without a folder, in the user's own."""
    folder = folder or user_data_path("hukum", appauthor=False)
    path = folder / "tables.sqlite3"
    if must_exist and not path.exists():
        raise StorageError(
            f"there is no database in {folder}: give the server's --data or --database"
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # It holds every hand, so it is for its owner alone. SQLite's other files copy the mode.
        path.touch(mode=0o600)
    except OSError as error:
        raise StorageError(
            f"cannot use {folder} as the data folder ({error.strerror}): choose another with --data"
        ) from None
    return URL.create("sqlite", database=str(path)).render_as_string()


def open_database(address: str, seconds: float = DEADLINE_SECONDS) -> Engine:
    engine = _engine(address, seconds)
    shown = engine.url.set(drivername=engine.name, query={})  # which prints without its password
    migration = Call(engine, _migrate)
    threading.Thread(target=migration.run, daemon=True).start()
    try:
        migration.outcome.result(START_UP * seconds)
    except TimeoutError:
        cause = migration.abandon(START_UP * seconds)
    except StorageError as error:
        cause = error
    except CommandError:
        raise StorageError(
            f"the database {shown} was last used by a later version of Hukum: upgrade this one"
        ) from None
    else:
        return engine
    raise StorageError(f"cannot open the database {shown}: {cause}")


def _engine(address: str, seconds: float) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgresql(url, seconds)
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise StorageError("--database is postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE")
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_WAIT * seconds})
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _postgresql(url: URL, seconds: float) -> Engine:
    defaults = {
        "application_name": "hukum",
        # These free a thread whose database has vanished from the network.
        "connect_timeout": math.ceil(seconds),
        "tcp_user_timeout": round(1000 * DEAD_AFTER * seconds),
        "keepalives_idle": math.ceil(seconds),
    }
    options = {key: value for key, value in defaults.items() if key not in url.query}
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            # Whatever the database's own encoding. From SQL_ASCII, text would come as bytes.
            connect_args=options | {"client_encoding": "UTF8"},
        )
    except ImportError:
        raise StorageError(
            "PostgreSQL needs its library, libpq, which Hukum does not bring on this system: "
            "install PostgreSQL's client and put its bin folder on PATH, or leave out --database"
        ) from None

    # Not among the connection's options, which PgBouncer would refuse.
    @event.listens_for(engine, "connect")
    def set_timeouts(connection: DBAPIConnection, _: object) -> None:
        connection.cursor().execute(
            f"SET lock_timeout = {round(1000 * LOCK_WAIT * seconds)};"
            f"SET idle_in_transaction_session_timeout = {round(1000 * DEAD_AFTER * seconds)}"
        )
        connection.commit()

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


def _migrate(db: Connection) -> None:
    folder = str(Path(__file__).parent / "migrations")
    config = Config()
    config.set_main_option("script_location", folder.replace("%", "%%"))
    # Nodes that start together take turns, and one that dies midway leaves nothing half done.
    if db.engine.name == "sqlite":
        db.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        db.exec_driver_sql("SET LOCAL lock_timeout = 0")
        db.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    config.attributes["connection"] = db
    command.upgrade(config, "head")
