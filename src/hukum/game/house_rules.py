"""The one description of every house rule. The parser and the set-up screen are built from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from hukum.game.errors import RulesError, quoted
from hukum.game.variant import Variant
from hukum.game.variants.big_call import BigCall
from hukum.game.variants.board_minimum import BoardMinimum
from hukum.game.variants.mirror import Mirror
from hukum.game.variants.one_over import OneOver
from hukum.game.variants.shortfall import Shortfall
from hukum.game.variants.suicide import Suicide
from hukum.game.variants.ten_for_200 import TenFor200
from hukum.game.variants.whiz import Whiz

Game: TypeAlias = Literal["callbreak", "spades"]
Value: TypeAlias = str | int | None


class Choice(NamedTuple):
    """A rule that takes one of a few words. The first is the default."""

    key: str
    choices: tuple[str, ...]
    variants: Mapping[Value, type[Variant]] = {}
    """The words that change the bidding or the scoring, and how."""

    @property
    def default(self) -> str:
        return self.choices[0]

    @property
    def allowed(self) -> str:
        return ", ".join(self.choices)

    def allows(self, value: object) -> bool:
        return value in self.choices

    def variant_for(self, value: Value) -> type[Variant] | None:
        return self.variants.get(value)


class Number(NamedTuple):
    """A rule that takes a whole number, or `none` if it is optional."""

    key: str
    default: int | None
    low: int
    high: int
    optional: bool = False
    at_most: str | None = None
    """The key of a rule that this one may not exceed, once that is multiplied by `times`."""
    times: int = 1
    variant: type[Variant] | None = None
    """How any number but the default changes the bidding or the scoring."""

    @property
    def allowed(self) -> str:
        return f"{self.low} to {self.high}" + (", or none" if self.optional else "")

    def allows(self, value: object) -> bool:
        if value is None:
            return self.optional
        return type(value) is int and self.low <= value <= self.high

    def variant_for(self, value: Value) -> type[Variant] | None:
        return None if value == self.default else self.variant


HouseRule: TypeAlias = Choice | Number

# Variants apply in the order of these lines.
HOUSE_RULES: dict[Game, tuple[HouseRule, ...]] = {
    "callbreak": (
        Choice("undertrump", ("must", "free")),
        Choice("beat", ("must", "free")),
        Number("deals", 5, 1, 100),
        Number("min_call", 1, 1, 13, at_most="max_call"),
        Number("max_call", 8, 1, 13),
        Choice("spade_lead", ("any", "after-first", "broken")),
        Choice("redeal", ("never", "weak")),
        Choice("overtricks", ("tenths", "one"), {"one": OneOver}),
        Choice("big_call", ("plain", "thirteen"), {"thirteen": BigCall}),
        Choice("miss", ("call", "shortfall"), {"shortfall": Shortfall}),
        Number("min_total", 0, 0, 11, at_most="max_call", times=4),
        Number("target", None, 1, 10000, optional=True),
        Choice("direction", ("anticlockwise", "clockwise")),
    ),
    "spades": (
        Choice("teams", ("solo", "partners")),
        Number("target", 200, 1, 10000, optional=True),
        Number("deals", 100, 1, 100),
        Number("floor", None, -10000, -1, optional=True),
        Number("nil", 50, 0, 1000, optional=True),
        Choice("failed_nil", ("bags", "flat")),
        Choice("bags", ("reset", "carry", "off")),
        Number("bag_limit", 5, 1, 20),
        Choice("spade_lead", ("broken", "after-first", "any")),
        Choice("trumps", ("spades", "jokers", "jokers-deuce", "jokers-deuces")),
        Choice(
            "bidding",
            ("free", "whiz", "mirror", "suicide"),
            {"whiz": Whiz, "mirror": Mirror, "suicide": Suicide},
        ),
        Number("board", 0, 0, 6, variant=BoardMinimum),
        Choice("big_bid", ("plain", "ten-for-200"), {"ten-for-200": TenFor200}),
        Choice("blind_nil", ("off", "behind", "always")),
        Number("blind_pass", 2, 0, 2),
        Choice("direction", ("clockwise", "anticlockwise")),
    ),
}


class Setting(NamedTuple):
    """That a rule has this value or, if `negated`, any other."""

    key: str
    value: Value
    negated: bool = False

    def holds(self, values: Mapping[str, Value]) -> bool:
        return self.key in values and (values[self.key] == self.value) != self.negated


_SOLO, _NO_NIL = Setting("teams", "solo"), Setting("nil", None)
_SET_BIDDING, _BOARD = Setting("bidding", "free", negated=True), Setting("board", 0, negated=True)
_BLIND_NIL = Setting("blind_nil", "off", negated=True)

CONFLICTS = (
    (Setting("bidding", "suicide"), _SOLO),
    (_BOARD, _SOLO),
    (_SET_BIDDING, _BOARD),
    (_SET_BIDDING, _BLIND_NIL),
    (_SET_BIDDING, _NO_NIL),
    (_BLIND_NIL, _NO_NIL),
)
"""The pairs of settings that cannot go together."""


@dataclass(frozen=True, kw_only=True, repr=False)
class RuleValues:
    """A value for each key. The other game's keys hold the values that switch them off."""

    game: Game
    deals: int
    spade_lead: Literal["any", "after-first", "broken"]
    direction: Literal["anticlockwise", "clockwise"]

    undertrump: Literal["must", "free"] = "free"
    beat: Literal["must", "free"] = "free"
    min_call: int = 0
    max_call: int = 13
    redeal: Literal["never", "weak"] = "never"
    overtricks: Literal["tenths", "one"] = "tenths"
    big_call: Literal["plain", "thirteen"] = "plain"
    miss: str = "call"
    min_total: int = 0

    teams: Literal["solo", "partners"] = "solo"
    target: int | None = None
    floor: int | None = None
    nil: int | None = 0
    failed_nil: Literal["bags", "flat"] = "bags"
    bags: Literal["reset", "carry", "off"] = "off"
    bag_limit: int = 5
    trumps: str = "spades"
    bidding: str = "free"
    board: int = 0
    big_bid: str = "plain"
    blind_nil: Literal["off", "behind", "always"] = "off"
    blind_pass: int = 2


class Preset(NamedTuple):
    game: Game
    changes: dict[str, Value]

    @property
    def values(self) -> dict[str, Value]:
        return {rule.key: rule.default for rule in HOUSE_RULES[self.game]} | self.changes


_PARTNERS: dict[str, Value] = {
    "teams": "partners",
    "target": 500,
    "nil": 100,
    "bags": "carry",
    "bag_limit": 10,
}
PRESETS = {
    "callbreak": Preset("callbreak", {}),
    "call-bridge": Preset(
        "callbreak",
        {
            "min_call": 2,
            "max_call": 12,
            "beat": "free",
            "undertrump": "free",
            "overtricks": "one",
            "big_call": "thirteen",
        },
    ),
    "spades": Preset("spades", {}),
    "spades-partners": Preset("spades", _PARTNERS),
    "spades-jokers": Preset(
        "spades",
        _PARTNERS | {"trumps": "jokers-deuces", "board": 4, "big_bid": "ten-for-200", "nil": None},
    ),
    "whiz": Preset("spades", _PARTNERS | {"bidding": "whiz"}),
    "mirror": Preset("spades", _PARTNERS | {"bidding": "mirror"}),
    "suicide": Preset("spades", _PARTNERS | {"bidding": "suicide"}),
}
ALIASES = {"lakdi": "callbreak", "ghochi": "callbreak"}


def find_preset(name: str) -> Preset:
    for known in (*PRESETS, *ALIASES):
        # Spaces do not matter, so "Call Bridge" arrives here without its hyphen.
        if name.replace("-", "") == known.replace("-", ""):
            return PRESETS[ALIASES.get(known, known)]
    raise RulesError(f"{quoted(name)} is not a game: choose {', '.join([*PRESETS, *ALIASES])}")


def find_rule(game: Game, key: str) -> HouseRule:
    for rule in HOUSE_RULES[game]:
        if rule.key == key:
            return rule
    owners = [other for other, rules in HOUSE_RULES.items() if any(r.key == key for r in rules)]
    fault = f"a rule of {owners[0]}, not of {game}" if owners else f"not a rule of {game}"
    keys = ", ".join(rule.key for rule in HOUSE_RULES[game])
    raise RulesError(f"{quoted(key)} is {fault}: choose from {keys}")
