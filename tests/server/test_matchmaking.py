"""Play online. Each test has rules of its own, so that it meets no other test's people."""

import pytest

from tests.server.people import Someone
from tests.server.processes import Hukum, wait_until
from tests.server.test_versions import old_client
from tests.server.visitor import Site, play_out


def names(visitor):
    return [person["name"] for person in visitor.room["people"] if person]


def test_the_first_visitor_plays_at_once_and_the_second_takes_a_bots_place(site):
    rules = "spades,nil=21,deals=1"
    first = Someone(site, "Sita").play_online(rules)
    assert first.room["kind"] == "open"
    first.await_turn()
    second = Someone(site, "sita").play_online(rules)
    assert (second.code, len(second.view["hand"])) == (first.code, 13)
    assert names(second) == ["Sita", "sita 2"]
    assert [person["late"] for person in second.room["people"] if person] == [False, True]
    assert first.code not in site.server.http.get("/api/tables").text

    play_out([first, second])
    for visitor in (second, first):
        visitor.do("rematch")
        visitor.shuffle()
    first.until(lambda: first.room["started"])
    assert (names(first), first.room["matches"]) == (["Sita", "sita 2"], 1)


def test_a_client_of_protocol_1_joins_such_a_table_and_plays_its_rematch(site):
    sita = Someone(site, "Sita").play_online("spades,nil=20,deals=1")
    sita.await_turn()
    old = old_client(site, sita.code)
    old.do("ask", seat=1, name="Old")
    play_out([sita, old])
    sita.do("rematch")
    sita.shuffle()
    old.until(lambda: not old.room["started"])
    old.shuffle()
    sita.do("start")
    old.until(lambda: old.view["phase"] != "over")
    assert (old.room["seat"], len(old.view["hand"])) == (1, 13)


def test_people_are_kept_from_those_they_block_and_those_who_block_them(site):
    rules = "spades,nil=22"
    sita, ram, hari = (Someone(site, name) for name in ("Sita", "Ram", "Hari"))
    sita.block(ram)
    hari.block(sita)
    table = sita.play_online(rules)
    assert table.code != ram.play_online(rules).code == hari.play_online(rules).code
    assert ram.visit(table.code).attempt("ask", seat=2, name="Ram") == "refused-full"


def test_somebody_who_goes_back_and_asks_again_has_their_own_seat_again(site):
    rules, sita = "spades,nil=23", Someone(site, "Sita")
    first = sita.play_online(rules)
    first.socket.close()
    again = sita.play_online(rules, code=first.code)
    assert (again.code, again.view["hand"], names(again)) == (
        first.code,
        first.view["hand"],
        ["Sita"],
    )


@pytest.mark.parametrize("has_profile", [True, False])
def test_quick_match_back_and_quick_match_seats_one_person_once(site, has_profile):
    rules, sita = f"spades,nil={24 + has_profile}", Someone(site, "Sita")
    sita.secret = sita.secret if has_profile else None
    (host,) = site.lobby(1, rules, listed=True)
    sita.visit(**sita.ask("/api/quick-match", rules)).socket.close()
    host.settle()
    host.until(lambda: not host.room["people"][1]["present"])
    assert names(sita.visit(**sita.ask("/api/quick-match", rules))) == ["Host", "Sita"]


def test_the_people_playing_are_counted_across_nodes(tmp_path):
    def online():
        return near.http.get("/api/online").json()

    flags = ("--database", f"sqlite:///{tmp_path / 'shared.sqlite3'}")
    with Hukum(tmp_path, *flags) as near, Hukum(tmp_path, *flags) as far:
        assert online() == {"people": 0, "open": []}
        with Site(near) as here, Site(far) as there:
            here.lobby(2)
            Someone(there, "Sita").play_online("callbreak")
            expected = {"people": 3, "open": [{"rules": "callbreak", "people": 1}]}
            wait_until(lambda: online() == expected, "all three to be counted")
