"""Asks the kernel what each move is worth. For that it is told one seat's view, and no more."""

from collections.abc import Callable, Iterable
from struct import Struct
from typing import NamedTuple

from hukum.bots.kernel import Buffer, Kernel, Model
from hukum.bots.stakes import STAKES_BYTES, pack_stakes
from hukum.bots.standing import bag_debts, pack_standing
from hukum.game import DECK, Card, IllegalMoveError, Move, PositionError, View

MAX_BUDGET = 10_000_000

# These mirror the structs in kernel/unseen.h, search.h and prospects.h.
_POSITION = Struct("<Q2i56s")
_EFFORT = Struct("<I4if3i3f")
_ANSWER = Struct("<2ifi")
_OPTION = Struct("<Q2i6f")
_ANSWER_BYTES = _ANSWER.size + 14 * _OPTION.size
_READING = Struct("<3i3f")
_TALLY = Struct("<130f")
_HANDS, _CHANCES = Struct("<4Q"), Struct("<4f")

BIT_OF = {card: card.order // 13 * 16 + card.order % 13 for card in DECK}
"""The kernel's number for each card."""
_CARD_AT = {bit: card for card, bit in BIT_OF.items()}


class Method(NamedTuple):
    """How the search spends its work: `Effort` and `Reading` in the kernel explain each field."""

    tricks_ahead: int = 2
    tricks_after_bid: int = 0
    trust: float = 0.3
    dealt: int = 128
    kept_by_bids: int = 48
    kept_by_play: int = 24
    bid_temperature: float = 0.6
    play_temperature: float = 2.0
    odd_share: float = 0.1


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
        self._question = Buffer(kernel, STAKES_BYTES + 256)
        self._answer = Buffer(kernel, _ANSWER_BYTES)

    def analyse(
        self, view: View, budget: int, *, seed: int = 0, every_move: bool = False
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
        question = self._ask(
            view,
            *_pack_match(view),
            _EFFORT.pack(seed % 2**32, budget, every_move, *self.method),
        )
        if not self.kernel.call("hukum_search", *question, self._answer.address):
            raise PositionError("no deal of the unseen cards fits the play so far")
        return _read_answer(self._answer.read(_ANSWER_BYTES), view.rules.scoring.unit)

    def tally(self, view: View, deals: int, bid: int | None = None) -> Tally:
        """Play out so many deals for the seat about to bid, after `bid` or the network's own."""
        if not (view.board.is_bidding and view.legal) or bid not in (None, *view.legal):
            raise IllegalMoveError(f"seat {view.seat} cannot make that bid now")
        stakes = pack_stakes(view.rules, view.bags, bag_debts(view))
        reading = _READING.pack(*self.method[self.method._fields.index("dealt") :])
        question = self._ask(view, stakes, pack_position(view), reading)
        choice = -1 if bid is None else bid
        if not self.kernel.call(
            "hukum_tally", *question, choice, max(deals, 1), self._answer.address
        ):
            raise PositionError("no deal of the unseen cards fits this hand")
        points, tricks, *by_card = _TALLY.unpack(self._answer.read(_TALLY.size))
        wins = {card: by_card[BIT_OF[card]] for card in view.hand}
        cuts = {card: by_card[64 + BIT_OF[card]] for card in view.hand}
        return Tally(points * view.rules.scoring.unit, tricks, wins, cuts)

    def chances(self, view: View, dealt: Iterable[Iterable[Card]]) -> tuple[float, ...]:
        """Each seat's chance of winning the match, for a review that knows all the hands."""
        question = self._ask(
            view,
            *_pack_match(view),
            _HANDS.pack(*map(_bits, dealt)),
        )
        self.kernel.call("hukum_chances", *question, self._answer.address)
        return _CHANCES.unpack(self._answer.read(_CHANCES.size))

    def _ask(self, view: View, *parts: bytes) -> list[int]:
        """Write the parts into the kernel. Gives the model's address, and then theirs."""
        addresses = [self._question.write(b"".join(parts))]
        for part in parts[:-1]:
            addresses.append(addresses[-1] + len(part))
        return [self._model(view.rules.game).address, *addresses]

    def _model(self, game: str) -> Model:
        if game not in self._models:
            self._models[game] = Model(self.kernel, self._read_weights(game))
        return self._models[game]


def _pack_match(view: View) -> tuple[bytes, bytes, bytes]:
    debts = bag_debts(view)
    stakes = pack_stakes(view.rules, view.bags, debts)
    return stakes, pack_standing(view, debts), pack_position(view)


def pack_position(view: View) -> bytes:
    moves = bytes(
        BIT_OF[move] if isinstance(move, Card) else int(move) for move in view.board.moves
    )
    return _POSITION.pack(_bits(view.hand), view.dealer, len(moves), moves)


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << BIT_OF[card] for card in cards)


def cards_in(bits: int) -> tuple[Card, ...]:
    return tuple([card for card, bit in BIT_OF.items() if bits >> bit & 1])


def _read_answer(data: bytes, unit: int) -> Analysis:
    count, chosen, luck, work = _ANSWER.unpack_from(data)
    options = []
    for fields in _OPTION.iter_unpack(data[_ANSWER.size :][: count * _OPTION.size]):
        cards, move, deals, prior, worth, error, win, edge, made = fields
        move, equals = (_CARD_AT[move], cards_in(cards)) if cards else (move, (move,))
        options.append(Option(move, equals, prior, deals, worth, error, win, edge * unit, made))
    return Analysis(options[chosen], tuple(options), luck, work)
