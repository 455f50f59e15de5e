import csv
import io
import random
from contextlib import suppress
from decimal import Decimal

import pytest

from hukum.server.events import draw, machine
from hukum.server.events.results_csv import results_csv
from hukum.server.events.standings import standings
from hukum.server.events.state import Result
from hukum.table import RefusedError
from tests.server.events.evenings import (
    PLAN,
    begin,
    do,
    finish,
    new_event,
    paired,
    points,
    ranks,
    refusal,
    seated,
)


@pytest.fixture(autouse=True)
def _short_search(monkeypatch):
    monkeypatch.setattr(draw, "TRIES_A_TABLE", 10)


def test_an_event_takes_4_to_64_people():
    assert refusal(new_event(3), 1, "next-round", after=0) == "refused-too-few-entrants"
    assert seated(begin(new_event(4))) == [1, 2, 3, 4]
    full = new_event(64)
    assert refusal(full, 65, "enter", name="Late") == "refused-event-full"
    assert len(do(do(full, 9, "withdraw"), 65, "enter", name="Late").active) == 64


def test_a_round_has_the_stated_length_whatever_the_rules_say():
    rules = new_event(4, rules="spades-partners,floor=-200", deals=3).rules
    assert (rules.deals, rules.target, rules.floor, rules.nil) == (3, None, None, 100)
    for wrong in ({"rounds": 0}, {"rounds": 13}, {"deals": 0}, {"deals": 11}):
        assert refusal(new_event(1), 1, "plan", plan=PLAN | wrong) == "refused-event-length"
    assert (
        refusal(begin(new_event(4)), 1, "plan", plan=PLAN | {"deals": 2}) == "refused-event-started"
    )


@pytest.mark.parametrize("name", ["player 2", " Player2", "Ｐlayer\u200b 2"])
def test_no_two_entrants_share_a_name(name):
    event = new_event(3)
    assert refusal(event, 3, "enter", name=name) == "refused-event-name-taken"
    assert refusal(event, 4, "enter", name=name) == "refused-event-name-taken"
    assert refusal(event, 4, "enter", name="\u200b") == "refused-event-no-name"
    assert machine.rename(event, "p3", "Player 2").entrant(3).name == "Player 2 2"


@pytest.mark.parametrize("kind", ["next-round", "final", "end", "remove", "admit", "plan"])
def test_only_the_organiser_runs_it(kind):
    fields = {"after": 0, "entrant": 3, "newcomers": False, "plan": PLAN}
    for who in (2, 99):
        assert refusal(new_event(4), who, kind, **fields) == "refused-not-organiser"


def test_a_second_tap_on_next_round_makes_no_second_round():
    first = begin(new_event(8))
    assert do(first, 1, "next-round", after=0) is first
    assert refusal(first, 1, "next-round", after=1) == "refused-round-unfinished"
    done = finish(first)
    assert do(done, 1, "next-round", after=0) is done


def test_a_result_counts_once():
    event = begin(new_event(8))
    code, result = event.playing[0].code, Result(tuple(map(Decimal, (1, 2, 3, 4))))
    once = machine.record(event, code, result)
    assert sum(points(once).values()) == 6
    assert machine.record(once, code, result) is once


def test_a_point_for_each_opponent_beaten_and_half_for_a_tie():
    scores = {1: "3.1", 2: "5", 3: "3.1", 4: "-2"}
    event = finish(begin(new_event(4)), scores.get)
    assert points(event) == {2: 3, 1: 1.5, 3: 1.5, 4: 0}
    assert ranks(event) == {2: 1, 1: 2, 3: 2, 4: 4}
    # All four are now level on points, and 1 and 3 on total score as well.
    event = finish(begin(event), {1: "4", 2: "0", 3: "4", 4: "9"}.get)
    assert points(event) == {1: 3, 2: 3, 3: 3, 4: 3}
    assert ranks(event) == {1: 1, 3: 1, 4: 3, 2: 4}
    assert event.phase == "over"


def test_a_pair_outlasts_a_match_that_one_of_them_missed():
    event = paired(new_event(6, rules="spades-partners", rounds=3, final=True), (2, 3))
    event = finish(begin(event), absent=[3])
    assert 3 not in seated(begin(event)) + seated(begin(event, "final"))
    event = begin(do(finish(begin(event)), 3, "enter", name="Player 3"))
    seats = event.table_of(2).seats
    assert seats[(seats.index(2) + 2) % 4] == 3


def test_a_pair_needs_both_to_agree_and_either_can_end_it():
    event = do(new_event(6, rules="spades-partners"), 2, "pair", entrant=3)
    assert event.partner_of(event.entrant(2)) is None
    assert do(event, 3, "unpair", entrant=2).entrant(2).asked is None
    event = do(do(event, 4, "pair", entrant=3), 3, "pair", entrant=2)
    assert event.partner_of(event.entrant(2)).number == 3
    assert event.entrant(4).asked is None
    assert refusal(event, 4, "pair", entrant=3) == "refused-partner-taken"
    assert do(event, 4, "unpair", entrant=3) is event
    for ended in (do(event, 2, "unpair", entrant=3), do(event, 2, "withdraw")):
        assert ended.entrant(3).asked is None
    assert refusal(new_event(4), 2, "pair", entrant=3) == "refused-malformed"


def test_the_final_is_for_the_best_four_still_in_and_decides_their_ranks():
    event = finish(begin(new_event(8, rounds=1, final=True)))
    order = list(ranks(event))
    assert event.phase == "between"
    event = begin(do(event, order[1], "withdraw"), "final")
    four = [order[0], *order[2:5]]
    assert list(event.final.seats) == four
    over = finish(event, four.index)
    assert list(ranks(over)) == [*reversed(four), order[1], *order[5:]]
    assert (over.phase, points(over)) == ("over", points(event))


def test_a_partner_final_keeps_pairs_whole():
    event = paired(new_event(8, rules="spades-partners", rounds=1, final=True), (1, 8), (3, 4))
    event = finish(begin(event))
    assert points(event)[1] == points(event)[8] == 2
    first, second, third, fourth = begin(event, "final").final.seats
    assert (first, third) == (1, 8)
    assert {second, fourth} == {3, 4} or not {second, fourth} & {3, 4}


def test_partners_who_win_the_final_share_the_title_whatever_they_scored_before():
    event = new_event(4, rules="spades-partners", rounds=3, final=True)
    for round in range(3):
        event = finish(begin(event), lambda number, round=round: number * 10**round)
    event = begin(event, "final")
    first, _, partner, _ = event.final.seats
    assert ranks(event)[first] < ranks(event)[partner]
    over = finish(event, lambda number: number == first)
    assert [number for number, rank in ranks(over).items() if rank == 1] == sorted([first, partner])


def test_a_latecomer_plays_from_the_next_round_until_the_last_has_begun():
    event = do(begin(new_event(4)), 5, "enter", name="Late")
    assert event.table_of(5) is None
    assert refusal(do(event, 1, "admit", newcomers=False), 6, "enter", name="Later") == (
        "refused-event-closed"
    )
    event = begin(finish(event))
    assert seated(event) == [1, 2, 3, 4, 5]
    assert refusal(event, 6, "enter", name="Later") == "refused-event-too-late"


def test_a_leaver_keeps_their_points_and_an_absentee_gets_none_and_both_may_return():
    event = finish(begin(new_event(4, rounds=3)), absent=[3])
    event = begin(do(event, 2, "withdraw"))
    assert points(event) == {1: 3, 2: 2, 3: 0, 4: 0}
    assert seated(event) == [1, 4]
    event = do(do(finish(event), 2, "enter", name="Player 2"), 3, "enter", name="Player 3")
    assert seated(begin(event)) == [1, 2, 3, 4]


def test_someone_removed_stays_out():
    for event in (new_event(5), begin(new_event(5))):
        event = do(event, 1, "remove", entrant=5)
        assert 5 not in ranks(event)
        assert "Player 5" not in repr(event)
        for kind in ("enter", "withdraw"):
            assert refusal(event, 5, kind, name="Other") == "refused-event-removed"


def test_ending_early_drops_the_unfinished_round():
    first = finish(begin(new_event(8)))
    second = begin(first)
    half = machine.record(second, second.playing[0].code, Result((Decimal(1),) * 4))
    ended = begin(half, "end")
    assert (ended.phase, points(ended)) == ("over", points(first))
    assert do(ended, 1, "end", after=2) is ended
    assert machine.record(ended, second.playing[1].code, Result((Decimal(1),) * 4)) is ended


def test_a_deleted_profile_leaves_no_name_and_hands_the_event_on():
    event = finish(begin(new_event(5)))
    after = machine.forget(event, "p1")
    assert not any(trace in repr(after) for trace in ("Player 1", "'p1'", "Tihar"))
    assert ranks(after) == ranks(event)
    assert seated(do(after, 2, "next-round", after=1)) == [2, 3, 4, 5]
    assert machine.forget(new_event(1), "p1").phase == "over"


def test_names_stay_text_in_a_spreadsheet():
    names = ["=1+1", "@SUM(A1)", "-x", "007", "1/2", "true", 'A, "B"; =C', "सीता"]
    event = new_event(8, rounds=1, final=True)
    for number, name in enumerate(names, 1):
        event = do(event, number, "enter", name=name)
    text = results_csv(finish(begin(finish(begin(event)), "final")))
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert text.startswith("\ufeff")
    assert {row["name"] for row in rows} == {*("'" + name for name in names[:6]), *names[6:]}
    assert list(rows[0].values()) == ["1", "'=1+1", "3", "-1", "3", "-1", "-1"]
    assert rows[-1]["final score"] == ""


def test_half_points_that_add_up_are_written_whole():
    event = new_event(4, rounds=2)
    for _ in range(2):
        event = finish(begin(event), score=lambda number: 0)
    assert [row["points"] for row in csv.DictReader(io.StringIO(results_csv(event)))] == ["3"] * 4


@pytest.mark.parametrize("seed", range(30))
def test_whatever_happens_the_event_stays_sound(seed):
    rng = random.Random(seed)
    rules = rng.choice(["callbreak", "spades-partners"])
    event = new_event(rng.randrange(4, 12), rules=rules, rounds=5, final=True)
    kinds = ["enter", "pair"] * 6 + ["next-round"] * 4 + ["withdraw", "unpair", "remove", "final"]
    for _ in range(150):
        before, kind, who = event, rng.choice(kinds), rng.randrange(1, 14)
        fields = {"name": f"Player {rng.randrange(16)}", "entrant": rng.randrange(1, 14)}
        fields["after"] = len(event.rounds)
        who = 1 if kind in ("next-round", "remove", "final") else who
        with suppress(RefusedError):
            event = do(event, who, kind, **fields)
            assert do(event, who, kind, **fields) is event
        assert event.version == before.version + (event != before)
        if len(event.rounds) > len(before.rounds) and not event.final:
            assert seated(event) == [each.number for each in event.active]
        if rng.random() < 0.1:
            event = finish(event, lambda _: rng.randrange(3), absent=[rng.randrange(30)])
        if rng.random() < 0.02:
            event = machine.forget(event, f"p{rng.randrange(2, 14)}")

        names = [each.name for each in event.entrants if each.name]
        assert len(names) == len(set(names))
        assert all(event.entrant(e.asked).status == "in" for e in event.entrants if e.asked)
        lines = standings(event)
        assert all(line.rank <= at + 1 for at, line in enumerate(lines))
        assert all(0 <= line.points <= 3 * len(line.rounds) for line in lines)
