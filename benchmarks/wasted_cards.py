"""Counts the cards that a partner would wince at, with one level in all four seats.

    python benchmarks/wasted_cards.py LEVEL [DEALS]

Only a side that still needs tricks is counted, and only in deals without a nil. It asks nothing of
the bots but their moves, so it can be run against any release.
"""

import sys
from collections import Counter

from hukum import Card, Match, Rules, View
from hukum.bots.levels import choose_move
from hukum.game import DECK, Suit
from hukum.runtime import load_engine

RULES = ["callbreak", "spades-partners"]


def waste(view: View, card: Card) -> str | None:
    side, trick = view.rules.side_of(view.seat), view.trick
    needs = sum((view.bids[seat] or 0) - view.won[seat] for seat in side)
    if not trick.cards or 0 in view.bids or needs <= 0:
        return None
    legal, top = list(map(Card, view.legal)), trick.winning
    out = [each for each in DECK if each not in (*view.hand, *view.plays)]
    is_master = not any(each.suit is top.suit and each.beats(top) for each in out)
    is_cut = card.suit is Suit.SPADES and top.suit is not Suit.SPADES
    if trick.winner in side and is_master and is_cut and not all(c.beats(top) for c in legal):
        return "cut the partner's master card"
    alike = [c for c in legal if c.suit is card.suit and c.beats(top) == card.beats(top)]
    lowest = min(each.rank for each in alike)
    if not any(each.suit is card.suit and lowest < each.rank < card.rank for each in out):
        return None
    if not card.beats(top):
        return "lost with a higher card than it had to"
    return "won, last to play, with a higher card than it had to" if trick.cards[2:] else None


def main(level: str, deals: int) -> None:
    engine, found = load_engine(), Counter[str | None]()
    for seed in range(deals):
        match = Match.new(Rules.parse(RULES[seed % len(RULES)]), f"waste {seed}")
        while match.turn is not None and not match.history:
            view = match.view(match.turn)
            move = choose_move(level, view, engine)
            found[waste(view, move) if isinstance(move, Card) else None] += 1
            match = match.play(move)
    for kind in sorted(filter(None, found)):
        print(f"{kind}: {found[kind]}")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 2000)
