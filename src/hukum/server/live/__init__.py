"""A room in one node's memory. Each part knows only those before it.

Its `log` commits actions and follows other nodes'. Its `audience` is the sockets, and what they
are told. Its `clock` does what falls due when nobody sends anything.
"""

from hukum.server.live.audience import Guest
from hukum.server.live.clock import TAKEOVER_SECONDS
from hukum.server.live.log import row
from hukum.server.live.room import LiveRoom
from hukum.server.live.services import Services

__all__ = ["TAKEOVER_SECONDS", "Guest", "LiveRoom", "Services", "row"]
