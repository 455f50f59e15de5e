"""Writes one match in each of the layouts that people keep."""

import csv
import io
from itertools import product

from hukum.game.sheet import Entry, Sheet, add_up, legal_calls

WORDS = {
    "plain": ("Round", "Player", "Call", "Won", "Score", "Total"),
    "spades": ("Hand #", "Name", "Bid", "Books made", "Points", "Running total"),
    "nepali": ("राउन्ड", "खेलाडी", "कल", "जितेका हात", "अंक", "जम्मा"),
    "hindi": ("राउंड", "खिलाड़ी", "कॉल", "हाथ", "अंक", "कुल"),
    "bengali": ("রাউন্ড", "খেলোয়াড়", "কল", "পিট", "স্কোর", "মোট"),
}


def played(rng, rules, players, deals):
    """Calls are near the tricks won, as they are at a table."""
    sheet = Sheet(rules, players)
    allowed = [c for c in legal_calls(sheet, len(players) < sheet.seats) if c != "blind"]
    entries = []
    for _ in range(deals):
        takers = rng.choices(range(len(players)), k=sheet.tricks)
        won = tuple(map(takers.count, range(len(players))))
        wanted = [tricks - rng.choice([-1, 0, 0, 1, 1, 2]) for tricks in won]
        calls = tuple(min(allowed, key=lambda call, w=w: abs(call - w)) for w in wanted)
        entries.append(Entry(calls, won))
    return sheet._replace(entries=tuple(entries))


def as_text(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def layouts(sheet, words="plain"):
    deal, player, call, won, score, total = WORDS[words]
    names, rows = sheet.players, add_up(sheet)
    deals, seats = range(1, len(rows) + 1), range(len(names))
    figures = {
        call: lambda d, s: sheet.entries[d - 1].calls[s],
        won: lambda d, s: sheet.entries[d - 1].won[s],
        score: lambda d, s: rows[d - 1].score.points[s],
        total: lambda d, s: rows[d - 1].totals[s],
        "3/4": lambda d, s: f"{figures[call](d, s)}/{figures[won](d, s)}",
        "4/3": lambda d, s: f"{figures[won](d, s)}/{figures[call](d, s)}",
        "3 (4)": lambda d, s: f"{figures[call](d, s)} ({figures[won](d, s)})",
        "(3)": lambda d, s: f"({-p})" if (p := figures[score](d, s)) < 0 else f"+{p}",
        "4,2": lambda d, s: str(figures[score](d, s)).replace(".", ","),
    }
    totals = rows[-1].totals[: len(names)]
    two, three, four = [call, won], [call, won, score], [call, won, score, total]

    def long(kinds):
        body = [[d, names[s], *(figures[k](d, s) for k in kinds)] for d, s in product(deals, seats)]
        return [[deal, player, *kinds], *body]

    def across(kinds):
        return [[d, *(figures[k](d, s) for s in seats for k in kinds)] for d in deals]

    def down(kinds):
        return [[names[s], *(figures[k](d, s) for d in deals for k in kinds)] for s in seats]

    def merged(labels, width, at=0):
        return [each if n == at else "" for each in labels for n in range(width)]

    def foot(width):
        return [total, *merged(totals, width, width - 1)]

    def stacked(kinds):
        return [
            [d if k == call else "", k, *(figures[k](d, s) for s in seats)]
            for d, k in product(deals, kinds)
        ]

    top, ranked = [deal, *names], sorted(zip(totals, names, strict=True), reverse=True)
    paper = {kind: [top, *across([kind])] for kind in figures}
    numbered = [f"{deal} {d}" for d in deals]
    return {
        "long": long(two),
        "long with scores": long(four),
        "long with scores alone": long([score]),
        "long with no numbers": [row[1:] for row in long(two)],
        "long, sorted by player": [
            long(two)[0],
            *sorted(long(two)[1:], key=lambda r: names.index(r[1])),
        ],
        "long with one cell": [[deal, player, f"{call}/{won}"], *long(["3/4"])[1:]],
        "long with totals": [*long(three), *([total, n, "", "", t] for t, n in ranked)],
        "long with standings": [
            *long(two),
            [],
            ["Rank", player, total],
            *([at, n, t] for at, (t, n) in enumerate(ranked, start=1)),
        ],
        "long with bare standings": [*long(two), [], *([n, t] for t, n in ranked)],
        "long with standings across": [*long(two), [], ["", *names], [total, *totals]],
        "long under standings": [[player, total], *([n, t] for t, n in ranked), [], *long(two)],
        "two columns": [[deal, *(f"{n} {k}" for n in names for k in two)], *across(two)],
        "three columns": [
            [deal, *(f"{k} ({n})" for n in names for k in three)],
            *across(three),
            foot(3),
        ],
        "names over columns": [[deal, *merged(names, 2)], ["", *two * len(names)], *across(two)],
        "names centred over columns": [
            ["Friday night"],
            ["", *merged(names, 3, 1)],
            [deal, *three * len(names)],
            *across(three),
            foot(3),
        ],
        "names over letters": [[deal, *merged(names, 2)], ["", *"BT" * len(names)], *across(two)],
        "all calls and then all tricks": [
            ["", *merged(two, len(names))],
            [deal, *names * 2],
            *([d, *(figures[k](d, s) for k in two for s in seats)] for d in deals),
        ],
        "two rows": [[deal, "", *names], *stacked(two)],
        "four rows": [[deal, "", *names], *stacked(four)],
        "rows with one label": [
            ["", *names],
            *(
                [f"{deal} {d} {k}", *(figures[k](d, s) for s in seats)]
                for d, k in product(deals, two)
            ),
        ],
        "rows with no numbers": [["", *names], *(row[1:] for row in stacked(three)), foot(1)],
        "call/won": [*paper["3/4"], foot(1)],
        "won/call": [*paper["4/3"], foot(1)],
        "call (won)": [*paper["3 (4)"], foot(1)],
        "won/call by its heading": [
            [deal, *(f"{n} {won}/{call}" for n in names)],
            *across(["4/3"]),
        ],
        "scores": [*paper[score], foot(1)],
        "scores with no total": paper[score],
        "scores in brackets": [*paper["(3)"], foot(1)],
        "scores with commas": [*paper["4,2"], foot(1)],
        "scores with nothing beside them": [row[1:] for row in [*paper[score], foot(1)]],
        "scores with rows to come": [*paper[score], [len(rows) + 1], [len(rows) + 2], foot(1)],
        "scores with ranks": [*paper[score], foot(1), ["Rank", *(s + 1 for s in seats)]],
        "running totals": [*paper[total], foot(1)],
        "running totals with no total": paper[total],
        "scores and running totals in turn": [
            top,
            *(row for d in deals for row in (paper[score][d], ["", *paper[total][d][1:]])),
        ],
        "a column to a deal": [
            [player, *numbered, total],
            *([*row, t] for row, t in zip(down([score]), totals, strict=True)),
        ],
        "a bare column to a deal": [
            ["", *deals, total],
            *([*row, t] for row, t in zip(down(["3/4"]), totals, strict=True)),
        ],
        "two columns to a deal": [[player, *(f"R{d} {k}" for d in deals for k in two)], *down(two)],
        "deals over columns": [[player, *merged(numbered, 2)], ["", *two * len(rows)], *down(two)],
        "two rows to a player": [
            [player, "", *numbered],
            *(
                [names[s] if k == call else "", k, *(figures[k](d, s) for d in deals)]
                for s, k in product(seats, two)
            ),
        ],
    }
