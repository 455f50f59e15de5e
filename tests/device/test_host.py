import json
import re

import pytest

from hukum.device.services import Services
from hukum.game.record import from_record, to_record
from tests.engines import engine, well_played

NEW = {"op": "new", "id": "m", "rules": "spades,deals=2", "name": " Me ", "level": "expert"}


class Page:
    """Drives a host as the page does: it keeps each change, and asks for the bots' moves."""

    def __init__(self, service="table"):
        self.services, self.service, self.view = Services(engine()), service, None

    def ask(self, request):
        reply = json.loads(
            self.services.handle(self.service, json.dumps({"seed": "1"} | request), 0)
        )
        self.change = reply.get("change") or getattr(self, "change", None)
        for message in reply.get("messages", []):
            self.view = message.get("view") or self.view
        if reply.get("bot_to_move"):
            self.ask({"op": "bot", "small": True})
        return reply

    def send(self, kind, warn=False, **fields):
        place = {"deal": self.view["deal"], "turn": self.view["turn"]}
        command = {"type": kind, "id": f"{kind} {place}", **place, **fields}
        return self.ask({"op": "command", "command": command, "warn": warn})


@pytest.fixture
def page():
    page = Page()
    page.ask(NEW)
    return page


def test_a_match_played_with_hints_ends_in_a_record(page):
    while page.view["phase"] != "over":
        assert page.change["record"] is None
        if page.view["phase"] == "scored":
            page.send("ready")
        elif page.view["turn"] < 12:
            page.send("move", move=page.send("hint")["messages"][-1]["move"])
        else:
            page.send("move", move=page.view["legal"][0])
    record = json.loads(page.change["record"])
    assert list(from_record(record).scores) == [seat["score"] for seat in page.view["seats"]]
    assert record["players"][0]["name"] == "Me"
    assert {mark["kind"] for mark in record["marks"]} == {"hint"}


def test_another_host_goes_on_from_the_save(page):
    page.send("move", move=3)
    other = Page()
    assert other.ask({"op": "open", "save": page.change["save"]})["change"] is None
    assert other.view == page.view == page.change["update"]["view"]


def test_a_move_is_acknowledged_before_its_update_and_a_repeat_changes_nothing(page):
    fields = {"id": "same", "turn": page.view["turn"], "move": 3}
    first, second = page.send("move", **fields), page.send("move", **fields)
    assert [message["type"] for message in first["messages"]] == ["ack", "update"]
    assert (second["change"], second["messages"]) == (None, [{"type": "ack", "id": "same"}])


def test_a_stale_move_gets_the_current_view(page):
    before = page.view
    refusal, update = page.send("move", move=3, turn=40)["messages"]
    assert (refusal["reason"]["code"], update["view"]) == ("refused-stale", before)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (NEW | {"rules": "poker"}, "'poker' is not a game"),
        (NEW | {"level": "genius"}, "'genius' is not a level"),
        ({"op": "open", "save": "{"}, "not JSON"),
        ({"op": "open", "save": None}, "not JSON"),
        ({"op": "open"}, "not JSON"),
        ({"op": "open", "save": '{"format": 99}'}, "format 99"),
    ],
)
def test_what_cannot_be_read_is_rejected_and_the_open_table_stays(page, request_, cause):
    assert cause in page.ask(request_)["cause"]
    assert page.send("move", move=3)["change"] is not None


def place(match, seat, deal, move):
    return {"record": json.dumps(to_record(match)), "seat": seat, "deal": deal, "move": move}


def test_a_blunder_is_given_back_only_to_a_player_who_asks_for_warnings(page):
    verdict, update = page.send("move", warn=True, move=13)["messages"]
    assert (verdict["held"], verdict["choice"]["grade"]) == (True, "blunder")
    assert update["view"]["seats"][0]["bid"] is None
    assert [mark["kind"] for mark in json.loads(page.change["save"])["marks"]] == ["hint"]
    page.send("move", move=13)
    assert page.view["seats"][0]["bid"] == 13


def test_a_prepared_hint_tells_and_marks_nothing_and_is_then_given_without_a_search(page):
    prepared = page.ask({"op": "prepare"})
    assert (prepared["messages"], prepared["change"]) == ([], None)
    work = engine().kernel.call("hukum_fresh_evaluations")
    command = {"type": "hint", "id": "h", "deal": 1, "turn": page.view["turn"]}
    early = page.ask({"op": "command", "command": command, "early": True})["messages"][-1]
    assert engine().kernel.call("hukum_fresh_evaluations") == work
    hint = page.send("hint")["messages"][-1]
    assert hint["move"] == early["move"]

    unprepared = Page()
    unprepared.ask(NEW)
    assert unprepared.send("hint")["messages"][-1] == hint


def test_a_hint_prepared_for_one_turn_is_not_given_at_the_next(page):
    page.ask({"op": "prepare"})
    page.send("move", move=3)
    assert page.send("hint")["messages"][-1]["move"] in page.view["legal"]


def test_a_hint_that_is_not_ready_may_come_first_without_its_reasons(page):
    command = {"type": "hint", "id": "h", "deal": 1, "turn": page.view["turn"]}
    early, whole, again = (
        page.ask({"op": "command", "command": command, "early": early})["messages"][-1]
        for early in (True, False, True)
    )
    assert (early["move"], early["reasons"]) == (whole["move"], [])
    assert whole["reasons"]
    assert again == whole


def test_a_question_is_answered_about_its_own_move_and_marked_as_help(page):
    answer = page.send("hint", about=13)["messages"][-1]
    assert (answer["type"], answer["reason"]["params"]["rival"]) == ("answer", 13)
    assert [mark["kind"] for mark in json.loads(page.change["save"])["marks"]] == ["hint"]
    for about, code in ((14, "refused-illegal"), (None, "refused-malformed")):
        assert page.send("hint", id="other", about=about)["messages"][0]["reason"]["code"] == code


def test_the_hinted_move_draws_no_warning(page):
    move = page.send("hint")["messages"][-1]["move"]
    assert page.send("move", warn=True, move=move)["messages"][0]["type"] == "ack"


def test_another_try_keeps_its_later_deals_through_a_save():
    match, page, later = well_played("callbreak,deals=2", 1, 112), Page(), Page()
    start = {"id": "a", "name": "", "level": "beginner", "place": place(match, 2, 1, 50)}
    page.ask({"op": "again", **start})
    practice = later.ask({"op": "open", "save": page.change["save"]})["practice"]
    assert practice["first"] == [float(each.score.points[2]) for each in match.history]
    while later.view["phase"] != "scored":
        later.send("move", move=later.view["legal"][0])
    later.send("ready")
    assert later.view["hand"] == list(match.deals[1].dealt[2])


def test_the_daily_deal_gives_no_help_and_is_over_after_one_deal():
    page = Page()
    page.ask({"op": "daily", "id": "d", "game": "spades", "date": "2027-01-01", "name": ""})
    assert page.send("hint")["messages"][0]["reason"]["code"] == "refused-no-hints"
    page.send("move", warn=True, move=13)
    while page.view["phase"] != "scored":
        assert page.change["record"] is None
        page.send("move", move=page.view["legal"][0])
    assert json.loads(page.change["record"])["practice"]["source"] == "2027-01-01"


def test_an_exercise_gives_back_every_move_but_its_answer_and_stores_nothing():
    match, page = well_played("callbreak", 1, 0), Page("exercise")
    page.ask({"op": "exercise", "place": place(match, match.turn, 1, 0), "answers": []})
    assert page.send("move", move=8)["messages"][0]["held"]
    answer = page.send("hint")["messages"][-1]["move"]
    assert not page.send("move", id="other", move=answer)["messages"][1]["held"]
    assert (page.view["seats"][0]["bid"], page.change) == (answer, None)


def test_neither_a_hint_nor_the_stored_view_names_a_card_that_is_face_down():
    page = Page()
    page.ask(NEW | {"rules": "spades,blind_nil=always"})
    told = [page.send("hint")["messages"], page.change["update"]]
    assert told[0][-1]["move"] == "look"
    assert re.findall(r'"[2-9TJQKA][SHDC]"', json.dumps(told)) == []
    page.send("move", move="look")
    assert len(page.change["update"]["view"]["hand"]) == 13
