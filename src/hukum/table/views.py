"""The table as one seat, or a watcher, sees it: the public board plus that seat's own view."""

import json
from collections.abc import Container, Iterable, Sequence
from itertools import takewhile

from hukum.game import (
    SEATS,
    BlindChoice,
    Board,
    Deal,
    DealScore,
    Match,
    Move,
    Phase,
    Points,
    Rules,
    Trick,
)
from hukum.game.phrase import phrase
from hukum.game.record import json_number
from hukum.game.scoring import Line, contract_of
from hukum.table.coaching import claim_view, tracker_view
from hukum.table.highlights import contract_state
from hukum.table.messages import (
    LineView,
    RulesView,
    SeatView,
    SheetRow,
    Standing,
    TableEvent,
    TableView,
    Text,
    TrickView,
    Update,
    text,
)
from hukum.table.saves import table_record
from hukum.table.seats import Player
from hukum.table.sums import written_sum
from hukum.table.table import Table


def update_for(table: Table, seat: int | None, events: Iterable[TableEvent] = ()) -> Update:
    view = table_view(table, seat)
    return {"type": "update", "version": table.version, "events": list(events), "view": view}


def table_view(table: Table, seat: int | None) -> TableView:
    return with_hand(public_view(table), table, seat)


def with_hand(public: TableView, table: Table, seat: int | None) -> TableView:
    """A seat's view from the public one, which a server builds once for everybody."""
    if seat is None or table.deal.board.is_over:
        return public | {"seat": seat}
    own, view = table.match.view(seat), public.copy()
    view["seat"], view["hand"] = seat, list(own.hand)
    view["passes"] = [{"seat": giver, "card": card} for giver, card in own.passes]
    held = [*own.hand, *[card for mover, card in own.board.play_log if mover == seat]]
    if own.phase is Phase.PASSING:
        held += [card for _, card in own.passes]
    view["held"] = list(own.rules.deck.sort(set(held)))
    view["suits"] = list(dict.fromkeys(map(own.rules.deck.suit, view["held"])))
    view["can_undo"] = table.undo_point(seat) is not None
    if seat == public["to_move"]:
        view["legal"] = list(own.legal)
        view["barred"] = {str(move): text(why) for move, why in own.barred.items()}
        view["claim"] = claim_view(own)
    if table.options.hints:
        view["tracker"] = tracker_view(own)
    return view


def public_view(table: Table, earlier: TableView | None = None) -> TableView:
    """The view of this table just before its last change, if given, lends what is still true."""
    match, board = table.match, table.deal.board
    if earlier and earlier["id"] == table.id and len(earlier["sheet"]) == len(match.history):
        rules, sheet, places = earlier["rules"], earlier["sheet"], earlier["standings"]
    else:
        rules, places = rules_view(match.rules), standings(match.rules, match.scores)
        sheet = [sheet_row(match.rules, score, totals) for _, score, totals in match.history]
    return {
        "id": table.id,
        "seat": None,
        "rules": rules,
        "phase": table.phase,
        "deal": table.deal_number,
        "turn": board.move_number,
        "thrown": board.thrown,
        "least_total": match.rules.phases.least_total(board.thrown),
        "dealer": board.dealer,
        "to_move": board.turn,
        "deadline": table.awaited.deadline,
        "seats": _latest_seats(table, earlier),
        "hand": [],
        "passes": [],
        "to_pass": _to_pass(board),
        "held": [],
        "suits": [],
        "legal": [],
        "barred": {},
        "trick": trick_view(board.trick),
        "last_trick": trick_view(board.tricks[-1]) if board.tricks else None,
        "spades_broken": board.spades_broken,
        "sheet": sheet,
        "sums": _sums(match.rules, match.history[-1].score) if board.is_over else [],
        "standings": places,
        "remark": remark(match.rules, match.scores, len(match.history)) if board.is_over else None,
        "undo": table.options.undo,
        "can_undo": False,
        "hints": table.options.hints,
        "claim": None,
        "tracker": None,
        "record": json.dumps(table_record(table, finished_only=True)) if board.is_over else None,
    }


def _latest_seats(table: Table, earlier: TableView | None) -> list[SeatView]:
    """A card that ends no trick changes nothing but how many its player holds."""
    deal = table.deal
    if not (earlier and deal.board.trick.cards and earlier["turn"] + 1 == deal.board.move_number):
        return seat_views(table.players, table.match, deal, table.reading)
    return [
        seat if seat["cards"] == len(hand) else seat | {"cards": len(hand)}
        for seat, hand in zip(earlier["seats"], deal.hands, strict=True)
    ]


def rules_view(rules: Rules) -> RulesView:
    return {
        "text": str(rules),
        "game": rules.game,
        "preset": rules.preset,
        "values": rules.values,
        "bids": list(rules.legal_bids),
        "top_trumps": list(rules.deck.top),
    }


def bids_view(board: Board) -> list[Move | None]:
    """By seat, as the move that made each."""
    return [BlindChoice.BLIND if s in board.blind else bid for s, bid in enumerate(board.bids)]


def _sums(rules: Rules, score: DealScore) -> list[list[Text]]:
    return [written_sum(rules, score, side) for side in rules.sides]


def _to_pass(board: Board) -> int:
    to_come = board.givers[board.passed :] if board.phase is Phase.PASSING else ()
    return len(list(takewhile(lambda giver: giver == board.turn, to_come)))


def seat_views(
    players: Sequence[Player], match: Match, deal: Deal, reading: Container[int] = ()
) -> list[SeatView]:
    """The seats as they stand in `deal`, with the scores and bags of `match`."""
    return [_seat_view(players[seat], match, deal, seat, seat not in reading) for seat in SEATS]


def _seat_view(player: Player, match: Match, deal: Deal, seat: int, is_ready: bool) -> SeatView:
    side_bid, side_won = contract_of(match.rules.side_of(seat), deal.board.bids, deal.board.won)
    return {
        "name": player.name,
        "bot": player.bot,
        "partner": match.rules.partner(seat),
        "cards": len(deal.hands[seat]),
        "face_down": deal.board.is_face_down(seat),
        "bid": deal.board.bids[seat],
        "blind": seat in deal.board.blind,
        "won": deal.board.won[seat],
        "side_bid": side_bid,
        "side_won": side_won,
        "contract": contract_state(deal.board, seat),
        "score": json_number(match.scores[seat]),
        "bags": match.bags[seat],
        "ready": is_ready,
    }


def trick_view(trick: Trick) -> TrickView:
    return {
        "plays": [{"seat": seat, "card": card} for seat, card in trick.plays],
        "led": trick.led,
        "winner": trick.winner if trick.cards else None,
    }


def sheet_row(rules: Rules, score: DealScore, totals: Sequence[Points]) -> SheetRow:
    return {
        "bids": list(score.bids),
        "won": list(score.won),
        "blind": list(score.blind),
        "sides": [
            {
                "seats": list(side),
                "lines": [_line_view(line) for line in score.lines[side[0]]],
                "points": json_number(score.points[side[0]]),
                "total": json_number(totals[side[0]]),
                "bags": score.bags[side[0]],
            }
            for side in rules.scoring.sides(len(totals))
        ],
    }


def _line_view(line: Line) -> LineView:
    points = json_number(line.points)
    return {"kind": line.kind, "points": points, "tricks": line.tricks, "seat": line.seat}


def remark(rules: Rules, scores: Sequence[Points], deals_played: int) -> Text | None:
    """Why the match ends here, or goes on, where a player might not expect it."""
    limit = rules.scoring.limit_reached(scores)
    if limit is None or deals_played >= rules.deals:
        return None
    if not rules.scoring.winners(scores, deals_played):
        return text(phrase("remark-tied"))
    return text(phrase("remark-floor", depth=-(rules.floor or 0))) if limit == "floor" else None


def standings(rules: Rules, scores: Sequence[Points]) -> list[Standing]:
    totals = {side: scores[side[0]] for side in rules.scoring.sides(len(scores))}
    return [
        {
            "place": 1 + sum(other > total for other in totals.values()),
            "seats": list(side),
            "total": json_number(total),
        }
        for side, total in sorted(totals.items(), key=lambda item: -item[1])
    ]
