"""Every limit on what a client may ask. docs/protocol.md lists them too."""

from collections import OrderedDict
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: float


FRAME_BYTES = 8 * 1024
UNSENT_BYTES = 512 * 1024
UNSENT_FRAMES = 4
"""So many bytes may wait for a socket, and so many more frames the size of its largest.

A long match's greeting is a few large frames, however slow the line that must take them.
"""
HELLO_SECONDS = 10
REQUEST_SECONDS = 15
"""From connecting, or from the last answer, until a request has arrived and is being answered."""
DOWNLOAD_PATIENCE = 8
"""How many times as long an answer may lie unread, since a slow line empties buffers rarely."""

WATCHERS = 100
"""Of one table on one node."""
ONLOOKERS = 200
"""Of one event on one node, counting those who have yet to enter."""
SOCKETS_PER_SEAT = 8
SOCKETS_PER_ADDRESS = 1000

MESSAGES = Rate(300, 40)
"""On one socket."""
SAYINGS = Rate(5, 0.5)
"""From one seat."""

# From one profile.
BLOCKS = 200
REPORTS_A_DAY = 20
EVENT_COMMANDS = Rate(100, 1)
"""At one event."""

# From one address, which may be a whole school's.
REQUESTS = Rate(2000, 50)
NEW_TABLES = Rate(200, 0.2)
NEW_EVENTS = Rate(20, 0.01)
NEW_PROFILES = Rate(500, 0.1)
PROFILE_REQUESTS = Rate(1000, 10)
WRONG_CODES = Rate(100, 0.1)

REMEMBERED_ADDRESSES = 50_000


class Bucket:
    """A token bucket. Times are those of a monotonic clock."""

    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._tokens, self._at = rate, float(rate.burst), now

    def is_empty(self, now: float) -> bool:
        gained = (now - self._at) * self._rate.per_second
        self._tokens, self._at = min(self._rate.burst, self._tokens + gained), now
        return self._tokens < 1

    def take(self, now: float) -> bool:
        if self.is_empty(now):
            return False
        self._tokens -= 1
        return True


class Allowance:
    """What one address has left."""

    __slots__ = (
        "new_events",
        "new_profiles",
        "new_tables",
        "profile_requests",
        "requests",
        "sockets",
        "wrong_codes",
    )

    def __init__(self, now: float) -> None:
        self.requests = Bucket(REQUESTS, now)
        self.new_tables = Bucket(NEW_TABLES, now)
        self.new_events = Bucket(NEW_EVENTS, now)
        self.new_profiles = Bucket(NEW_PROFILES, now)
        self.profile_requests = Bucket(PROFILE_REQUESTS, now)
        self.wrong_codes = Bucket(WRONG_CODES, now)
        self.sockets = 0


class Allowances:
    """By address. The longest silent is forgotten first, so that memory stays bounded."""

    def __init__(self) -> None:
        self._by_address: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, address: str, now: float) -> Allowance:
        key = _subscriber(address)
        allowance = self._by_address.setdefault(key, Allowance(now))
        self._by_address.move_to_end(key)
        if len(self._by_address) > REMEMBERED_ADDRESSES:
            self._by_address.popitem(last=False)
        return allowance


def _subscriber(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address[:64]
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
