"""The database, which is the truth about every table. A node's memory is only a copy."""

from hukum.server.storage.database import StorageError, open_database, sqlite_url
from hukum.server.storage.store import Append, Store

__all__ = ["Append", "StorageError", "Store", "open_database", "sqlite_url"]
