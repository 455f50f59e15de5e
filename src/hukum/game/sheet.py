"""The score of a match that is played with real cards.

A sheet has two to five names. Under rules with partners it has the four players', or the two
sides', and each deal is entered either by seat or with one bid and one count of tricks a side.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from hukum.game.errors import HukumError
from hukum.game.phrase import Parameter, Phrase, phrase
from hukum.game.rules import Rules
from hukum.game.scoring import DealScore, Points, score_deal
from hukum.game.variant import Bidder, BidDuty

MAX_DEALS = 1000
TRICKS_FOR = {2: 26, 3: 17, 4: 13, 5: 10}
"""The tricks in a deal, by the number of players."""

Call: TypeAlias = int | Literal["blind"]


class SheetError(HukumError):
    """A score sheet that is wrong or ambiguous. A catalogue words its `reason`."""

    def __init__(self, code: str, /, **params: Parameter) -> None:
        self.reason = phrase(f"sheet-{code}", **params)
        self.because: Phrase | None = None
        """What the rule that it breaks has to say."""
        self.allowed_by: Rules | None = None
        """Other rules under which the sheet would not have this fault."""
        super().__init__(", ".join([code, *(f"{key} {value}" for key, value in params.items())]))


class Entry(NamedTuple):
    """One deal, by seat or by side."""

    calls: tuple[Call, ...]
    won: tuple[int, ...]


class Written(NamedTuple):
    """A deal of which only the scores were kept, by side, with the bags held after it."""

    points: tuple[Points, ...]
    bags: tuple[int, ...]


class Sheet(NamedTuple):
    rules: Rules
    players: tuple[str, ...]
    entries: tuple[Entry | Written, ...] = ()
    dealer: int = 0
    """Of the first deal."""
    calls: tuple[Call, ...] = ()
    """Of a deal that is still being played."""

    @property
    def seats(self) -> int:
        """The number of people at the table."""
        return 4 if self.rules.teams == "partners" else len(self.players)

    @property
    def sides(self) -> int:
        """The number of scores. Seat `s` has score `s % sides`."""
        return 2 if self.rules.teams == "partners" else len(self.players)

    @property
    def tricks(self) -> int:
        return TRICKS_FOR[self.seats]


class Totalled(NamedTuple):
    score: DealScore
    totals: tuple[Points, ...]
    """By seat."""


def add_up(sheet: Sheet) -> list[Totalled]:
    """Every deal is scored, even past the end of the match: real tables often play on."""
    check_players(sheet)
    if len(sheet.entries) > MAX_DEALS:
        raise SheetError("too-many-deals", most=MAX_DEALS)
    rows = [opening_row(sheet)]
    for deal, entry in enumerate(sheet.entries, start=1):
        check_entry(sheet, entry, deal)
        rows.append(next_row(sheet, rows[-1], entry))
    return rows[1:]


def opening_row(sheet: Sheet) -> Totalled:
    nothing = Written((sheet.rules.scoring.zero,) * sheet.sides, (0,) * sheet.sides)
    score = score_entry(sheet, nothing, ())
    return Totalled(score, score.points)


def next_row(sheet: Sheet, row: Totalled, entry: Entry | Written) -> Totalled:
    score = score_entry(sheet, entry, row.score.bags)
    return Totalled(score, tuple(a + b for a, b in zip(row.totals, score.points, strict=True)))


def score_entry(sheet: Sheet, entry: Entry | Written, bags: Sequence[int]) -> DealScore:
    """The bids and tricks are as they were entered, and the rest is by seat."""
    if isinstance(entry, Written):
        score = DealScore((), (), ((),) * sheet.sides, *entry)
    else:
        blind = [seat for seat, call in enumerate(entry.calls) if call == "blind"]
        score = score_deal(sheet.rules, bids_of(entry.calls), entry.won, bags, blind)
    times = sheet.seats // len(score.points)
    return score._replace(
        lines=score.lines * times, points=score.points * times, bags=score.bags * times
    )


def bids_of(calls: Sequence[Call]) -> tuple[int, ...]:
    return tuple(0 if call == "blind" else call for call in calls)


def check_players(sheet: Sheet) -> None:
    count = len(sheet.players)
    if count not in TRICKS_FOR:
        raise SheetError("player-count", count=count)
    if count not in (sheet.seats, sheet.sides):
        raise SheetError("no-partners", count=count)


def check_entry(sheet: Sheet, entry: Entry | Written, deal: int) -> None:
    if isinstance(entry, Written):
        if not len(entry.points) == len(entry.bags) == sheet.sides:
            raise SheetError("bad-deal", deal=deal)
        return
    check_calls(sheet, entry.calls, deal)
    if len(entry.won) != len(entry.calls) or any(type(n) is not int or n < 0 for n in entry.won):
        raise SheetError("bad-deal", deal=deal)
    if sum(entry.won) != sheet.tricks:
        raise SheetError("tricks", deal=deal, tricks=sum(entry.won), all=sheet.tricks)


def check_calls(sheet: Sheet, calls: Sequence[Call], deal: int) -> None:
    """The table is trusted on whether a side was far enough behind to go blind."""
    if len(calls) not in (sheet.seats, sheet.sides):
        raise SheetError("bad-deal", deal=deal)
    is_by_side = len(calls) < sheet.seats
    allowed = legal_calls(sheet, is_by_side)
    if not allowed:
        raise SheetError("each-bids", deal=deal)
    for call in calls:
        if call == "blind" and call not in allowed:
            raise SheetError("no-blind", deal=deal)
        if type(call) not in (int, str) or call not in allowed:
            bids = bids_of(allowed)
            raise SheetError("bad-call", deal=deal, low=min(bids), high=max(bids))
    if len(calls) > sheet.sides:
        _check_partners(sheet, calls, deal)


def _check_partners(sheet: Sheet, calls: Sequence[Call], deal: int) -> None:
    bids = bids_of(calls)
    for side in range(sheet.sides):
        first, second = sorted((side, side + 2), key=lambda seat: (seat - sheet.dealer - deal) % 4)
        if calls[first] == calls[second] == "blind":
            raise SheetError("no-blind", deal=deal)
        for seat, partner_bid in ((first, None), (second, bids[first])):
            if duty := _broken_duty(sheet.rules, bids[seat], partner_bid):
                name = sheet.players[seat % len(sheet.players)]
                fault = SheetError("barred-call", deal=deal, name=name)
                fault.because = duty.reason
                raise fault


def _broken_duty(rules: Rules, bid: int, partner_bid: int | None) -> BidDuty | None:
    """A sheet does not show the hands, so each is taken to have held as many spades as it bid."""
    return rules.auction.broken_duty(Bidder(bid, partner_bid), bid)


def legal_calls(sheet: Sheet, by_side: bool = False) -> tuple[Call, ...]:
    """`max_call` is meant for 13 tricks. Two or three players may call all of theirs."""
    if by_side:
        return _side_bids(sheet.rules)
    rules, bids = sheet.rules, sheet.rules.legal_bids
    highest = min(bids[-1], sheet.tricks) if sheet.seats >= 4 else sheet.tricks
    blind: tuple[Call, ...] = () if rules.blind_nil == "off" else ("blind",)
    return (*blind, *range(bids[0], highest + 1))


@lru_cache(128)
def _side_bids(rules: Rules) -> tuple[int, ...]:
    """What two partners can bid between them. A nil is scored apart, so it is no part of these."""
    pairs = product(filter(None, rules.legal_bids), repeat=2)
    legal = (
        first + second
        for first, second in pairs
        if not _broken_duty(rules, first, None) and not _broken_duty(rules, second, first)
    )
    return tuple(sorted(set(legal)))


def is_thrown_in(sheet: Sheet, calls: Sequence[Call], thrown: int = 0) -> bool:
    return sum(bids_of(calls)) < sheet.rules.phases.least_total(thrown)
