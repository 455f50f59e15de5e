"""The same cards once more: for a player who tries again, or for `expert` in their seat."""

from collections.abc import Iterator, Sequence

from hukum.bots.levels import Engine, choose_move
from hukum.game import SEATS, IllegalMoveError, Match, Rules

DAILY_LEVEL = "strong"
"""It needs no search, so the daily deal's bots play alike on slow and fast devices."""


def daily_match(rules: Rules, date: str) -> Match:
    """Its first deal is the daily deal of a date such as 2027-01-31."""
    return Match.new(rules, f"daily {rules.game} {date}")


def from_seat(match: Match, seat: int, number: int, place: int) -> Match:
    """The match before a move of deal `number`, with the table turned so that `seat` is seat 0.

    The finished deals after it come again. One under way does not, since it is still to be played.
    """
    deals = match.deals[: max(len(match.history), number)]
    if not (1 <= number <= len(deals) and 0 <= place <= deals[number - 1].board.move_count):
        raise IllegalMoveError(f"the match has no move {place} in deal {number}")
    attempts = [attempt for deal in deals for attempt in deal.attempts]
    hands = [[each.dealt[(seat + step) % 4] for step in SEATS] for each in attempts]
    turned = Match.new(match.rules, dealer=(deals[0].board.dealer - seat) % 4, deals=hands)
    deal = deals[number - 1]
    earlier = [move for each in attempts[: attempts.index(deal)] for move in each.moves]
    for move in (*earlier, *deal.moves[:place]):
        turned = turned.play(move)
    return turned


def played_by(match: Match, levels: Sequence[str], engine: Engine) -> Iterator[Match]:
    """The match after each move, as bots of these levels play its present deal to the end."""
    scored = len(match.history)
    while match.turn is not None and len(match.history) == scored:
        match = match.play(choose_move(levels[match.turn], match.view(match.turn), engine))
        yield match
