"""The database, which is the truth about every table. A node's memory is only a copy."""

from hukum.server.storage.calls import DEADLINE_SECONDS, StorageError
from hukum.server.storage.database import open_database, sqlite_url
from hukum.server.storage.store import Append, LockedError, Store

__all__ = [
    "DEADLINE_SECONDS",
    "Append",
    "LockedError",
    "StorageError",
    "Store",
    "open_database",
    "sqlite_url",
]
