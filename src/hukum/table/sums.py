"""A side's score for a deal, written out as lines of text."""

from collections.abc import Sequence

from hukum.game import DealScore, Rules
from hukum.game.record import json_number
from hukum.game.scoring import Line, contract_of
from hukum.table.texts import Text, TextParameter


def written_sum(rules: Rules, score: DealScore, side: Sequence[int]) -> list[Text]:
    """The bid and its sum come first. A bag penalty, and a partnership's nils, stand apart."""
    has_partners_nil = len(side) > 1 and not all(score.bids[seat] for seat in side)

    def stands_apart(line: Line) -> bool:
        is_of_nil = line.seat is not None or line.kind == "overtricks"
        return line.kind == "bag-penalty" or (has_partners_nil and is_of_nil)

    lines = score.lines[side[0]]
    terms = [line for line in lines if not stands_apart(line)]
    apart = [_apart(score, side, line) for line in lines if stands_apart(line)]
    if not terms:
        return apart
    first = _sum(rules, score, side, terms)
    # A lone figure would only repeat the deal's points, which stand beside it.
    first["params"]["show"] = "sum" if len(lines) > 1 else "none"
    return [first, *apart]


def _sum(rules: Rules, score: DealScore, side: Sequence[int], terms: Sequence[Line]) -> Text:
    first, (bid, won) = terms[0], contract_of(side, score.bids, score.won)
    stake, usual = abs(float(first.points)), rules.scoring.unit * bid
    if not bid:
        kind, won = "blind" if first.seat in score.blind else "plain", first.tricks
    elif first.kind == "too-many":
        kind = "too-many"
    elif stake != usual:
        kind = "big" if stake > usual else "short"
    else:
        kind = "plain"
    params: dict[str, TextParameter] = {"bid": bid, "won": won}
    params["outcome"] = "made" if (won >= bid if bid else not won) else "missed"
    params["sum"] = {"terms": [json_number(line.points) for line in terms]}
    if kind == "short":
        params["short"] = bid - won
    return {"code": f"line-sum.{kind}", "params": params}


def _apart(score: DealScore, side: Sequence[int], line: Line) -> Text:
    params: dict[str, TextParameter] = {"tricks": line.tricks}
    params["points"] = {"change": json_number(line.points)}
    if line.seat is not None:
        params["name"] = {"seat": line.seat}
    if line.kind == "overtricks":
        bid, won = contract_of(side, score.bids, score.won)
        params["nil"] = line.tricks - max(won - bid, 0)
    blind = ".blind" if line.seat in score.blind else ""
    return {"code": f"line-{line.kind}{blind}", "params": params}
