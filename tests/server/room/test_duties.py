from hukum.server.room import Duty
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
