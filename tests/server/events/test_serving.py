import csv
import io
import sqlite3
from contextlib import closing

from hukum.server import limits
from hukum.table.messages import PROTOCOL
from tests.server.events.entrants import Entrant, gathering, knock
from tests.server.events.evenings import PLAN
from tests.server.visitor import play_out


def stored_text(server, *tables):
    with closing(sqlite3.connect(server.database, timeout=60)) as db:
        return repr([db.execute(f"SELECT * FROM {table}").fetchall() for table in tables])


def own_events(someone):
    answer = someone.site.post("/api/events/own", secret=someone.secret).json()
    return [event["code"] for event in answer["events"]]


def test_64_people_at_one_address_are_seated_and_their_results_counted(site):
    organiser, *_ = people = gathering(site, 64)
    code = organiser.event["code"]
    assert Entrant(site, "Late").attend(code).line.attempt("enter", name="Late") == (
        "refused-event-full"
    )
    organiser.line.do("next-round", after=0)
    tables = [each.sit() for each in people]
    assert len({(table.code, table.room["seat"]) for table in tables}) == 64
    organiser.hurry_all()
    standings = people[-1].sees(phase="between")["standings"]
    assert sum(line["points"] for line in standings) == 16 * 6
    organiser.line.do("next-round", after=1)
    assert len({each.sees(round=2)["you"]["table"] for each in people}) == 16


def test_standings_come_from_the_match_and_someone_at_a_table_is_spared_them(site):
    organiser, *_ = people = gathering(site, 4)
    code, onlooker = organiser.event["code"], knock(site, organiser.event["code"])
    organiser.line.do("next-round", after=0)
    tables = [each.sit() for each in people]
    people[1].line.do("follow", standings=False)
    Entrant(site, "Late").enter(code)
    onlooker.until(lambda: len(onlooker.latest.get("event", {}).get("standings", ())) == 5)
    people[1].line.settle()
    assert len(people[1].event["standings"]) == 4

    for table in tables:
        table.until(lambda table=table: table.view)
    play_out(tables)
    totals = {seat: s["total"] for s in tables[0].view["standings"] for seat in s["seats"]}
    expected = {each.name: totals[t.room["seat"]] for each, t in zip(people, tables, strict=True)}
    standings = people[1].sees(phase="between")["standings"]
    assert {line["name"]: line["score"] for line in standings} == expected | {"Late": 0}
    text = site.post("/api/events/results", event=code).json()["csv"]
    rows = csv.DictReader(io.StringIO(text))
    assert {row["name"]: float(row["score"]) for row in rows} == expected | {"Late": 0}
    assert not any(each.secret in frame for each in people for frame in onlooker.frames)


def test_the_organiser_deals_with_the_absent_and_the_unwanted_and_only_at_their_own_event(site):
    organiser, stays, unwanted, absent = gathering(site, 4)
    code, other = organiser.event["code"], gathering(site, 4)[0]
    for each in (organiser, other):
        each.line.do("next-round", after=0)
    table, own, seat = organiser.sit(), stays.sit(), unwanted.sit()
    assert other.visit(table.code).attempt("sit", name="Other") == "refused-event"
    assert other.line.attempt("hurry", code=table.code) == "refused-stale"
    assert stays.line.attempt("hurry", code=table.code) == "refused-not-organiser"
    onlooker = knock(site, code)
    assert onlooker.attempt("end", after=1) == "refused-no-profile"
    assert onlooker.attempt("pair", entrant="1") == "refused-malformed"

    organiser.line.do("remove", entrant=unwanted.number)
    seat.until(lambda: seat.room["seat"] is None)
    assert seat.attempt("sit", name="Again") is not None
    assert unwanted.line.refusal() == "refused-event-removed"
    assert knock(site, code, unwanted.secret).refusal() == "refused-event-removed"
    assert (own_events(unwanted), own_events(stays)) == ([], [code])

    # Someone who has come, and has gone to the standings, is no absentee.
    own.socket.close()
    table.until(lambda: not table.room["people"][own.room["seat"]]["present"])
    organiser.hurry_all()
    lines = {line["name"]: line for line in absent.sees(phase="between")["standings"]}
    assert lines.keys() == {organiser.name, stays.name, absent.name}
    assert (lines[absent.name]["rounds"], lines[absent.name]["is_in"]) == ([None], False)
    assert lines[stays.name]["rounds"] != [None]


def test_talk_reaches_entrants_alone_and_is_not_stored(site, hukum):
    speaker, hearer, blocker = gathering(site, 3)
    stranger = Entrant(site, "Stranger").attend(speaker.event["code"])
    blocker.block(speaker)
    speaker.line.do("write", text="Tea  is\nready")
    assert hearer.line.next("talk") == (
        {"type": "talk", "profile": speaker.id, "name": speaker.name, "text": "Tea is ready"}
    )
    assert stranger.line.attempt("write", text="Hello") == "refused-not-entered"
    blocker.line.settle()
    assert "talk" not in stranger.line.latest | blocker.line.latest
    assert "ready" not in stored_text(hukum, "events") + "".join(hukum.logged("event created"))
    assert speaker.line.attempt("write", text="x" * 5000) is not None
    assert "refused-too-much-talk" in {speaker.line.attempt("write", text="Hi") for _ in range(99)}


def test_a_deleted_profile_leaves_no_name_in_the_event_or_at_its_tables(site, hukum):
    organiser, *_ = gathering(site, 3)
    leaver = Entrant(site, "Zephyrine").enter(organiser.event["code"])
    organiser.line.do("next-round", after=0)
    organiser.hurry_all()
    organiser.sees(phase="between")
    assert "Zephyrine" in stored_text(hukum, "events")
    assert site.post("/api/profile/delete", secret=leaver.secret).status_code == 200
    organiser.line.until(lambda: "" in [line["name"] for line in organiser.event["standings"]])
    left = stored_text(hukum, "events", "entrants", "rooms", "actions")
    assert "Zephyrine" not in left
    assert leaver.id not in left


def test_making_events_and_guessing_their_codes_are_limited(site):
    organiser = Entrant(site, "Organiser").create()
    code = organiser.event["code"]

    def refusals(count, path, **fields):
        body = {"protocol": PROTOCOL, "name": "Someone"} | fields
        answers = [site.post(path, **body).json() for _ in range(count)]
        return [answer.get("reason", {}).get("code") for answer in answers]

    making = {"secret": organiser.secret, "plays": True, "plan": PLAN}
    assert refusals(1, "/api/events", **making | {"secret": "0" * 32}) == ["refused-no-profile"]
    assert "refused-too-fast" in refusals(2 * limits.NEW_EVENTS.burst, "/api/events", **making)
    guesses = refusals(limits.WRONG_CODES.burst + 20, "/api/events/results", event="0" * 9)
    assert guesses[0] == "refused-no-event"
    assert "refused-too-many-guesses" in guesses
    assert organiser.attend(code).event["code"] == code
