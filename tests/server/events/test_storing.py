"""An event through the database, two nodes, and their deaths."""

import random
import time
from contextlib import ExitStack
from copy import copy
from decimal import Decimal
from pathlib import Path

import pytest
from sqlalchemy import insert, select
from sqlalchemy.exc import IntegrityError

from hukum.server.events.standings import standings
from hukum.server.events.tables import new_tables
from hukum.server.room import Patience
from hukum.server.room.saves import read_room
from hukum.server.storage import events as stored
from hukum.server.storage import open_database, schema
from hukum.table import RefusedError
from tests.server.events.entrants import gathering
from tests.server.events.evenings import begin, new_event
from tests.server.processes import Hukum, wait_until
from tests.server.visitor import Site

SAMPLE = Path(__file__).parents[2] / "stored" / "event-1.json"
DAY = 24 * 3600


@pytest.fixture
def engine(database):
    engine = open_database(database)
    yield engine
    engine.dispose()


def put(db, code, state, saved=0):
    db.execute(insert(schema.events).values(code=code, version=1, state=state, saved=saved))


def test_the_first_format_opens_whole_and_a_later_one_is_left_alone(engine):
    text = SAMPLE.read_text("utf-8")
    with engine.begin() as db:
        put(db, "1", text)
        put(db, "2", text.replace('"format":1', '"format":2'))
        lines = standings(stored.load(db, "1"))
        with pytest.raises(RefusedError, match="refused-event-damaged"):
            stored.load(db, "2")
    assert [(line.entrant.name, line.points) for line in lines] == [
        ("Player 1", 2),
        ("सीता", 2),
        ("Player 3", 2),
        ("Player 5", 0),
        ("Player 4", 0),
    ]


def test_a_round_is_stored_with_all_of_its_tables_or_not_at_all(engine, monkeypatch):
    monkeypatch.setattr(stored, "_profiles", lambda _: set())
    before = new_event(8)
    event, rival = begin(before), begin(before)
    rows, others = (new_tables(each, {}, Patience(30, 5), 0) for each in (event, rival))
    with engine.begin() as db:
        stored.add(db, before, 0)
    with pytest.raises(IntegrityError), engine.begin() as db:
        stored.save(db, before, event, 0, [rows[0], rows[0]])
    with engine.begin() as db:
        assert stored.load(db, before.code) == before
        assert stored.save(db, before, event, 0, rows)
        assert not stored.save(db, before, rival, 0, others)
        assert stored.load(db, before.code) == event
        assert set(db.scalars(select(schema.rooms.c.code))) == {t.code for t in event.playing}


def test_an_event_outlives_its_nodes_and_an_old_one_is_swept(tmp_path, database, engine, bus):
    chance, flags = random.Random(2), ("--database", database, "--bus", bus.url)
    with engine.begin() as db:
        put(db, "old", "{}", time.time() - 31 * DAY)
        put(db, "recent", "{}", time.time() - 29 * DAY)
    with ExitStack() as stack:
        nodes = [stack.push(Hukum(tmp_path, *flags)) for _ in range(2)]
        for node in nodes:
            node.launch()
        sites = [stack.enter_context(Site(node.wait())) for node in nodes]
        organiser, *_ = people = gathering(sites[0], 10, rounds=3)
        code = organiser.event["code"]
        other_tab = copy(organiser)
        other_tab.site = sites[1]
        other_tab.attend(code)
        wait_until(lambda: all(node.metric("hukum_bus_up") for node in nodes), "the bus")
        wait_until(lambda: any(node.logged("events removed") for node in nodes), "the sweep")
        organiser.line.do("write", text="Across")
        assert other_tab.line.next("talk")["text"] == "Across"

        def load():
            with engine.connect() as db:
                return stored.load(db, code)

        for played in range(3):
            for each in people:  # whoever missed a round comes back in
                each.attend(code).line.do("enter", name=each.name)
            for tab in (organiser, other_tab.attend(code)) * 2:
                tab.line.send(type="next-round", id="tap", after=played)
            if played == 1:  # while the round is being made
                nodes[0].kill()
            other_tab.sees(round=played + 1)
            other_tab.hurry_all()
            if played == 2:  # while its matches are finishing
                time.sleep(chance.uniform(0, 0.3))
                for node in nodes:
                    node.kill()
            for node in nodes:
                if node.process.poll() is not None:
                    node.start()
            wait_until(lambda: not load().playing, "the round's results")

        event = load()
        with engine.begin() as db:
            rooms = map(read_room, db.scalars(select(schema.rooms.c.snapshot)))
            scores = {room.code: tuple(map(Decimal, room.table.match.scores)) for room in rooms}
            kept = set(db.scalars(select(schema.events.c.code)))
        assert [len(each.tables) for each in event.rounds] == [3, 3, 3]
        assert {table.code: table.result.scores for table in event.tables()} == scores
        assert kept == {code, "recent"}
    assert [node.crashes for node in nodes] == [[], []]
