"""The rules and the scoring as the kernel takes them: `Stakes` in kernel/stakes.h."""

from functools import lru_cache
from struct import calcsize, pack

from hukum.game import SEATS, TRICKS, Rules

CONTRACTS, TOTALS = 2 * TRICKS + 1, TRICKS + 1
_TABLE = f"<{CONTRACTS * TOTALS}f"
_MAKING = f"<{CONTRACTS}H2x"
STAKES_BYTES = calcsize("<8i") + 2 * len(SEATS) * calcsize(_TABLE) + calcsize(_MAKING)


def pack_stakes(rules: Rules, bags: tuple[int, ...], bag_debts: tuple[float, ...]) -> bytes:
    """`bag_debts[n]` is what holding n bags after the deal will cost, in tricks of contract."""
    points = [pack(_TABLE, *_outcomes(rules, held)[0]) for held in bags]
    bag_costs = [_bag_costs(rules, held, bag_debts) for held in bags]
    return b"".join([pack_rules(rules), *points, *bag_costs, _making(rules)])


def flat_debts(rules: Rules, price: float = 1) -> tuple[float, ...]:
    """Every bag at one price. At 1, each is charged its share of the penalty."""
    return tuple(price * held for held in range(rules.bag_limit))


def pack_rules(rules: Rules) -> bytes:
    return pack(
        "<8i",
        rules.beat == "must",
        rules.game == "callbreak",
        rules.undertrump == "must",
        ("any", "after-first", "broken").index(rules.spade_lead),
        rules.teams == "partners",
        rules.redeal == "weak",
        rules.legal_bids[0],
        rules.legal_bids[-1],
    )


@lru_cache(maxsize=64)
def _making(rules: Rules) -> bytes:
    totals = [
        sum(rules.scoring.is_made(contract, tricks) << tricks for tricks in range(TOTALS))
        for contract in range(CONTRACTS)
    ]
    return pack(_MAKING, *totals)


@lru_cache(maxsize=64)
def _bag_costs(rules: Rules, bags: int, debts: tuple[float, ...]) -> bytes:
    return pack(_TABLE, *[debts[after] - debts[bags] for after in _outcomes(rules, bags)[1]])


@lru_cache(maxsize=64)
def _outcomes(rules: Rules, bags: int) -> tuple[list[float], list[int]]:
    """Points, and bags left, by contract and tricks, for a side that holds `bags`."""
    scoring, bids = rules.scoring, rules.legal_bids
    points, left = [0.0] * (CONTRACTS * TOTALS), [bags] * (CONTRACTS * TOTALS)
    for contract in range(bids[0], bids[-1] * len(rules.sides[0]) + 1):
        for tricks in range(TOTALS):
            cell = contract * TOTALS + tricks
            score, left[cell] = scoring.settle(contract, tricks, bags)
            points[cell] = float(score) / scoring.unit
    return points, left
