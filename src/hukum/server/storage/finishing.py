"""The one place where a match finishes."""

from sqlalchemy import Connection

from hukum.server.players.finishing import store_match
from hukum.server.room import FinishedMatch
from hukum.server.storage.events import count_result


def finish(db: Connection, match: FinishedMatch) -> None:
    """Store all that follows from a match, in the transaction of its last move.

    That move can be stored only once, so this is committed exactly once. It may be rolled back
    and run again first, so it changes nothing but `db`. Finishes take turns across all nodes, so
    what one reads cannot change before it writes.
    """
    store_match(db, match)
    count_result(db, match)
