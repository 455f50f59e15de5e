import re
from collections import Counter
from pathlib import Path

from hukum import Rules
from hukum.game import DECK
from hukum.game.dealing import Seed, deal_hands, must_redeal, shuffle

FORMATS = Path(__file__).parents[2] / "docs" / "formats.md"


def test_the_documented_vectors_hold():
    vectors = re.findall(r"^\| `(\w\w)` \| (\d) \| `(.+)` \|$", FORMATS.read_text("utf-8"), re.M)
    assert len(vectors) == 3
    for byte, redeals, hand in vectors:
        assert " ".join(shuffle(bytes.fromhex(byte * 32), int(redeals))[0]) == hand


def test_every_card_is_as_likely_to_reach_each_seat():
    deals = 2000
    secrets = map(Seed.of("fair"), range(deals))
    seen = Counter((c, s) for x in secrets for s, hand in enumerate(shuffle(x)) for c in hand)
    chi_square = sum((seen[c, s] - deals / 4) ** 2 / (deals / 4) for c in DECK for s in range(4))
    # 153 degrees of freedom: a fair shuffle falls outside these once in several thousand seeds.
    assert 95 < chi_square < 230


def test_weak_hands_are_dealt_again_only_under_that_rule():
    weak, plain = Rules.parse("callbreak,redeal=weak"), Rules.parse("callbreak")
    secret = next(s for s in map(Seed.of(1), range(999)) if must_redeal(weak, shuffle(s)))
    hands, redeals = deal_hands(weak, secret)
    assert redeals > 0
    assert hands == shuffle(secret, redeals)
    assert all(any(c[1] == "S" for c in h) and any(c[0] in "JQKA" for c in h) for h in hands)
    assert deal_hands(plain, secret) == (shuffle(secret), 0)
