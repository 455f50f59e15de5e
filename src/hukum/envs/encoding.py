"""Moves and views as numbers, the same in both environments. See docs/environments.md."""

from operator import index
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from hukum.game import DECK, SEATS, TRICKS, Card, IllegalMoveError, Move, View

ACTIONS = len(DECK) + TRICKS + 1
_PLANES = 7
OBSERVATION = _PLANES * len(DECK) + 2 * len(SEATS) + 1


def action_of(move: Move) -> int:
    return move.order if isinstance(move, Card) else len(DECK) + move


def move_of(action: SupportsIndex) -> Move:
    number = index(action)
    if not 0 <= number < ACTIONS:
        raise IllegalMoveError(f"an action is from 0 to {ACTIONS - 1}, not {number}")
    return DECK[number] if number < len(DECK) else number - len(DECK)


def action_mask(view: View) -> NDArray[np.bool_]:
    mask = np.zeros(ACTIONS, np.bool_)
    mask[[action_of(move) for move in view.legal]] = True
    return mask


def observe(view: View) -> NDArray[np.uint8]:
    """What `BatchEnv` shows for this view, so that a bot trained there can play anywhere."""
    planes, trick = np.zeros((_PLANES, len(DECK)), np.uint8), view.trick
    planes[0, [card.order for card in view.hand]] = 1
    for seat, card in zip(view.board.movers[4:], view.plays, strict=True):
        planes[1 + (seat - view.seat) % 4, card.order] = 1
    if trick.cards:
        planes[5, [card.order for card in trick.cards]] = 1
        winning = trick.winning
        planes[6] = [card.beats(winning) for card in DECK]
    seats = [(view.seat + step) % 4 for step in SEATS]
    bids = [0 if (bid := view.bids[seat]) is None else bid + 1 for seat in seats]
    counts = np.array([*bids, *(view.won[seat] for seat in seats), len(trick.cards)], np.uint8)
    return np.concatenate([planes.ravel(), counts])
