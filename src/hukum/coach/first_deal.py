"""A guided deal for someone who has never played a trick game."""

from collections.abc import Collection, Iterable

from hukum.bots import beginner
from hukum.bots.beginner import Advice
from hukum.bots.beginner.reading import Reading
from hukum.game import Card, Match, Move, Rules, Suit, View
from hukum.game.house_rules import Game
from hukum.game.phrase import phrase
from hukum.game.scoring import contract_of

SEEDS: dict[Game, int] = {"callbreak": 89, "spades": 548}
"""Deals in which a player who follows the guide meets each rule early, and makes the bid."""
LEVEL = "beginner"


def first_deal(game: Game) -> Match:
    """Seat 0 bids and leads first."""
    return Match.new(Rules.parse(f"{game},deals=1"), SEEDS[game], dealer=3)


def taken_up(game: Game, moves: Iterable[Move]) -> tuple[Match, set[str]]:
    """The deal after the player's moves, as far as they are legal, and what was said of them."""
    match, taught = first_deal(game), set[str]()
    for move in moves:
        view = match.view(0)
        if move not in view.legal or len(view.hand) == 1:
            break
        taught.add(guide(view, taught).reason.code)
        match = match.play(move)
        while match.turn:
            match = match.play(beginner.advise(match.view(match.turn)).move)
    return match, taught


def guide(view: View, taught: Collection[str]) -> Advice:
    """A move, with the rule that it shows if that is new, or else a rule of thumb."""
    move, reason = beginner.advise(view)
    if not isinstance(move, Card):
        aces = tuple(card for card in view.hand if card.rank == 14)
        return Advice(move, phrase("guide-bid", bid=move, aces=aces))
    for idea in _ideas(Reading(view), move):
        if f"guide-{idea}" not in taught:
            trick = view.trick
            target = trick.winning if trick.cards else move
            suit = trick.led or move.suit
            bid, won = contract_of((view.seat,), view.bids, view.won)
            facts = phrase(f"guide-{idea}", card=move, target=target, suit=suit, bid=bid, won=won)
            return Advice(move, facts)
    return Advice(move, reason)


def _ideas(table: Reading, card: Card) -> list[str]:
    """The ideas that playing this card shows."""
    view, led = table.view, table.trick.led
    bid, won = contract_of((view.seat,), view.bids, view.won)
    if not bid:
        return []
    if not table.wants_tricks:
        return ["made"]
    if led is None:
        is_first = not view.board.tricks
        shown = {"lead": is_first and table.is_top(card), "lead-again": not is_first}
    elif card.suit is led:
        shown = {"beat": card in table.winners, "follow": not table.winners}
    else:
        shown = {"cut": card in table.winners, "discard": card.suit is not Suit.SPADES}
    shown["made"] = won >= bid
    return [idea for idea, applies in shown.items() if applies]
