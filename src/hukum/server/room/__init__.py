"""A room is a `Table` with its lobby and its people: like the table, a pure state machine.

Every node that applies the same actions has the same room, so the database holds the actions.
"""

from hukum.server.room.actions import Action, Change, Identity, Keys, digest
from hukum.server.room.duties import Duty, Patience, next_duty
from hukum.server.room.finished import FinishedMatch, Occupant, finished_match
from hukum.server.room.machine import apply
from hukum.server.room.state import Person, Room

__all__ = [
    "Action",
    "Change",
    "Duty",
    "FinishedMatch",
    "Identity",
    "Keys",
    "Occupant",
    "Patience",
    "Person",
    "Room",
    "apply",
    "digest",
    "finished_match",
    "next_duty",
]
