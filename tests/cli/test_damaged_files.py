import json
from pathlib import Path

import pytest

from hukum import HukumError
from hukum.cli import files
from hukum.cli.files import MAX_RECORDS, read_records
from tests.cli.test_review import review
from tests.cli.test_terminal import hukum

EXPORT = json.loads((Path(__file__).parents[1] / "stored/export-1.json").read_text("utf-8"))
(FINISHED,) = EXPORT["records"]
LINE = FINISHED["record"]


@pytest.fixture
def written(tmp_path):
    def write(content):
        text = content if isinstance(content, str) else json.dumps(content)
        (path := tmp_path / "m.json").write_text(text)
        return path

    return write


def test_an_export_names_each_damaged_match_and_the_rest_are_read(written):
    cut = {"id": "m7", "record": LINE[:90]}
    wrong = {"id": "m8", "record": LINE.replace('"dealer": 3', '"dealer": 7')}
    path = written(EXPORT | {"records": [cut, FINISHED, None], "unreadable": [wrong]})
    done = hukum("replay", path)
    assert (done.returncode, done.stdout.count("Deal 1, dealt by")) == (1, 2)
    first, third, fifth = done.stderr.splitlines()
    assert first.startswith(f"hukum: {path}: match 1, the exported match 'm7' is not JSON")
    assert third.startswith(f"hukum: {path}: match 3, the export has None in place of a match")
    assert fifth.startswith(f"hukum: {path}: match 5, the dealer")
    assert hukum("replay", path, "--match", 2).returncode == 0
    with pytest.raises(HukumError, match="match 1, the exported match 'm7'"):
        review(path)


def test_an_export_with_only_a_match_under_way_is_read(written):
    done = hukum("replay", written(EXPORT | {"records": []}))
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "The match is not over.")


def test_an_export_with_no_matches_is_not_called_empty(written):
    with pytest.raises(HukumError, match="is an export with no matches"):
        read_records(written(EXPORT | {"records": [], "tables": []}))


def test_a_line_that_is_cut_short_spoils_only_itself(written):
    first, cut, last = read_records(written(f"{LINE}\n{LINE[:90]}\n\n{LINE}\n"))
    assert first == last == json.loads(LINE)
    assert "the line is not JSON" in str(cut)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("1", "a record is a JSON object, not 1"), ("a", "not JSON"), ("{}", "more than 50,000")],
)
def test_a_flood_of_lines_is_refused_without_reading_them_all(written, monkeypatch, line, cause):
    decoded = 0

    class Counting(json.JSONDecoder):
        def raw_decode(self, *arguments):
            nonlocal decoded
            decoded += 1
            return super().raw_decode(*arguments)

    monkeypatch.setattr(files, "_DECODER", Counting())
    with pytest.raises(HukumError, match=cause):
        read_records(written(f"{line}\n" * 10**6))
    assert 0 < decoded <= MAX_RECORDS + 2


def test_many_damaged_records_are_counted_and_not_all_listed(written):
    complaints = hukum("replay", written("{}\n" * 500)).stderr.splitlines()
    assert (len(complaints), complaints[-1]) == (11, "hukum: 500 of the 500 records are damaged")
