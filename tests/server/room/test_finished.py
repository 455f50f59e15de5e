import json
from itertools import pairwise

from hukum.server.room import Keys, finished_match
from hukum.server.room.saves import read_room, replay, write_action, write_room
from tests.server.room.rooms import Scene


def finishes(scene):
    rooms = [scene.first]
    rooms += [room for room, _ in replay(scene.first, map(write_action, scene.actions))]
    found = (finished_match(*pair, 5.0) for pair in pairwise(rooms))
    return [match for match in found if match]


def test_only_the_last_move_of_each_match_finishes_it():
    scene = Scene("ab", "callbreak,deals=1").started().play(lambda table: table.match.is_over)
    first = scene.room.table
    scene.chore("depart", 1)
    scene.chore("arrive", 1)
    for name in "ab":
        scene.command(name, "rematch")
    for name in "ab":
        scene.shuffle(name)
    scene.started().play(lambda table: table.match.is_over)
    one, two = finishes(scene)
    assert [(match.code, match.number) for match in (one, two)] == [("12345678", n) for n in (1, 2)]
    assert (one.id, one.winners, one.totals) == (first.id, first.match.winners, first.match.scores)
    assert json.loads(one.record)["id"] == one.id != two.id
    assert read_room(write_room(scene.room)).match_number == 2


def test_a_finished_match_says_who_had_each_seat_and_how_much_of_it_they_played():
    scene = Scene("abh").started()
    while scene.room.table.deal_number == 1 and not scene.room.table.reading:
        table = scene.room.table
        seat, move = table.match.turn, table.match.legal_moves()[0]
        if seat == 0:
            scene.command("a", "move", deal=1, turn=table.deal.board.move_number, move=move)
        else:
            scene.chore("play", seat, move=move)
    scene.play(lambda table: table.deal_number == 2)
    scene.command("h", "leave")
    scene.command("c", "ask", seat=3, name="c")
    scene.command("a", "answer", request=scene.room.requests[0].number, agreed=True)
    (match,) = finishes(scene.play(lambda table: table.match.is_over))
    assert [
        (seat.name, seat.bot, seat.moves, seat.stand_in_moves, seat.joined_late)
        for seat in match.seats
    ] == [
        ("a", None, 28, 14, False),
        ("b", None, 28, 28, False),
        ("Hatti", "beginner", 14, 0, True),
        ("c", None, 14, 14, True),
    ]
    assert [seat.leaver and seat.leaver.name for seat in match.seats] == [None, None, "h", None]
    assert match.seats[3].person.keys == Keys.of("c")
