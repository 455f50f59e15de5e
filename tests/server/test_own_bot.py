import json

from hukum.game.record import from_record
from tests.server.processes import Hukum
from tests.server.visitor import Site, play_out

BOT = "def play(view): return 13 if view.board.is_bidding else 1 / 0"


def test_the_owners_function_takes_the_first_empty_seat_and_cannot_stall_it(monkeypatch, tmp_path):
    (tmp_path / "bold.py").write_text(BOT)
    monkeypatch.chdir(tmp_path)
    with Hukum(tmp_path, "--bot", "bold:play") as server, Site(server) as site:
        (host,) = site.lobby(1, "spades,deals=1")
        host.do("start")
        host.until(lambda: host.view)
        play_out([host])
    record = json.loads(host.latest["finished"]["record"])
    assert [player["name"] for player in record["players"]][1:] == ["bold:play", "Hatti", "Habre"]
    assert [bid == 13 for bid in from_record(record).deal.board.bids] == [False, True, False, False]
    assert "ZeroDivisionError" in server.log
