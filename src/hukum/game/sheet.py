"""The score of a match that is played with real cards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hukum.game.board import SEATS, TRICKS
from hukum.game.errors import HukumError
from hukum.game.phrase import Parameter, phrase
from hukum.game.rules import Rules
from hukum.game.scoring import DealScore, Points, score_deal, zero

MAX_DEALS = 1000


class SheetError(HukumError):
    """A score sheet that is wrong or ambiguous. A catalogue words its `reason`."""

    def __init__(self, code: str, /, **params: Parameter) -> None:
        self.reason = phrase(f"sheet-{code}", **params)
        super().__init__(", ".join([code, *(f"{key} {value}" for key, value in params.items())]))


class Entry(NamedTuple):
    """One deal, by seat."""

    calls: tuple[int, ...]
    won: tuple[int, ...]


class Sheet(NamedTuple):
    players: tuple[str, ...]
    entries: tuple[Entry, ...]


class Totalled(NamedTuple):
    score: DealScore
    totals: tuple[Points, ...]


def add_up(rules: Rules, entries: Sequence[Entry]) -> list[Totalled]:
    """Every deal is scored, even past the end of the match: real tables often play on."""
    if len(entries) > MAX_DEALS:
        raise SheetError("too-many-deals", most=MAX_DEALS)
    rows: list[Totalled] = []
    for number, (calls, won) in enumerate(entries, start=1):
        if not _all_in(calls, rules.legal_bids):
            low, high = min(rules.legal_bids), max(rules.legal_bids)
            raise SheetError("bad-call", deal=number, low=low, high=high)
        if not _all_in(won, range(TRICKS + 1)):
            raise SheetError("bad-deal", deal=number)
        if sum(won) != TRICKS:
            raise SheetError("tricks", deal=number, tricks=sum(won))
        totals = rows[-1].totals if rows else (zero(rules),) * 4
        score = score_deal(rules, calls, won, rows[-1].score.bags if rows else (0,) * 4)
        rows.append(Totalled(score, tuple(totals[seat] + score.points[seat] for seat in SEATS)))
    return rows


def _all_in(numbers: Sequence[object], allowed: Iterable[int]) -> bool:
    return len(numbers) == len(SEATS) and all(type(n) is int and n in allowed for n in numbers)
