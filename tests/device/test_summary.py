from hukum import Match, Rules
from hukum.device.summary import summarise
from hukum.game import DECK
from hukum.game.record import to_record
from tests.table.tables import open_table, play_until, played


def test_a_match_is_summed_up_from_one_seat():
    suits = [DECK[at : at + 13] for at in range(0, 52, 13)]
    match = Match.new(Rules.parse("spades,deals=1"), dealer=3, deals=[suits])
    for bid in (7, 0, 2, 0):
        match = match.play(bid)
    while not match.is_over:
        match = match.play(match.legal_moves()[0])
    players = [{"name": "Sita"}, {"name": "Ram"}, *[{"name": "", "bot": "casual"}] * 2]
    kinds = enumerate(["hint", "undo", "hint", "joined"])
    marks = [{"kind": kind, "seat": seat, "deal": 1, "move": 4} for seat, kind in kinds]
    marks += ["nonsense", {"kind": "hint", "seat": 0}]
    record = to_record(match) | {"players": players, "marks": marks}
    spades, nil, short = (summarise(record, seat) for seat in range(3))

    assert spades.items() >= {"made": 1, "under": 1, "bags": 6, "penalties": 1, "total": 26}.items()
    assert spades.items() >= {"hints": 1, "undos": 0, "spades": [13], "honours": [4]}.items()
    assert (spades["opponents"], spades["names"], spades["place"]) == ("friends", ["Ram"], 3)
    assert nil.items() >= {"nils": 1, "nils_made": 1, "made": 0, "place": 1}.items()
    assert short.items() >= {"missed": 1, "made": 0, "nils": 0, "place": 4}.items()
    late = summarise(record | {"players": [{"name": "Gita"}] * 4}, 3)
    assert (spades["practice"], late["practice"]) == (None, "joined")


def summaries(table):
    record = to_record(play_until(table, lambda table: table.reading).match)
    return [summarise(record, seat) for seat in range(4)]


def test_a_joker_deck_has_as_many_printed_spades_and_honours_as_any_other():
    seats = summaries(open_table("spades-jokers"))
    assert [sum(seat[kind][0] for seat in seats) for kind in ("spades", "honours")] == [13, 16]
    assert (seats[0]["preset"], seats[0]["jokers"]) == ("spades-jokers", True)


def test_hands_that_were_thrown_in_are_counted_with_the_one_that_was_played():
    own, *_ = summaries(played(open_table("callbreak,min_total=9"), 1, 1, 1, 1, 3, 3, 3, 3))
    assert (own["deals"], len(own["spades"]), own["jokers"]) == (1, 2, False)


def test_a_match_that_a_stand_in_mostly_played_is_marked_as_such():
    match = play_until(open_table("callbreak,deals=1"), lambda table: table.match.is_over).match
    places = [place for place, (mover, _) in enumerate(match.deals[0].log) if mover == 0]

    def kind(missed, joined=()):
        marks = [*(("stand-in", at) for at in missed), *(("joined", at) for at in joined)]
        marks = [{"kind": kind, "seat": 0, "deal": 1, "move": at} for kind, at in marks]
        return summarise(to_record(match) | {"marks": marks}, 0)["practice"]

    assert [kind(places[-count:]) for count in (1, 7, 8)] == [None, None, "stand-in"]
    # What a bot played for whoever had the seat before is not held against a latecomer.
    assert kind(places[:10], joined=[places[10]]) == "joined"
