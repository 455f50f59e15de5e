"""A rule set: a preset and any changes to it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from hukum.game.auction import Auction
from hukum.game.deck import Deck
from hukum.game.errors import RulesError, quoted
from hukum.game.house_rules import (
    CONFLICTS,
    HOUSE_RULES,
    PRESETS,
    Number,
    RuleValues,
    Value,
    find_preset,
    find_rule,
)
from hukum.game.phases import Phases
from hukum.game.scoring import Scoring
from hukum.game.variant import Variant

MAX_LENGTH = 1000


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(RuleValues):
    """Made by `Rules.parse`. Ask its `deck`, `auction`, `phases` and `scoring`, not its keys."""

    def __post_init__(self) -> None:
        if self.game not in HOUSE_RULES:
            raise RulesError(f"{quoted(self.game)} is not a game: choose {', '.join(HOUSE_RULES)}")
        values = self.values
        for rule in HOUSE_RULES[self.game]:
            if not rule.allows(values[rule.key]):
                shown = quoted(_write(values[rule.key]))
                raise RulesError(f"{rule.key} cannot be {shown}: choose {rule.allowed}")
        for rule in HOUSE_RULES[self.game]:
            if isinstance(rule, Number) and rule.at_most:
                value, limit = getattr(self, rule.key), getattr(self, rule.at_most)
                if value > rule.times * limit:
                    raise RulesError(
                        f"{rule.key} cannot be {value} while {rule.at_most} is {limit}: "
                        f"choose {rule.low} to {rule.times * limit}, or raise {rule.at_most}"
                    )
        for pair in CONFLICTS:
            if all(setting.holds(values) for setting in pair):
                first, second = (f"{key}={_write(values[key])}" for key, _, _ in pair)
                raise RulesError(f"{first} cannot go with {second}: change one of them")

    @classmethod
    def parse(cls, text: str) -> Rules:
        """Read `callbreak` or `spades,target=300,bags=carry`. Case and spaces do not matter."""
        if not isinstance(text, str):
            raise RulesError(f"a rule set is text such as 'callbreak', not {quoted(text)}")
        if len(text) > MAX_LENGTH:
            raise RulesError(f"a rule set is at most {MAX_LENGTH} characters, not {len(text)}")
        name, *changes = "".join(text.lower().split()).split(",")
        preset = find_preset(name)
        given: dict[str, Value] = {}
        for change in filter(None, changes):
            key, _, word = change.partition("=")
            rule, value = find_rule(preset.game, key), _read(word)
            if not word:
                raise RulesError(f"{key} needs a value, as in {key}=…: choose {rule.allowed}")
            if given.setdefault(key, value) != value:
                raise RulesError(f"{key} is given twice with different values: keep one")
        values: dict[str, Any] = preset.values | given
        return cls(game=preset.game, **values)

    @property
    def values(self) -> dict[str, Value]:
        """This game's house rules, by key."""
        return {rule.key: getattr(self, rule.key) for rule in HOUSE_RULES[self.game]}

    @property
    def preset(self) -> str:
        """The name of the preset that is fewest changes away, among those whose name is true."""
        values, names = self.values, self._presets_by_distance()
        return next(n for n in names if all(mark.holds(values) for mark in PRESETS[n].marks))

    @cached_property
    def deck(self) -> Deck:
        return Deck.of(self.trumps)

    @cached_property
    def auction(self) -> Auction:
        lowest = 1 if self.nil is None else self.min_call
        return Auction(tuple(range(lowest, self.max_call + 1)), self.variants)

    @cached_property
    def phases(self) -> Phases:
        exchanged = self.blind_pass if self.teams == "partners" else 0
        return Phases(self.blind_nil, exchanged, self.min_total)

    @cached_property
    def scoring(self) -> Scoring:
        return Scoring(self)

    @cached_property
    def variants(self) -> tuple[Variant, ...]:
        chosen = [(rule, getattr(self, rule.key)) for rule in HOUSE_RULES[self.game]]
        return tuple(kind(value) for rule, value in chosen if (kind := rule.variant_for(value)))

    @property
    def legal_bids(self) -> tuple[int, ...]:
        """Every bid that the game has. A view's `legal` may be fewer."""
        return self.auction.bids

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The groups of seats that share a score."""
        return ((0, 2), (1, 3)) if self.teams == "partners" else ((0,), (1,), (2,), (3,))

    def side_of(self, seat: int) -> tuple[int, ...]:
        return self.sides[seat % len(self.sides)]

    def partner(self, seat: int) -> int | None:
        return (seat + 2) % 4 if self.teams == "partners" else None

    def _presets_by_distance(self) -> list[str]:
        names = [name for name, preset in PRESETS.items() if preset.game == self.game]
        return sorted(names, key=lambda name: len(self._changes_from(name)))

    def _changes_from(self, preset: str) -> list[str]:
        base = PRESETS[preset].values
        return [f"{key}={_write(v)}" for key, v in self.values.items() if v != base[key]]

    def __str__(self) -> str:
        nearest = self._presets_by_distance()[0]
        return ",".join([nearest, *self._changes_from(nearest)])

    def __repr__(self) -> str:
        return f"Rules.parse({str(self)!r})"


def _read(word: str) -> Value:
    try:
        return int(word.replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        return None if word == "none" else word


def _write(value: Value) -> str | int:
    return "none" if value is None else value
