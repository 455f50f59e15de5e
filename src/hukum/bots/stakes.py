"""The rules and the scoring as the kernel takes them: `Stakes` in kernel/stakes.h."""

from functools import lru_cache
from struct import calcsize, pack

from hukum.game import SEATS, TRICKS, Rules, score_deal
from hukum.game.scoring import TRICK_POINTS, is_made

CONTRACTS, TOTALS = 2 * TRICKS + 1, TRICKS + 1
_TABLE = f"<{CONTRACTS * TOTALS}f"
_MAKING = f"<{CONTRACTS}H2x"
STAKES_BYTES = calcsize("<8i") + 2 * len(SEATS) * calcsize(_TABLE) + calcsize(_MAKING)


def trick_value(rules: Rules) -> int:
    """The points for one trick of a contract, which is the kernel's unit."""
    return TRICK_POINTS if rules.game == "spades" else 1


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
        rules.min_call,
        rules.max_call,
    )


@lru_cache(maxsize=64)
def _making(rules: Rules) -> bytes:
    totals = [
        sum(is_made(rules, contract, tricks) << tricks for tricks in range(TOTALS))
        for contract in range(CONTRACTS)
    ]
    return pack(_MAKING, *totals)


@lru_cache(maxsize=64)
def _bag_costs(rules: Rules, bags: int, debts: tuple[float, ...]) -> bytes:
    return pack(_TABLE, *[debts[after] - debts[bags] for after in _outcomes(rules, bags)[1]])


@lru_cache(maxsize=64)
def _outcomes(rules: Rules, bags: int) -> tuple[list[float], list[int]]:
    """Points, and bags left, by contract and tricks, for a side that holds `bags`."""
    unit = trick_value(rules)
    points, left = [0.0] * (CONTRACTS * TOTALS), [bags] * (CONTRACTS * TOTALS)
    for contract in range(rules.min_call, rules.max_call * len(rules.sides[0]) + 1):
        for tricks in range(TOTALS):
            cell = contract * TOTALS + tricks
            score, left[cell] = score_account(rules, contract, tricks, bags)
            points[cell] = score / unit
    return points, left


def score_account(rules: Rules, contract: int, tricks: int, bags: int) -> tuple[float, int]:
    """What one account adds to its side's score, and the bags that it leaves."""
    # The whole contract goes to seat 0. Its partner, if it has one, adds a known amount.
    if contract:
        partner, known = 0, rules.nil  # a nil, made
    else:
        partner, known = 1, trick_value(rules)  # a bid of one, made exactly
    if rules.teams == "solo":
        partner, known = 1, 0
    bids, won = (contract, 1, partner, 1), (tricks, 1, partner, 1)
    score = score_deal(rules, bids, won, (bags, 0, bags, 0))
    return float(score.points[0] - known), score.bags[0]
