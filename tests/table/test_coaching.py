"""A hint as a host gives it: early, in the words of protocol 1, and asked "why not this?"."""

from functools import cache
from pathlib import Path

import pytest

from hukum.bots import beginner
from hukum.coach import advise, assess
from hukum.coach.hints import settle
from hukum.game.position import read_position
from hukum.table.coaching import for_first_protocol, hint_message, plain_hint, why_not
from tests.cases import read_cases
from tests.engines import engine, open_positions, well_played

SAMPLE = Path(__file__).parents[1] / "stored" / "hint-words-1.txt"
FIRST_WORDS = {code: set(needs) for code, *needs in map(str.split, SAMPLE.read_text().splitlines())}
"""The messages about hints that a client of protocol 1 has, and the parameters that each needs."""
BUDGET = 2000


@cache
def hints():
    matches = [
        *open_positions("callbreak", 8),
        *open_positions("spades-partners", 8),
        *(well_played("spades", seed, seed) for seed in range(3)),
        well_played("callbreak,min_call=4,max_call=4", 1, 0),
    ]
    return [advise(match.view(match.turn), engine(), BUDGET) for match in matches]


def is_known_to_protocol_1(hint):
    texts = [*hint["reasons"], *filter(None, (choice["cost"] for choice in hint["choices"]))]
    return all(FIRST_WORDS.get(each["code"], {"?"}) <= each["params"].keys() for each in texts)


def test_a_client_of_protocol_1_gets_the_same_move_in_words_that_it_has():
    assert not all(is_known_to_protocol_1(hint_message(advice)) for advice in hints())
    for advice in hints():
        view = advice.assessment.view
        for hint in (hint_message(advice), plain_hint(view, *beginner.advise(view))):
            old = for_first_protocol(view, hint)
            assert is_known_to_protocol_1(old), old
            assert old["reasons"]
            assert old | {"reasons": []} == hint | {"reasons": []}


def test_what_is_shown_early_is_never_taken_back():
    for advice in hints():
        early = hint_message(settle(assess(advice.assessment.view, engine(), BUDGET), engine()))
        assert early == hint_message(advice) | {"reasons": [], "count": []}


def cards_in(text):
    for value in text["params"].values():
        if isinstance(value, dict):
            yield from cards_in(value["text"]) if "text" in value else value.get("cards", [])


@pytest.mark.parametrize("at", range(0, 16, 4))
def test_an_answer_weighs_the_card_asked_about_against_the_hinted_one_and_no_other(at):
    advice = next(each for each in hints()[at:] if not each.counted)
    for card in set(advice.assessment.view.legal) - {advice.move}:
        answer = why_not(advice, card, engine())
        assert answer["move"] == card
        assert answer["reason"]["code"] == "equal-all" or advice.move in cards_in(answer["reason"])


def test_a_card_that_scores_more_than_the_one_taught_is_not_called_its_equal():
    case = next(c for c in read_cases("objections.jsonl") if "last likely trick" in c["fault"])
    view = read_position(case["position"])
    advice, best = advise(view, engine()), assess(view, engine()).best
    assert advice.move not in best.moves
    assert why_not(advice, best.move, engine())["reason"]["code"] == "passed-over"
