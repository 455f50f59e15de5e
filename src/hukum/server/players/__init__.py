"""Players who last: profiles, their matches and ratings, blocks and reports. See docs/online.md.

Each function that takes a connection is part of its caller's transaction.
"""

from hukum.server.players.profiles import Players, Profile

__all__ = ["Players", "Profile"]
