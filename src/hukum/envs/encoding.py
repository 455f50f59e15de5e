"""Moves and views as numbers, the same in both environments. See docs/environments.md."""

from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from hukum.game import (
    DECK,
    SEATS,
    TRICKS,
    BlindChoice,
    Card,
    IllegalMoveError,
    Move,
    Phase,
    Rules,
    View,
)

ACTIONS = len(DECK) + TRICKS + 1
_PLANES = 7
OBSERVATION = _PLANES * len(DECK) + 2 * len(SEATS) + 1
_MORE_OBSERVED = len(DECK) + len(SEATS) + 2
_NOT_CARDS: tuple[Move, ...] = (*range(TRICKS + 1), *BlindChoice)


def sizes(rules: Rules) -> tuple[int, int]:
    """How many actions and observed numbers there are. Blind nil and thrown deals need more."""
    if rules.phases.blind_nil != "off" or rules.phases.min_total:
        return ACTIONS + len(BlindChoice), OBSERVATION + _MORE_OBSERVED
    return ACTIONS, OBSERVATION


def action_of(move: Move) -> int:
    return move.order if isinstance(move, Card) else len(DECK) + _NOT_CARDS.index(move)


def move_of(action: SupportsIndex, rules: Rules | None = None) -> Move:
    """Give the rules wherever they may have jokers or blind nil."""
    number, count = index(action), sizes(rules)[0] if rules else ACTIONS
    if not 0 <= number < count:
        raise IllegalMoveError(f"an action is from 0 to {count - 1}, not {number}")
    return (*(rules.deck.pack if rules else DECK), *_NOT_CARDS)[number]


def action_mask(view: View) -> NDArray[np.bool_]:
    mask = np.zeros(sizes(view.rules)[0], np.bool_)
    mask[[action_of(move) for move in view.legal]] = True
    return mask


def observe(view: View) -> NDArray[np.uint8]:
    """What `BatchEnv` shows for this view, so that a bot trained there can play anywhere."""
    planes, trick, deck = np.zeros((_PLANES, len(DECK)), np.uint8), view.trick, view.rules.deck
    planes[0, [card.order for card in view.hand]] = 1
    for seat, card in view.board.play_log:
        planes[1 + (seat - view.seat) % 4, card.order] = 1
    if trick.cards:
        planes[5, [card.order for card in trick.cards]] = 1
        winning = trick.winning
        planes[6] = [deck.beats(card, winning) for card in deck.pack]
    seats = [(view.seat + step) % 4 for step in SEATS]
    bids = [0 if (bid := view.bids[seat]) is None else bid + 1 for seat in seats]
    counts = [*bids, *(view.won[seat] for seat in seats), len(trick.cards)]
    if sizes(view.rules)[1] > OBSERVATION:
        givers = {card: giver for giver, card in view.passes}
        counts += [givers.get(card) == view.seat for card in deck.pack]
        counts += [seat in view.board.blind for seat in seats]
        counts += [view.phase is Phase.PASSING, view.board.thrown]
    return np.concatenate([planes.ravel(), np.array(counts, np.uint8)])
