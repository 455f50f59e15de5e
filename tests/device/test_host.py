import json

import pytest

from hukum.device.host import DeviceHost
from hukum.game.record import from_record
from hukum.runtime import load_engine

NEW = {"op": "new", "id": "m", "rules": "spades,deals=2", "name": " Me ", "level": "expert"}


class Page:
    """Drives a host as the page does: it keeps each change, and asks for the bots' moves."""

    def __init__(self):
        self.host = DeviceHost(load_engine())

    def ask(self, request):
        reply = json.loads(self.host.handle(json.dumps(request), 0))
        self.change = reply.get("change") or getattr(self, "change", None)
        for message in reply.get("messages", []):
            self.view = message.get("view") or self.view
        if reply.get("bot_to_move"):
            self.ask({"op": "bot", "small": True})
        return reply

    def send(self, kind, **fields):
        place = {"deal": self.view["deal"], "turn": self.view["turn"]}
        command = {"type": kind, "id": f"{kind} {place}", **place, **fields}
        return self.ask({"op": "command", "command": command})


@pytest.fixture
def page():
    page = Page()
    page.view = None
    page.ask(NEW)
    return page


def test_a_match_played_by_hints_ends_in_a_record(page):
    while page.view["phase"] != "over":
        assert page.change["record"] is None
        if page.view["phase"] == "scored":
            page.send("ready")
        else:
            page.send("move", move=page.send("hint")["messages"][-1]["move"])
    record = json.loads(page.change["record"])
    assert list(from_record(record).scores) == [seat["score"] for seat in page.view["seats"]]
    assert record["players"][0]["name"] == "Me"
    assert {mark["kind"] for mark in record["marks"]} == {"hint"}


def test_another_host_goes_on_from_the_save(page):
    page.send("move", move=3)
    other = Page()
    assert other.ask({"op": "open", "save": page.change["save"]})["change"] is None
    assert other.view == page.view == page.change["update"]["view"]


def test_a_move_is_acknowledged_before_its_update_and_a_repeat_changes_nothing(page):
    fields = {"id": "same", "turn": page.view["turn"], "move": 3}
    first, second = page.send("move", **fields), page.send("move", **fields)
    assert [message["type"] for message in first["messages"]] == ["ack", "update"]
    assert (second["change"], second["messages"]) == (None, [{"type": "ack", "id": "same"}])


def test_a_stale_move_gets_the_current_view(page):
    before = page.view
    refusal, update = page.send("move", move=3, turn=40)["messages"]
    assert (refusal["reason"]["code"], update["view"]) == ("refused-stale", before)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (NEW | {"rules": "poker"}, "'poker' is not a game"),
        (NEW | {"level": "genius"}, "'genius' is not a level"),
        ({"op": "open", "save": "{"}, "not JSON"),
        ({"op": "open", "save": None}, "not JSON"),
        ({"op": "open"}, "not JSON"),
        ({"op": "open", "save": '{"format": 99}'}, "format 99"),
    ],
)
def test_what_cannot_be_read_is_rejected_and_the_open_table_stays(page, request_, cause):
    assert cause in page.ask(request_)["cause"]
    assert page.send("move", move=3)["change"] is not None
