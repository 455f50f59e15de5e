"""What the client must know of the house rules before Python loads, and cases to check it by."""

import json
import random
from collections.abc import Iterator
from typing import Any

from hukum.bots.levels import LEVELS
from hukum.game import Rules, RulesError
from hukum.game.house_rules import (
    CONFLICTS,
    GROUPS,
    HOUSE_RULES,
    LONG_MATCH,
    PRESETS,
    Choice,
    Game,
    HouseRule,
    Number,
    Setting,
    Value,
    find_rule,
)
from hukum.table.seats import BOT_NAMES, MAX_NAME_LENGTH

VECTORS = 800
TYPES = """import type { Game, Value } from "./protocol";

/** That a rule has one of these values. */
export interface Condition { key: string; values: Value[] }
interface Rule { key: string; group: string; unless: Condition[] }
export interface ChoiceRule extends Rule { choices: string[] }
/** One with a switch has the value `off`, and is turned on at `usual`. */
export interface NumberRule extends Rule {
  low: number; high: number; step: number; usual: number; off?: number | null;
}
export type HouseRule = ChoiceRule | NumberRule;
interface Preset { game: Game; values: Record<string, Value>; marks: Condition[] }"""


def description() -> Iterator[str]:
    rules = {game: [_rule(game, rule) for rule in each] for game, each in HOUSE_RULES.items()}
    presets = {
        name: {"game": p.game, "values": p.values, "marks": _conditions(p.game, p.marks)}
        for name, p in PRESETS.items()
    }
    conflicts = {game: list(_conflicts(game)) for game in HOUSE_RULES}
    yield TYPES
    yield f"export type PresetName = {' | '.join(map(json.dumps, PRESETS))};"
    yield _constant("HOUSE_RULES: Record<Game, HouseRule[]>", rules)
    yield _constant("PRESETS: Record<PresetName, Preset>", presets)
    yield _constant("CONFLICTS: Record<Game, Condition[][]>", conflicts)
    yield _constant("GROUPS: Record<Game, string[]>", GROUPS)
    yield _constant("LONG_MATCH", LONG_MATCH)
    yield f"export const LEVELS = {json.dumps(LEVELS)} as const;"
    yield _constant("BOT_NAMES", BOT_NAMES)
    yield _constant("MAX_NAME_LENGTH", MAX_NAME_LENGTH)


def _constant(name: str, value: object) -> str:
    return f"export const {name} = {json.dumps(value)};"


def _rule(game: Game, rule: HouseRule) -> dict[str, Any]:
    common = {"key": rule.key, "group": rule.group, "unless": _conditions(game, rule.unless)}
    if isinstance(rule, Choice):
        return common | {"choices": rule.choices}
    switch = {"off": None} if rule.optional else {"off": 0} if rule.usual else {}
    usual = rule.usual or rule.default
    return common | {"low": rule.low, "high": rule.high, "step": rule.step, "usual": usual} | switch


def _values(rule: HouseRule) -> list[Value]:
    if isinstance(rule, Choice):
        return list(rule.choices)
    return [*range(rule.low, rule.high + 1), *[None] * rule.optional]


def _conditions(game: Game, settings: tuple[Setting, ...]) -> list[dict[str, Any]]:
    def meeting(setting: Setting) -> list[Value]:
        values = _values(find_rule(game, setting.key))
        return [value for value in values if setting.holds({setting.key: value})]

    return [{"key": setting.key, "values": meeting(setting)} for setting in settings]


def _conflicts(game: Game) -> Iterator[list[dict[str, Any]]]:
    """Those that are listed, and one for each value of a rule that is another's ceiling."""
    keys = {rule.key for rule in HOUSE_RULES[game]}
    yield from (_conditions(game, pair) for pair in CONFLICTS if {s.key for s in pair} <= keys)
    for rule in HOUSE_RULES[game]:
        if isinstance(rule, Number) and rule.at_most:
            for ceiling in _values(find_rule(game, rule.at_most)):
                assert isinstance(ceiling, int)
                if above := list(range(rule.times * ceiling + 1, rule.high + 1)):
                    limit = {"key": rule.at_most, "values": [ceiling]}
                    yield [{"key": rule.key, "values": above}, limit]


def vectors() -> Iterator[str]:
    """Presets with a few rules changed at random, and what Python makes of each."""
    rng = random.Random(0)
    yield 'import type { Game, Value } from "./protocol";\n'
    yield "/** Rules that Python refuses have only their game and values. */"
    yield "interface Vector {"
    yield "  game: Game; values: Record<string, Value>;"
    yield "  text?: string; preset?: string;"
    yield "}"
    yield _constant("VECTORS: Vector[]", [_vector(rng) for _ in range(VECTORS)])


def _vector(rng: random.Random) -> dict[str, Any]:
    preset = rng.choice(list(PRESETS.values()))
    values: dict[str, Any] = preset.values
    for rule in rng.sample(HOUSE_RULES[preset.game], rng.randrange(8)):
        sound = _values(rule)
        wrong = [rule.low - 1, rule.high + 1, None] if isinstance(rule, Number) else ["other", 1]
        edges = [*sound[:2], *sound[-2:], rng.choice(sound)]
        values[rule.key] = rng.choice(wrong if rng.random() < 0.05 else edges)
    vector = {"game": preset.game, "values": values}
    try:
        rules = Rules(game=preset.game, **values)
    except RulesError:
        return vector
    return vector | {"text": str(rules), "preset": rules.preset}
