"""Tables to test with."""

from hukum import Match, Rules
from hukum.bots.beginner import advise
from hukum.table import Options, Player, Table, bot_player

HELP = Options(undo=True, hints=True)
BLIND = "spades-partners,blind_nil=always,deals=2"


def open_table(rules="callbreak,deals=2", people=(0,), options=HELP, name="", **dealing):
    match = Match.new(Rules.parse(rules), **{"seed": 1, "dealer": 3, **dealing})
    players = [Player(name) if s in people else bot_player(s, "beginner") for s in range(4)]
    return Table.open("abc", match, players, options, now=100.0).table


def step(table, move=None, now=100.0):
    """The awaited seat makes this move, or the beginner's, or says that it is ready."""
    seat = table.awaited.seats[0]
    if table.reading:
        ready = {"type": "ready", "id": f"r{table.version}", "deal": table.deal_number}
        return table.apply(seat, ready, now)
    move = advise(table.match.view(seat)).move if move is None else move
    return table.apply(seat, table.move_command(move), now)


def played(table, *moves):
    for move in moves:
        table = step(table, move).table
    return table


def play_until(table, reached):
    while not reached(table):
        table = step(table).table
    return table


def after_moves(table, count):
    return play_until(table, lambda table: table.deal.board.move_count == count)
