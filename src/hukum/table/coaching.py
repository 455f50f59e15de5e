"""The coach's findings as messages."""

from hukum.bots import beginner
from hukum.bots.engine import Engine
from hukum.coach import Advice, Assessment, Choice
from hukum.coach.claim import find_claim
from hukum.coach.reasons.effects import percent
from hukum.coach.tracker import track
from hukum.coach.verdict import weigh
from hukum.game import TRICKS, Move, Phase, Phrase, View
from hukum.game.phrase import joined, phrase
from hukum.game.scoring import contract_of
from hukum.table.messages import Answer, ChoiceView, ClaimView, Hint, TrackerView, text

NOTABLE_PERCENT = 5


def hint_message(advice: Advice) -> Hint:
    assessment, count = advice.assessment, advice.counted
    hint = plain_hint(assessment.view, advice.move, *advice.reasons)
    hint["choices"] = [choice_view(assessment, choice) for choice in assessment.choices]
    if count:
        hint["count"] = [{"card": card, "kind": kind, "chance": p} for card, kind, p in count.cards]
    return hint


def for_first_protocol(view: View, hint: Hint) -> Hint:
    """With only a reason that a client of protocol 1 has the words for."""
    move = hint["move"]
    if isinstance(move, int) and len(view.legal) == 1:
        return hint | {"reasons": [text(phrase("only-bid", bid=move))]}
    if isinstance(move, int):
        return hint | {"reasons": hint["reasons"][:1]}
    habit = beginner.advise(view)
    reason = habit.reason if habit.move == move else phrase("why-scores-best", card=move)
    return hint | {"reasons": [text(reason)]}


def why_not(advice: Advice, move: Move, engine: Engine) -> Answer:
    """Weighs a legal move against the one that was hinted, which may not be the search's own."""
    view, hinted = advice.assessment.view, advice.assessment.of(advice.move)
    if move in hinted.moves:
        alike = phrase("why-not-alike", best=advice.move)
        return answer(view, move, joined(*advice.reasons) if move == advice.move else alike)
    others = [choice for choice in advice.assessment.choices if choice is not hinted]
    choices = hinted._replace(moves=(advice.move,)), *others
    return answer(view, move, weigh(Assessment(view, choices), move, engine).reason)


def answer(view: View, move: Move, reason: Phrase) -> Answer:
    deal, turn = view.deal, view.board.move_number
    return {"type": "answer", "deal": deal, "turn": turn, "move": move, "reason": text(reason)}


def plain_hint(view: View, move: Move, *reasons: Phrase) -> Hint:
    return {
        "type": "hint",
        "deal": view.deal,
        "turn": view.board.move_number,
        "move": move,
        "reasons": [text(reason) for reason in reasons],
        "choices": [],
        "count": [],
    }


def choice_view(assessment: Assessment, choice: Choice) -> ChoiceView:
    is_good = choice.grade == "good"
    return {
        "moves": list(choice.moves),
        "grade": choice.grade,
        "equal": choice.is_equal,
        "made": _made_percent(assessment.view, choice),
        "cost": None if is_good else text(cost_of(assessment, choice)),
        "reason": None,
    }


def _made_percent(view: View, choice: Choice) -> int:
    """0 or 100 only where no play can change the outcome."""
    board = view.board.after(choice.move) if view.board.is_bidding else view.board
    bid, won = contract_of(view.rules.side_of(view.seat), board.bids, board.won)
    if board.bids[view.seat] == 0:
        bid, won = 0, board.won[view.seat]
    if view.phase is Phase.BLIND:
        return percent(choice.made)
    # Until an exchange is over, any of the hand's cards may yet be given away.
    is_settled = board.passed == len(board.givers) and not board.trick.cards
    certain = view.rules.deck.certain_tricks(view.hand, board.plays) if is_settled else 0
    to_come = range(certain, TRICKS - len(board.tricks) + 1)
    outcomes = {view.rules.scoring.is_made(bid, won + more) for more in to_come}
    return 100 * outcomes.pop() if len(outcomes) == 1 else percent(choice.made)


def cost_of(assessment: Assessment, choice: Choice) -> Phrase:
    """The cost that the grade rests on, in the game's points, unless it is mostly not points."""
    unit = assessment.view.rules.scoring.unit
    chance = round(100 * (assessment.best.win - choice.win))
    if chance >= NOTABLE_PERCENT and choice.points < choice.cost * unit / 2:
        return phrase("cost-chance", chance=chance)
    points = round(choice.cost * unit, 1 if unit == 1 else None)
    return phrase("cost", points=points, chance=chance if chance >= NOTABLE_PERCENT else 0)


def claim_view(view: View) -> ClaimView | None:
    claim = find_claim(view)
    return claim and {"ours": claim.ours, "card": claim.card}


def tracker_view(view: View) -> TrackerView:
    gone, shown_out, tops = track(view)
    return {"gone": list(gone), "shown_out": list(map(list, shown_out)), "tops": list(tops)}
