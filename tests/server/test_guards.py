"""Bad input is refused with its reason, and harms nobody else."""

import socket
import sqlite3
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hukum.server import limits
from hukum.server.messages import CLOSE_FOR_GOOD
from tests.server.processes import Hukum, wait_until
from tests.server.visitor import OPTIONS, Site, play_out

MALFORMED = [
    "",
    "not JSON",
    "[]",
    "[" * 4000,
    b"\xff\xfe",
    '{"type": ["move"], "id": "a"}',
    '{"type": "begin", "id": "a"}',
    '{"type": "play", "id": "a", "seat": 1, "move": 3}',
    '{"type": "move", "id": "a", "deal": 1, "turn": true, "move": 3}',
    '{"type": "move", "id": "a", "deal": 1, "turn": 0, "move": "ZZ"}',
    '{"type": "move", "id": "a", "deal": 1, "turn": 0, "move": 1e999}',
    '{"type": "swap", "id": "a", "seat": -1, "other": 0}',
    '{"type": "sit", "id": "a", "name": 7}',
    '{"type": "sit", "id": "a", "name": "\\ud800"}',
    '{"type": "sit", "id": "' + "a" * 65 + '", "name": ""}',
    '{"type": "shuffle", "id": "a", "commitment": "", "randomness": "00"}',
    '{"type": "configure", "id": "a", "options": {"level": "cheat"}}',
    '{"type": "configure", "id": "a", "options": []}',
    '{"type": "say", "id": "a", "saying": {}}',
]


def test_malformed_commands_are_refused_and_the_match_goes_on(site):
    host, friend = site.match(2)
    for frame in MALFORMED:
        friend.socket.send(frame)
        assert friend.refusal() == "refused-malformed", frame
    play_out([host, friend])


def test_a_move_out_of_turn_stale_illegal_or_from_a_watcher_changes_nothing(site):
    visitors = site.match(4)
    mover = visitors[visitors[0].view["to_move"]]
    other, watcher = visitors[mover.room["seat"] - 1], site.visit(mover.code)
    before, turn = mover.latest["update"]["version"], mover.turn()
    assert other.attempt("move", **turn, move=3, seat=mover.room["seat"]) == "refused-not-your-turn"
    assert watcher.attempt("move", **turn, move=3) == "refused-not-seated"
    assert mover.attempt("move", **turn, move=12) == "refused-illegal"
    assert mover.attempt("move", deal=1, turn=9, move=3) == "refused-stale"
    assert '"of":"update"' in mover.frames[-2], "a refusal brings the current view"
    for _ in range(2):
        mover.do("move", id="twice", **turn, move=3)
    assert mover.latest["update"]["version"] == before + 1


@pytest.mark.parametrize("name", ["सीता", "রহিম", "<img src=x onerror=alert(1)>", "👩‍👩‍👧 '); --"])
def test_a_name_comes_back_as_it_was_given(site, name):
    (host,) = site.lobby(1)
    host.do("sit", name=name[:40])
    assert site.visit(host.code).room["people"][0]["name"] == name[:40].strip()


def test_another_site_can_neither_connect_nor_make_a_table(site):
    with pytest.raises(InvalidStatus, match="403"):
        site.connect(origin="https://elsewhere.example")
    site.visit(**site.create(), origin=site.server.url)
    site.headers["Origin"] = "https://elsewhere.example"
    assert site.post("/api/tables", options=OPTIONS).status_code == 403


def test_behind_a_proxy_the_public_url_is_the_origin_and_the_start_of_links(tmp_path):
    flags = ("--public-url", "https://Cards.example:443/hukum/", "--trusted-proxies", "10.0.0.1")
    with Hukum(tmp_path, *flags) as server, Site(server) as site:
        visitor = site.visit(**site.create(), origin="https://cards.example")
        assert visitor.latest["welcome"]["address"] == "https://cards.example/hukum"
        # This peer is not the trusted proxy, so a new forwarded address buys it nothing.
        for guess in range(2 * limits.WRONG_CODES.burst):
            site.headers["X-Forwarded-For"] = f"192.0.2.{guess}"
            if (refusal := site.knock("00000000").refusal()) != "refused-no-table":
                break
        assert refusal == "refused-too-many-guesses"


def test_the_page_has_a_strict_content_security_policy(site):
    policy = site.server.http.get("/t/12345678").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "'unsafe-" not in policy


def test_an_older_client_is_told_to_update(site):
    old = site.connect()
    old.send(type="hello", protocol=0, table="in some older shape")
    assert old.refusal() == "refused-outdated"
    with pytest.raises(ConnectionClosed, match=str(CLOSE_FOR_GOOD)):
        old.read()
    response = site.post("/api/tables", protocol=0)
    assert (response.status_code, response.json()["reason"]["code"]) == (426, "refused-outdated")


def test_bad_rules_are_refused_by_name(site):
    response = site.post("/api/tables", rules="spades,nil=many", options=OPTIONS)
    assert response.status_code == 400
    assert "nil cannot be 'many'" in response.json()["detail"]


def test_a_frame_may_be_8_kib_and_no_more(site):
    (host,) = site.lobby(1)
    host.socket.send('{"type": "ping"}'.ljust(8192))
    host.next("pong")
    host.socket.send('{"type": "ping"}'.ljust(8193))
    with pytest.raises(ConnectionClosed, match="1009"):
        host.read()
    assert site.post("/api/tables", name="a" * 8192, options=OPTIONS).status_code == 413


def test_a_flood_closes_its_own_socket_only(site):
    host, friend = site.lobby(2)
    with suppress(ConnectionClosed):
        for _ in range(10 * limits.MESSAGES.burst):
            friend.send(type="ping")
    assert friend.refusal() == "refused-too-fast"
    assert sum('"pong"' in frame for frame in friend.frames) > 250
    host.do("start")


def test_talk_is_limited(site):
    (host,) = site.lobby(1)
    answers = [host.attempt("say", saying="hello") for _ in range(30)]
    assert (answers[0], "refused-too-much-talk" in answers) == (None, True)


def test_an_address_can_make_a_school_of_tables_but_not_without_end(site):
    made = 0
    while (response := site.post("/api/tables", options=OPTIONS)).status_code == 200:
        made += 1
        assert made < 2 * limits.NEW_TABLES.burst
    assert made >= 200
    assert (response.status_code, response.json()["reason"]["code"]) == (
        429,
        "refused-too-many-tables",
    )
    Site(site.server, "198.51.100.1").create()


def test_guessing_codes_is_cut_off_but_costs_nobody_their_seat(site):
    ticket, guesses = site.create(), 0
    while site.knock("00000000").refusal() == "refused-no-table":
        guesses += 1
        assert guesses < 2 * limits.WRONG_CODES.burst
    assert guesses >= 100

    def right_guess():
        site.knock("00000000").refusal()  # uses up the guess that may just have come due
        return site.knock(ticket["code"]).next("refusal", "welcome")["type"]

    assert "refusal" in (right_guess(), right_guess())
    assert site.visit(**ticket).room["seat"] == 0


def test_watchers_are_limited_and_players_still_get_in(site):
    ticket = site.create()
    for _ in range(limits.WATCHERS):
        site.visit(ticket["code"])
    assert site.knock(ticket["code"]).refusal() == "refused-too-many-watchers"
    tabs = [site.visit(**ticket) for _ in range(limits.SOCKETS_PER_SEAT + 1)]
    assert tabs[0].refusal() == "refused-too-many-tabs"
    tabs[-1].shuffle()


def test_a_slow_reader_is_dropped_and_the_match_goes_on(site):
    (host,) = site.match(1)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.connect(("127.0.0.1", site.server.port))
    slow = site.connect(sock=line, max_queue=1, close_timeout=0)
    slow.send(type="hello", protocol=1, code=host.code)
    slow.until(lambda: slow.room)
    dropped = site.server.metric("hukum_slow_readers_total")
    play_out([host])
    with suppress(ConnectionClosed):
        for _ in range(limits.MESSAGES.burst):  # in protocol 1 a refusal comes with the whole table
            slow.send(type="start", id="unread")
    wait_until(lambda: site.server.metric("hukum_slow_readers_total") > dropped, "the drop")
    with pytest.raises(ConnectionClosed):
        slow.until(lambda: False)
    host.do("rematch")


HALF_SENT = {
    "nothing": b"",
    "headers": b"GET /health HTTP/1.1\r\nHost: a\r\nX-Slow: ",
    "second request": b"GET /health HTTP/1.1\r\nHost: a\r\n\r\nGET /health HTTP/1.1\r\nX-Slow: ",
    "body": b"POST /api/tables HTTP/1.1\r\nHost: a\r\nContent-Length: 8000\r\n\r\n{",
    "unwanted body": b"GET /health HTTP/1.1\r\nHost: a\r\nContent-Length: 8000\r\n\r\n{",
}


def test_a_request_that_never_ends_is_dropped_and_a_quiet_socket_is_not(tmp_path):
    with (
        Hukum(tmp_path, env={"HUKUM_REQUEST_SECONDS": "1.5"}) as server,
        Site(server) as site,
    ):
        (host,) = site.lobby(1)
        lines = {}
        for name, start in HALF_SENT.items():
            lines[name] = site.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            lines[name].sendall(start)
            lines[name].setblocking(False)

        def is_open(name):
            with suppress(BlockingIOError):
                try:
                    lines[name].send(b"a" if HALF_SENT[name] else b"")  # a trickle does not save it
                    return bool(lines[name].recv(4096))
                except ConnectionError:
                    return False
            return True

        wait_until(lambda: not [name for name in lines if is_open(name)], "the lines to close")
        host.do("start")
        assert server.crashes == []


def test_tokens_are_in_neither_the_database_nor_the_log_nor_anyone_elses_frames(site):
    host, friend = site.match(2)
    phone = site.visit(host.code)
    phone.do("claim", key=friend.latest["welcome"]["move_key"])
    play_out([host, phone])
    wait_until(lambda: f'finished", "table": "{host.code}' in site.server.log, "the log")
    with closing(sqlite3.connect(site.server.database, timeout=60)) as db:
        stored = "\n".join(db.iterdump())
    assert host.code in stored
    for visitor in (host, friend, phone):
        others = [f for each in (host, friend, phone) if each is not visitor for f in each.frames]
        for secret in (visitor.token, visitor.latest["welcome"]["move_key"]):
            assert len(bytes.fromhex(secret)) == 32
            assert secret not in "\n".join([stored, site.server.log, *others])
