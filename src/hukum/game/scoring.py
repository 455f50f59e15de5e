"""What a deal is worth, line by line, and when a match is won."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from hukum.game.variant import Line as Line
from hukum.game.variant import LineKind as LineKind
from hukum.game.variant import Points as Points

if TYPE_CHECKING:
    from hukum.game.rules import Rules


class DealScore(NamedTuple):
    """Every field is by seat, and partners each show their side's lines, points and bags."""

    bids: tuple[int, ...]
    won: tuple[int, ...]
    lines: tuple[tuple[Line, ...], ...]
    points: tuple[Points, ...]
    bags: tuple[int, ...]
    """The bags held after the deal."""
    blind: tuple[int, ...] = ()
    """The seats whose nil was blind."""


@dataclass(frozen=True)
class Scoring:
    """A rule set's sums. A contract of 0 is a nil."""

    rules: Rules

    @property
    def unit(self) -> int:
        """The points for one trick of a contract."""
        return 1 if self.rules.game == "callbreak" else 10

    @cached_property
    def zero(self) -> Points:
        return Decimal(0) if self.rules.game == "callbreak" else 0

    @property
    def has_bags(self) -> bool:
        return self.rules.bags != "off"

    @cached_property
    def overtricks_hurt(self) -> bool:
        """Whether an ordinary contract can be the worse for extra tricks."""
        return self.more_tricks_hurt(1, 1)

    @cached_property
    def overtricks_fail(self) -> bool:
        """Whether extra tricks can lose an ordinary contract altogether."""
        return not self.is_made(1, 13)

    def is_made(self, contract: int, won: int) -> bool:
        """Whether a deal that ends with so many tricks makes the contract."""
        return self._contract_lines(contract, won)[0].points > 0 if contract else won == 0

    def worth(self, contract: int, won: int) -> float:
        """A contract's points, with each bag charged its share of the penalty."""
        return self.charged(self._side_lines((0,), (contract,), (won,)))

    def more_tricks_hurt(self, contract: int, won: int) -> bool:
        """Whether the next trick, or the one after it, would lower the contract's worth."""
        now = self.worth(contract, won)
        return any(self.worth(contract, won + more) < now for more in (1, 2))

    def settle(self, contract: int, won: int, bags: int, blind: bool = False) -> tuple[Points, int]:
        """What a contract adds to a side that holds so many bags, and the bags that it leaves."""
        lines = self._side_lines((0,), (contract,), (won,), (0,) if blind else ())
        lines, left = self._bagged(lines, bags)
        return self._total(lines), left

    def bags_in(self, lines: Sequence[Line]) -> int:
        """The bags that these lines add, before any penalty empties them."""
        return sum(line.tricks for line in lines if line.kind == "overtricks" and self.has_bags)

    def charged(self, lines: Sequence[Line]) -> float:
        """Their points, with each bag charged its share of the penalty whenever that falls due."""
        points = sum(line.points for line in lines if line.kind != "bag-penalty")
        return float(points - self.unit * self.bags_in(lines))

    def sides(self, players: int) -> tuple[tuple[int, ...], ...]:
        """A score sheet may have other numbers than four, and then each scores alone."""
        return self.rules.sides if players == 4 else tuple((seat,) for seat in range(players))

    def deal(
        self,
        bids: Sequence[int],
        won: Sequence[int],
        bags: Sequence[int],
        blind: Sequence[int] = (),
    ) -> DealScore:
        lines: list[tuple[Line, ...]] = [()] * len(bids)
        after = [0] * len(bids)
        for side in self.sides(len(bids)):
            held = bags[side[0]] if bags else 0
            side_lines, left = self._bagged(self._side_lines(side, bids, won, blind), held)
            for seat in side:
                lines[seat], after[seat] = tuple(side_lines), left
        points = tuple(map(self._total, lines))
        return DealScore(tuple(bids), tuple(won), tuple(lines), points, tuple(after), tuple(blind))

    def winners(self, scores: Sequence[Points], deals_played: int) -> tuple[int, ...]:
        """The seats that have won with these totals; none if the match goes on."""
        best = max(scores)
        leaders = tuple(seat for seat, score in enumerate(scores) if score == best)
        if deals_played >= self.rules.deals:
            return leaders
        return leaders if self.limit_reached(scores) and leaders in self.sides(len(scores)) else ()

    def limit_reached(self, scores: Sequence[Points]) -> Literal["target", "floor"] | None:
        target, floor = self.rules.target, self.rules.floor
        if target is not None and max(scores) >= target:
            return "target"
        return "floor" if floor is not None and min(scores) <= floor else None

    def _total(self, lines: Sequence[Line]) -> Points:
        return sum([line.points for line in lines], self.zero)

    def _contract_lines(self, contract: int, won: int) -> list[Line]:
        points = self.zero + self.unit * contract
        if won < contract:
            lines = [Line("missed", -points, contract)]
        else:
            lines = [Line("made", points, contract), *self._overtricks(won - contract)]
        for variant in self.rules.variants:
            lines = variant.score(contract, won, lines)
        return lines

    def _overtricks(self, count: int) -> list[Line]:
        points = Decimal(count) / 10 if self.rules.game == "callbreak" else count
        return [Line("overtricks", points, count)] if count else []

    def _side_lines(
        self,
        side: Sequence[int],
        bids: Sequence[int],
        won: Sequence[int],
        blind: Sequence[int] = (),
    ) -> list[Line]:
        contract, taken = contract_of(side, bids, won)
        lines = self._contract_lines(contract, taken) if contract else []
        nils = [seat for seat in side if not bids[seat]]
        if not nils:
            return lines
        # A failed nil's tricks join any other overtricks, in one last line.
        overtricks = lines.pop().tricks if lines and lines[-1].kind == "overtricks" else 0
        for seat in nils:
            stake = (self.rules.nil or 0) * (2 if seat in blind else 1)
            if won[seat]:
                lines.append(Line("nil-failed", -stake, won[seat], seat))
                overtricks += won[seat] if self.rules.failed_nil == "bags" else 0
            else:
                lines.append(Line("nil-made", stake, 0, seat))
        return lines + self._overtricks(overtricks)

    def _bagged(self, lines: list[Line], bags: int) -> tuple[list[Line], int]:
        """The lines with any penalty that they bring, and the bags left."""
        if not self.has_bags:
            return lines, 0
        full, left = divmod(bags + self.bags_in(lines), self.rules.bag_limit)
        if full and self.rules.bags == "reset":
            full, left = 1, 0
        emptied = full * self.rules.bag_limit
        penalty = [Line("bag-penalty", -self.unit * emptied, emptied)] if full else []
        return lines + penalty, left


def score_deal(
    rules: Rules,
    bids: Sequence[int],
    won: Sequence[int],
    bags: Sequence[int] = (),
    blind: Sequence[int] = (),
) -> DealScore:
    """Score a deal from each seat's bid, tricks won and any bags held before it.

    `blind` lists the seats that went blind.
    """
    return rules.scoring.deal(bids, won, bags, blind)


def contract_of(
    side: Sequence[int], bids: Sequence[int | None], won: Sequence[int]
) -> tuple[int, int]:
    """The tricks that a side has bid, and those won toward them. A nil's tricks never help."""
    bidders = [seat for seat in side if bids[seat]]
    return sum([bids[seat] or 0 for seat in bidders]), sum([won[seat] for seat in bidders])
