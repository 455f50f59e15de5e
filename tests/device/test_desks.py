import json

import pytest

from hukum.device.desks import Desks
from tests.engines import engine


def test_a_fault_outside_the_table_is_a_rejection_and_the_table_goes_on():
    desks = Desks(engine())
    assert json.loads(desks.handle("study", "{}", 0)) == {
        "type": "rejection",
        "cause": "KeyError('op')",
    }
    new = {"op": "new", "id": "a", "rules": "spades", "name": "", "level": "beginner", "seed": "1"}
    assert json.loads(desks.handle("table", json.dumps(new), 0))["type"] == "outcome"
    with pytest.raises(KeyError):
        desks.handle("table", "{}", 0)
