"""What each move costs beside the best one, and the grade that follows. See docs/coach.md."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

from hukum.bots import beginner
from hukum.bots.engine import Engine, Option
from hukum.bots.standing import worth_of_a_trick
from hukum.game import IllegalMoveError, Move, Phase, View
from hukum.game.errors import quoted

BUDGET = 20_000
"""The same for hints, warnings and reviews on every device, so that they always agree."""

Grade: TypeAlias = Literal["forced", "good", "inaccuracy", "mistake", "blunder"]

THRESHOLDS: tuple[tuple[Grade, float, float], ...] = (
    ("blunder", 1.0, 2.5),
    ("mistake", 0.2, 2.5),
    ("inaccuracy", 0.08, 2.0),
    ("inaccuracy", 0.5, 1.0),
)
"""Each grade, the least cost that earns it, and the standard errors that the cost must exceed."""

EQUAL = 0.1
"""The cost under which a move is called about equal."""
TRIFLING = 0.02


class Choice(NamedTuple):
    """A move, with any cards that touch it and so play alike."""

    moves: tuple[Move, ...]
    cost: float
    """The lead that it gives up, in tricks of contract: 1 point in Callbreak, 10 in Spades."""
    noise: float
    """The standard error of the cost."""
    points: float
    """The points that it gives up against the other players in this deal."""
    win: float
    made: float
    """The chances after it of winning the match, and of making the bid."""
    appeal: float
    """The chance that the network alone would choose it."""

    @property
    def move(self) -> Move:
        """Of touching cards, the lowest."""
        return self.moves[-1]

    @property
    def grade(self) -> Grade:
        for grade, least, errors in THRESHOLDS:
            if self.cost >= least and self.cost > errors * self.noise:
                return grade
        return "good"

    @property
    def is_equal(self) -> bool:
        """A move can be good without this, when the search is too noisy to hold it against it."""
        return self.grade == "good" and self.cost < EQUAL

    @property
    def is_level(self) -> bool:
        """Not even a small loss is plain."""
        return self.is_equal and self.cost < max(TRIFLING, 2 * self.noise)


class Assessment(NamedTuple):
    view: View
    choices: tuple[Choice, ...]
    """The best first, and then by cost. Every legal move is in exactly one."""

    @property
    def best(self) -> Choice:
        return self.choices[0]

    @property
    def good(self) -> tuple[Move, ...]:
        """The best move, and those that the search cannot tell from it or that cost little."""
        return tuple(move for each in self.choices if each.grade == "good" for move in each.moves)

    @property
    def worse(self) -> list[Choice]:
        """The rest, the most tempting first. Among bids, that is always the next one up."""
        best = self.best.move
        above = best + 1 if isinstance(best, int) else None
        worse = [choice for choice in self.choices if choice.grade != "good"]
        return sorted(worse, key=lambda choice: (choice.move != above, -choice.appeal))

    def of(self, move: Move) -> Choice:
        for choice in self.choices:
            if move in choice.moves:
                return choice
        raise IllegalMoveError(f"{quoted(move)} is not a legal move here")

    def grade(self, move: Move) -> Grade:
        return "forced" if len(self.view.legal) == 1 else self.of(move).grade


_latest: WeakKeyDictionary[Engine, tuple[tuple[View, int, int], Assessment]] = WeakKeyDictionary()
"""A hint, a warning and a grade often ask about one position in a row."""


def assess(view: View, engine: Engine, budget: int = BUDGET, seed: int = 0) -> Assessment:
    """Weigh every move of the seat to move, from its view alone."""
    question, known = (view, budget, seed), _latest.get(engine)
    if known is None or known[0] != question:
        known = _latest[engine] = question, _assess(view, engine, budget, seed)
    return known[1]


def _assess(view: View, engine: Engine, budget: int, seed: int) -> Assessment:
    analysis = engine.analyse(view, budget, seed=seed, every_move=True)
    best = analysis.best

    def choice(option: Option) -> Choice:
        rate = worth_of_a_trick(view, (best.win + option.win) / 2)
        cost, points = max(best.worth - option.worth, 0) / rate, best.edge - option.edge
        made = _chance_of_making(view, option, analysis.options)
        return Choice(
            option.equals, cost, option.error / rate, points, option.win, made, option.prior
        )

    choices = sorted(map(choice, analysis.options), key=lambda each: (each.cost, -each.appeal))
    # Of moves that the search cannot tell apart, the usual one is the easiest to learn from.
    habit = beginner.advise(view).move if view.phase in (Phase.BIDDING, Phase.PLAYING) else None
    first = next((each for each in choices if habit in each.moves and each.is_level), choice(best))
    return Assessment(view, (first, *(each for each in choices if each.moves != first.moves)))


def _chance_of_making(view: View, option: Option, options: Sequence[Option]) -> float:
    """Unless overtricks can lose it, no bid is less safe than a higher one. Noise may say so."""
    if view.phase is not Phase.BIDDING or option.move == 0 or view.rules.scoring.overtricks_fail:
        return option.made
    return max(other.made for other in options if int(other.move) >= int(option.move))
