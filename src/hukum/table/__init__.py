"""A match with people at it: the same state machine on the device and on a server."""

from hukum.table.commands import RefusedError, read_command
from hukum.table.saves import from_save, table_record, to_save
from hukum.table.seats import Player, bot_player
from hukum.table.table import Awaited, Options, Step, Table
from hukum.table.views import table_view, update_for

__all__ = [
    "Awaited",
    "Options",
    "Player",
    "RefusedError",
    "Step",
    "Table",
    "bot_player",
    "from_save",
    "read_command",
    "table_record",
    "table_view",
    "to_save",
    "update_for",
]
