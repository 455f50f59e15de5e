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
Group: TypeAlias = Literal["table", "play", "bidding", "nil", "scoring", "match"]

GROUPS: dict[Game, tuple[Group, ...]] = {
    "callbreak": ("play", "bidding", "scoring", "match", "table"),
    "spades": ("table", "bidding", "nil", "scoring", "match", "play"),
}
"""The headings of set-up, with what players change most coming first."""

LONG_MATCH = 20
"""Behind a target, a limit of more deals than this is only a backstop."""


class Setting(NamedTuple):
    """That a rule has this value or, if `negated`, any other."""

    key: str
    value: Value
    negated: bool = False

    def holds(self, values: Mapping[str, Value]) -> bool:
        return self.key in values and (values[self.key] == self.value) != self.negated


_SOLO, _NO_NIL = Setting("teams", "solo"), Setting("nil", None)
_SET_BIDDING, _BOARD = Setting("bidding", "free", negated=True), Setting("board", 0, negated=True)
_BLIND_NIL, _NO_BLIND_NIL = Setting("blind_nil", "off", negated=True), Setting("blind_nil", "off")


class Choice(NamedTuple):
    """A rule that takes one of a few words. The first is the default."""

    key: str
    choices: tuple[str, ...]
    variants: Mapping[Value, type[Variant]] = {}
    """The words that change the bidding or the scoring, and how."""
    group: Group = "table"
    unless: tuple[Setting, ...] = ()
    """Any one of these leaves the rule without effect, so that it is not shown."""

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
    group: Group = "table"
    unless: tuple[Setting, ...] = ()
    usual: int | None = None
    """Where its switch in set-up turns it on. Off is `none`, or else 0."""
    step: int = 1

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
        Choice("undertrump", ("must", "free"), group="play"),
        Choice("beat", ("must", "free"), group="play"),
        Number("deals", 5, 1, 100, group="match"),
        Number("min_call", 1, 1, 13, at_most="max_call", group="bidding"),
        Number("max_call", 8, 1, 13, group="bidding"),
        Choice("spade_lead", ("any", "after-first", "broken"), group="play"),
        Choice("redeal", ("never", "weak")),
        Choice("overtricks", ("tenths", "one"), {"one": OneOver}, group="scoring"),
        Choice("big_call", ("plain", "thirteen"), {"thirteen": BigCall}, group="scoring"),
        Choice("miss", ("call", "shortfall"), {"shortfall": Shortfall}, group="scoring"),
        Number("min_total", 0, 0, 11, at_most="max_call", times=4, group="bidding", usual=9),
        Number("target", None, 1, 10000, optional=True, group="match", usual=20, step=5),
        Choice("direction", ("anticlockwise", "clockwise")),
    ),
    "spades": (
        Choice("teams", ("solo", "partners")),
        Number("target", 200, 1, 10000, optional=True, group="match", usual=500, step=50),
        Number("deals", 100, 1, 100, group="match"),
        Number("floor", None, -10000, -1, optional=True, group="match", usual=-200, step=50),
        Number("nil", 50, 0, 1000, optional=True, group="nil", usual=100, step=50),
        Choice("failed_nil", ("bags", "flat"), group="nil", unless=(_NO_NIL,)),
        Choice("bags", ("reset", "carry", "off"), group="scoring"),
        Number("bag_limit", 5, 1, 20, group="scoring", unless=(Setting("bags", "off"),)),
        Choice("spade_lead", ("broken", "after-first", "any"), group="play"),
        Choice("trumps", ("spades", "jokers", "jokers-deuce", "jokers-deuces")),
        Choice(
            "bidding",
            ("free", "whiz", "mirror", "suicide"),
            {"whiz": Whiz, "mirror": Mirror, "suicide": Suicide},
            group="bidding",
        ),
        Number("board", 0, 0, 6, variant=BoardMinimum, group="bidding", unless=(_SOLO,), usual=4),
        Choice("big_bid", ("plain", "ten-for-200"), {"ten-for-200": TenFor200}, group="scoring"),
        Choice("blind_nil", ("off", "behind", "always"), group="nil", unless=(_NO_NIL,)),
        Number("blind_pass", 2, 0, 2, group="nil", unless=(_SOLO, _NO_BLIND_NIL), usual=2),
        Choice("direction", ("clockwise", "anticlockwise")),
    ),
}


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
    marks: tuple[Setting, ...] = ()
    """What its name promises, so that rules without it are never called by that name."""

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
    "spades-partners": Preset("spades", _PARTNERS, (Setting("teams", "partners"),)),
    "spades-jokers": Preset(
        "spades",
        _PARTNERS | {"trumps": "jokers-deuces", "board": 4, "big_bid": "ten-for-200", "nil": None},
        (Setting("trumps", "spades", negated=True),),
    ),
    **{
        name: Preset("spades", _PARTNERS | {"bidding": name}, (Setting("bidding", name),))
        for name in ("whiz", "mirror", "suicide")
    },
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
