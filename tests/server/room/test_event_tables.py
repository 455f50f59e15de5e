import pytest

from hukum.game import Rules
from hukum.server.room import Duty, Person, Room
from hukum.server.room.saves import read_room, restore, write_action, write_room
from tests.server.room.rooms import Scene, refused
from tests.server.visitor import OPTIONS


def event_table(names="a-b-"):
    scene = Scene("a")
    seats = [None if n == "-" else Person.expected(f"p{n}", n, "", scene.now) for n in names]
    rules = Rules.parse("callbreak,deals=3")
    room = Room.for_event("12345678", "club", rules, OPTIONS, "ab" * 32, seats, 1060)
    scene.room, scene.first, scene.actions = room, room, []
    return scene


def come(scene, name):
    scene.command(name, "sit", name="anything", profile=f"p{name}")
    scene.shuffle(name)


def test_it_starts_as_soon_as_its_people_have_come():
    scene = event_table()
    come(scene, "a")
    assert scene.duty.kind == "cover"
    come(scene, "b")
    assert scene.duty == Duty(1000, "begin")
    assert (scene.names, scene.room.kind, scene.room.host) == ("a-b-", "event", None)
    assert read_room(write_room(scene.room)) == scene.room
    assert restore(write_room(scene.first), map(write_action, scene.actions)) == scene.room


def test_it_is_played_to_the_end_when_nobody_comes_and_has_no_rematch():
    scene = event_table("abcd")
    scene.do_duties()
    assert scene.room.table.match.is_over
    assert 1300 <= scene.now < 1310
    scene.command("a", "sit", name="a", profile="pa")
    with refused("event"):
        scene.command("a", "rematch")


@pytest.mark.parametrize(
    ("who", "kind", "fields", "reason"),
    [
        ("x", "sit", {"name": "x", "profile": "px"}, "event"),
        ("x", "ask", {"name": "x", "seat": 1}, "event"),
        ("a", "swap", {"seat": 0, "other": 1}, "event"),
        ("a", "start", {}, "not-host"),
        ("a", "remove", {"seat": 2}, "not-host"),
        ("a", "rules", {"rules": "spades"}, "not-host"),
        ("a", "configure", {"options": OPTIONS}, "not-host"),
    ],
)
def test_nobody_changes_its_seats_or_its_terms(who, kind, fields, reason):
    scene = event_table()
    come(scene, "a")
    with refused(reason):
        scene.command(who, kind, **fields)


def test_its_organiser_can_give_a_seat_to_a_bot_and_have_the_match_finished_at_once():
    scene = event_table()
    come(scene, "a")
    scene.chore("unseat", 2)
    scene.act({"type": "hurry"})
    scene.do_duties()
    assert (scene.names, scene.room.table.match.is_over, scene.now) == ("a---", True, 1000)
