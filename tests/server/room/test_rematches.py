import pytest

from hukum.server.room import Duty, Keys, digest
from hukum.server.room.actions import move_key
from hukum.server.room.saves import read_room, restore, write_action, write_room
from hukum.server.room.tally import EVENING_SECONDS
from hukum.server.room.views import room_view
from tests.server.room.rooms import Scene, refused


def finish(scene):
    return scene.play(until=lambda table: table.match.is_over)


def finished(names="abc", **options):
    return finish(Scene(names, "callbreak,deals=1", **options).started())


def agree(scene, name, **more):
    scene.command(name, "rematch", **more)
    scene.shuffle(name)


def test_a_rematch_keeps_the_seats_and_takes_a_new_shuffle():
    scene = Scene("ab").started()
    with refused("started"):
        scene.command("b", "rematch")
    first = finish(scene).room
    for name in "bba":
        scene.command(name, "rematch")
    assert (scene.names, scene.room.version) == ("ab--", first.version + 2)
    assert scene.room.shuffle.commitment != first.shuffle.commitment
    assert not scene.room.is_shuffled
    assert scene.room.played.tokens[1] == Keys.of("b").token


def test_only_those_who_agree_are_dealt_in():
    scene = finished("abcd")
    scene.chore("depart", 3)
    agree(scene, "a")
    scene.shuffle("b")  # which is how a client of protocol 1 agrees
    assert [person.is_undecided for person in scene.room.people] == [False, False, True, True]
    with refused("shuffling"):
        scene.started()
    scene.command("a", "start-without")
    assert scene.names == "ab--"
    assert [bool(player.bot) for player in scene.room.table.players] == [False, False, True, True]
    assert restore(write_room(scene.first), map(write_action, scene.actions)) == scene.room


def test_a_host_who_does_not_answer_blocks_nobody_and_one_who_does_is_still_the_host():
    scene = finished()
    agree(scene, "b")
    asked = scene.room
    with refused("shuffling"):
        scene.command("c", "start-without")
    scene.command("b", "start-without")
    assert (scene.names, scene.room.host) == ("-b--", 1)
    scene.room = asked
    agree(scene, "a")
    with refused("not-host"):
        scene.command("b", "start-without")


def test_strangers_rematch_starts_by_itself_and_at_once_when_all_have_agreed():
    scene = Scene("a", "callbreak,deals=1", listed=True)
    scene.command("b", "sit", name="b", waits_until=1045)
    scene.shuffle("b")
    finish(scene.started())
    agree(scene, "b", waits_until=1045)
    assert scene.duty == Duty(1045, "begin")
    scene.command("a", "leave")
    assert scene.duty == Duty(1000, "begin")


@pytest.mark.parametrize(("names", "after"), [("ab", "abn-"), ("abcd", "ancd")])
def test_a_newcomer_sits_down_at_a_finished_table_and_is_not_credited_with_its_match(names, after):
    scene = finished(names)
    scene.chore("depart", 1)
    scene.command("n", "sit", name="n")
    assert (scene.names, scene.room.table) == (after, None)
    assert Keys.of("n").token not in scene.room.played.tokens


def test_a_newcomer_takes_no_seat_from_somebody_who_is_reading_the_results():
    with refused("full"):
        finished("abcd").command("n", "sit", name="n")


def test_the_tally_follows_people_through_an_evening_and_no_further():
    scene = finished("ab")
    wins = dict.fromkeys(["a", "b", "Hatti", "Habre"], 0)

    def count():
        for seat in scene.room.table.match.winners:
            wins[scene.room.table.players[seat].name] += 1

    def again():
        for name in ("a", "phone"):
            agree(scene, name)
        scene.command("a", "swap", seat=0, other=1)
        finish(scene.started())
        return room_view(read_room(write_room(scene.room)), Keys.of("a"))

    count()
    scene.command("phone", "claim", key=digest(move_key("b")))
    view = again()
    count()
    assert {line["name"]: line["won"] for line in view["tally"]} == wins
    assert {line["played"] for line in view["tally"]} == {view["matches"]} == {2}
    assert {line["name"]: line["seat"] for line in view["tally"] if not line["bot"]} == {
        "a": 1,
        "b": 0,
    }
    scene.now += EVENING_SECONDS + 1
    assert again()["matches"] == 1


def test_a_bot_that_stood_in_at_the_end_does_not_play_the_rematch_of_somebody_who_agrees():
    scene = finished()
    scene.chore("cover", 1)
    agree(scene, "b")
    assert not scene.room.people[1].covered
