"""A table in the terminal: one person in seat 0, and three bots."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from typing import cast

from rich.console import Console
from rich.text import Text

from hukum.bots.levels import Engine, choose_move
from hukum.cli.display import bid_word, hand_text, move_text, score_table, trick_text, winners_text
from hukum.cli.shelf import ShelfError
from hukum.cli.words import say
from hukum.coach import advise
from hukum.game import SEATS, BlindChoice, Card, HukumError, Move, Phase, Phrase, View
from hukum.game.errors import quoted
from hukum.runtime import load_engine
from hukum.table import RefusedError, Table
from hukum.table.messages import Command, TableEvent

HELP = "Type a bid, or a card (as, A♠, 10h, bj), or one of: hint, undo, score, quit."
PAUSE_SECONDS = 0.5


class Terminal:
    def __init__(self, table: Table, save: Callable[[Table], None]) -> None:
        self.table, self._save = table, save
        self._names = [player.name or "You" for player in table.players]
        self._print = Console(highlight=False, markup=False, emoji=False).print

    @cached_property
    def _engine(self) -> Engine:
        return load_engine()

    def run(self) -> None:
        """Play to the end. Raises `EOFError` if the player leaves before it."""
        with suppress(ImportError):  # Windows has none, and its console edits lines itself
            if sys.stdin.isatty():
                import_module("readline")  # which gives `input` the arrow keys
        self._save(self.table)
        self._print(HELP, style="dim")
        self._show_deal()
        while not self.table.match.is_over:
            if self.table.reading:
                self._send("ready")
                self._show_deal()
            elif level := self.table.awaited.bot:
                view = self.table.match.view(self.table.awaited.seats[0])
                self._move(choose_move(level, view, self._engine))
            else:
                self._take_turn()
        self._print(winners_text(self.table.match.winners, self._names))

    def _take_turn(self) -> None:
        view, turn = self.table.match.view(0), self.table.match
        self._print()
        if not view.board.is_bidding:
            bids = [bid_word(view.bids, view.board.blind, seat) for seat in SEATS]
            tallies = (f"{self._names[seat]} {view.won[seat]}/{bids[seat]}" for seat in SEATS)
            self._print(" · ".join(tallies), style="dim")
        if view.trick.cards:
            self._print(Text.assemble("Trick: ", trick_text(view.trick, self._names)))
        playable = None if view.board.is_bidding else view.legal
        hand = hand_text(view.hand, view.rules.deck, playable) if view.hand else "face down"
        self._print(Text.assemble("Hand:  ", hand))

        prompt = _prompt(view)
        while self.table.match is turn:
            try:
                self._obey(input(f"{prompt}: ").strip().lower())
            except RefusedError as refused:
                self._print(self._words(refused.reason) + ".", style="yellow")
            except ShelfError:
                raise
            except HukumError as error:
                self._print(f"{str(error)[0].upper()}{str(error)[1:]}.", style="yellow")

    def _obey(self, typed: str) -> None:
        match, view = self.table.match, self.table.match.view(0)
        if typed in ("q", "quit", "exit"):
            raise EOFError
        if typed in ("h", "hint"):
            self._send("hint")
            advice = advise(view, self._engine)
            why = " ".join(map(self._words, advice.reasons))
            self._print(Text.assemble("Hint: ", move_text(advice.move), f". {why}"))
        elif typed in ("u", "undo"):
            if self.table.undo_point(0) is None:
                raise RefusedError("refused-no-undo")
            self._send("undo")
        elif typed in ("s", "score"):
            self._show_scores()
        elif not typed and len(view.legal) == 1:
            self._move(view.legal[0])
        elif typed in ("", "?", "help"):
            self._print(HELP)
        else:
            move = _read_move(typed, view.phase)
            if move in view.barred:
                raise RefusedError(view.barred[move])
            match.play(move)  # for its error, which says more than the table's
            self._move(move)

    def _move(self, move: Move) -> None:
        seat = self.table.awaited.seats[0]
        for event in self._apply(seat, self.table.move_command(move)):
            self._tell(event, move)

    def _tell(self, event: TableEvent, move: Move) -> None:
        names, board = self._names, self.table.deal.board
        match event["type"]:
            case "bid":
                bid = Text("blind nil", "bold") if move is BlindChoice.BLIND else move_text(move)
                self._print(Text.assemble(f"  {names[event['seat']]}: ", bid))
            case "thrown-in":
                total, least = sum(event["bids"]), event["least"]
                self._print(f"The calls add up to {total}, less than {least}: dealing again.")
            case "passed":
                giver, taker = event["seat"], (event["seat"] + 2) % 4
                card = move_text(move) if 0 in (giver, taker) else "a card"
                self._print(Text.assemble(f"  {names[giver]} to {names[taker]}: ", card))
            case "trick-won":
                trick = trick_text(board.tricks[-1], names)
                self._print(Text.assemble("  ", trick, f"  → {names[event['seat']]}"))
                if sys.stdin.isatty() and sys.stdout.isatty():
                    time.sleep(PAUSE_SECONDS)
            case "scored":
                self._print()
                self._show_scores()

    def _send(self, kind: str) -> None:
        self._apply(0, cast(Command, {**self.table.move_command(0), "type": kind}))

    def _apply(self, seat: int, command: Command) -> tuple[TableEvent, ...]:
        self.table, events = self.table.apply(seat, command, time.time())
        self._save(self.table)
        return events

    def _show_deal(self) -> None:
        rules, dealer = self.table.match.rules, self._names[self.table.deal.board.dealer]
        self._print(f"\nDeal {self.table.deal_number} of {rules}. Dealer: {dealer}.", style="bold")
        if (partner := rules.partner(0)) is not None:
            self._print(f"Your partner is {self._names[partner]}.")
        if rules.deck.top:
            self._print(Text.assemble("Above the A♠: ", hand_text(rules.deck.top, rules.deck)))

    def _show_scores(self) -> None:
        match = self.table.match
        self._print(score_table(self._names, [each.score for each in match.history], match.scores))
        if any(match.bags):
            self._print("Bags: " + ", ".join(f"{self._names[s]} {match.bags[s]}" for s in SEATS))

    def _words(self, phrase: Phrase) -> str:
        return say(phrase, self.table.match.rules, self._names)


def _prompt(view: View) -> str:
    if view.phase is Phase.BLIND:
        return "Bid blind nil, or look at your cards (blind, look)"
    if view.phase is Phase.PASSING:
        return "A card to give your partner"
    if view.phase is Phase.BIDDING:
        word, bids = "call" if view.rules.game == "callbreak" else "bid", view.legal
        words = [move_text(bid).plain for bid in bids]
        is_run = len(bids) > 2 and int(bids[-1]) - int(bids[0]) == len(bids) - 1
        return f"Your {word} ({f'{words[0]} to {words[-1]}' if is_run else ', '.join(words)})"
    prompt = "Your card" if view.trick.cards else "Your lead"
    if len(view.legal) < len(view.hand):
        prompt += f" ({' '.join(move_text(card).plain for card in view.legal)})"
    return prompt


def _read_move(typed: str, phase: Phase) -> Move:
    if phase is Phase.BLIND:
        if (word := typed.removesuffix(" nil")) not in tuple(BlindChoice):
            raise HukumError(f"type blind or look, not {quoted(typed)}")
        return BlindChoice(word)
    if phase is not Phase.BIDDING:
        return Card(typed.replace(" ", ""))
    if typed == "nil":
        return 0
    if not (typed.isdecimal() and len(typed) < 4):
        raise HukumError(f"{quoted(typed)} is not a number of tricks")
    return int(typed)
