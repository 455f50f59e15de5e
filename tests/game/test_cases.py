from decimal import Decimal

import pytest

from hukum import Match, Rules
from hukum.game.record import from_record, to_record
from tests.cases import read_cases


@pytest.mark.parametrize("name", ["matches.jsonl", "variants.jsonl"])
def test_recorded_matches_replay_with_the_same_legal_moves_scores_bags_and_winners(name):
    records = read_cases(name)
    assert records
    for record in records:
        attempts = [each for deal in record["deals"] for each in (*deal.get("thrown", ()), deal)]
        hands = [[hand.split() for hand in each["hands"]] for each in attempts]
        match = Match.new(Rules.parse(record["rules"]), dealer=record["dealer"], deals=hands)
        for deal in record["deals"]:
            for thrown in deal.get("thrown", ()):
                for word in thrown["moves"].split():
                    match = match.play(int(word))
            for index, word in enumerate(deal["moves"].split()):
                assert {*map(str, match.legal_moves())} == {*deal["legal"][index].split()}
                match = match.play(int(word) if word.isdigit() else word)
            assert list(match.scores) == [Decimal(str(score)) for score in deal["scores"]]
            assert list(match.bags) == deal["bags"]
        assert list(match.winners) == record["winners"]
        assert from_record(record).history == match.history
        for written, deal in zip(to_record(match)["deals"], record["deals"], strict=True):
            assert written["moves"] == deal["moves"]
            assert len(written.get("thrown", ())) == len(deal.get("thrown", ()))
