"""A match looked at afterwards. Each function here is one small step of work."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from hukum.bots import beginner
from hukum.bots.engine import Engine
from hukum.coach.assessment import Assessment, Grade, assess
from hukum.coach.hints import advise
from hukum.coach.reasons import explain, reasons
from hukum.coach.reasons.bids import explain_blind
from hukum.game import SEATS, BlindChoice, Board, Match, Move, Phase, Phrase, View
from hukum.game.board import check_seat
from hukum.game.phrase import phrase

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


def judge(turn: Turn, engine: Engine) -> Decision:
    view, played = turn
    where = (view.deal, view.board.move_count, played)
    if len(view.legal) == 1:
        only = phrase("only-bid", bid=played) if isinstance(played, int) else None
        return Decision(*where, played, "forced", only or beginner.advise(view).reason, None)
    assessment = assess(view, engine)
    grade, best = assessment.grade(played), assessment.best
    if grade != "good":
        return Decision(*where, best.move, grade, explain(assessment, played), assessment)
    if view.phase in (Phase.BLIND, Phase.PASSING):
        best_move = played if played in best.moves else best.move
        return Decision(*where, best_move, grade, explain_blind(assessment, best_move), assessment)
    if not assessment.of(played).is_equal:
        reason = phrase("unclear-bid" if isinstance(played, int) else "unclear", best=best.move)
        return Decision(*where, best.move, grade, reason, assessment)
    if played in best.moves and isinstance(played, int):
        return Decision(*where, played, grade, advise(view, engine).reasons[0], assessment)
    if played in best.moves and assessment.worse:
        return Decision(*where, played, grade, reasons(assessment, played)[0], assessment)
    if played in best.moves or all(choice.is_equal for choice in assessment.choices):
        return Decision(*where, played, grade, phrase("equal-all"), assessment)
    code = "as-good-bid" if isinstance(played, int) else "as-good"
    return Decision(*where, best.move, grade, phrase(code, best=best.move), assessment)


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
