"""Everything that crosses between a host and a client, as the JSON it is sent in.

The client's types are generated from this module.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from hukum.coach import Grade
from hukum.coach.count import CountKind
from hukum.game import BlindChoice as BlindChoice
from hukum.game import Card, Move, Suit
from hukum.game.house_rules import Game, Value
from hukum.game.scoring import LineKind
from hukum.table.texts import Text as Text
from hukum.table.texts import text as text

PROTOCOL = 2
"""Raised whenever a client of the last version would misread a message. See `protocol_for`."""


# From a client. `deal` and `turn` repeat those of the view that the command answers.


class MoveCommand(TypedDict):
    type: Literal["move"]
    id: str
    deal: int
    turn: int
    move: Move


class UndoCommand(TypedDict):
    """Take back this seat's last move of `deal`, and whatever has been played since."""

    type: Literal["undo"]
    id: str
    deal: int


class HintCommand(TypedDict):
    type: Literal["hint"]
    id: str
    deal: int
    turn: int
    about: NotRequired[Move]
    """Asks why the hint is not this move, and gets an `Answer` in place of the hint."""


class ReadyCommand(TypedDict):
    """This seat has read the score of `deal` and is ready for the next."""

    type: Literal["ready"]
    id: str
    deal: int


Command: TypeAlias = MoveCommand | UndoCommand | HintCommand | ReadyCommand


# What happened. Every event is public: a seat's own cards travel only in its view.


class Dealt(TypedDict):
    type: Literal["dealt"]
    redeals: int
    """The weak shuffles that were passed over."""


class Looked(TypedDict):
    type: Literal["looked"]
    seat: int


class Bid(TypedDict):
    """A seat that goes blind bids 0, and its `SeatView` says that it is blind."""

    type: Literal["bid"]
    seat: int
    bid: int


class ThrownIn(TypedDict):
    """The calls came to less than `least`. New cards are dealt next."""

    type: Literal["thrown-in"]
    bids: list[int]
    least: int


class Passed(TypedDict):
    """The seat has given its partner a card."""

    type: Literal["passed"]
    seat: int


HighlightKind: TypeAlias = Literal["cut", "overcut", "made", "set", "nil-made", "nil-broken"]


class Highlight(TypedDict):
    """Something worth a moment at the table, and whose it is: a seat's, or two partners'."""

    kind: HighlightKind
    seats: list[int]
    beaten: NotRequired[int]
    """The seat that was winning the trick until it was cut."""


class Played(TypedDict):
    type: Literal["played"]
    seat: int
    card: Card
    highlights: NotRequired[list[Highlight]]


class TrickWon(TypedDict):
    type: Literal["trick-won"]
    seat: int
    highlights: NotRequired[list[Highlight]]


class DealScored(TypedDict):
    type: Literal["scored"]


class Undone(TypedDict):
    type: Literal["undone"]
    seat: int


TableEvent: TypeAlias = (
    Dealt | Looked | Bid | ThrownIn | Passed | Played | TrickWon | DealScored | Undone
)


# What a seat sees. Points are JSON numbers, for showing only: the host does all the sums.


class RulesView(TypedDict):
    text: str
    game: Game
    preset: str
    values: dict[str, Value]
    bids: list[int]
    """Every bid that the game has."""
    top_trumps: list[Card]
    """The cards that count as spades above the ace, from the top."""


ContractState: TypeAlias = Literal["open", "made", "missed", "overshot"]
"""Made by the tricks so far, out of reach, or lost by too many tricks, as a nil is by one."""


class SeatView(TypedDict):
    name: str
    bot: str | None
    partner: int | None
    cards: int
    face_down: bool
    bid: int | None
    blind: bool
    won: int
    side_bid: int
    side_won: int
    """The contract of this seat and any partner, and the tricks that count toward it."""
    contract: ContractState
    score: float
    bags: int
    ready: bool


class PlayView(TypedDict):
    seat: int
    card: Card


class TrickView(TypedDict):
    plays: list[PlayView]
    led: Suit | None
    winner: int | None


class LineView(TypedDict):
    kind: LineKind
    points: float
    tricks: int
    seat: int | None


class SideScore(TypedDict):
    seats: list[int]
    lines: list[LineView]
    points: float
    total: float
    bags: int


class SheetRow(TypedDict):
    bids: list[int]
    won: list[int]
    blind: list[int]
    """The seats whose nil was blind."""
    sides: list[SideScore]


class Standing(TypedDict):
    """Sides with equal totals share a place, counted from 1."""

    place: int
    seats: list[int]
    total: float


class ClaimView(TypedDict):
    """The rest of the tricks are certainly this seat's, or certainly not, if it plays on so."""

    ours: bool
    card: Card


class TrackerView(TypedDict):
    gone: list[Card]
    shown_out: list[list[Suit]]
    tops: list[Card]


Phase: TypeAlias = Literal["blind", "bidding", "passing", "playing", "scored", "over"]


class TableView(TypedDict):
    id: str
    seat: int | None
    rules: RulesView
    phase: Phase
    deal: int
    turn: int
    """How many moves this deal has had, with those of any attempts that were thrown in."""
    thrown: int
    """How many times this deal has been thrown in."""
    least_total: int
    """What the four calls must add up to, or it is thrown in now."""
    dealer: int
    to_move: int | None
    deadline: float | None
    seats: list[SeatView]
    hand: list[Card]
    """Empty while it is face down."""
    passes: list[PlayView]
    """The cards that this seat has given or been given, each with its giver."""
    to_pass: int
    """How many more cards the seat to move must give its partner now."""
    held: list[Card]
    """The hand with the cards played from it, or being exchanged, so that each keeps its place."""
    suits: list[Suit]
    """The suits of `held`, by which a client of protocol 1 orders the hand."""
    legal: list[Move]
    barred: dict[str, Text]
    """By card, or by bid as text."""
    trick: TrickView
    last_trick: TrickView | None
    spades_broken: bool
    sheet: list[SheetRow]
    sums: list[list[Text]]
    """Between deals and at the end: for each side, the last deal's score written out."""
    standings: list[Standing]
    remark: Text | None
    """On the deal just scored."""
    undo: bool
    hints: bool
    """Whether this table allows undo, and hints, at all."""
    can_undo: bool
    claim: ClaimView | None
    tracker: TrackerView | None
    """Only where hints are allowed."""
    record: str | None
    """Between deals and at the end: the finished deals as JSON, to review."""


# To a client.


class Update(TypedDict):
    """The table after `events`. Without events it is simply the table as it stands."""

    type: Literal["update"]
    version: int
    events: list[TableEvent]
    view: TableView


class Ack(TypedDict):
    type: Literal["ack"]
    id: str


class ChoiceView(TypedDict):
    """A move, with any cards that play alike. Only a slip has a cost, and a verdict a reason."""

    moves: list[Move]
    grade: Grade
    equal: bool
    made: int
    """The chance of making the bid after it, in percent."""
    cost: Text | None
    reason: Text | None


class CountedView(TypedDict):
    card: Card
    kind: CountKind
    chance: int


class Hint(TypedDict):
    type: Literal["hint"]
    deal: int
    turn: int
    move: Move
    reasons: list[Text]
    """Empty if the same hint is about to come again, with its reasons."""
    choices: list[ChoiceView]
    count: list[CountedView]


class Answer(TypedDict):
    """Why the hint is not this move."""

    type: Literal["answer"]
    deal: int
    turn: int
    move: Move
    reason: Text


class Verdict(TypedDict):
    """The device's word on a move: a warning, or an exercise's answer. One `held` is not made."""

    type: Literal["verdict"]
    id: str
    move: Move
    choice: ChoiceView
    held: bool
    why: list[Text]


class Refusal(TypedDict):
    type: Literal["refusal"]
    id: str | None
    reason: Text
    detail: NotRequired[str]
    """What was wrong, in English, for whoever writes a client."""


HostMessage: TypeAlias = Update | Ack | Hint | Answer | Verdict | Refusal
