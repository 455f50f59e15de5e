"""One match in the figures that the history adds up, and in the steps that an import compares."""

from collections import Counter
from itertools import takewhile
from typing import Any

from hukum.device.archive_messages import Summary
from hukum.game import DECK, SEATS, Match, Suit
from hukum.game.board import check_seat
from hukum.game.cards import JACK
from hukum.game.record import from_record, json_number, to_record
from hukum.game.scoring import contract_of
from hukum.table.saves import marks_of, own_moves, players_of
from hukum.table.views import standings

# As printed, so that every deck has 13 of the one and 16 of the other.
_SPADES = {card for card in DECK if card.suit is Suit.SPADES}
_HONOURS = {card for card in DECK if card.rank >= JACK}


def summarise(record: Any, seat: int) -> Summary:
    match, players = from_record(record), players_of(record)
    rules, others = match.rules, [players[each] for each in SEATS if each != check_seat(seat)]
    counts: Counter[str] = Counter()
    for _, score, _ in match.history:
        lines = {line.kind: line for line in score.lines[seat] if line.seat in (None, seat)}
        bid, won = contract_of(rules.side_of(seat), score.bids, score.won)
        if score.bids[seat]:
            counts["made"] += "made" in lines or "big-call" in lines
            counts["missed"] += won < bid
            counts["under"] += won >= bid + 2
        counts.update(kind for kind in lines if kind.startswith(("nil", "bag")))
        counts["bags"] += rules.scoring.bags_in(score.lines[seat])

    helps = [mark.kind for mark in marks_of(record, seat)]
    practice = record.get("practice")
    kind = str(practice.get("kind")) if isinstance(practice, dict) else None
    missed, own = _moves_missed_and_made(record, match, seat)
    kind = "stand-in" if missed > own else "joined" if "joined" in helps else kind
    # Every shuffle counts, thrown in or not, since the ones that stand are no fair sample.
    shuffles = [each for scored in match.history for each in scored.deal.attempts]
    hands = [each.dealt[seat] for each in shuffles if rules.redeal == "never"]
    people = [player.name for player in others if not player.bot]
    return {
        "type": "summary",
        "preset": "spades-partners"
        if (rules.preset, rules.teams) == ("spades", "partners")
        else rules.preset,
        "opponents": "friends" if people else others[0].bot or "",
        "names": people,
        "practice": "watched" if players[seat].bot else kind,
        "stand_in_moves": missed,
        "over": match.is_over,
        "place": next(s["place"] for s in standings(rules, match.scores) if seat in s["seats"]),
        "tied": match.scores.count(match.scores[seat]) > len(rules.side_of(seat)),
        "sides": len(rules.sides),
        "total": json_number(match.scores[seat]),
        "hints": helps.count("hint"),
        "undos": helps.count("undo"),
        "deals": len(match.history),
        "made": counts["made"],
        "missed": counts["missed"],
        "under": counts["under"],
        "nils": counts["nil-made"] + counts["nil-failed"],
        "nils_made": counts["nil-made"],
        "bags": counts["bags"],
        "penalties": counts["bag-penalty"],
        "spades": [sum(card in _SPADES for card in hand) for hand in hands],
        "honours": [sum(card in _HONOURS for card in hand) for hand in hands],
        "jokers": bool(rules.deck.top),
    }


def _moves_missed_and_made(record: object, match: Match, seat: int) -> tuple[int, int]:
    """By the seat's last player."""
    since_joining = takewhile(lambda mark: mark.kind != "joined", marks_of(record, seat)[::-1])
    is_own = own_moves(record, seat)
    made = sum(
        mover == seat and is_own(number, place)
        for number, deal in enumerate(match.deals, start=1)
        for place, (mover, _) in enumerate(deal.log)
    )
    return sum(mark.kind == "stand-in" for mark in since_joining), made


def course(record: object) -> list[str]:
    """All that has happened in a match, in order. Playing on only adds to the end of it."""
    written = to_record(from_record(record))
    steps = [written["rules"], str(written["dealer"])]
    for deal in written["deals"]:
        for attempt in (*deal.get("thrown", ()), deal):
            steps += [*attempt["hands"], *attempt["moves"].split()]
    return steps
