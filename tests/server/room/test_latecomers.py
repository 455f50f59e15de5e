from hukum.server.room import Duty
from tests.server.room.rooms import Scene, refused


def asked(scene):
    return [(request.person.name, request.seat) for request in scene.room.requests]


def waiting(names="ab", **options):
    return Scene(names, **options).started().play(until=lambda table: table.match.turn == 0)


def test_a_latecomer_needs_the_hosts_word_and_a_bots_seat():
    scene = waiting()
    with refused("seat-taken"):
        scene.command("c", "ask", seat=1, name="c")
    with refused("seated"):
        scene.command("b", "ask", seat=2, name="b")
    scene.command("c", "ask", seat=2, name="c")
    number = scene.room.requests[0].number
    with refused("not-host"):
        scene.command("b", "answer", request=number, agreed=True)
    scene.command("a", "answer", request=number, agreed=False)
    assert (scene.names, scene.room.requests) == ("ab--", ())


def test_a_second_request_waits_behind_the_first_and_then_is_for_another_seat():
    scene = waiting()
    scene.command("c", "ask", seat=2, name="c")
    number = scene.room.requests[0].number
    scene.command("d", "ask", seat=2, name="d")
    scene.command("c", "ask", seat=3, name="somebody else")
    assert asked(scene) == [("c", 2), ("d", 2)]
    scene.command("a", "answer", request=number, agreed=True)
    assert (scene.names, asked(scene)) == ("abc-", [("d", 3)])
    with refused("stale"):
        scene.command("a", "answer", request=number, agreed=True)


def test_a_request_can_be_taken_back():
    scene = waiting()
    for name in "cd":
        scene.command(name, "ask", seat=2, name=name)
    scene.command("c", "withdraw")
    assert asked(scene) == [("d", 2)]


def test_eight_requests_may_wait():
    scene = waiting()
    for name in "cdefghij":
        scene.command(name, "ask", seat=2, name=name)
    with refused("full"):
        scene.command("k", "ask", seat=2, name="k")


def test_a_host_who_says_nothing_keeps_nobody_out_for_long():
    scene = waiting()
    scene.command("c", "ask", seat=2, name="c")
    assert scene.duty == Duty(1030, "admit", 2, scene.room.requests[0].number)
    scene.act({"type": "admit", "request": scene.duty.request})
    assert scene.names == "abc-"


def test_an_open_table_asks_nobody():
    scene = waiting(listed=True)
    scene.command("c", "ask", seat=2, name="A")
    assert scene.room.table.players[2].name == "A 2"


def test_a_yes_after_the_last_card_seats_nobody():
    scene = waiting()
    scene.command("c", "ask", seat=2, name="c")
    scene.play(until=lambda table: table.match.is_over)
    assert scene.duty is None
    with refused("over"):
        scene.command("a", "answer", request=scene.room.requests[0].number, agreed=True)
