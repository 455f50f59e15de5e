"""A match looked at afterwards. Each function here is one small step of work."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from hukum.bots import beginner
from hukum.bots.engine import Engine
from hukum.coach.assessment import Assessment, Grade, assess
from hukum.coach.evidence import Cause
from hukum.coach.verdict import weigh
from hukum.game import SEATS, BlindChoice, Board, Match, Move, Phase, Phrase, View
from hukum.game.board import check_seat

USUAL_DEALS = 384


class Turn(NamedTuple):
    """A move of the match, and all that its player knew."""

    view: View
    played: Move


class Decision(NamedTuple):
    deal: int
    """From 1."""
    place: int
    """In that deal's moves, from 0."""
    played: Move
    best: Move
    grade: Grade
    reason: Phrase
    assessment: Assessment | None
    """None for a forced move."""
    cause: Cause | None = None
    """None unless the move was a slip."""

    @property
    def cost(self) -> float:
        """The points given up, which are none unless the move was a slip."""
        if self.assessment is None or self.grade == "good":
            return 0
        return self.assessment.of(self.played).cost * self.assessment.view.rules.scoring.unit


def turns(match: Match, number: int, seat: int | None = None) -> Iterator[Turn]:
    """The moves so far of deal `number`: one seat's, or everybody's."""
    deal, earlier = match.deals[number - 1], match.rewound_to(number, 0)
    for move in deal.moves:
        assert earlier.turn is not None
        if seat in (None, earlier.turn):
            yield Turn(earlier.view(earlier.turn), move)
        if earlier.deal.board.move_count + 1 < deal.board.move_count:
            earlier = earlier.play(move)


def review(match: Match, seat: int, engine: Engine) -> Iterator[Decision]:
    """Each move of one seat, graded. The match need not be over."""
    check_seat(seat)
    for number in range(1, match.deal_number + 1):
        yield from (judge(turn, engine) for turn in turns(match, number, seat))


def judge(turn: Turn, engine: Engine, in_full: bool = True) -> Decision:
    view, played = turn
    where = (view.deal, view.board.move_count, played)
    if len(view.legal) == 1:
        return Decision(*where, played, "forced", beginner.advise(view).reason, None)
    assessment = assess(view, engine)
    grade, best, reason, cause, cost = weigh(assessment, played, engine, in_full)
    assessment = assessment._replace(
        choices=tuple(
            each._replace(cost=min(each.cost, cost)) if played in each.moves else each
            for each in assessment.choices
        )
    )
    return Decision(*where, best, grade, reason, assessment, cause)


def usual_points(match: Match, number: int, seat: int, engine: Engine) -> float:
    """What the network scores with this seat's cards, over many deals of the other 39."""
    view = next(turns(match, number, seat)).view
    if view.phase is Phase.BLIND:
        hand = match.deals[number - 1].dealt[seat]
        view = replace(view, board=view.board.after(BlindChoice.LOOK), hand=hand)
    return engine.tally(view, USUAL_DEALS).points


def win_chances(match: Match, number: int, engine: Engine) -> list[tuple[float, ...]]:
    """Each seat's chance of the match, with all hands seen: at the start and after each round."""
    deal, start = match.deals[number - 1], match.rewound_to(number, 0).view(0)
    boards = list(accumulate(deal.moves, Board.after, initial=start.board))
    boards = [boards[0], *boards[-1 - len(deal.board.plays) :: 4]]
    chances = [
        engine.chances(replace(start, board=board), deal.dealt, deal.passed) for board in boards
    ]
    if match.is_over and number == match.deal_number:
        sides = len(match.winners) / len(match.rules.sides[0])
        chances[-1] = tuple((seat in match.winners) / sides for seat in SEATS)
    return chances
