"""Which seats each of a contest's two players holds.

A Bhoos bot is written for one seat, and most remember its hand between requests. So an address
is given one seat, in one game at a time, wherever the contest allows it.
"""

import re

from hukum.game import SEATS

Seating = tuple[int, ...]
"""For each seat, 0 if the first player holds it and 1 if the second does."""


def addresses(player: str) -> list[str]:
    """Those of `http://a,http://b`. Any other kind of player has none."""
    return re.split(r",\s*(?=http://)", player) if player.startswith("http://") else []


def usual_seats(first: str, second: str) -> int:
    """How many seats the first player holds: one for each address, if that fills the table."""
    ours, theirs = len(addresses(first)), len(addresses(second))
    seats = ours or len(SEATS) - theirs
    is_possible = 0 < seats < len(SEATS) and theirs in (0, len(SEATS) - seats)
    return seats if is_possible else 2


def seatings(seats: int) -> list[Seating]:
    """A shuffle's games. In all, a player with this many seats has every hand equally often."""
    pattern = {1: (0, 1, 1, 1), 2: (0, 1, 0, 1), 3: (1, 0, 0, 0)}[seats]
    turned = (tuple(pattern[seat - turn] for seat in SEATS) for turn in SEATS)
    return list(dict.fromkeys(turned))
