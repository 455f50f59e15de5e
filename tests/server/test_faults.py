"""Nodes, the database and the bus die while people play. Nothing acknowledged is lost."""

import asyncio
import json
import random
import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing
from functools import partial

import pytest
from sqlalchemy import select

from hukum.game.record import from_record
from hukum.server.events.messages import MOST_ROUNDS
from hukum.server.room.saves import read_room
from hukum.server.storage import events, open_database, schema
from tests.server.crowd import Ledger, Player
from tests.server.events.crowd import Attendee
from tests.server.events.entrants import gathering, knock
from tests.server.players.members import member, seat_members
from tests.server.processes import PATIENCE, Hukum, wait_until
from tests.server.visitor import Site, play_out

KILLS = 10

# Rules, people, the turn clock, and the seat of someone who never moves.
TABLES = [
    ("callbreak,deals=2,redeal=weak", 4, None, None),
    ("spades,deals=2", 2, None, None),
    ("callbreak,deals=1", 3, 1, 2),
]


@pytest.fixture
def cluster(tmp_path, database, bus):
    flags = ("--database", database, "--bus", bus.url, "--away-seconds", "1.5")
    with ExitStack() as stack:
        nodes = [Hukum(tmp_path, *flags) for _ in range(2)]
        for node in nodes:  # together, so that they race to migrate the database
            stack.push(node).launch()
        yield [node.wait() for node in nodes]
    assert [node.crashes for node in nodes] == [[], []]


def seat_the_crowd(nodes, members):
    """The members' table is rated, and its players come first."""
    urls, ledger = [node.socket_url for node in nodes], Ledger()
    with Site(nodes[0]) as site:
        rated = seat_members(site, members, "callbreak", listed=True, turn_seconds=600)
        players = [
            Player(urls, each.code, each.token, ledger, seat, leads=seat == 0)
            for seat, each in enumerate(rated)
        ]
        for rules, people, clock, idle in TABLES:
            ledger, seated = Ledger(), site.lobby(people, rules, turn_seconds=clock)
            # The second seat is played from two sockets at once.
            for place, each in enumerate([*seated, seated[1]]):
                role = {"leads": place == 0, "idle": place == idle}
                players.append(Player(urls, each.code, each.token, ledger, len(players), **role))
    return players


def gather_an_event(nodes, ledger):
    """Two tables a round, whose last moves race to change the same standings."""
    urls = [node.socket_url for node in nodes]
    with Site(nodes[1]) as site:
        people = gathering(site, 5, rules="spades-partners", rounds=MOST_ROUNDS)
        people[0].line.do("next-round", after=0)
    code = people[0].event["code"]
    return [Attendee(urls, code, each.secret, ledger, seed) for seed, each in enumerate(people)]


def wreak_havoc(nodes, bus, restart_database, ledgers):
    chance = random.Random(4)

    def let_them_play():
        """Each fault falls at a random moment, and only once every table is moving again."""
        before = [len(ledger.events) for ledger in ledgers]
        wait_until(
            lambda: all(len(ledger.events) > n for ledger, n in zip(ledgers, before, strict=True)),
            "play at every table",
        )
        time.sleep(chance.uniform(0, 0.2))

    for kill in range(KILLS):
        let_them_play()
        victims = nodes if kill % 5 == 4 else [chance.choice(nodes)]
        for node in victims:
            node.kill()
            node.launch()
        for node in victims:
            node.wait()
        if kill == 3:
            let_them_play()
            bus.kill()
            let_them_play()
            bus.start()
        if kill == 6:
            let_them_play()
            restart_database()
    let_them_play()


async def play_through(players, attendees, havoc):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.play()) for player in players]
        evenings = [group.create_task(attendee.play()) for attendee in attendees]
        await asyncio.to_thread(havoc)
        for player in (*players, *attendees):
            player.ledger.is_closing = True
        leaders = [task for task, player in zip(tasks, players, strict=True) if player.leads]
        await asyncio.wait_for(asyncio.gather(*leaders, *evenings), 2 * PATIENCE)
        for task in tasks:
            task.cancel()


def check_event(db, shown):
    """Each table's match is stored once, with a result for each person, and counted once."""
    event, scores, played = events.load(db, shown["code"]), Counter(), Counter()
    for table in event.tables():
        room = read_room(db.scalar(select(schema.rooms.c.snapshot).filter_by(code=table.code)))
        record = db.scalar(select(schema.matches.c.record).filter_by(id=room.match_id))
        totals = from_record(json.loads(record)).scores
        assert table.result.scores == room.table.match.scores == totals
        for seat, number in enumerate(table.seats):
            played[number] += 1
            scores[number] += 0 if seat in table.result.absent else totals[seat]
    assert len(shown["standings"]) == len(event.entrants)
    for line in shown["standings"]:
        results = db.scalars(select(schema.results.c.number).filter_by(profile=line["profile"]))
        assert sorted(results) == list(range(1, played[line["entrant"]] + 1))
        assert line["score"] == scores[line["entrant"]]


def test_no_move_result_rating_or_standing_is_lost_or_doubled(request, cluster, database, bus):
    def restart_database():
        if database.startswith("sqlite"):
            # It has no process to restart. Each kill is its crash, and this is its outage.
            with closing(sqlite3.connect(database.partition("///")[2], timeout=PATIENCE)) as db:
                db.execute("BEGIN EXCLUSIVE")
                time.sleep(1)
            return
        postgresql = request.getfixturevalue("postgresql")
        postgresql.stop()
        try:
            wait_until(lambda: not any(node.answers() for node in cluster), "/health to fail")
        finally:
            postgresql.start()

    members = [member(Site(cluster[0])) for _ in range(2)]
    players = seat_the_crowd(cluster, members)
    ledgers = [player.ledger for player in players if player.leads]
    attendees = gather_an_event(cluster, evening := Ledger())
    havoc = partial(wreak_havoc, cluster, bus, restart_database, ledgers)
    asyncio.run(play_through(players, attendees, havoc))

    assert all(ledger.acknowledged for ledger in ledgers)
    ledgers.append(evening)
    for ledger in ledgers:
        assert all(from_record(record).is_over for record in ledger.records.values())
        for match, command in ledger.acknowledged:
            moves = ledger.records[match]["deals"][command["deal"] - 1]["moves"].split()
            assert moves[command["turn"]] == str(command["move"])
        places = Counter((match, each["deal"], each["turn"]) for match, each in ledger.acknowledged)
        assert set(places.values()) <= {1}, "two racing moves were both acknowledged"
    assert "refused-stale" in set().union(*(ledger.refusals for ledger in ledgers))
    for each in members:
        results, (rating,) = each.ask("/results")["results"][::-1], each.ask("/ratings")["ratings"]
        assert sorted(result["match"] for result in results) == sorted(ledgers[0].records)
        assert rating["matches"] == len(results)
        assert rating["history"] == [1500, *(result["rating"]["after"] for result in results)]

    with Site(cluster[0]) as site:
        shown = knock(site, attendees[0].hello["event"]).next("event")
    engine = open_database(database)
    with engine.connect() as db:
        stored = [json.loads(each)["what"] for each in db.scalars(select(schema.actions.c.action))]
        check_event(db, shown)
    engine.dispose()
    times = Counter(what["id"] for what in stored if "id" in what)
    assert max(times.values()) == 1
    assert all(each["id"] in times for ledger in ledgers for _, each in ledger.acknowledged)


def test_nodes_share_a_table_and_outlive_the_one_that_set_its_deadline(cluster, bus):
    first, second = cluster
    for node in cluster:
        wait_until(lambda node=node: node.metric("hukum_bus_up"), "the bus")
    with Site(first) as near, Site(second) as far:
        (host,) = near.lobby(1, turn_seconds=1)
        friend = far.visit(host.code)
        friend.do("sit", name="Far")
        friend.shuffle()
        friend.do("say", saying="hello")
        assert host.next("said")["seat"] == 1

        bus.kill()
        host.do("start")
        first.kill()
        # With neither a notice nor its writer, the database alone brings the deal and the clock.
        friend.until(lambda: friend.view)
        play_out([friend])
        assert friend.room["people"][0]["covered"]
        assert second.http.get("/health").json() == {"status": "no bus"}


def test_a_node_that_never_held_a_table_acts_on_its_deadline(cluster, database):
    first, second = cluster
    engine = open_database(database)

    def actors():
        with engine.connect() as db:
            return {
                json.loads(each)["node"] for each in db.scalars(select(schema.actions.c.action))
            }

    with Site(first) as site:
        second.kill()
        site.match(4, turn_seconds=2)
        first.kill()
    second.start()
    wait_until(lambda: len(actors()) == 2, "the second node to act")
    engine.dispose()
