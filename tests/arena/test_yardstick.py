import shutil
import zlib
from contextlib import closing

import pytest

from benchmarks.bot_strength import YARDSTICK
from hukum import Match, Rules
from hukum.arena.players import make_player

SIGNATURES = {
    "callbreak": 1662791490,
    "callbreak,undertrump=free": 4259864931,
    "spades": 1214814115,
    "spades-partners": 3382071795,
}


@pytest.mark.skipif(not shutil.which("cc"), reason="the yardstick needs a C compiler")
def test_the_yardstick_plays_as_it_did_when_the_bots_were_measured():
    """If this fails, mend the yardstick: other moves would void every figure in docs/bots.md."""
    signatures = {}
    with closing(make_player(YARDSTICK, timeout=120)) as yardstick:
        for rules in SIGNATURES:
            moves = []
            # The bids of many deals, and every card of the first.
            for seed in range(100):
                match = Match.new(Rules.parse(rules), seed)
                for _ in range(4 if seed else 56):
                    moves.append(yardstick.move(match.view(match.turn)))
                    match = match.play(moves[-1])
            signatures[rules] = zlib.crc32(str(moves).encode())
    assert signatures == SIGNATURES
