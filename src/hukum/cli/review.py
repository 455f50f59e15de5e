"""`hukum review`."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hukum.game import SEATS, Phase, Rules

if TYPE_CHECKING:
    from hukum.coach.review import Decision

COLOURS = {"inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


def review(
    file: Annotated[Path, typer.Argument(help="A record, finished or not.")],
    seat: Annotated[
        int | None, typer.Option(min=0, max=3, help="Whose moves; else the file's owner's.")
    ] = None,
    number: Annotated[
        int | None, typer.Option("--match", min=1, help="Which record, if the file has several.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a JSON line for each decision, not a table.")
    ] = False,
) -> None:
    """Grade one player's moves on what they could see, and show the better ones."""
    from hukum.cli.files import names_in, open_match, read_records
    from hukum.cli.words import say
    from hukum.coach import review as coach
    from hukum.game.board import check_seat
    from hukum.runtime import load_engine
    from hukum.table.saves import own_moves, players_of

    records = read_records(file)
    if number is None and len(records) > 1:
        typer.echo(f"This is match 1 of {len(records)}. Choose another with --match.", err=True)
    number = number or 1
    match, record = open_match(records, number, file), records[number - 1]
    players, names = players_of(record), names_in(record)
    if seat is None and isinstance(record, dict) and "seat" in record:
        seat = check_seat(record["seat"])
    if seat is None:
        seat = next((each for each in SEATS if not players[each].bot), 0)

    is_own = own_moves(record, seat)
    everything = coach.review(match, seat, load_engine())
    decisions = (each for each in everything if is_own(each.deal, each.place))
    if not as_json:
        _print_table(decisions, match.rules, names, seat)
        return
    for each in decisions:
        line: dict[str, object] = {"deal": each.deal, "index": each.place, "played": each.played}
        line |= {"best": each.best, "grade": each.grade}
        line["reason"] = say(each.reason, match.rules, names)
        print(json.dumps(line | {"cost": round(each.cost, 2), "cause": each.cause}), flush=True)


def _print_table(
    decisions: Iterable["Decision"], rules: Rules, names: list[str], seat: int
) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from hukum.cli.display import move_text
    from hukum.cli.words import say
    from hukum.table.coaching import cost_of

    table = Table("Deal", "Trick", "Played", "Best", "Grade", "Why", box=None, pad_edge=False)
    grades: Counter[str] = Counter()
    faults: list[tuple[float, str]] = []
    with Console(stderr=True).status("Reviewing"):
        for deal, _, played, best, grade, reason, assessment, _ in decisions:
            grades[grade] += 1
            if assessment is None or reason.code == "equal-all":
                continue
            why, view = say(reason, rules, names), assessment.view
            stage = {Phase.PLAYING: str(len(view.board.tricks) + 1), Phase.PASSING: "pass"}
            trick = stage.get(view.phase, "bid")
            if grade != "good":
                choice, label = assessment.of(played), move_text(played).plain
                why += f" Cost: {say(cost_of(assessment, choice), rules, names)}."
                place = f"at trick {trick}" if view.phase is Phase.PLAYING else f"as the {trick}"
                faults.append((choice.cost, f"{label} {place} of deal {deal}"))
            style = COLOURS.get(grade, "")
            table.add_row(
                str(deal), trick, move_text(played), move_text(best), Text(grade, style), Text(why)
            )
    counts = ", ".join(f"{grade} {grades[grade]}" for grade in ("forced", "good", *COLOURS))
    lines = [f"{names[seat]}, {rules}: {counts}"]
    if costliest := sorted(faults, reverse=True)[:3]:
        lines.append("Cost most: " + "; ".join(move for _, move in costliest))
    Console().print(Text("\n".join(lines) + "\n"), table)
