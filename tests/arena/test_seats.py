"""One seat against three, and Bhoos bots that remember their hand."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from statistics import fmean

import pytest
from typer.testing import CliRunner

from hukum import HukumError, Rules
from hukum.arena import bhoos, contest, players
from hukum.arena.seating import usual_seats
from hukum.bots.levels import choose_move
from hukum.cli import app
from hukum.game.record import from_record

RULES = f"{bhoos.RULES},deals=2"


class OneHandBot(BaseHTTPRequestHandler):
    """Plays as `beginner` from the hand that it called on, as tournament entrants do."""

    def do_GET(self):
        self.answer("hello")

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.orders.add(tuple(body["playerIds"]))
        if self.path == "/bid":
            self.server.hand = body["cards"]
        try:
            view = bhoos.read_request(self.path, body | {"cards": self.server.hand})
        except HukumError:
            return self.answer(self.server.hand[0])
        move = bhoos.write_move(choose_move("beginner", view, None))
        self.server.hand = [card for card in self.server.hand if card != move]
        return self.answer(move)

    def answer(self, value):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"value": value}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def servers():
    started = [HTTPServer(("127.0.0.1", 0), OneHandBot) for _ in range(4)]
    for server in started:
        server.orders, server.address = set(), f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    yield started
    for server in started:
        server.shutdown()
        server.server_close()


def arena(*arguments, rules=RULES, jobs=1):
    options = f"--rules {rules} --matches 2 --seed 3 --jobs {jobs}".split()
    return CliRunner().invoke(app, ["arena", *arguments, *options], catch_exceptions=False)


def summary(*arguments, **options):
    return json.loads(arena(*arguments, "--json", **options).stdout)


def faults(result):
    return [sum(player["faults"].values()) for player in result["players"]]


def test_one_address_holds_one_seat_and_one_game_at_a_time(servers):
    served = summary(servers[0].address, "random", jobs=2)
    level = summary("beginner", "random", "--seats", "1")
    assert (served["seats"], faults(served), served["players"][0]["bids"]) == (1, [0, 0], 2 * 4 * 2)
    assert (served["edge"], served["match_share"]) == (level["edge"], level["match_share"])
    assert servers[0].orders == {("P0", "P1", "P2", "P3")}


def test_an_address_named_second_holds_one_seat_too(servers):
    served = summary("random", servers[0].address)
    level = summary("beginner", "random", "--seats", "1")
    assert (served["seats"], served["even_share"], faults(served)) == (3, 0.75, [0, 0])
    assert served["edge"]["mean"] == pytest.approx(-level["edge"]["mean"])
    assert served["match_share"]["mean"] == pytest.approx(1 - level["match_share"]["mean"])


def test_two_addresses_hold_two_seats(servers):
    a, b, c, d = (server.address for server in servers)
    served = summary(f"{a},{b}", "random", jobs=2)
    assert (faults(served), served["edge"]) == ([0, 0], summary("beginner", "random")["edge"])
    assert faults(summary(f"{a},{b}", f"{c},{d}")) == [0, 0]
    with pytest.raises(HukumError, match="more addresses than seats"):
        arena(f"{a},{b}", "random", "--seats", "1")


def test_an_address_that_is_given_two_seats_is_warned_of_its_faults(servers):
    done = arena(servers[0].address, "random", "--seats", "2", "--json")
    assert faults(json.loads(done.stdout)) == [4, 0]
    assert "holds 2 seats. A bot that remembers its hand will fault" in done.stderr


@pytest.mark.parametrize(
    ("ours", "theirs", "seats"),
    [(0, 0, 2), (1, 0, 1), (0, 1, 3), (0, 2, 2), (1, 1, 2), (1, 3, 1), (3, 1, 3), (4, 0, 2)],
)
def test_each_address_has_a_seat_whenever_that_fills_the_table(ours, theirs, seats):
    first, second = (",".join(["http://127.0.0.1:1"] * n) or "strong" for n in (ours, theirs))
    assert usual_seats(first, second) == seats


@pytest.mark.parametrize(("preset", "even"), [("callbreak", 0.25), ("spades-partners", 0.5)])
def test_one_seat_against_three_of_itself_is_exactly_even(preset, even):
    result = summary("beginner", "beginner", "--seats", "1", rules=f"{preset},deals=2")
    assert result["edge"]["mean"] == pytest.approx(0)
    assert result["match_share"]["mean"] == result["even_share"] == even


@pytest.mark.parametrize(
    ("preset", "side", "others"), [("spades", [0], [1, 2, 3]), ("spades-partners", [0, 2], [1, 3])]
)
def test_a_lone_seat_has_each_hand_in_turn_and_scores_with_its_side(tmp_path, preset, side, others):
    path, rules = tmp_path / "games.jsonl", f"{preset},deals=2"
    done = arena("beginner", "random", "--seats", "1", "--records", str(path), rules=rules)
    seats, edges, wins = [], [], []
    for record in map(json.loads, path.read_text().splitlines()):
        seats.append(seat := [player["name"] for player in record["players"]].index("beginner"))
        match = from_record(record)
        points = [
            match.rules.scoring.charged(match.history[0].score.lines[(seat + n) % 4])
            for n in range(4)
        ]
        edges.append(fmean(points[n] for n in side) - fmean(points[n] for n in others))
        wins.append((seat in match.winners) * len(side) / len(match.winners))
    assert seats == [0, 1, 2, 3] * 2
    assert "1 seat against 3" in done.stdout
    assert f"Edge: {fmean(edges):+.3f}" in done.stdout
    assert f"Match share: {fmean(wins):.1%}" in done.stdout


def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch):
    sizes = []

    def pool(size, _context, start, arguments):
        sizes.append(size)
        return ThreadPoolExecutor(1)

    monkeypatch.setattr(contest, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(contest, "_play_in_worker", str)
    monkeypatch.setattr("sys.platform", "win32")
    planned = contest.Contest(Rules.parse("callbreak"), ("random", "random"), 100, 0, 1)
    assert (len(list(contest.play_contest(planned, 100))), sizes) == (100, [61])


@pytest.mark.parametrize(
    ("platform", "typed", "command"),
    [
        ("win32", r".\bot.exe C:\nets\a#1", [r".\bot.exe", r"C:\nets\a#1"]),
        ("win32", r'"C:\My Bots\bot.exe" "\\nas\d\"', [r"C:\My Bots\bot.exe", "\\\\nas\\d\\"]),
        ("linux", r"./my\ bot 'a b'", ["./my bot", "a b"]),
    ],
)
def test_a_backslash_is_part_of_a_path_on_windows_only(monkeypatch, platform, typed, command):
    monkeypatch.setattr("sys.platform", platform)
    monkeypatch.setattr("shutil.which", str)
    assert players.make_player(f"cmd:{typed}", 1).command == command
