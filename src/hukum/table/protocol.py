"""Which version of the protocol a client needs, to sit at a table with these rules."""

from hukum.game import Rules
from hukum.game.house_rules import HOUSE_RULES
from hukum.table.commands import RefusedError
from hukum.table.messages import PROTOCOL

FIRST_PROTOCOL = 1

_FIRST_KEYS = {
    "callbreak": "undertrump beat deals min_call max_call spade_lead redeal overtricks big_call "
    "direction",
    "spades": "teams target deals floor nil failed_nil bags bag_limit spade_lead direction",
}


def protocol_for(rules: Rules) -> int:
    known, values = _FIRST_KEYS[rules.game].split(), rules.values
    later = [rule for rule in HOUSE_RULES[rules.game] if rule.key not in known]
    is_known = rules.nil is not None and all(values[rule.key] == rule.default for rule in later)
    return FIRST_PROTOCOL if is_known else PROTOCOL


def require_protocol(protocol: int, rules: Rules) -> None:
    if protocol < protocol_for(rules):
        raise RefusedError("refused-outdated")
