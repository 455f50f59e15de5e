"""A match as JSON-ready data: the rules, the hands and the moves. See docs/formats.md."""

from decimal import Decimal
from typing import Any, NamedTuple

from hukum.game.board import check_seat
from hukum.game.deal import Deal
from hukum.game.dealing import Hands, Secrets, must_redeal, read_hands
from hukum.game.errors import HukumError, RecordError, quoted
from hukum.game.match import Match
from hukum.game.phases import MOST_THROWN
from hukum.game.rules import Rules
from hukum.game.scoring import Points

FORMAT = 1


class _Attempt(NamedTuple):
    """A deal as a record has it, or an earlier attempt at one."""

    name: str
    hands: Hands
    moves: list[str]


def json_number(points: Points) -> int | float:
    """Points as JSON writes them. A score has one decimal at most, so the digits are exact."""
    return int(points) if points == int(points) else float(points)


def to_record(match: Match, *, finished_only: bool = False) -> dict[str, Any]:
    """With `finished_only`, it leaves out the deal under way, whose cards not all have seen."""
    deals = [
        _write_deal(scored.deal) | {"scores": [json_number(total) for total in scored.totals]}
        for scored in match.history
    ]
    if not (match.is_over or finished_only):
        deals.append(_write_deal(match.deal))
    first = match.history[0].deal if match.history else match.deal
    return {
        "format": FORMAT,
        "rules": str(match.rules),
        "dealer": first.board.dealer,
        "deals": deals,
    }


def _write_deal(deal: Deal) -> dict[str, Any]:
    thrown = {"thrown": list(map(_write_deal, deal.thrown))} if deal.thrown else {}
    hands = [" ".join(hand) for hand in deal.dealt]
    return {**thrown, "hands": hands, "moves": " ".join(map(str, deal.moves))}


def from_record(record: object, seed: int | str | bytes | Secrets | None = None) -> Match:
    """Replay a record, checking every move and score. The seed deals whatever comes after it."""
    try:
        return _replay(record, seed)
    except HukumError as error:
        raise RecordError(str(error)) from None


def _replay(record: object, seed: int | str | bytes | Secrets | None) -> Match:
    if not isinstance(record, dict):
        raise RecordError(f"a record is a JSON object, not {quoted(record)}")
    written = record.get("format", FORMAT)
    if written != FORMAT:
        raise RecordError(
            f"the record is in format {quoted(written)}, and this version reads format {FORMAT}"
        )
    rules = Rules.parse(_field(record, "rules", str, "the record"))
    dealer = check_seat(_field(record, "dealer", int, "the record"), "the dealer")
    deals = _field(record, "deals", list, "the record")
    if len(deals) > rules.deals:
        raise RecordError(f"the record has {len(deals)} deals, and its rules allow {rules.deals}")
    attempts = [_attempts(deal, number, rules) for number, deal in enumerate(deals, start=1)]

    match = Match.new(rules, seed, dealer, [each.hands for deal in attempts for each in deal])
    for number, deal in enumerate(deals, start=1):
        if match.is_over:
            raise RecordError(f"deal {number} comes after the end of the match")
        if match.deal_number != number:
            raise RecordError(f"deal {number - 1} stops before its last card, yet another follows")
        for thrown, attempt in enumerate(attempts[number - 1]):
            if match.deal.board.thrown != thrown or len(match.history) == number:
                raise RecordError(f"deal {number}: the rules do not throw in attempt {thrown}")
            match = _replay_moves(match, attempt)
        if deal.get("scores") is not None and _read_scores(deal, number) != match.scores:
            totals, written = ", ".join(map(str, match.scores)), quoted(deal["scores"])
            raise RecordError(f"deal {number}: the totals are {totals}, not {written}")
    return match


def _attempts(deal: object, number: int, rules: Rules) -> list[_Attempt]:
    def read(holder: object, name: str) -> _Attempt:
        hands = read_hands(_field(holder, "hands", list, name), name, rules.deck)
        if must_redeal(rules, hands):
            raise RecordError(f"{name} has a weak hand, so these rules would deal it again")
        return _Attempt(name, hands, _field(holder, "moves", str, name).split())

    name = f"deal {number}"
    has_thrown = isinstance(deal, dict) and deal.get("thrown") is not None
    thrown = _field(deal, "thrown", list, name) if has_thrown else []
    if len(thrown) > MOST_THROWN:
        raise RecordError(f"{name} is thrown in {len(thrown)} times: {MOST_THROWN} is the most")
    earlier = [read(each, f"{name}, attempt {n}") for n, each in enumerate(thrown, start=1)]
    return [*earlier, read(deal, name)]


def _replay_moves(match: Match, attempt: _Attempt) -> Match:
    scored, thrown = len(match.history), match.deal.board.thrown
    for place, word in enumerate(attempt.moves, start=1):
        where = f"{attempt.name}, move {place}"
        if len(match.history) > scored:
            raise RecordError(f"{where}: the deal is already over")
        if match.deal.board.thrown > thrown:
            raise RecordError(f"{where}: the calls add up to too little, so the deal is thrown in")
        try:
            match = match.play(int(word) if word.isdecimal() and len(word) <= 2 else word)
        except HukumError as error:
            raise RecordError(f"{where}: {error} (seat {match.turn} to move)") from None
    return match


def _read_scores(deal: dict[str, object], number: int) -> tuple[Decimal, ...]:
    scores = _field(deal, "scores", list, f"deal {number}")
    try:
        # Adding zero turns away a signalling NaN, which would otherwise raise on comparison.
        return tuple(Decimal(str(score)) + 0 for score in scores)
    except (ArithmeticError, ValueError):
        raise RecordError(f"deal {number}: scores are numbers, not {quoted(scores)}") from None


def _field(holder: object, key: str, kind: type, where: str) -> Any:
    if not isinstance(holder, dict) or key not in holder:
        raise RecordError(f"{where} has no '{key}'")
    if not isinstance(holder[key], kind):
        expected = {str: "text", int: "a whole number", list: "a list"}[kind]
        raise RecordError(f"'{key}' in {where} must be {expected}, not {quoted(holder[key])}")
    return holder[key]
