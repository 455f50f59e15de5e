import pytest

from hukum.server.room import Keys
from hukum.table import RefusedError
from tests.server.room.rooms import Scene, refused
from tests.server.visitor import OPTIONS


def test_a_fifth_person_finds_the_table_full():
    scene = Scene("abcd")
    with refused("full"):
        scene.command("e", "sit", name="e")


def test_the_host_swaps_any_seats_and_stays_host():
    scene = Scene("abc")
    scene.command("a", "swap", seat=0, other=2)
    assert (scene.names, scene.room.host) == ("cba-", 2)


def test_a_guest_may_move_only_themselves_and_only_to_an_empty_seat():
    scene = Scene("ab")
    scene.command("b", "swap", seat=1, other=2)
    assert scene.names == "a-b-"
    for seat, other in ((2, 0), (0, 1)):
        with refused("not-host"):
            scene.command("b", "swap", seat=seat, other=other)


def test_a_swap_sent_twice_is_made_once():
    scene = Scene("ab")
    for _ in range(2):
        scene.command("a", "swap", id="same", seat=1, other=2)
    assert scene.names == "a-b-"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("remove", {"seat": 2}),
        ("configure", {"options": OPTIONS}),
        ("rules", {"rules": "spades"}),
    ],
)
def test_only_the_host_runs_the_lobby_and_only_before_the_match(kind, fields):
    scene = Scene("abc")
    with refused("not-host"):
        scene.command("b", kind, **fields)
    with refused("started"):
        scene.started().command("a", kind, **fields)


def test_a_match_waits_for_the_randomness_of_those_present_but_not_of_those_away():
    scene = Scene("a")
    scene.command("b", "sit", name="b")
    with refused("shuffling"):
        scene.started()
    scene.chore("depart", 1)
    assert [bool(each) for each in scene.started().room.shuffle.randomness] == [1, 0, 0, 0]


def test_randomness_counts_once_and_only_for_the_commitment_that_it_answers():
    scene = Scene("a")
    before = scene.room
    scene.command("a", "shuffle", commitment=before.shuffle.commitment, randomness="11" * 32)
    assert scene.room is before
    with refused("stale"):
        scene.command("a", "shuffle", commitment="00" * 32, randomness="11" * 32)


def test_each_persons_randomness_changes_the_deal():
    hands = {Scene(names).started().room.table.deal.hands for names in ("ab", "ac", "cb")}
    assert len(hands) == 3


def test_when_the_host_leaves_a_bot_takes_the_seat_and_someone_present_the_role():
    scene = Scene("abc").started()
    scene.chore("depart", 1)
    scene.command("a", "leave")
    assert (scene.names, scene.room.host) == ("-bc-", 2)
    assert scene.room.table.players[0].bot == "beginner"


def test_someone_who_leaves_over_the_score_does_not_hold_up_the_next_deal():
    scene = Scene("ab").started().play(until=lambda table: table.reading)
    scene.command("a", "ready", deal=1)
    assert [event["type"] for event in scene.command("b", "leave")] == ["dealt"]


def test_other_rules_keep_the_seats_and_need_everybodys_randomness_again():
    scene = Scene()
    before = scene.room
    scene.command("a", "rules", rules="Callbreak, deals=2")
    assert scene.room is before
    with pytest.raises(RefusedError, match="refused-rules"):
        scene.command("a", "rules", rules="poker")

    scene.command("a", "rules", rules="spades")
    assert scene.room.shuffle.commitment != before.shuffle.commitment
    with pytest.raises(RefusedError, match="refused-shuffling"):
        scene.started()
    for name in "ab":
        scene.shuffle(name)
    assert (scene.names, str(scene.started().room.table.match.rules)) == ("ab--", "spades")
    with pytest.raises(RefusedError, match="refused-started"):
        scene.command("a", "rules", rules="callbreak")


def test_a_quick_match_keeps_the_rules_that_its_people_asked_for():
    with pytest.raises(RefusedError, match="refused-fixed-rules"):
        Scene(starts_at=1015).command("a", "rules", rules="spades")


def test_a_profile_holds_one_seat_which_follows_it_to_another_browser():
    scene = Scene("a")
    scene.command("b", "sit", name="b", profile="p")
    scene.command("b2", "sit", name="other", profile="p")
    assert (scene.names, scene.room.seat_of(Keys.of("b2"))) == ("ab--", 1)
    scene.shuffle("b2")
    scene.started().command("b3", "ask", seat=2, name="b", profile="p")
    assert (scene.names, scene.room.seat_of(Keys.of("b3"))) == ("ab--", 1)
    assert (scene.room.people[1].profile, scene.room.people[1].face) == ("p", "yak")


@pytest.mark.parametrize(
    ("wish", "given"),
    [
        ("Sita Rai", "Sita Rai 2"),
        ("SITA  rai", "SITA rai 2"),
        ("Sita\u200bRai\ufe0f", "Sita\u200bRai\ufe0f 2"),
        ("\uff33ita\u3164Rai", "\uff33ita\u3164Rai 2"),
        ("bagh", "bagh 2"),
        ("W" * 40, "W" * 37 + " 2"),
        ("Sita", "Sita"),
        ("सिता", "सिता"),
        ("", ""),
    ],
)
def test_no_two_names_at_a_table_look_alike(wish, given):
    scene = Scene("abc")
    for who, name in (("a", "Sita Rai"), ("b", "W" * 40), ("c", "सीता"), ("d", wish), ("d", wish)):
        scene.command(who, "sit", name=name)
    assert scene.room.people[3].name == given


def test_whoever_is_removed_stays_out_in_any_browser():
    scene = Scene("a")
    scene.command("b", "sit", name="b", profile="p")
    scene.command("a", "remove", seat=1)
    for who, profile in (("b", None), ("b2", "p")):
        with refused("removed"):
            scene.command(who, "sit", name="other", profile=profile)
    with refused("removed"):
        scene.started().command("b", "ask", name="b", seat=1)


def test_somebody_matched_who_walks_off_is_not_dealt_in():
    scene = Scene("a", listed=True)
    scene.command("b", "sit", name="b", waits_until=1045)
    scene.chore("arrive", 1)
    scene.shuffle("b")
    scene.chore("depart", 1)
    assert (scene.started().names, scene.room.shuffle.randomness[1]) == ("a---", None)


def test_a_table_stays_open_while_a_matched_stranger_sits_at_it():
    scene = Scene("a", listed=True)
    scene.command("b", "sit", name="b", waits_until=1045)
    with refused("stays-open"):
        scene.command("a", "configure", options=OPTIONS)
    scene.command("b", "leave")
    scene.command("a", "configure", options=OPTIONS)
    assert scene.room.kind == "private"
