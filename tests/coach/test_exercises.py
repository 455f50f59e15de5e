import json
import re
from collections import Counter
from pathlib import Path

import pytest

import hukum
from hukum import Rules
from hukum.bots import beginner
from hukum.cli.words import say
from hukum.coach import BUDGET, assess
from hukum.coach.again import daily_match, from_seat
from hukum.coach.first_deal import first_deal, guide
from hukum.game.record import from_record
from tests.engines import engine, well_played

GAMES = ["callbreak", "spades"]
GRADES = ["easy", "medium", "hard"]
DATA = Path(hukum.__file__).parent / "coach" / "data"
EXERCISES = {game: json.loads((DATA / f"{game}.json").read_text()) for game in GAMES}
LESSONS = [each for game in GAMES for each in EXERCISES[game] if each["topic"] not in GRADES]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda each: f"{each['topic']}-{each['id']}")
def test_a_lessons_answer_beats_every_other_move(lesson):
    """The seed is not one of those that found the position."""
    match = from_record(lesson)
    assessment = assess(match.view(0), engine(), BUDGET, seed=7)
    assert list(assessment.best.moves) == lesson["answers"]
    assert all(other.cost > other.noise for other in assessment.choices[1:])


@pytest.mark.parametrize("game", GAMES)
def test_every_tip_has_its_positions_and_every_grade_its_puzzles(game):
    topics = (Path(__file__).parents[2] / "web/src/help/topics.ts").read_text("utf-8")
    shared = topics[topics.index("const TIPS") : topics.index("export const GUIDES")]
    own = re.findall(r"tips: (.*),", topics)[GAMES.index(game)]
    tips = re.findall(r'id: "([\w-]+)"', shared + own)
    counts = Counter(each["topic"] for each in EXERCISES[game])
    assert counts == dict.fromkeys(tips, 3) | dict.fromkeys(GRADES, 20)
    assert len({each["id"] for each in EXERCISES[game]}) == len(EXERCISES[game])
    for exercise in EXERCISES[game]:
        match = from_record(exercise)
        assert (match.rules.game, match.turn) == (game, 0)
        assert set(exercise["answers"]) < set(match.legal_moves())


@pytest.mark.parametrize("game", GAMES)
def test_the_puzzles_answers_are_the_coachs(game):
    """If this fails after training, run scripts/find_exercises.py."""
    for puzzle in [each for each in EXERCISES[game] if each["topic"] in GRADES][::4]:
        assert list(assess(from_record(puzzle).view(0), engine()).good) == puzzle["answers"]


@pytest.mark.parametrize("game", GAMES)
def test_the_guided_deal_shows_each_rule_and_its_bid_is_made(game):
    match, taught = first_deal(game), []
    while not match.is_over:
        view = match.view(match.turn)
        move, reason = guide(view, taught) if match.turn == 0 else beginner.advise(view)
        if match.turn == 0:
            taught.append(reason.code)
            assert say(reason, match.rules, "abcd")
        match = match.play(move)
    assert taught[:2] == ["guide-bid", "guide-lead"]
    assert {f"guide-{idea}" for idea in ("follow", "cut", "made")} < set(taught)
    assert match.deal.board.bids[0] == 3
    assert 0 in match.winners


def test_the_daily_deal_depends_on_the_date_and_the_game_alone():
    def cards(game, date):
        return " ".join(daily_match(Rules.parse(game), date).deal.dealt[0])

    assert cards("callbreak", "2027-01-01") == "7S AH 7H 5H AC KC 9C 5C 2C QD JD 7D 4D"
    others = cards("callbreak", "2027-01-02"), cards("spades", "2027-01-01")
    assert len({cards("callbreak", "2027-01-01"), *others}) == 3


def test_a_match_is_taken_up_again_from_any_seat_with_the_same_deals_to_come():
    match = well_played("spades-partners,deals=3", 1, 168)
    again = from_seat(match, 3, 2, 10)
    assert again.view(0).hand == match.rewound_to(2, 10).view(3).hand
    assert again.scores[0] == match.history[0].totals[3]
    for move in (*match.deals[1].board.moves[10:], *match.deals[2].board.moves):
        again = again.play(move)
    assert again.scores[:2] == (match.scores[3], match.scores[0])


@pytest.mark.parametrize("bid", [0, 1, 3])
def test_the_guide_never_urges_tricks_on_a_player_who_wants_none(bid):
    match, taught = first_deal("spades").play(bid), []
    while not match.is_over:
        view = match.view(match.turn)
        move, reason = guide(view, taught) if match.turn == 0 else beginner.advise(view)
        if match.turn == 0 and view.won[0] >= bid:
            assert reason.code.startswith("hint-") or (bid and reason.code == "guide-made")
        taught.append(reason.code)
        match = match.play(move)


def test_the_guide_explains_the_tally_that_the_player_really_has():
    match, said = first_deal("callbreak").play(5), ""
    while "Beside your name" not in said:
        view = match.view(match.turn)
        move, reason = guide(view, ()) if match.turn == 0 else beginner.advise(view)
        match, said = match.play(move), say(reason, match.rules, "abcd")
    assert said.endswith("1/5 means 1 won of the 5 that you promised.")
