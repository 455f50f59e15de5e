"""What one player gave up in one deal, measured for `rating`. See docs/coach.md."""

from collections.abc import Callable, Container, Generator, Iterable, Sequence
from dataclasses import replace
from math import fsum, sqrt
from typing import Literal, TypeAlias, TypedDict, get_args

from hukum.bots.engine import Engine
from hukum.coach.assessment import Assessment, Choice, assess
from hukum.coach.evidence import Evidence
from hukum.coach.review import Turn, turns
from hukum.game import SEATS, BlindChoice, Match, Phase, Rules, View

GRADING = 4
"""Raised whenever grades come to mean something else, so that stored ones are made again."""

BUDGET, SEED = 5_000, 1
"""`expert` searches with seed 0, and would be flattered by a judge who imagined the same deals."""
MOST_CHARGED = 0.25
"""In tricks of contract. How often a player slips says more than the size of the rare disaster."""
LEAST_APPEAL = 1e-3
LUCK_DEALS = 64

Part: TypeAlias = Literal["bidding", "leading", "following", "discarding"]
PARTS: tuple[Part, ...] = get_args(Part)

Habit: TypeAlias = Literal[
    "overbidding", "underbidding", Part, "own-bid", "set", "own-nil", "break-nil", "extra"
]


class Slip(TypedDict):
    habit: Habit
    lost: float


class DealGrade(TypedDict):
    """Sums over the moves that count, in tricks of contract. Each list has one for each part."""

    scale: str
    """The preset whose bots it is set beside."""
    lost: list[float]
    """The cost of the moves that the coach faults."""
    charged: list[float]
    """The cost of every move, up to `MOST_CHARGED` each."""
    risked: list[float]
    """What a careless player would have been charged in the same positions."""
    slips: list[Slip]
    luck: float
    """What the cards of the player's side were worth above the table's average."""


def grade_deal(
    match: Match,
    number: int,
    seat: int,
    counts: Callable[[int, int], bool],
    taken_back: Container[int],
    engine: Engine,
) -> Generator[None, None, DealGrade]:
    """Pauses after each search.

    `counts` is asked about a move's deal and its place there. `taken_back` has the places in this
    deal at which the player tried another move first.
    """
    grade = blank_grade(match.rules)
    for turn in turns(match, number, seat):
        view, played = turn
        place = view.board.move_count
        if len(view.legal) == 1 or not (place in taken_back or counts(number, place)):
            continue
        assessment = assess(view, engine, BUDGET, SEED)
        choice = None if place in taken_back else assessment.of(played)
        add_move(grade, part_of(view), choice, assessment.choices)
        yield
        if choice and choice.grade != "good":
            habit = _habit(turn, assessment, engine)
            grade["slips"].append({"habit": habit, "lost": choice.cost})
            yield
    worths = []
    for view in _as_first_bidder(match, number):
        worths.append(engine.tally(view, LUCK_DEALS).points / match.rules.scoring.unit)
        yield
    grade["luck"] = fsum(worths[each] - fsum(worths) / 4 for each in match.rules.side_of(seat))
    return grade


def blank_grade(rules: Rules) -> DealGrade:
    lost, charged, risked = ([0.0] * len(PARTS) for _ in range(3))
    scale = "spades-partners" if rules.teams == "partners" else rules.game
    return DealGrade(scale=scale, lost=lost, charged=charged, risked=risked, slips=[], luck=0)


def part_of(view: View) -> Part:
    if view.phase is not Phase.PLAYING:
        return "bidding"
    if (led := view.board.trick.led) is None:
        return "leading"
    return "following" if led in map(view.rules.deck.suit, view.hand) else "discarding"


def add_move(
    grade: DealGrade, part: Part, played: Choice | None, choices: Sequence[Choice]
) -> None:
    """None is a move that was taken back, which no record holds. It counts as a careless one."""
    at = PARTS.index(part)
    risked = _careless(_charge, choices)
    grade["risked"][at] += risked
    grade["charged"][at] += _charge(played) if played else risked
    grade["lost"][at] += _fault(played) if played else _careless(_fault, choices)


def _careless(cost: Callable[[Choice], float], choices: Sequence[Choice]) -> float:
    """The mean cost of a draw among the moves that look at all plausible, as `casual` makes."""
    weights = [sqrt(sqrt(each.appeal)) * (each.appeal >= LEAST_APPEAL) for each in choices]
    costs = (weight * cost(each) for weight, each in zip(weights, choices, strict=True))
    return fsum(costs) / fsum(weights)


def _fault(choice: Choice) -> float:
    return 0 if choice.grade == "good" else choice.cost


def _charge(choice: Choice) -> float:
    return min(choice.cost, MOST_CHARGED)


def _habit(turn: Turn, assessment: Assessment, engine: Engine) -> Habit:
    """Finding a cause takes another search, which a mere inaccuracy is not worth."""
    (view, played), best = turn, assessment.best.move
    if view.phase is Phase.PLAYING and assessment.grade(played) != "inaccuracy":
        cause = Evidence(view, best, played, engine, BUDGET).cause
        return part_of(view) if cause == "match" else cause
    if isinstance(played, int) and isinstance(best, int) and played and best:
        return "overbidding" if played > best else "underbidding"
    return part_of(view)


def _as_first_bidder(match: Match, number: int) -> Iterable[View]:
    """Each seat's cards in one and the same position, so that only the cards differ."""
    view = next(turns(match, number)).view
    if view.phase is Phase.BLIND:
        view = replace(view, board=view.board.after(BlindChoice.LOOK))
    return (replace(view, hand=match.deals[number - 1].dealt[seat]) for seat in SEATS)
