import pytest

from hukum import Card, Rules
from hukum.game import Board
from hukum.table.highlights import played_event
from tests.table.tables import open_table, played, step


@pytest.mark.parametrize(
    ("rules", "cards", "expected"),
    [
        ("spades", "AS", None),
        ("spades", "3S AS", None),
        ("spades", "3H AH", None),
        ("spades", "3H AD", None),
        ("spades", "3H AH 2S", ("cut", 1)),
        ("spades", "3H 5S 6S", ("overcut", 1)),
        ("spades", "3H 5S 4S", None),
        ("spades-jokers", "3D 2D", ("cut", 0)),
        ("spades-jokers", "3S BJ", None),
    ],
)
def test_only_a_trump_that_takes_the_lead_from_another_suit_is_a_cut(rules, cards, expected):
    *earlier, last = map(Card, cards.split())
    board = Board.new(Rules.parse(rules), dealer=3)
    for move in (4, 4, 4, 4, *earlier):
        board = board.after(move)
    found = played_event(board, len(earlier), last).get("highlights")
    assert found == (
        expected and [{"kind": expected[0], "seats": [len(earlier)], "beaten": expected[1]}]
    )


def settled(rules, bids, seed):
    """The deal's score, and each highlight of a trick with the board that it left."""
    table, found = played(open_table(f"{rules},deals=2", seed=seed), *bids), []
    while not table.reading:
        table, events = step(table)
        won = [event for event in events if event["type"] == "trick-won"]
        found += [(each, table.deal.board) for event in won for each in event.get("highlights", [])]
    return table.match.history[0].score, found


@pytest.mark.parametrize("seed", range(5))
def test_each_call_is_made_or_set_once_by_the_trick_that_decides_it(seed):
    bids = (2, 3, 4, 8)
    score, found = settled("callbreak", bids, seed)
    assert sorted(each["seats"] for each, _ in found) == [[0], [1], [2], [3]]
    for each, board in found:
        (seat,) = each["seats"]
        assert each["kind"] == ("made" if score.points[seat] > 0 else "set")
        to_come = 0 if each["kind"] == "made" else 13 - len(board.tricks) + 1
        assert board.won[seat] + to_come == bids[seat]


def test_partners_share_a_bid_but_not_a_nil():
    kinds = set()
    for seed in range(12):
        score, found = settled("spades-partners", (0, 3, 2, 4), seed)
        by_seats = {tuple(each["seats"]): each["kind"] for each, _ in found}
        assert len(found) == 3
        assert by_seats == {
            (0,): "nil-broken" if score.won[0] else "nil-made",
            (2,): "made" if score.won[2] >= 2 else "set",
            (1, 3): "made" if score.won[1] + score.won[3] >= 7 else "set",
        }
        kinds |= set(by_seats.values())
    assert kinds == {"made", "set", "nil-made", "nil-broken"}


def test_a_call_that_too_many_tricks_lose_is_made_and_then_set():
    score, found = settled("callbreak,overtricks=one", (1, 1, 1, 1), 1)
    seat = score.won.index(max(score.won))
    assert [each["kind"] for each, _ in found if each["seats"] == [seat]] == ["made", "set"]
