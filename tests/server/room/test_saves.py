import json

import pytest

from hukum.game import BlindChoice, RecordError
from hukum.server.room import Change, Keys
from hukum.server.room.saves import read_room, replay, write_action, write_room
from hukum.server.room.views import News
from tests.server.room.rooms import Scene


def told(room):
    return [list(News(None, Change(room)).to(Keys.of(name))) for name in "abc"]


def test_a_snapshot_at_any_point_and_the_actions_after_it_give_the_same_room():
    scene = Scene("abh", "callbreak,deals=3,redeal=weak", turn_seconds=30).started()
    scene.command("c", "ask", seat=3, name="c")
    scene.chore("depart", 1)
    scene.play(until=lambda table: table.match.is_over)
    assert any(scored.deal.redeals for scored in scene.room.table.match.history)
    scene.command("a", "rematch")
    check_every_restore(scene)


@pytest.mark.parametrize(
    ("rules", "events"),
    [
        ("spades-partners,blind_nil=always,trumps=jokers-deuces", {"passed"}),
        ("callbreak,min_total=9,redeal=weak", {"thrown-in"}),
    ],
)
def test_a_room_is_restored_face_down_in_an_exchange_and_after_a_thrown_deal(rules, events):
    scene = Scene("abh", f"{rules},deals=2").started()
    if scene.room.table.phase == "blind":
        scene.chore("play", scene.room.table.awaited.seats[0], move=BlindChoice.LOOK)
    scene.play(until=lambda table: table.deal_number == 2 and table.phase == "playing")
    changes = check_every_restore(scene)
    assert events <= {event["type"] for change in changes for event in change.events}


def check_every_restore(scene):
    stored = [write_action(action) for action in scene.actions]
    changes = list(replay(scene.first, stored))
    assert changes[-1].room == scene.room
    for done, (room, _) in enumerate(changes[:-1], start=1):
        read = read_room(write_room(room))
        assert told(read) == told(room)
        following, events = next(replay(read, stored[done:]))
        assert events == changes[done].events
        assert json.loads(write_room(following)) == json.loads(write_room(changes[done].room))
    return changes


def test_a_later_format_is_refused_by_its_number():
    saved = write_room(Scene().room).replace('"format":2', '"format":3')
    with pytest.raises(RecordError, match="format 3"):
        read_room(saved)


@pytest.mark.parametrize(
    ("sound", "damaged", "where"),
    [
        ('"covered":false', '"covered":"no"', r"\$\.people\[0\]\.covered"),
        ('"host":0', '"host":"a"', r"\$\.host"),
        ('"level":"beginner"', '"level":"cheat"', r"\$\.options\.level"),
        ('"code":', '"cod":', "code"),
    ],
)
def test_a_damaged_snapshot_is_refused_with_the_place_of_the_damage(sound, damaged, where):
    with pytest.raises(RecordError, match=where):
        read_room(write_room(Scene().room).replace(sound, damaged))
