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
from hukum.bots.engine import Analysis, Engine, Method
from hukum.bots.manners import thriftier
from hukum.bots.standing import deals_to_come, edge_weight
from hukum.game import Card, HukumError, IllegalMoveError, Move, Phase, View
from hukum.game.errors import quoted
from hukum.game.variants.big_call import BigCall
from hukum.game.variants.one_over import OneOver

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

BUDGET = 40_000
"""The network evaluations that `expert` may spend on a move. Its time is in proportion."""
SMALL_BUDGET = 8_000
DEEP = Method(play_temperature=1.5, odd_share=0.06, exact_share=0.65)
"""`expert` reads more into the others' moves than the coach does."""

# The other levels search briefly, and only for what the networks alone would miss.
BID_BUDGET, BRIEF_BUDGET = 4_000, 600
BRIEF = Method(tricks_ahead=1, trust=0.6, dealt=48, kept_by_bids=24, kept_by_play=16)
LAST_TRICKS = 3
LOPSIDED = 4
"""The networks have seldom seen a hand with this many certain tricks."""
TRAINED_VARIANTS = (BigCall, OneOver)
NEGLIGIBLE = 0.05
"""A gain of less than this, in tricks of contract, is no reason to waste a card."""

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
    if level == "expert" and budget:
        analysis = engine.analyse(view, budget, method=DEEP)
    elif not _needs_search(view, watches_cards=level != "casual"):
        analysis = engine.analyse(view, 0)
    elif view.phase is Phase.PLAYING:
        analysis = engine.analyse(view, BRIEF_BUDGET, method=BRIEF)
    else:
        analysis = engine.analyse(view, BID_BUDGET)
    move = _slip(analysis) if level == "casual" and not analysis.best.deals else analysis.best.move
    if isinstance(move, Card) and (cheaper := thriftier(view, move)):
        return move if _gains(move, cheaper, analysis, view, engine) else cheaper
    return move


def _needs_search(view: View, watches_cards: bool) -> bool:
    """The networks know neither the score nor every rule, and have seen few lopsided hands."""
    rules, may_end = view.rules, deals_to_come(view) < 1
    if view.phase is Phase.PLAYING:
        return watches_cards and (may_end or len(view.hand) <= LAST_TRICKS)
    is_trained = all(isinstance(variant, TRAINED_VARIANTS) for variant in rules.variants)
    is_usual = is_trained and not (rules.deck.top or rules.phases.min_total)
    is_lopsided = rules.deck.certain_tricks(view.hand) >= LOPSIDED
    return view.phase is not Phase.BIDDING or may_end or is_lopsided or not is_usual


def _gains(card: Card, cheaper: Card, analysis: Analysis, view: View, engine: Engine) -> bool:
    """Whether a search can tell that the dearer card does better."""
    if analysis.of(card) is analysis.of(cheaper):
        return False
    if not (analysis.of(card).deals and analysis.of(cheaper).deals):
        analysis = engine.analyse(view, BRIEF_BUDGET, every_move=True, method=BRIEF)
    dear, cheap = analysis.of(card), analysis.of(cheaper)
    return dear.worth - cheap.worth > max(dear.error, cheap.error, NEGLIGIBLE * edge_weight(view))


def _slip(analysis: Analysis) -> Move:
    """Draw among the moves that look nearly as good, as a player who does not count cards would."""
    best = analysis.best.move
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
