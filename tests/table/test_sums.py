import pytest
from fluent.runtime import FluentBundle, FluentResource

from hukum import Rules
from hukum.catalogue import LOCALES
from hukum.table import table_view
from hukum.table.sums import written_sum
from tests.table.tables import after_moves, open_table, step

ENGLISH = FluentBundle(["en"], use_isolating=False)
ENGLISH.add_resource(FluentResource((LOCALES / "en" / "table.ftl").read_text("utf-8")))
BLIND = "spades-partners,blind_nil=always"


def worded(text, game):
    def word(value):
        match value:
            case {"terms": terms}:
                return " + ".join(map(str, terms))
            case {"change": change}:
                return f"{change:+}"
        return "Hatti" if isinstance(value, dict) else value

    name, _, attribute = text["code"].partition(".")
    message = ENGLISH.get_message(name)
    params = {key: word(value) for key, value in text["params"].items()} | {"game": game, "you": 0}
    words, errors = ENGLISH.format_pattern(message.attributes.get(attribute, message.value), params)
    assert errors == []
    return words


@pytest.mark.parametrize(
    ("rules", "ours", "blind", "lines"),
    [
        ("callbreak", "4/6", (), ["called 4 and won 6 (4 + 0.2)"]),
        ("callbreak", "3/3", (), ["called 3 and won 3"]),
        ("spades", "0/0", (), ["bid nil and won 0"]),
        ("callbreak", "4/2", (), ["called 4 but won 2"]),
        ("callbreak,miss=shortfall", "4/3", (), ["called 4, won 3, 1 short"]),
        ("call-bridge", "4/6", (), ["called 4, won 6, too many"]),
        ("call-bridge", "8/9", (), ["called 8 and won 9, a big call"]),
        ("spades", "0/5", (), ["bid nil but won 5 (-50 + 5)", "penalty for 5 bags (-50)"]),
        ("spades,blind_nil=always", "0/0", (0,), ["bid blind nil, won 0"]),
        ("spades-jokers", "6/6 4/5", (), ["bid 10 and won 11, a big bid (200 + 1)"]),
        ("spades-jokers", "6/6 4/3", (), ["bid 10 but won 9, a big bid"]),
        (
            "spades-partners",
            "4/3 0/2",
            (),
            [
                "bid 4 but won 3 (-40)",
                "Hatti’s nil took 2 and failed (-100)",
                "2 overtricks, 2 by the nil (+2)",
            ],
        ),
        (
            f"{BLIND},failed_nil=flat",
            "4/5 0/2",
            (2,),
            [
                "bid 4 and won 5 (40)",
                "Hatti’s blind nil took 2 and failed (-200)",
                "1 overtrick (+1)",
            ],
        ),
        (BLIND, "0/0 0/0", (2,), ["Hatti’s nil held (+100)", "Hatti’s blind nil held (+200)"]),
    ],
)
def test_a_sides_score_is_written_out(rules, ours, blind, lines):
    rules, bids, won = Rules.parse(rules), [2] * 4, [2] * 4
    for seat, figures in zip((0, 2), ours.split(), strict=False):
        bids[seat], won[seat] = map(int, figures.split("/"))
    score = rules.scoring.deal(bids, won, (), blind)
    written = written_sum(rules, score, rules.side_of(0))
    assert [worded(line, rules.game) for line in written] == lines


def test_sums_are_sent_only_while_the_score_is_on_show():
    table = after_moves(open_table(), 56)
    assert [len(side) for side in table_view(table, 0)["sums"]] == [1, 1, 1, 1]
    assert table_view(step(table).table, 0)["sums"] == []
