"""Two moves played to the end of the same imagined deals."""

from typing import NamedTuple

from hukum.bots import boundary
from hukum.bots.positions import cards_in
from hukum.game import SEATS, Card, Deck


class Ending(NamedTuple):
    """How one imagined deal went after one move, with the bots playing all four seats."""

    bids: tuple[int, ...]
    won: tuple[int, ...]
    blind: tuple[int, ...]
    win: float
    """Our side's chance of the match, once the deal is scored."""
    takers: tuple[Card, ...]
    """Our cards that took a trick, from the move on."""
    cuts: tuple[int, ...]
    """How many tricks each seat took by cutting."""
    taker_now: int
    """The seat that took the trick in which the move was made."""
    prospect: boundary.Prospect
    """The same result with much less noise, for comparing moves."""


class PlayOut(NamedTuple):
    weight: float
    """How likely the deal is, beside any other imagined from the same view."""
    after_move: Ending
    after_rival: Ending


def read_play_outs(results: boundary.PlayOuts, deck: Deck) -> list[PlayOut]:
    def read(ending: boundary.Ending) -> Ending:
        bids = tuple([bid % boundary.BLIND for bid in ending.bids])
        blind = tuple([seat for seat in SEATS if ending.bids[seat] == boundary.BLIND])
        scored = bids, tuple(ending.won), blind, ending.win
        return Ending(
            *scored,
            cards_in(ending.takers, deck),
            tuple(ending.cuts),
            ending.taker_now,
            ending.prospect,
        )

    endings = list(map(read, results.endings[: 2 * results.size]))
    return list(map(PlayOut, results.weights, endings[::2], endings[1::2]))
