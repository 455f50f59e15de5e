"""What one move gains over another, measured by playing both to the end of the same deals."""

from collections.abc import Callable, Iterable, Sequence
from math import fsum, sqrt
from operator import mul
from typing import Literal, NamedTuple, TypeAlias, get_args

from hukum.bots.engine import Engine
from hukum.bots.playouts import Ending, PlayOut
from hukum.bots.standing import edge_weight, worth_of_a_trick
from hukum.game import SEATS, Card, Move, View

Cause: TypeAlias = Literal["own-bid", "set", "own-nil", "break-nil", "extra", "match"]

FEWEST_DEALS, MOST_WORK = 90, 60_000
"""Deals are played until the cause is plain, or so many network evaluations are spent. While no
cause shows at all, twice as many may be."""
LEAST_WORK_A_DEAL = 80
"""A deal near its end takes few evaluations, but is as slow as any to add up."""
FEWEST_EFFECTIVE = 75
"""Deals are weighted, so a few may outweigh the rest. They must be worth this many equal ones."""
PLAIN, SHOWS, LIKELY = 3.5, 2.0, 1.25
"""The standard errors by which a change must stand out to end the work early, to end it at the
usual limit, and to be spoken of."""
SLIGHT, SAFE = 0.05, 0.93


class Change(NamedTuple):
    """A figure's mean after the move and after its rival."""

    after: float
    otherwise: float
    error: float
    """The standard error of the difference."""

    @property
    def gain(self) -> float:
        return self.after - self.otherwise

    @property
    def reversed(self) -> "Change":
        return Change(self.otherwise, self.after, self.error)

    def rises(self, errors: float = LIKELY) -> bool:
        return self.gain > max(errors * self.error, 1e-4)

    def falls(self, errors: float = LIKELY) -> bool:
        return -self.gain > max(errors * self.error, 1e-4)


class Evidence:
    win: Change
    """In the chance of winning the match."""
    worth: Change
    """In what the search maximises, as tricks of contract."""
    causes: dict[Cause, Change]
    """The parts of that worth, with the largest gain first."""

    def __init__(
        self,
        view: View,
        move: Move,
        rival: Move,
        engine: Engine,
        most_work: int = MOST_WORK,
        strict: bool = False,
    ) -> None:
        """If `strict`, everyone plays the last three tricks perfectly, and not only two."""
        self.view, self.move, self.rival = view, move, rival
        self.deals: list[PlayOut] = []
        self._points: list[list[float]] = []
        work, wanted, allowed = 0, FEWEST_DEALS, 1
        while True:
            deals, spent = engine.play_out(view, move, rival, len(self.deals), strict)
            self.deals += deals
            self._points += [self._by_cause(ending) for deal in deals for ending in deal[1:]]
            work += spent
            used = max(work, LEAST_WORK_A_DEAL * len(self.deals)) / most_work
            if used >= allowed or len(self.deals) >= wanted:
                self._add_up()
                shows = self.causes[self.cause].rises(SHOWS)
                if used >= (1 if shows else 2) or self._is_plain():
                    return
                allowed = 1 if used < 1 else 2
                wanted = 3 * len(self.deals) // 2  # adding up takes time too

    def change(self, figure: Callable[[Ending], float]) -> Change:
        return self._change([figure(ending) for deal in self.deals for ending in deal[1:]])

    def made(self, seat: int) -> Change:
        return self.change(lambda ending: ending.prospect.made[seat])

    @property
    def cause(self) -> Cause:
        """The one with the largest gain."""
        return next(iter(self.causes))

    @property
    def is_slight(self) -> bool:
        """No bid's chance changes much, nor the overtricks or the match if they are the cause."""
        changes = [self.made(seat).gain for seat in SEATS]
        changes += [self.overtricks(seat).gain / 2 for seat in SEATS if self.cause == "extra"]
        changes += [2 * self.win.gain] * (self.cause == "match")
        return max(map(abs, changes)) < SLIGHT

    @property
    def is_idle(self) -> bool:
        """We follow with cards that never win, so the two differ only in what they show."""
        tricks = self.takes(self.view.hand)
        return bool(self.view.trick.cards) and max(tricks.after, tricks.otherwise) < SLIGHT / 5

    @property
    def is_rash(self) -> bool:
        """The move plays for bags while our bid is in doubt, or gives up much for a narrow gain."""
        made = self.made(self.view.seat)
        is_for_bags = self.cause == "extra" and self.view.rules.scoring.has_bags
        is_in_doubt = made.otherwise > SLIGHT and (made.after < SAFE or made.gain < -SLIGHT / 2)
        if is_for_bags and is_in_doubt:
            return True
        loss = -self.causes["set" if is_for_bags else "own-bid"].gain
        return (is_for_bags or self.cause == "set") and self.worth.gain < loss

    def overtricks(self, seat: int) -> Change:
        return self.change(lambda ending: ending.prospect.overtricks[seat])

    def takes(self, cards: Iterable[Card]) -> Change:
        """The tricks that these cards of ours take between them."""
        wanted = set(cards)
        return self.change(lambda ending: len(wanted.intersection(ending.takers)))

    def takes_now(self, seat: int) -> Change:
        """The chance that this seat takes the trick in which the move is made."""
        return self.change(lambda ending: ending.taker_now == seat)

    def cuts(self, seats: Sequence[int]) -> Change:
        """The tricks that these seats take by cutting."""
        return self.change(lambda ending: sum([ending.cuts[seat] for seat in seats]))

    def _by_cause(self, ending: Ending) -> list[float]:
        """Our points less the mean of the other sides', under each cause but the match."""
        rules, points = self.view.rules, [0.0] * 5
        for seat in SEATS:
            is_theirs = seat not in rules.side_of(self.view.seat)
            share = -1 / (len(rules.sides) - 1) if is_theirs else 1
            points[is_theirs + 2 * (ending.bids[seat] == 0)] += (
                share * ending.prospect.contract[seat]
            )
            points[4] += share * ending.prospect.extra[seat]
        return points

    def _change(self, figures: Sequence[float]) -> Change:
        """The figures alternate: after the move, and after its rival."""
        shares, after, otherwise = self._shares, figures[::2], figures[1::2]
        means = fsum(map(mul, shares, after)), fsum(map(mul, shares, otherwise))
        gain = means[0] - means[1]
        gaps = [one - other - gain for one, other in zip(after, otherwise, strict=True)]
        weighted = list(map(mul, shares, gaps))
        # A deal that outweighs the rest hides its own error, so add what a typical one would have.
        hidden = self._concentration**2 * fsum(map(mul, gaps, gaps)) / len(gaps)
        return Change(*means, sqrt(fsum(map(mul, weighted, weighted)) + hidden))

    def _add_up(self) -> None:
        # No deal may count for more than the square root of their number: truncated sampling.
        weights = [deal.weight for deal in self.deals]
        most = fsum(weights) / sqrt(len(weights))
        total = fsum(weights := [min(weight, most) for weight in weights])
        self._shares = [weight / total for weight in weights]
        self._concentration = fsum(map(mul, self._shares, self._shares))

        wins = [ending.prospect.win for deal in self.deals for ending in deal[1:]]
        self.win = self._change(wins)
        rate = worth_of_a_trick(self.view, (self.win.after + self.win.otherwise) / 2)
        leads, weight = list(map(sum, self._points)), edge_weight(self.view)
        worths = [(win + weight * lead) / rate for win, lead in zip(wins, leads, strict=True)]
        self.worth = self._change(worths)
        # The score is the cause of whatever worth this deal's points do not account for.
        by_score = [worth - lead for worth, lead in zip(worths, leads, strict=True)]
        parts = map(self._change, [*zip(*self._points, strict=True), by_score])
        self.causes = dict(
            sorted(zip(get_args(Cause), parts, strict=True), key=lambda c: -c[1].gain)
        )

    def _is_plain(self) -> bool:
        first, second, *_ = self.causes.values()
        stands_out = first.gain - second.gain >= max(first.error, second.error)
        if self._concentration > 1 / FEWEST_EFFECTIVE:
            return False
        return self.worth.rises(SHOWS) and first.rises(PLAIN) and stands_out
