import json
import re
from collections import Counter
from pathlib import Path

import pytest

import hukum
from hukum import Rules
from hukum.bots import beginner
from hukum.cli.words import say
from hukum.coach import assess
from hukum.coach.again import daily_match, from_seat
from hukum.coach.evidence import Evidence
from hukum.coach.first_deal import first_deal, guide, taken_up
from hukum.coach.hints import why
from hukum.game.record import from_record
from scripts.find_exercises import CAUSES, GRADES, KINDS, kind_of, shows
from tests.engines import engine, well_played

GAMES = ["callbreak", "spades"]
PACKAGE, CLIENT = Path(hukum.__file__).parent, Path(__file__).parents[2] / "web" / "src"
LESSONS, PUZZLES = (
    {g: json.loads((PACKAGE / f"coach/data/{g}-{part}.json").read_text()) for g in GAMES}
    for part in ("lessons", "puzzles")
)
EXERCISES = {game: LESSONS[game] + PUZZLES[game] for game in GAMES}
ONE_OF_EACH = [each for game in GAMES for each in LESSONS[game][::3]]


@pytest.mark.parametrize("lesson", ONE_OF_EACH, ids=lambda each: f"{each['topic']}-{each['id']}")
def test_a_lessons_answer_is_explained_by_the_reason_that_it_teaches(lesson):
    """If this fails after a change to the weights or the reasons, run scripts/find_exercises.py."""
    assessment = assess(from_record(lesson).view(0), engine())
    assert list(assessment.best.moves) == lesson["answers"]
    assert shows(lesson["topic"], why(assessment, assessment.best.move, engine()))


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzles_answer_is_the_only_good_move_and_wins_the_play_outs(game):
    for puzzle in PUZZLES[game][::25]:
        assessment = assess(view := from_record(puzzle).view(0), engine())
        best, second = assessment.choices[:2]
        assert list(assessment.good) == puzzle["answers"]
        assert Evidence(view, best.move, second.move, engine()).worth.rises(2)


@pytest.mark.parametrize("game", GAMES)
def test_every_tip_has_its_positions_and_every_theme_its_lesson_and_puzzles(game):
    topics = (CLIENT / "screens/help/topics.ts").read_text("utf-8")
    shared = topics[topics.index("const TIPS") : topics.index("export const GUIDES")]
    own = re.findall(r"tips: (.*?)questions:", topics[topics.index("GUIDES") :], re.S)
    tips = re.findall(r'id: "([\w-]+)"', shared + own[GAMES.index(game)])
    assert Counter(each["topic"] for each in LESSONS[game]) == dict.fromkeys(tips, 3)

    source = (CLIENT / "screens/learn/themes.ts").read_text("utf-8")
    listed = re.search(r"SHARED = {(.*?)}", source, re.S)[1] + re.search(f"{game}: .*", source)[0]
    themes = dict(re.findall(r'([\w-]+)"?: "([\w-]+)"', listed))
    assert set(themes) == {*KINDS, *CAUSES[game]}
    assert set(themes.values()) <= set(tips)
    counts = Counter(each[key] for each in PUZZLES[game] for key in ("topic", "kind", "cause"))
    assert min(counts[name] for name in (*themes, *GRADES)) >= 15
    assert len(PUZZLES[game]) >= 300


@pytest.mark.parametrize("game", GAMES)
def test_every_exercise_is_a_position_of_its_own_with_a_choice_to_make(game):
    exercises = EXERCISES[game]
    assert len({each["id"] for each in exercises}) == len(exercises)
    for exercise in exercises:
        match = from_record(exercise)
        assert (match.rules.game, match.turn) == (game, 0)
        assert set(exercise["answers"]) < set(match.legal_moves())
        assert kind_of(match.view(0), exercise["answers"][0]) == exercise["kind"]


def test_every_effect_can_be_told_of_a_wrong_answer_without_naming_the_right_one():
    english = "".join(path.read_text("utf-8") for path in PACKAGE.glob("locales/en/*.ftl"))
    misses = re.search(r"^puzzle-miss =\n((?: .*\n)+)", english, re.M)[1]
    effects = set(re.findall(r"^buys-[\w-]+", english, re.M)) - {"buys-a-little"}
    assert set(re.findall(r"^ +\.(buys-[\w-]+)", misses, re.M)) == effects
    assert not re.search(r"\$(card|bid)\b", misses)


@pytest.mark.parametrize("game", GAMES)
def test_the_guided_deal_is_taken_up_where_it_was_left(game):
    match, taught, moves = first_deal(game), set(), []
    while len(moves) < 7 or match.turn:
        view = match.view(match.turn)
        move = beginner.advise(view).move if match.turn else view.legal[-1]
        if match.turn == 0:
            taught.add(guide(view, taught).reason.code)
            moves.append(move)
        match = match.play(move)
    for kept in (moves, [*moves, "no card", match.legal_moves()[0]]):
        again, said = taken_up(game, kept)
        assert (again.view(0), said) == (match.view(0), taught)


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
