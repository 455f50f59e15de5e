"""A sample of each stored format, as format 1 wrote it. Never change a sample: add the next."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from hukum.cli.files import read_records
from hukum.game.record import from_record, to_record
from hukum.table import from_save, to_save
from tests.server.processes import Hukum
from tests.server.visitor import Site

HERE = Path(__file__).parent


def test_a_save_opens_whole():
    save = json.loads((HERE / "save-1.json").read_text("utf-8"))
    table = from_save(save)
    assert (table.deal_number, table.deal.board.move_count, len(table.marks)) == (2, 10, 1)
    assert to_save(table) == save


def test_a_record_and_the_records_of_an_export_open_whole():
    """tests/browser/test_history.py opens the rest of the export."""
    (record,), (exported, under_way) = (
        read_records(HERE / "record-1.json"),
        read_records(HERE / "export-1.json"),
    )
    assert from_record(record).scores == (30, 11, 51, 20)
    assert from_record(exported).is_over
    assert from_record(under_way).deal.board.move_count == 9


def test_records_with_jokers_an_exchange_and_a_thrown_deal_open_whole():
    records = read_records(HERE / "record-1-home-rules.jsonl")
    assert [to_record(from_record(record)) for record in records] == records
    blind, thrown = (from_record(record).history[0].deal for record in records)
    assert (len(blind.passed), len(thrown.thrown)) == (4, 2)


def test_a_database_opens_with_its_seats_and_moves(tmp_path):
    server = Hukum(tmp_path)
    with closing(sqlite3.connect(server.database)) as database:
        database.executescript((HERE / "database-1.sql").read_text("utf-8"))
        # Or the table would be removed as one that nobody has come to for a month.
        database.execute("UPDATE rooms SET saved = CAST(strftime('%s') AS REAL)")
        database.commit()
    with server, Site(server) as site:
        player = site.visit(
            "84367649", "b1727527847e77a94a3acf2e7482bcfbe34453adff665f79355554332e73f246"
        )
        player.until(lambda: player.view)
        assert (player.view["seat"], player.view["turn"]) == (1, 9)
        assert " ".join(player.view["hand"]) == "AH JH 3H 2H JC 8C KD QD TD 7D 5D 2D"
