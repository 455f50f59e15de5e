"""The decks, for the client to deal them again, and friends' matches to test its checking by."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from hukum.game import Rules
from hukum.game.deck import Deck
from hukum.game.house_rules import Choice, find_rule
from hukum.game.phases import MOST_THROWN
from hukum.server.messages import TableOptions
from hukum.server.room import Action, Change, Keys, Person, Room
from hukum.server.room.seating import begin
from hukum.server.room.views import News

MATCHES = {
    "jokers": "spades,trumps=jokers",
    "deuce": "spades,trumps=jokers-deuce",
    "deuces": "spades-jokers",
    "thrown": "callbreak,min_total=9,redeal=weak",
    "blind": "spades-partners,blind_nil=always,trumps=jokers-deuces",
}
OPTIONS: TableOptions = {"level": "beginner", "hints": False, "turn_seconds": None, "listed": False}
UPDATES = 24
"""How many of a deal's updates are kept. The rest are only more cards played."""


def decks() -> Iterator[str]:
    trumps = find_rule("spades", "trumps")
    assert isinstance(trumps, Choice)
    found = {name: Deck.of(name) for name in trumps.choices}
    described = {name: {"pack": deck.pack, "sorted": deck.cards} for name, deck in found.items()}
    yield "/** By the house rule `trumps`: the order before the shuffle, and that of a hand. */"
    yield "export const DECKS: Record<string, { pack: string[]; sorted: string[] }> ="
    yield f"{json.dumps(described)};"
    yield f"export const MOST_THROWN = {MOST_THROWN};"


def witnessed() -> Iterator[str]:
    matches = {name: _messages(Rules.parse(f"{rules},deals=1")) for name, rules in MATCHES.items()}
    yield 'import type { ServerMessage } from "./protocol";\n'
    yield "/** What the server sends seat 0 in one deal, with everybody's first legal moves. */"
    yield f"export const MATCHES: Record<{' | '.join(map(json.dumps, MATCHES))}, ServerMessage[]> ="
    yield f"JSON.parse({json.dumps(json.dumps(matches))});"


def _messages(rules: Rules) -> list[Any]:
    person = Person(Keys.of("seat 0"), "", "node", 0, randomness="01" * 32)
    start = Action({"type": "start", "id": "start"}, at=0, node=None)
    change = begin(Room.open("0", rules, OPTIONS, "02" * 32, person), start)
    messages = list(News(None, change).to(person.keys))
    while (table := change.room.table) and (seat := table.match.turn) is not None:
        table, events = table.apply(seat, table.move_command(table.match.legal_moves()[0]), 0)
        before, change = change.room, Change(replace(change.room, table=table), events)
        if table.version <= UPDATES or table.match.is_over:
            messages += News(before, change).to(person.keys)
    return messages
