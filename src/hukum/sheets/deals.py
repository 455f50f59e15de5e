"""Makes deals of a sheet's calls and tricks."""

from collections.abc import Sequence

from hukum.game.sheet import (
    Call,
    Entry,
    Sheet,
    SheetError,
    Written,
    bids_of,
    check_calls,
    check_entry,
    is_thrown_in,
    legal_calls,
)
from hukum.sheets.cells import counts, is_date
from hukum.sheets.table import Figure

_NO = ("0", "no", "n", "false")


class Deal:
    """The figures of one deal, by the seat or side whose name they are under."""

    def __init__(self, number: int, row: int) -> None:
        self.number, self.row = number, row
        self.counted: dict[str, dict[int, Figure]] = {"call": {}, "won": {}}
        self.scores: list[tuple[int, Figure]] = []
        self.marks: list[tuple[int, Figure]] = []

    @property
    def has_calls(self) -> bool:
        return any(self.counted.values())

    @property
    def has_scores(self) -> bool:
        return any(figure.kind == "score" for _, figure in self.scores)

    def add(self, seat: int, figure: Figure, name: str) -> None:
        if figure.kind in ("score", "total"):
            self.scores.append((seat, figure))
        elif figure.kind not in self.counted:
            self.marks += [(seat, figure)] * (figure.text.lower() not in _NO)
        elif self.counted[figure.kind].setdefault(seat, figure) is not figure:
            raise SheetError("twice", row=figure.row, name=name[:40], deal=self.number)

    def entry(self, sheet: Sheet) -> Entry:
        calls = self.calls(sheet)
        won = bids_of(self._counts(sheet, "won"))
        if len(won) < len(calls):
            if 0 in bids_of(calls):
                raise SheetError("nil-by-side", row=self.row, deal=self.number)
            calls = _by_side(bids_of(calls))
        elif len(calls) < len(won):
            won = _by_side(won)
        entry = Entry(calls, won)
        if sum(won) != sheet.tricks:
            tricks = sum(won)
            raise SheetError(
                "tricks-at", row=self.row, deal=self.number, tricks=tricks, all=sheet.tricks
            )
        check_entry(sheet, entry, self.number)
        return entry

    def calls(self, sheet: Sheet) -> tuple[Call, ...]:
        calls = list(self._counts(sheet, "call"))
        for seat, mark in self.marks:
            if mark.kind == "blind" and len(calls) == len(sheet.players) and calls[seat] == 0:
                calls[seat] = "blind"
        is_by_side = len(calls) < sheet.seats
        allowed = legal_calls(sheet, is_by_side)
        for seat, call in enumerate(calls):
            if call not in allowed:
                given = self.counted["call"]
                figure = given.get(seat) or given[(seat + 2) % 4]
                if is_by_side and call in (0, 1, "blind"):
                    raise SheetError("nil-by-side", row=figure.row, deal=self.number)
                if call != "blind" and allowed:
                    low, high = min(bids_of(allowed)), max(bids_of(allowed))
                    raise _bad_number(figure, low, high)
        check_calls(sheet, calls, self.number)
        return tuple(calls)

    def is_thrown_in(self, sheet: Sheet) -> bool:
        is_called = len(self.counted["call"]) == sheet.sides and not self.counted["won"]
        return is_called and is_thrown_in(sheet, self.calls(sheet))

    def check_marks(self, entry: Entry | Written, is_checked: bool) -> None:
        """A nil, a bonus or a penalty in a column of its own must not be left out unnoticed."""
        bids = bids_of(entry.calls) if isinstance(entry, Entry) else ()
        for seat, mark in self.marks:
            is_in_calls = mark.kind != "penalty" and bids[seat : seat + 1] == (0,)
            if not (is_in_calls or is_checked):
                raise SheetError("mark", row=mark.row, cell=mark.text[:20])

    def _counts(self, sheet: Sheet, kind: str) -> tuple[Call, ...]:
        """By seat, or by side where each side has one figure."""
        given = {}
        for seat, figure in self.counted[kind].items():
            given[seat] = counts(figure.text)
            is_joined = len(given[seat]) > 1 and sheet.seats == sheet.sides
            if not given[seat] or is_joined or (kind == "won" and "blind" in given[seat]):
                known = bids_of(legal_calls(sheet)) if kind == "call" else (0, sheet.tricks)
                raise _bad_number(figure, min(known), max(known))
        sides = [
            [count for seat in sorted(given) if seat % sheet.sides == side for count in given[seat]]
            for side in range(sheet.sides)
        ]
        sizes = {len(side) for side in sides}
        if sizes == {1} or sizes == {2}:
            return tuple(count for each in zip(*sides, strict=True) for count in each)
        if sizes == {1, 2} and len(sheet.players) == sheet.sides:
            return self._one_side_apart(sides, kind)
        absent = next((seat for seat in range(len(sheet.players)) if seat not in given), 0)
        raise self.missing(sheet, absent, kind)

    def _one_side_apart(self, sides: list[list[Call]], kind: str) -> tuple[Call, ...]:
        """One side wrote `4+nil` and the other plain `6`, which may then be shared in any way."""
        for side in sides:
            if len(side) == 1:
                (whole,) = bids_of(side)
                if kind == "call" and whole < 2:
                    raise SheetError("nil-by-side", row=self.row, deal=self.number)
                side[:] = [whole - whole // 2, whole // 2]
        return tuple(count for each in zip(*sides, strict=True) for count in each)

    def missing(self, sheet: Sheet, seat: int, kind: str) -> SheetError:
        name, other = sheet.players[seat][:40], self.counted["won" if kind == "call" else "call"]
        row = other[seat].row if seat in other else self.row
        return SheetError("missing-figure", row=row, deal=self.number, name=name, kind=kind)


def _by_side(numbers: Sequence[int]) -> tuple[int, ...]:
    return sum(numbers[0::2]), sum(numbers[1::2])


def _bad_number(figure: Figure, low: int, high: int) -> SheetError:
    row, cell = figure.row, figure.text[:20]
    if is_date(figure.text):
        return SheetError("date", row=row, cell=cell)
    return SheetError("bad-number", row=row, column=figure.kind, cell=cell, low=low, high=high)
