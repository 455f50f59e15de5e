"""The cases that are kept beside the repository, not in it."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"


def read_cases(name):
    path = CASES / name
    if not path.exists():
        pytest.skip(f"../shared/cases/{name} is not beside this checkout")
    return [json.loads(line) for line in path.read_text().splitlines()]
