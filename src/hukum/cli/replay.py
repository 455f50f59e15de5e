"""`hukum replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hukum.game import Match, RecordError

if TYPE_CHECKING:
    from rich.console import Console

FAULTS_SHOWN = 10


def replay(
    file: Annotated[Path, typer.Argument(help="A record, one to a line, or an export.")],
    only: Annotated[
        int | None, typer.Option("--match", min=1, help="Which record; else all of them.")
    ] = None,
) -> None:
    """Check every move and score of a record, and print it.

    A damaged record is named, and the others are still printed.
    """
    from rich.console import Console

    from hukum.cli.files import names_in, open_match, read_records

    records, faults = read_records(file), []
    console = Console(highlight=False, markup=False, emoji=False)
    for number in [only] if only else range(1, len(records) + 1):
        try:
            match = open_match(records, number, file)
        except RecordError as error:
            faults.append(str(error))
            continue
        record = records[number - 1]
        # A record that stops between deals is followed by a fresh shuffle, which is not its own.
        count = len(record["deals"]) if isinstance(record, dict) else 0
        _print_match(console, match, names_in(record), count)
    if len(faults) > FAULTS_SHOWN:
        faults[FAULTS_SHOWN:] = [f"{len(faults):,} of the {len(records):,} records are damaged"]
    if faults:
        raise RecordError("\nhukum: ".join(faults))


def _print_match(console: "Console", match: Match, names: list[str], count: int) -> None:
    from rich.cells import cell_len, set_cell_size
    from rich.text import Text

    from hukum.cli.display import (
        bid_word,
        hand_text,
        move_text,
        score_table,
        trick_text,
        winners_text,
    )

    console.rule(Text(str(match.rules)))
    width = max(map(cell_len, names))
    for number, deal in enumerate(match.deals[:count], start=1):
        board = deal.board
        for attempt in deal.attempts:
            fate = "" if attempt is deal else ", thrown in"
            console.print(f"Deal {number}, dealt by {names[board.dealer]}{fate}", style="bold")
            for seat, bid in enumerate(bids := attempt.board.bids):
                word = Text(bid_word(bids, attempt.board.blind, seat), "bold")
                call = Text() if bid is None else Text.assemble("   bids ", word)
                hand = hand_text(attempt.dealt[seat], match.rules.deck)
                console.print(Text.assemble(f"  {set_cell_size(names[seat], width)}  ", hand, call))
        for giver, card in deal.passes:
            console.print(Text.assemble(f"  {names[giver]} passes ", move_text(card)))
        for place, trick in enumerate((*board.tricks, board.trick), start=1):
            taken = f"  → {names[trick.winner]}" if len(trick.cards) == 4 else ""
            if trick.cards:
                console.print(Text.assemble(f"{place:4}. ", trick_text(trick, names), taken))
        console.print()
    console.print(score_table(names, [each.score for each in match.history], match.scores))
    console.print(winners_text(match.winners, names) if match.is_over else "The match is not over.")
