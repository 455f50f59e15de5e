"""The rules and the scoring as the kernel's tables. Each entry is the answer of `hukum.game`."""

from array import array
from functools import lru_cache

from hukum.bots import boundary
from hukum.bots.boundary import BIDS, BLIND_NIL, CONTRACTS, SUIT_BITS, TOTALS
from hukum.bots.positions import card_bits
from hukum.game import Rules
from hukum.game.phases import MOST_THROWN
from hukum.game.variant import Bidder


def stakes_of(rules: Rules, bags: tuple[int, ...], bag_debts: tuple[float, ...]) -> boundary.Stakes:
    """`bag_debts[n]` is what holding n bags after the deal will cost, in tricks of contract."""
    return boundary.Stakes(
        rules_of(rules),
        b"".join([_outcomes(rules, held)[0] for held in bags]),
        b"".join([_bag_costs(rules, held, bag_debts) for held in bags]),
        _making(rules),
    )


def flat_debts(rules: Rules, price: float = 1) -> tuple[float, ...]:
    """Every bag at one price. At 1, each is charged its share of the penalty."""
    return tuple(price * held for held in range(rules.bag_limit))


@lru_cache(maxsize=64)
def rules_of(rules: Rules) -> boundary.Rules:
    bidders = [Bidder(n, bid) for n in range(SUIT_BITS + 1) for bid in (None, *range(BIDS))]
    return boundary.Rules(
        deck=card_bits(rules.deck.cards, rules.deck),
        must_beat=rules.beat == "must",
        must_cut=rules.game == "callbreak",
        must_undertrump=rules.undertrump == "must",
        spade_lead=("any", "after-first", "broken").index(rules.spade_lead),
        partners=rules.teams == "partners",
        redeal_weak=rules.redeal == "weak",
        min_bid=rules.legal_bids[0],
        max_bid=rules.legal_bids[-1],
        legal_bids=[sum([1 << bid for bid in rules.auction.legal(each)]) for each in bidders],
        exchanged=rules.phases.exchanged,
        least_total=[rules.phases.least_total(thrown) for thrown in range(MOST_THROWN + 1)],
    )


@lru_cache(maxsize=64)
def _making(rules: Rules) -> list[int]:
    return [
        sum([rules.scoring.is_made(row % BLIND_NIL, tricks) << tricks for tricks in range(TOTALS)])
        for row in range(CONTRACTS)
    ]


@lru_cache(maxsize=64)
def _bag_costs(rules: Rules, bags: int, debts: tuple[float, ...]) -> bytes:
    return array("f", [debts[after] - debts[bags] for after in _outcomes(rules, bags)[1]]).tobytes()


@lru_cache(maxsize=64)
def _outcomes(rules: Rules, bags: int) -> tuple[bytes, list[int]]:
    """Points, and bags left, by contract and tricks, for a side that holds `bags`."""
    scoring, bids = rules.scoring, rules.legal_bids
    points, left = array("f", [0] * (CONTRACTS * TOTALS)), [bags] * (CONTRACTS * TOTALS)
    for row in [*range(bids[0], bids[-1] * len(rules.sides[0]) + 1), BLIND_NIL]:
        for tricks in range(TOTALS):
            cell = row * TOTALS + tricks
            score, left[cell] = scoring.settle(row % BLIND_NIL, tricks, bags, row == BLIND_NIL)
            points[cell] = float(score) / scoring.unit
    return points.tobytes(), left
