from hukum.bots.engine import Engine
from hukum.runtime import load_engine, load_kernel, read_weights
from tests.engines import open_positions


def views(rules):
    return [match.view(match.turn) for match in open_positions(rules, 4)]


def test_what_was_asked_before_changes_neither_an_answer_nor_its_work():
    positions, seasoned = views("callbreak") + views("spades"), load_engine()
    for view in positions:
        seasoned.analyse(view, 1000)
    for view in reversed(positions):
        assert seasoned.analyse(view, 1000) == load_engine().analyse(view, 1000)


def test_a_question_that_was_just_answered_does_not_run_the_network_again():
    engine, view = load_engine(), views("callbreak")[0]
    engine.analyse(view, 0)
    assert engine.kernel.call("hukum_fresh_evaluations") == 1
    engine.analyse(view, 0)
    assert engine.kernel.call("hukum_fresh_evaluations") == 1


def test_new_weights_in_the_same_place_give_their_own_answers():
    engine, view = load_engine(), views("callbreak")[0]
    before = engine.analyse(view, 0)
    engine._models["callbreak"].replace(read_weights("spades"))
    expected = Engine(load_kernel(), lambda game: read_weights("spades")).analyse(view, 0)
    assert engine.analyse(view, 0) == expected != before
