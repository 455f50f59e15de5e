"""Asks the kernel what each move is worth. For that it is told one seat's view, and no more."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from hukum.bots import boundary
from hukum.bots.kernel import Kernel, Model, Slot, T
from hukum.bots.playouts import PlayOut, read_play_outs
from hukum.bots.positions import (
    bidding_move,
    card_bits,
    card_numbers,
    cards_in,
    move_number,
    position_of,
)
from hukum.bots.stakes import stakes_of
from hukum.bots.standing import bag_debts, standing_of
from hukum.game import Card, IllegalMoveError, Move, Phase, PositionError, Rules, View

MAX_BUDGET = 10_000_000


class Method(NamedTuple):
    """How the search spends its work: `Effort` and `Belief` in `boundary` explain each field."""

    tricks_ahead: int = 2
    tricks_after_bid: int = 0
    trust: float = 0.3
    dealt: int = 96
    kept_by_bids: int = 32
    kept_by_play: int = 24
    bid_temperature: float = 0.6
    play_temperature: float = 2.0
    odd_share: float = 0.1
    exact_share: float = 0.0

    @property
    def belief(self) -> boundary.Belief:
        return boundary.Belief(*[getattr(self, name) for name in boundary.Belief._fields])


class Option(NamedTuple):
    """One move. The fields from `worth` on are zero if it was tried in no deals."""

    move: Move
    equals: tuple[Move, ...]
    """The move, and any cards that touch it and so play alike."""
    prior: float
    """The chance that the network alone gives it."""
    deals: int
    """How many imagined deals it was tried in."""
    worth: float
    """What the search maximises: `win`, plus some for `edge`, which dwindles as the end nears."""
    error: float
    """The standard error of its worth less the best move's, from sampling alone."""
    win: float
    """The chance of winning the match."""
    edge: float
    """Our side's points in this deal less the mean of the others', bags counted at their cost."""
    made: float
    """The chance of making our bid, nil, or the contract shared with a partner."""


class Analysis(NamedTuple):
    best: Option
    """When worths are within their errors, the network's prior settles it."""
    options: tuple[Option, ...]
    """Every legal move is in the `equals` of exactly one."""
    luck: float
    """From 0 to 1, and fixed by the position and the seed: for players that vary their moves."""
    work: int
    """The network evaluations spent."""

    def of(self, move: Move) -> Option:
        return next(option for option in self.options if move in option.equals)


class Tally(NamedTuple):
    """What a hand comes to, as means over imagined deals that the network has played out."""

    points: float
    """Our side's."""
    tricks: float
    wins: dict[Card, float]
    """The chance that each card of the hand takes a trick."""
    cuts: dict[Card, float]
    """The chance that it does so by cutting."""


class Engine:
    """A kernel and the weights loaded into it. One thread may use it at a time."""

    def __init__(
        self, kernel: Kernel, read_weights: Callable[[str], bytes], method: Method | None = None
    ) -> None:
        """`read_weights(game)` gives `data/<game>.weights`. It is asked once, when first needed."""
        self.kernel, self.method = kernel, method or Method()
        self._read_weights = read_weights
        self._models: dict[str, Model] = {}
        self._slots: dict[type, Slot] = {}

    def analyse(
        self,
        view: View,
        budget: int,
        *,
        seed: int = 0,
        every_move: bool = False,
        method: Method | None = None,
    ) -> Analysis:
        """Rate the moves of the seat to move. The same arguments always give the same answer.

        `budget` is in network evaluations, and is overrun by at most one round of imagined deals.
        With none, only the priors are filled in. Unless `every_move` is set, the search skips
        cards that the network rules out, and stops once one move is clearly best.
        """
        if view.turn != view.seat:
            raise IllegalMoveError(f"it is not seat {view.seat}'s turn")
        if not 0 <= budget <= MAX_BUDGET:
            raise ValueError(f"a budget is from 0 to {MAX_BUDGET:,}, not {budget}")
        how = method or self.method
        depths = how.tricks_ahead, how.tricks_after_bid
        effort = boundary.Effort(seed % 2**32, budget, every_move, *depths, how.trust, how.belief)
        parts = *_match_of(view), position_of(view), effort
        return _analysis(self._ask("hukum_search", view, boundary.Answer, *parts), view.rules)

    def tally(self, view: View, deals: int, bid: int | None = None) -> Tally:
        """Play out so many deals for the seat about to bid, after `bid` or the network's own."""
        if not (view.phase is Phase.BIDDING and view.legal) or bid not in (None, *view.legal):
            raise IllegalMoveError(f"seat {view.seat} cannot make that bid now")
        parts = _match_of(view)[0], position_of(view), self.method.belief
        choice = -1 if bid is None else bid
        tally = self._ask("hukum_tally", view, boundary.Tally, *parts, choice, max(deals, 1))
        numbers = card_numbers(view.rules.deck)
        wins = {card: tally.wins[numbers[card]] for card in view.hand}
        cuts = {card: tally.cuts[numbers[card]] for card in view.hand}
        return Tally(tally.points * view.rules.scoring.unit, tally.tricks, wins, cuts)

    def play_out(
        self, view: View, move: Move, rival: Move, seed: int = 0, strict: bool = False
    ) -> tuple[list[PlayOut], int]:
        """Some imagined deals played to the end after each of two moves, and the work it took."""
        if not {move, rival} <= {*view.legal}:
            raise IllegalMoveError(f"seat {view.seat} cannot make both of those moves now")
        deck = view.rules.deck
        belief = self.method._replace(kept_by_bids=self.method.kept_by_play).belief
        rivals = boundary.Rivals(
            [move_number(m, deck) for m in (move, rival)], seed % 2**32, strict, belief
        )
        parts = *_match_of(view), position_of(view), rivals
        results = self._ask("hukum_play_out", view, boundary.PlayOuts, *parts)
        return read_play_outs(results, deck), results.work_done

    def chances(
        self, view: View, dealt: Iterable[Iterable[Card]], passed: Iterable[Card] = ()
    ) -> tuple[float, ...]:
        """Each seat's chance of winning the match, for a review that knows all the hands."""
        hands = boundary.Hands([card_bits(hand, view.rules.deck) for hand in dealt])
        parts = *_match_of(view), position_of(view, passed), hands
        return tuple(self._ask("hukum_chances", view, boundary.Chances, *parts).win)

    def _ask(self, name: str, view: View, reply: type[T], *parts: tuple[Any, ...] | int) -> T:
        """Call the kernel with the game's model, these arguments and room for its reply."""
        model = self._model(view.rules.game).address
        arguments = [p if isinstance(p, int) else self._slot(type(p)).put(p) for p in parts]
        if not self.kernel.call(name, model, *arguments, self._slot(reply).address):
            raise PositionError("no deal of the unseen cards fits the play so far")
        return self._slot(reply).get(reply)

    def _slot(self, structure: type) -> Slot:
        if structure not in self._slots:
            self._slots[structure] = Slot(self.kernel, structure)
        return self._slots[structure]

    def _model(self, game: str) -> Model:
        if game not in self._models:
            self._models[game] = Model(self.kernel, self._read_weights(game))
        return self._models[game]


def _match_of(view: View) -> tuple[boundary.Stakes, boundary.Standing]:
    debts = bag_debts(view)
    return stakes_of(view.rules, view.bags, debts), standing_of(view, debts)


def _analysis(answer: boundary.Answer, rules: Rules) -> Analysis:
    options = []
    for each in answer.options[: answer.size]:
        equals = cards_in(each.equals, rules.deck) or (bidding_move(each.move),)
        figures = each.worth, each.error, each.win, each.edge * rules.scoring.unit, each.made
        options.append(Option(equals[-1], equals, each.prior, each.worlds, *figures))
    return Analysis(options[answer.chosen], tuple(options), answer.luck, answer.work_done)
