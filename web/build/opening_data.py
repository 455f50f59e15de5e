"""How each preset's match opens, for the page to fill with a hand, and cases to check that by."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from typing import Any

from hukum.bots.levels import LEVELS
from hukum.device.practice import SEAT, begin
from hukum.game import Rules
from hukum.game.dealing import Seed, draw_dealer
from hukum.game.house_rules import PRESETS
from hukum.table import to_save, update_for

DEALER = (SEAT - 1) % 4
"""The one after whom the player bids first."""
HANDS = 24
"""A preset is left to Python unless its match opens alike with so many different hands."""
VECTORS = 6
NOW = 1_800_000_000.5

TYPES = """import type { Suit, Update } from "./protocol";

/** A save, as far as the page fills it in. */
export interface Save {
  id: string; started: string; table: { since: number };
  players: { name: string; bot: string | null }[]; deals: { hands: string[] }[];
}"""


def openings() -> Iterator[str]:
    found = {name: blank for name in PRESETS if (blank := _blank_opening(name))}
    yield TYPES
    yield "interface Blank { save: Save; update: Update; suits: Record<string, Suit> }"
    yield "/** By preset. `suits` has the cards that play in another suit than they show. */"
    yield "export const OPENINGS: Record<string, Blank | undefined> ="
    yield f"JSON.parse({json.dumps(json.dumps(found))});"


def vectors() -> Iterator[str]:
    cases = [
        {"request": request, "now": NOW, **_opening(request)}
        for name in PRESETS
        if _blank_opening(name)
        for request in _requests(name, VECTORS)
    ]
    yield 'import type { Save } from "./openings";'
    yield 'import type { NewRequest, Update } from "./protocol";\n'
    yield "interface Case { request: NewRequest; now: number; save: Save; update: Update }"
    yield "export const OPENED: Case[] ="
    yield f"JSON.parse({json.dumps(json.dumps(cases))});"


def _requests(rules: str, how_many: int, levels: tuple[str, ...] = LEVELS) -> Iterator[Any]:
    seeds = (seed for seed in map(str, count()) if draw_dealer(Seed.of(seed)(0)) == DEALER)
    for number, seed in enumerate(islice(seeds, how_many)):
        level = levels[number % len(levels)]
        yield {"op": "new", "id": seed, "rules": rules, "name": seed, "level": level, "seed": seed}


def _opening(request: Any) -> dict[str, Any]:
    step, _ = begin(request, NOW)
    return {"save": to_save(step.table), "update": update_for(step.table, SEAT, step.events)}


@cache
def _blank_opening(preset: str) -> dict[str, Any] | None:
    """None if the player's first move depends on the cards, as in Whiz, or they cannot be seen."""
    blanks = []
    for request in _requests(preset, HANDS, LEVELS[:1]):
        opening = _opening(request | {"id": "", "name": ""})
        (deal,), view = opening["save"]["deals"], opening["update"]["view"]
        if view["hand"] != deal["hands"][SEAT].split():
            return None
        deal["hands"] = []
        view |= {"hand": [], "held": [], "suits": [], "tracker": None}
        blanks.append(opening)
    if any(blank != blanks[0] for blank in blanks):
        return None
    deck = Rules.parse(preset).deck
    return blanks[0] | {"suits": {c: deck.suit(c) for c in deck.cards if deck.suit(c) != c[1]}}
