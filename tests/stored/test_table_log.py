import json
from pathlib import Path

from hukum.server.room.saves import read_room, restore


def test_the_first_releases_actions_keep_their_meaning():
    """Somebody removed sits again under the host's name, one request for a seat at an open table
    replaces another, and a rematch deals in two people who never agreed to it."""
    first, *actions, last = (
        (Path(__file__).parent / "table-log-1.jsonl").read_text("utf-8").splitlines()
    )
    replayed, stored = restore(first, actions), read_room(last)
    assert [person and person.name for person in replayed.people] == ["a", "A", "a", None]
    for part in ("version", "people", "host", "requests", "shuffle", "applied"):
        assert getattr(replayed, part) == getattr(stored, part)
    assert json.loads(replayed.played.record) == json.loads(stored.played.record)
    assert (replayed.table.deal, replayed.table.players) == (
        stored.table.deal,
        stored.table.players,
    )
