import pytest

from hukum.server.room import Duty, Keys
from hukum.server.room.saves import read_room, restore, write_action, write_room
from hukum.table import RefusedError
from tests.server.room.rooms import Scene


def waiting_for(seat, names="abcd", **options):
    return Scene(names, **options).started().play(until=lambda table: table.match.turn == seat)


def test_without_a_clock_a_person_who_is_present_may_think_for_ever():
    assert waiting_for(1).duty is None


def test_a_bot_moves_at_once():
    assert waiting_for(3, "ab").duty == Duty(1000, "play", 3)


def test_a_bot_stands_in_after_a_while_and_until_they_are_back():
    scene = waiting_for(1)
    scene.chore("depart", 1)
    assert scene.duty == Duty(1030, "cover", 1)
    scene.chore("cover", 1)
    assert scene.duty == Duty(1002, "play", 1)
    scene.chore("arrive", 1)
    assert scene.duty is None


def test_after_the_clock_runs_out_a_move_or_a_word_takes_the_seat_back():
    scene = waiting_for(1, turn_seconds=20)
    assert scene.duty == Duty(1020, "cover", 1)
    scene.now = 1020
    scene.chore("cover", 1)
    scene.command("b", "back")
    assert scene.duty == Duty(1040, "cover", 1)
    scene.chore("cover", 1)
    scene.command("b", "move", deal=1, turn=scene.room.table.deal.board.move_count, move=2)
    assert not scene.room.people[1].covered


def test_a_reload_does_not_wind_the_clock_back():
    scene = waiting_for(1, turn_seconds=20)
    scene.now = 1015
    scene.chore("depart", 1)
    scene.chore("arrive", 1)
    assert scene.duty == Duty(1020, "cover", 1)


def test_a_host_who_reloads_keeps_the_role_and_one_who_stays_away_passes_it():
    scene = Scene("ab")
    scene.chore("depart", 0)
    assert scene.room.host == 0
    scene.chore("cover", 0)
    assert scene.room.host == 1


def test_a_table_with_nobody_present_pauses_and_resumes_with_time_for_everybody():
    scene = waiting_for(1, "ab", turn_seconds=60)
    scene.chore("depart", 1)
    scene.chore("cover", 1)
    scene.chore("depart", 0)
    assert scene.duty is None
    scene.now = 900_000
    scene.chore("arrive", 0)
    assert scene.duty == Duty(900_030, "cover", 1)


def test_a_quick_match_begins_after_its_wait_or_as_soon_as_it_is_full():
    assert Scene("ab", starts_at=1015).duty == Duty(1015, "begin")
    assert Scene("abcd", starts_at=1015).duty == Duty(1000, "begin")


def test_a_host_cannot_keep_somebody_from_quick_match_waiting_while_they_are_there():
    scene = Scene("abc")
    scene.act({"type": "sit", "id": "q", "name": "q"}, Keys.of("q"), waits_until=1045)
    scene.shuffle("q")
    assert scene.duty == Duty(1045, "begin")
    assert restore(write_room(scene.first), map(write_action, scene.actions)) == scene.room
    assert read_room(write_room(scene.room)) == scene.room
    scene.chore("depart", 3)
    assert scene.room.start_time is None
    scene.chore("arrive", 3)
    scene.started().play(until=lambda table: table.match.is_over).command("a", "rematch")
    assert scene.duty is None


@pytest.mark.parametrize(("listed", "due"), [(True, 1300), (False, None)])
def test_a_deserted_match_that_may_be_rated_is_played_out_after_five_minutes(listed, due):
    scene = Scene("a", listed=listed)
    scene.command("b", "sit", name="b", profile="p")
    scene.shuffle("b")
    scene.started().chore("depart", 0)
    scene.chore("depart", 1)
    assert (scene.duty and scene.duty.at) == due
    scene.do_duties()
    assert (scene.room.table.match.is_over, scene.now) == (listed, due or 1000)


def test_the_moves_that_a_seats_last_person_did_not_make_are_marked():
    scene = Scene("a").started().play(until=lambda table: table.deal.board.move_count == 4)
    scene.command("late", "ask", name="late", seat=2)
    scene.command("a", "answer", request=scene.room.requests[0].number, agreed=True)
    table = scene.room.table
    assert table.marks == (
        ("stand-in", 0, 1, table.deal.board.movers.index(0)),
        ("joined", 2, 1, 4),
    )


def test_any_seat_can_call_a_stand_in_for_a_person_who_holds_the_table_up():
    scene = Scene("abcd").started()
    (slow,) = scene.room.table.awaited.seats
    other = (slow + 1) % 4
    assert scene.duty is None
    scene.now += 44
    with pytest.raises(RefusedError, match="refused-too-soon"):
        scene.command("abcd"[other], "stand-in", seat=slow)
    scene.now += 1
    with pytest.raises(RefusedError, match="refused-stale"):
        scene.command("abcd"[slow], "stand-in", seat=other)
    with pytest.raises(RefusedError, match="refused-not-seated"):
        scene.command("watcher", "stand-in", seat=slow)
    scene.command("abcd"[other], "stand-in", seat=slow)
    assert (scene.duty.kind, scene.duty.seat) == ("play", slow)


@pytest.mark.parametrize(("started", "host"), [(False, 0), (True, 1)])
def test_whoever_made_the_table_is_host_again_on_returning_to_its_lobby(started, host):
    scene = Scene("ab").started() if started else Scene("ab")
    for chore in ("depart", "cover"):
        scene.chore(chore, 0)
    assert scene.room.host == 1
    scene.chore("arrive", 0)
    assert scene.room.host == host
