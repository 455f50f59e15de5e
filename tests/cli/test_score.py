import json
import subprocess
import sys
from pathlib import Path

from tests.sheets.test_reading import CLEAN


def score(path, *options):
    command = [sys.executable, "-m", "hukum", "score", str(path), *options]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_a_sheet_is_totalled_as_json_or_as_a_table(tmp_path):
    (path := tmp_path / "s.csv").write_text(CLEAN, "utf-16")
    assert json.loads(score(path, "--rules", "spades", "--json").stdout) == {
        "players": ["Sita", "राम", "Gita", "Hari"],
        "totals": [82, 70, -30, -4],
    }
    last = score(path, "--rules", "spades").stdout.splitlines()[-1]
    assert last.split() == ["Total", "82", "70", "-30", "-4"]


def test_a_sheet_that_the_rules_forbid_gets_one_line(tmp_path):
    (path := tmp_path / "s.csv").write_text(CLEAN, "utf-8")
    result = score(path)
    cause = "Row 3: “call” must be a whole number from 1 to 8, not “0”."
    cause += " --rules spades would allow it."
    assert (result.returncode, result.stdout, result.stderr) == (1, "", f"hukum: {path}: {cause}\n")


def test_our_own_file_is_scored_by_its_rules_and_shows_what_was_assumed():
    lines = score(Path(__file__).parents[1] / "stored" / "sheet-2.csv").stdout.splitlines()
    assert lines[:3] == [
        "Rules: spades-partners,blind_nil=always",
        "Partners: Sita and Gita, against राम and Hari",
        "Deal 4 has calls only, and is not counted.",
    ]
    assert lines[-1].split() == ["Total", "353", "210", "353", "210"]
