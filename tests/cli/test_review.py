import json

import pytest
from typer.testing import CliRunner

from hukum import HukumError
from hukum.cli import app
from hukum.cli.files import MAX_BYTES, read_records
from hukum.game.record import to_record
from tests.engines import well_played

RECORD = to_record(well_played("callbreak", 2, 6))


def review(path, *options):
    return CliRunner().invoke(app, ["review", str(path), *options], catch_exceptions=False)


def test_each_decision_of_an_unfinished_record_is_a_json_line(tmp_path):
    first = (RECORD["dealer"] + 1) % 4
    deal = RECORD["deals"][0]
    record = RECORD | {"deals": [deal | {"moves": "8" + deal["moves"][1:]}]}
    (path := tmp_path / "m.json").write_text(json.dumps(record))
    bid, lead = map(json.loads, review(path, "--seat", str(first), "--json").stdout.splitlines())
    assert list(bid) == ["deal", "index", "played", "best", "grade", "reason", "cost", "cause"]
    assert (bid["cost"] > 1, bid["cause"]) == (True, "own-bid")
    assert (bid["deal"], bid["index"], bid["played"], bid["grade"]) == (1, 0, 8, "blunder")
    assert "one of 8 only" in bid["reason"]
    assert (lead["index"], lead["played"]) == (4, deal["moves"].split()[4])


def test_the_table_is_of_the_first_person_and_a_name_stays_text(tmp_path):
    players = [{"name": "Bagh", "bot": "strong"}] * 3 + [{"name": "[bold]Me", "bot": None}]
    (path := tmp_path / "m.json").write_text(json.dumps(RECORD | {"players": players}))
    assert "[bold]Me, callbreak: forced" in review(path).stdout


def test_the_table_is_of_the_seat_that_the_file_was_saved_from(tmp_path):
    (path := tmp_path / "m.json").write_text(json.dumps(RECORD | {"seat": 2}))
    assert "Seat 2, callbreak:" in review(path).stdout


def test_the_table_leads_with_what_cost_most_and_tells_seats_of_one_name_apart(tmp_path):
    first, deal = (RECORD["dealer"] + 1) % 4, RECORD["deals"][0]
    record = RECORD | {"deals": [deal | {"moves": "8"}], "players": ["bot"] * 4}
    (path := tmp_path / "m.json").write_text(json.dumps(record))
    who, worst, *_ = review(path, "--seat", str(first)).stdout.splitlines()
    assert who.startswith(f"bot ({first}), callbreak")
    assert worst == "Cost most: 8 as the bid of deal 1"


@pytest.mark.parametrize(
    ("kind", "move", "graded"),
    [("joined", 1, [4]), ("stand-in", 4, [0]), ("hint", 4, [0, 4]), ("joined", "x", [0, 4])],
)
def test_moves_that_somebody_else_made_for_the_seat_are_not_graded(tmp_path, kind, move, graded):
    first = (RECORD["dealer"] + 1) % 4
    marks = [{"kind": kind, "seat": first, "deal": 1, "move": move}]
    marks += [{"kind": "joined", "seat": RECORD["dealer"], "deal": 1, "move": 6}]
    (path := tmp_path / "m.json").write_text(json.dumps(RECORD | {"marks": marks}))
    lines = review(path, "--seat", str(first), "--json").stdout.splitlines()
    assert [json.loads(line)["index"] for line in lines] == graded


def test_one_of_several_records_is_chosen_by_number(tmp_path):
    (path := tmp_path / "m.jsonl").write_text(f"[]\n{json.dumps(RECORD)}\n")
    assert review(path, "--match", "2", "--json").stdout
    with pytest.raises(HukumError, match="no match 3: choose 1 to 2"):
        review(path, "--match", "3")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
def test_a_file_reads_alike_however_it_was_saved(tmp_path, encoding):
    record = RECORD | {"id": "é"}
    text = json.dumps(record, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    (path := tmp_path / "m.json").write_bytes(text.encode(encoding))
    assert read_records(path) == [record]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b'{"rules": }', "is not JSON: Expecting value: line 1"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * (MAX_BYTES + 1), "larger than 16 MB"),
    ],
    ids=["empty", "broken", "deep", "large"],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, cause):
    (path := tmp_path / "m.json").write_bytes(data)
    with pytest.raises(HukumError, match=cause):
        read_records(path)
