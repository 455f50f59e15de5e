"""What a node lends to all of its rooms."""

from collections.abc import Callable, Coroutine
from typing import NamedTuple

from hukum.server.bots import Bots
from hukum.server.bus import Notice
from hukum.server.players import Players
from hukum.server.room import Patience
from hukum.server.storage import Store


class Services(NamedTuple):
    node: str
    """The node's id."""
    patience: Patience
    store: Store
    players: Players
    bots: Bots
    publish: Callable[[Notice], None]
    spawn: Callable[[str, Coroutine[None, None, None]], None]
    """Does some work in the background, keeping the room with this code in memory meanwhile."""
    unreadable: set[str]
    """The codes of the stored rooms that could not be read."""
