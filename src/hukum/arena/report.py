"""A contest's results, as data and as text."""

from collections.abc import Sequence
from typing import Any

from rich.console import Group
from rich.table import Table
from rich.text import Text

from hukum.arena.contest import Contest
from hukum.arena.estimate import Estimate
from hukum.arena.pairs import Conduct, Pair, counted_seats
from hukum.arena.seating import seatings
from hukum.game import SEATS

FAULTS_SHOWN = 5


def summarise(contest: Contest, pairs: Sequence[Pair]) -> dict[str, Any]:
    """The edge and the match share are the first player's; a sample is a shuffle's games."""
    shares = [pair.share for pair in pairs if pair.share is not None]
    totals = Conduct(), Conduct()
    for pair in pairs:
        for total, conduct in zip(totals, pair.conduct, strict=True):
            total += conduct
    return {
        "rules": str(contest.rules),
        "seed": contest.seed,
        "seats": contest.seats,
        "edge": Estimate.of([pair.edge for pair in pairs])._asdict(),
        "match_share": Estimate.of_shares(shares)._asdict() if shares else None,
        "even_share": len(counted_seats(contest.rules, seatings(contest.seats)[0])) / len(SEATS),
        "players": [_describe(*player) for player in zip(contest.players, totals, strict=True)],
    }


def _describe(name: str, conduct: Conduct) -> dict[str, Any]:
    times = sorted(conduct.seconds)
    return {
        "name": name,
        "bids": conduct.bids,
        "bids_made": conduct.bids_made,
        "mean_bid": conduct.tricks_bid / conduct.bids if conduct.bids else None,
        "nils": conduct.nils,
        "nils_made": conduct.nils_made,
        "median_ms": 1000 * times[len(times) // 2] if times else None,
        "p99_ms": 1000 * times[len(times) * 99 // 100] if times else None,
        "faults": dict(conduct.faults.most_common()),
    }


def render(summary: dict[str, Any]) -> Group:
    players = summary["players"]
    table = Table("", box=None, pad_edge=False)
    for player in players:
        table.add_column(Text(player["name"]), justify="right", overflow="fold")
    table.add_row("Bids made", *(_part(p["bids_made"], p["bids"]) for p in players))
    table.add_row("Mean bid", *(_number(p["mean_bid"]) for p in players))
    if any(player["nils"] for player in players):
        table.add_row("Nils made", *(_part(p["nils_made"], p["nils"]) for p in players))
    table.add_row("Median ms a move", *(_number(p["median_ms"]) for p in players))
    table.add_row("p99 ms a move", *(_number(p["p99_ms"]) for p in players))
    table.add_row("Faults", *(str(sum(p["faults"].values())) for p in players))

    edge = Estimate(**summary["edge"])
    seats, games = summary["seats"], len(seatings(summary["seats"]))
    split = "" if seats == 2 else f", {_count(seats, 'seat')} against {len(SEATS) - seats}"
    played = "played twice" if games == 2 else f"played {games} times"
    lines = [
        f"{players[0]['name']} against {players[1]['name']}{split}",
        f"{summary['rules']}, seed {summary['seed']}, 95% intervals",
        f"Edge: {edge} a deal, over {_count(edge.samples, 'shuffle')} {played}",
    ]
    if summary["match_share"]:
        share = Estimate(**summary["match_share"])
        margin = "" if share.margin is None else f" ± {100 * share.margin:.1f}"
        even = "" if seats == 2 else f"; {summary['even_share']:.0%} would be even"
        matches = games * share.samples
        lines.append(f"Match share: {share.mean:.1%}{margin}, over {matches} matches{even}")
    faults = [
        Text(f"{player['name']} {fault} (×{count})")
        for player in players
        for fault, count in list(player["faults"].items())[:FAULTS_SHOWN]
    ]
    for player in players:
        if faulted := sum(player["faults"].values()):
            whose = f"{player['name']}'s figures include"
            lines.append(f"{whose} {_count(faulted, 'game')} that random finished for it")
    return Group(Text("\n".join(lines) + "\n"), table, *faults)


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _part(some: int, total: int) -> str:
    return f"{some / total:.1%} of {total}" if total else "none"


def _number(value: float | None) -> str:
    return "none" if value is None else f"{value:.2f}"
