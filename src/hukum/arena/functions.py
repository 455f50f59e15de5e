"""A bot that is a Python function from a view to a move."""

import contextlib
import sys
import traceback
from collections.abc import Callable
from importlib import import_module
from operator import index

from hukum.game import BlindChoice, Card, HukumError, Move, Phase, View
from hukum.game.errors import quoted
from hukum.game.legality import bidder, broken_duty
from hukum.table.commands import read_move


class FunctionError(HukumError):
    """A function that cannot be found, or that gave no move."""


def names_a_function(description: str) -> bool:
    module, _, name = description.partition(":")
    return name.isidentifier() and all(part.isidentifier() for part in module.split("."))


def load_function(description: str) -> Callable[[View], Move]:
    """From `module:function`, with the module looked for in the current folder first."""
    if not names_a_function(description):
        raise FunctionError(f"{quoted(description)} is not of the form module:function")
    module, _, name = description.partition(":")
    if module.endswith(".py"):
        raise FunctionError(f"name the module without .py, as in {module[:-3]}:{name}")
    if "" not in sys.path:
        sys.path.insert(0, "")
    try:
        # Standard output may be about to carry the arena's JSON.
        with contextlib.redirect_stdout(sys.stderr):
            function = getattr(import_module(module), name, None)
    except Exception as error:
        raise FunctionError(f"cannot import {module}: {type(error).__name__}: {error}") from None
    if not callable(function):
        raise FunctionError(f"the module {module} has no function {name}")

    shown: set[str] = set()

    def choose(view: View) -> Move:
        try:
            move = function(view)
        except Exception as error:
            if (where := "".join(traceback.format_tb(error.__traceback__))) not in shown:
                shown.add(where)
                traceback.print_exc()
            raise FunctionError(f"{description} raised {type(error).__name__}: {error}") from None
        with contextlib.suppress(HukumError, TypeError):
            move = read_move(move if isinstance(move, str) else index(move))
        if type(move) not in (int, Card, BlindChoice) or move not in view.legal:
            why = _objection(view, move)
            raise FunctionError(f"{description} chose {quoted(move)}, which is not legal: {why}")
        return view.legal[view.legal.index(move)]

    return choose


def _objection(view: View, move: object) -> str:
    auction = view.rules.auction
    if view.phase is Phase.BLIND:
        return "your cards are face down, so you must choose blind or look"
    if view.phase is Phase.BIDDING:
        if isinstance(move, int) and (
            rule := auction.broken_duty(bidder(view.board, view.hand), move)
        ):
            return rule.explanation
        return f"you must bid from {auction.bids[0]} to {auction.bids[-1]}"
    if isinstance(move, Card) and move in view.hand:
        duty = broken_duty(view.board, view.hand, move)
        assert duty is not None
        return duty.explain(view.board)
    return f"you must {'pass' if view.phase is Phase.PASSING else 'play'} a card of your hand"
