"""Measures the figures in docs/coach.md, on positions from play by `strong` and `casual`.

    python -m benchmarks.coach_quality chances|grades

`chances` also draws docs/images/calibration.png, and needs matplotlib.
"""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from hukum import Match, Rules
from hukum.bots.levels import BUDGET as EXPERT_BUDGET
from hukum.bots.levels import choose_move
from hukum.coach import advise, assess
from hukum.coach.reasons.effects import percent
from hukum.coach.review import win_chances
from hukum.game import Board
from hukum.game.scoring import contract_of
from hukum.runtime import load_engine

ENGINE = load_engine()
RULES = ["callbreak", "spades", "callbreak", "spades-partners"]
GRADED_MOVES, BIDS, MATCHES, ENOUGH = 600, 800, 400, 200
PLOT = Path(__file__).resolve().parent.parent / "docs/images/calibration.png"
MOMENTS = random.Random(1)

Statement = tuple[str, int, bool]
"""A kind of chance that a player is shown, in percent, and whether the thing happened."""


def positions(levels: tuple[str, ...], name: str) -> Iterator[Match]:
    """Every position of whole matches, the last included."""
    for number in count():
        match = Match.new(Rules.parse(RULES[number % len(RULES)]), f"{name} {number}")
        while match.turn is not None:
            yield match
            level = levels[match.turn % len(levels)]
            match = match.play(choose_move(level, match.view(match.turn), ENGINE))
        yield match


def choices(name: str) -> Iterator[Match]:
    for match in positions(("strong", "casual"), name):
        if match.turn is not None and len(ENGINE.analyse(match.view(match.turn), 0).options) > 1:
            yield match


def grades() -> None:
    found: Counter[str] = Counter()
    for match in islice(choices("grades"), 0, 7 * GRADED_MOVES, 7):
        view = match.view(match.turn or 0)
        move = ENGINE.analyse(view, 10 * EXPERT_BUDGET, seed=1).best.move
        found[assess(view, ENGINE).grade(move)] += 1
    print(dict(found), f"mistakes: {(found['mistake'] + found['blunder']) / GRADED_MOVES:.1%}")


def finished(match: Match) -> Board:
    number = match.deal_number
    while len(match.history) < number:
        match = match.play(choose_move("strong", match.view(match.turn or 0), ENGINE))
    return match.history[-1].deal.board


def has_made(board: Board, seat: int) -> bool:
    if not board.bids[seat]:
        return not board.won[seat]
    return board.rules.scoring.is_made(
        *contract_of(board.rules.side_of(seat), board.bids, board.won)
    )


def statements() -> Iterator[Statement]:
    bids = matches = 0
    for step, match in enumerate(positions(("strong",), "chances")):
        if (seat := match.turn) is None:
            yield from about_winning(match)
            if (matches := matches + 1) == MATCHES:
                return
        elif bids < BIDS and match.deal.board.is_bidding:
            bids += 1
            yield from about_a_bid(match, seat)
        elif bids < BIDS and step % 11 == 0 and len(match.legal_moves()) > 1:
            # A bid that is already made would only swell the last band.
            board = match.deal.board
            if not (board.bids[seat] and has_made(board, seat)):
                best = assess(match.view(seat), ENGINE).best
                made = has_made(finished(match.play(best.move)), seat)
                yield "making it, in play", percent(best.made), made


def about_winning(match: Match) -> Iterator[Statement]:
    """One moment of each deal, since moments close together say much the same."""
    for number in range(1, match.deal_number + 1):
        point = win_chances(match, number, ENGINE)[MOMENTS.randrange(14)]
        for side in match.rules.sides:
            yield "winning the match", percent(point[side[0]]), side[0] in match.winners


def about_a_bid(match: Match, seat: int) -> Iterator[Statement]:
    advice, hand = advise(match.view(seat), ENGINE), match.deal.hands[seat]
    for bid in match.rules.legal_bids:
        if bid and abs(bid - int(advice.move)) > 2:
            continue
        board = finished(match.play(bid))
        yield "making a bid", percent(advice.assessment.of(bid).made), has_made(board, seat)
        winners = [trick.winning for trick in board.tricks]
        for card, _, chance in (
            advice.counted.cards if advice.counted and bid == advice.move else ()
        ):
            # Which of two touching cards takes the trick says nothing.
            if not any(c.suit is card.suit and abs(c.rank - card.rank) == 1 for c in hand):
                yield "a card's trick", chance, card in winners


def chances() -> None:
    import matplotlib.pyplot as plt

    bands: dict[str, dict[int, list[tuple[int, bool]]]] = defaultdict(lambda: defaultdict(list))
    for kind, chance, happened in statements():
        bands[kind][min(chance // 10, 9)].append((chance, happened))
    figure, axes = plt.subplots(figsize=(5.2, 5), layout="constrained")
    axes.fill_between([0, 100], [-5, 95], [5, 105], color="0.9", label="within 5 points")
    for (kind, cases), marker in zip(sorted(bands.items()), "os^D", strict=True):
        full = [band for _, band in sorted(cases.items()) if len(band) >= ENOUGH]
        said = [sum(chance for chance, _ in band) / len(band) for band in full]
        seen = [100 * sum(happened for _, happened in band) / len(band) for band in full]
        axes.plot(said, seen, marker=marker, markersize=4, linewidth=1, label=kind)
        print(f"{kind}: {sum(map(len, cases.values()))} cases")
        for band, stated, found in zip(full, said, seen, strict=True):
            print(f"  said {stated:4.1f}  happened {found:4.1f}  of {len(band)}")
    axes.set(
        xlabel="Stated chance, %", ylabel="How often it happened, %", xlim=(0, 100), ylim=(0, 100)
    )
    axes.legend()
    figure.savefig(PLOT, dpi=100)


if __name__ == "__main__":
    PARTS = {part.__name__: part for part in (chances, grades)}
    if len(sys.argv) != 2 or sys.argv[1] not in PARTS:
        sys.exit(f"name one of: {', '.join(PARTS)}")
    PARTS[sys.argv[1]]()
