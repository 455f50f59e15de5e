import json

import pytest

from hukum.device.desks import Desks
from hukum.device.held import MOST_TABLES
from hukum.device.services import Services
from tests.engines import engine

NEW = {"op": "new", "id": "a", "rules": "spades", "name": "", "level": "beginner", "seed": "tests"}
BOT = {"op": "bot", "small": True}


@pytest.fixture
def ask():
    services = Services(engine())
    return lambda request, to="table": json.loads(services.handle(to, json.dumps(request), 0))


@pytest.mark.parametrize("service", ["table", "exercise", "study", "archive"])
def test_a_request_that_fails_is_rejected_and_the_table_goes_on(ask, service):
    at = ask(NEW)["at"]
    assert ask({}, service) == {"type": "rejection", "cause": "KeyError('op')", "is_fault": True}
    assert ask(BOT | {"at": at})["at"] == {"table": "a", "version": 2}


def test_a_save_that_cannot_be_read_is_no_fault_of_the_program(ask):
    assert "is_fault" not in ask({"op": "open", "save": "{", "seed": "1"})


def test_a_table_moves_on_only_when_the_page_names_its_new_version(ask):
    first = ask(NEW)["at"]
    unstored, again = ask(BOT | {"at": first}), ask(BOT | {"at": first})
    assert unstored == again
    assert ask(BOT | {"at": again["at"]})["at"]["version"] == 3
    assert ask(BOT | {"at": first}) == {"type": "not-held"}


def test_tables_do_not_disturb_each_other_and_the_least_used_is_dropped(ask):
    tables = [ask(NEW | {"id": str(number)})["at"] for number in range(MOST_TABLES)]
    moved = ask(BOT | {"at": tables[0]})
    assert moved["change"]["update"]["view"]["id"] == "0"
    ask(NEW)
    assert ask(BOT | {"at": tables[1]}) == {"type": "not-held"}
    assert ask(BOT | {"at": moved["at"]})["at"] == {"table": "0", "version": 3}


def test_a_name_that_the_page_wrote_is_tidied(ask):
    save = json.loads(ask(NEW)["change"]["save"])
    save["players"][0]["name"] = " Sita\u202e\n Rai "
    (update,) = ask({"op": "open", "save": json.dumps(save), "seed": "1"})["messages"]
    assert update["view"]["seats"][0]["name"] == "Sita Rai"


def test_the_earlier_name_still_serves():
    assert json.loads(Desks(engine()).handle("table", json.dumps(NEW), 0))["type"] == "outcome"
