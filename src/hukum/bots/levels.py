"""The levels, and the one call that a host needs.

    engine = Engine(kernel, read_weights)           # once; `hukum.runtime.load_engine` on CPython
    move = choose_move("expert", view, engine)      # or with budget=SMALL_BUDGET on a slow phone

`kernel` is an instance of `data/kernel.wasm` behind the three methods of `kernel.Kernel`, and
`read_weights("spades")` returns the bytes of `data/spades.weights`; it is called when a game is
first played. Only the levels in `NETWORK_LEVELS` need an engine. The same level, view and budget
give the same move on every host.
"""

from math import fsum, sqrt

from hukum.bots import beginner
from hukum.bots.engine import Analysis, Engine
from hukum.game import HukumError, IllegalMoveError, Move, Phase, View
from hukum.game.errors import quoted

__all__ = [
    "ALL_LEVELS",
    "BUDGET",
    "LEVELS",
    "NETWORK_LEVELS",
    "SMALL_BUDGET",
    "Engine",
    "LevelError",
    "check_level",
    "choose_move",
]

LEVELS = ("beginner", "casual", "strong", "expert")
"""Those offered to players, weakest first."""
ALL_LEVELS = ("random", *LEVELS)
NETWORK_LEVELS = ("casual", "strong", "expert")

BUDGET = 10_000
"""The network evaluations that `expert` may spend on a move. Its time is in proportion."""
SMALL_BUDGET = 2_000

LEAST_SLIP = 1e-4
"""`casual` never plays a card that the network gives less than this chance."""


class LevelError(HukumError):
    """A level that does not exist, or that lacks its engine."""


def check_level(level: str) -> str:
    if level not in ALL_LEVELS:
        raise LevelError(f"{quoted(level)} is not a level: choose {', '.join(ALL_LEVELS)}")
    return level


def choose_move(level: str, view: View, engine: Engine | None, budget: int = BUDGET) -> Move:
    """A legal move for the seat whose view this is. Only `expert` uses the budget."""
    check_level(level)
    legal = view.legal
    if not legal:
        raise IllegalMoveError(f"it is not seat {view.seat}'s turn")
    if len(legal) == 1:
        return legal[0]
    if level == "random":
        return legal[_scramble(view) % len(legal)]
    if level == "beginner":
        return beginner.advise(view).move
    if engine is None:
        raise LevelError(f"the level {level} needs the kernel and its weights")
    analysis = engine.analyse(view, budget if level == "expert" else 0)
    return _slip(analysis, view) if level == "casual" else analysis.best.move


def _slip(analysis: Analysis, view: View) -> Move:
    """Draw among the moves that look nearly as good, as a player who does not count cards would."""
    best = analysis.best.move
    if view.phase in (Phase.BLIND, Phase.PASSING):
        return best
    if isinstance(best, int):
        # A miscount by one is human. A nil by accident is not.
        near = {best - 1, best, best + 1} - {0} | {best}
        options = [option for option in analysis.options if option.move in near]
        weights = [option.prior for option in options]
    else:
        options = [option for option in analysis.options if option.prior > LEAST_SLIP]
        weights = [sqrt(sqrt(option.prior)) for option in options]
    left = analysis.luck * fsum(weights)
    for option, weight in zip(options, weights, strict=True):
        left -= weight
        if left < 0:
            return option.move
    return best


def _scramble(view: View) -> int:
    """A number that looks random and depends only on the view: FNV-1a, less its weak low bits."""
    state = 0xCBF29CE484222325
    for byte in " ".join(map(str, (*view.hand, *view.board.moves))).encode():
        state = (state ^ byte) * 0x100000001B3 % 2**64
    return state >> 24
