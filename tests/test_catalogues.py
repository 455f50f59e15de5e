"""Whatever the Python can say, the catalogues can word."""

import random
import re
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource

import hukum
from hukum import Match, Rules
from hukum.bots.beginner import advise
from hukum.game.house_rules import GROUPS, HOUSE_RULES, PRESETS, Choice

PACKAGE = Path(hukum.__file__).parent
BLIND = ["spades-partners,blind_nil=behind,deals=3", "spades,blind_nil=always,deals=1"]


@pytest.fixture(scope="module")
def bundle():
    bundle = FluentBundle(["en"], use_isolating=False)
    for path in (PACKAGE / "locales" / "en").glob("*.ftl"):
        resource = FluentResource(path.read_text("utf-8"))
        assert [entry.content for entry in resource.body if hasattr(entry, "annotations")] == []
        bundle.add_resource(resource)
    return bundle


def test_every_hint_and_barred_card_is_worded_with_its_parameters(bundle):
    rng, phrases = random.Random(0), {}
    variations = [
        "callbreak,min_call=3,max_call=4,spade_lead=after-first",
        "spades,bags=off",
        *BLIND,
    ]
    for rules in map(Rules.parse, [*PRESETS, *variations]):
        for seed in range(40):
            match = Match.new(rules, seed)
            while len(match.history) < (3 if rules.blind_nil != "off" else 1) and not match.is_over:
                view = match.view(match.turn)
                move, reason = advise(view)
                phrases |= {
                    (each.code, rules.game): each for each in (reason, *view.barred.values())
                }
                match = match.play(move if rng.random() < 0.9 else rng.choice(view.legal))

    for (code, game), phrase in phrases.items():
        params = {key: v if type(v) is int else str(v) for key, v in phrase.params}
        words, errors = bundle.format_pattern(
            bundle.get_message(code).value, params | {"game": game}
        )
        assert errors == [], code
        assert not re.search(r"[.!?] [A-Z]", words), f"{code} is more than one sentence"
    texts = [
        (PACKAGE / f"locales/en/{name}.ftl").read_text("utf-8") for name in ("hints", "bidding")
    ]
    written = re.findall(r"^(?:hint|barred)-[\w-]+", "".join(texts), re.M)
    assert set(written) <= {code for code, _ in phrases}


@pytest.mark.parametrize("package", ["table", "server"])
def test_every_refusal_is_worded(bundle, package):
    source = "".join(path.read_text("utf-8") for path in (PACKAGE / package).rglob("*.py"))
    codes = set(re.findall(r'"(refused-[\w-]+)"', source))
    assert codes
    assert [code for code in codes if not bundle.has_message(code)] == []


def test_every_house_rule_has_a_title_plain_words_and_an_example(bundle):
    for rule in (rule for rules in HOUSE_RULES.values() for rule in rules):
        values = rule.choices if isinstance(rule, Choice) else ["number"]
        if not isinstance(rule, Choice) and (rule.optional or rule.usual):
            values.append("none")
        assert bundle.has_message(f"rule-{rule.key}")
        for value in values:
            assert "example" in bundle.get_message(f"rule-{rule.key}-{value}").attributes


def test_every_preset_and_group_of_house_rules_has_its_words(bundle):
    for name in PRESETS:
        assert "detail" in bundle.get_message(f"preset-{name}").attributes
    for game, rules in HOUSE_RULES.items():
        assert {rule.group for rule in rules} == set(GROUPS[game])
        assert all(bundle.has_message(f"group-{group}") for group in GROUPS[game])
