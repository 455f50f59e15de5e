"""An event's tables, which are ordinary rooms with their seats kept."""

import secrets
from collections.abc import Mapping

from hukum.server.events.state import Event
from hukum.server.live import row
from hukum.server.messages import TableOptions
from hukum.server.node import Node
from hukum.server.room import Patience, Person, Room
from hukum.server.room.actions import Chore


def new_tables(
    event: Event, faces: Mapping[str, str], patience: Patience, now: float
) -> list[dict[str, object]]:
    """The rows of the latest round's rooms. Each is due, so it starts even if nobody comes."""
    plan, starts_at = event.plan, now + patience.away
    options: TableOptions = {
        "level": plan["level"],
        "hints": False,
        "turn_seconds": plan["turn_seconds"],
        "listed": False,
    }
    people: dict[int | None, Person] = {
        each.number: Person.expected(each.profile, each.name, faces.get(each.profile, ""), now)
        for each in event.entrants
        if each.profile
    }
    rows = []
    for table in event.rounds[-1].tables:
        seats, root = [people.get(number) for number in table.seats], secrets.token_hex(32)
        room = Room.for_event(table.code, event.code, event.rules, options, root, seats, starts_at)
        rows.append({"code": room.code, "due": starts_at, **row(room, now)})
    return rows


async def hurry(node: Node, code: str) -> None:
    async with node.room(code) as live:
        await live.clock.do(lambda _: {"type": "hurry"})


async def unseat(node: Node, code: str, seat: int) -> None:
    def if_seated(room: Room) -> Chore | None:
        return {"type": "unseat", "seat": seat} if room.people[seat] else None

    async with node.room(code) as live:
        await live.clock.do(if_seated)
