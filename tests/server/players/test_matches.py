"""What a finished match leaves in the database, and for how long."""

import asyncio
import json
import time
from functools import cache

import pytest
from sqlalchemy import func, select, update

from hukum.server.node import Node
from hukum.server.player_messages import MATCH_DAYS, PROFILE_DAYS, REPORT_DAYS
from hukum.server.players import history, keeping, safety
from hukum.server.players.finishing import store_match
from hukum.server.players.profiles import DAY, find
from hukum.server.room import Patience
from hukum.server.settings import Settings
from hukum.server.storage import Append, Store, open_database, schema, sqlite_url
from hukum.table import RefusedError
from tests.server.players.tables import add_profiles, new_secret, play, table
from tests.server.processes import PATIENCE
from tests.server.storage.test_store import ROW, run


@pytest.fixture
def db(tmp_path):
    engine = open_database(sqlite_url(tmp_path))
    with engine.begin() as db:
        add_profiles(db, "abcd")
        yield db
    engine.dispose()


@cache
def played():
    return play(table())


def again(number):
    return played()._replace(id=f"{number:032}")


def latest(db, profile):
    return history.results_before(db, profile, None)["results"][0]


def count(db, table):
    return db.scalar(select(func.count()).select_from(table))


def test_a_match_at_an_open_table_is_kept_whole_and_rated(db):
    store_match(db, match := played())
    for seat, name in enumerate("ab"):
        (kept,) = history.records_after(db, name, None)["matches"]
        assert (kept["seat"], kept["record"]) == (seat, match.record)
        result, (rating,) = latest(db, name), history.ratings_of(db, name)["ratings"]
        assert result["place"] == 1 + sum(each > match.totals[seat] for each in match.totals)
        assert rating["history"] == [1500, result["rating"]["after"]] != [1500, 1500]
    assert history.records_after(db, "c", None)["matches"] == []
    with pytest.raises(RefusedError, match="no-match"):
        history.result_of(db, "c", match.id)


@pytest.mark.parametrize("terms", [{"listed": False}, {"hints": True}, {"rules": "spades,deals=1"}])
def test_private_tables_hints_and_house_rules_are_kept_but_not_rated(db, terms):
    store_match(db, play(table(**terms)))
    assert (latest(db, "a")["rating"], count(db, schema.ratings)) == (None, 0)


def test_leaving_and_idling_are_last_place_and_a_latecomer_is_not_rated(db):
    scene = table("abc")
    play(scene, until=lambda state: state.deal_number == 2)
    scene.command("a", "leave")
    scene.command("d", "ask", seat=0, name="d", profile="d")
    if scene.room.requests:
        scene.command("b", "answer", request=scene.room.requests[0].number, agreed=True)
    match = play(scene, missed=lambda name, deal: deal > {"b": 3, "c": 4}.get(name, 9))
    # Those who forfeit have the best scores.
    store_match(db, match._replace(totals=(9, 8, 1, 0)))
    found = {name: latest(db, name) for name in "abcd"}
    assert [each["part"] for each in found.values()] == ["left", "idle", "played", "joined"]
    assert [found[name]["place"] for name in "ab"] == [4, 4]
    assert [found[name]["rating"]["after"] > 1500 for name in "abc"] == [False, False, True]
    assert found["d"]["rating"] is None
    assert history.records_after(db, "a", None)["matches"] == []
    assert history.records_after(db, "d", None)["matches"][0]["record"] == match.record


def test_matches_come_in_pages_from_wherever_a_device_has_got_to(db):
    ids = [again(number).id for number in range(25)]
    for number in range(25):
        store_match(db, again(number))

    def page(read, key, after):
        answer = read(db, "a", after)
        return [each["match"] for each in answer[key]], answer["more"]

    assert page(history.records_after, "matches", ids[19]) == (ids[20:], False)
    assert page(history.records_after, "matches", "unknown") == (ids[:10], True)
    assert page(history.results_before, "results", None) == (ids[:4:-1], True)
    assert page(history.results_before, "results", ids[5]) == (ids[4::-1], False)


def test_a_leaderboard_leaves_out_the_provisional_the_banned_and_the_long_absent(db, monkeypatch):
    def board(asker=None, now=1000, game="callbreak"):
        leaders = history.leaderboard(db, game, asker, now)["leaders"]
        return [(each["id"], each["rank"]) for each in leaders]

    for number in range(10):
        assert board() == []
        store_match(db, again(number)._replace(totals=(1, 9, 2, 3)))
        assert latest(db, "a")["rating"]["provisional"] == (number < 9)
    assert (board(), board(game="spades")) == ([("b", 1), ("a", 2)], [])
    assert board("a", now=1000 + 91 * DAY) == [("a", None)]
    monkeypatch.setattr(history, "LEADERS", 1)
    assert (board(), board("a")) == ([("b", 1)], [("b", 1), ("a", 2)])
    safety.set_banned(db, "b", True, 1000)
    assert board("b") == [("a", 1)]


def test_deleting_a_profile_leaves_nothing_of_it_and_spoils_no_other(db):
    store_match(db, played())
    for one, other in ("ab", "ba"):
        safety.set_blocked(db, one, other, True)
        safety.report(db, find(db, one), {"profile": other, "reason": "name", "note": ""}, 1000)
    keeping.delete_profiles(db, ["a"])
    (kept,) = history.records_after(db, "b", None)["matches"]
    assert [each["name"] for each in json.loads(kept["record"])["players"][:2]] == ["", "b"]
    left = (schema.results, schema.ratings, schema.blocks, schema.reports)
    assert [count(db, each) for each in left] == [1, 1, 0, 0]

    store_match(db, again(1))  # which was under way meanwhile
    assert count(db, schema.results) == 2
    keeping.delete_profiles(db, ["b"])
    store_match(db, again(2))
    assert count(db, schema.matches) == 0


def test_each_thing_is_swept_when_its_time_is_up_and_no_sooner(db):
    store_match(db, played())
    safety.report(db, find(db, "a"), {"profile": "b", "reason": "name", "note": ""}, 1000)
    db.execute(update(schema.profiles).filter_by(id="a").values(seen=1000 + 2 * DAY))

    def left_after(days):
        keeping.sweep(db, 1000 + days * DAY)
        kinds = (schema.reports, schema.results, schema.ratings, schema.profiles)
        return [count(db, each) for each in kinds]

    assert left_after(REPORT_DAYS - 1) == [1, 2, 2, 4]
    assert left_after(REPORT_DAYS + 1) == left_after(MATCH_DAYS - 1) == [0, 2, 2, 4]
    assert left_after(MATCH_DAYS + 1) == left_after(PROFILE_DAYS - 1) == [0, 0, 2, 4]
    assert left_after(PROFILE_DAYS + 1) == [0, 0, 1, 1]


def test_a_running_node_sweeps_by_itself(tmp_path):
    node = Node(Settings(sqlite_url(tmp_path), Patience(30, 15)))

    async def main():
        await node.store.write(lambda db: add_profiles(db, "a"))
        kept = await node.players.create(new_secret(), "New", "", time.time())
        async with node.running(), asyncio.timeout(PATIENCE):
            while await node.store.read(lambda db: find(db, "a")):
                await asyncio.sleep(0.05)
            assert await node.store.read(lambda db: find(db, kept.id)) == kept

    asyncio.run(main())


def test_matches_that_end_at_once_on_two_nodes_each_change_a_rating_once(database):
    appends = [Append(str(number), 2, "last", {}, again(number)) for number in range(12)]

    async def work(store):
        await store.write(lambda db: add_profiles(db, "ab"))
        for append in appends:
            await store.create(append.code, ROW)
        other = Store(open_database(database), PATIENCE)

        async def finish(node, some):
            for append in some:
                await node.append(append)

        await asyncio.gather(finish(store, appends), finish(other, appends[::-1]))
        await other.close()
        return await store.read(
            lambda db: (history.results_before(db, "a", None), history.ratings_of(db, "a"))
        )

    listed, rated = run(database, work)
    changes, (rating,) = [each["rating"] for each in listed["results"][::-1]], rated["ratings"]
    assert len(changes) == rating["matches"] == 12
    assert [1500, *(each["after"] for each in changes)] == rating["history"]
