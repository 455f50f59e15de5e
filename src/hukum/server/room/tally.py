"""Who has won how many of the matches at one table, over an evening."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

EVENING_SECONDS = 6 * 3600
"""After a longer gap between two finishes, the tally starts afresh."""
MOST_LINES = 16


@dataclass(frozen=True, slots=True)
class TallyLine:
    key: str
    """What tells this player from the others, whatever their name and seat."""
    name: str
    is_bot: bool
    played: int = 0
    won: int = 0


@dataclass(frozen=True, slots=True)
class Tally:
    lines: tuple[TallyLine, ...] = ()
    """Those who played last come first."""
    matches: int = 0
    at: float = 0

    def after(self, players: Sequence[TallyLine], winners: Sequence[int], now: float) -> "Tally":
        """With one more match, between these players by seat. A shared first place is a win."""
        earlier = self if now - self.at <= EVENING_SECONDS else Tally()
        others = {line.key: line for line in earlier.lines}
        lines = []
        for seat, player in enumerate(players):
            line = others.pop(player.key, player)
            lines.append(replace(player, played=line.played + 1, won=line.won + (seat in winners)))
        return Tally((*lines, *others.values())[:MOST_LINES], earlier.matches + 1, now)

    def rekeyed(self, old: str, new: str) -> "Tally":
        lines = (replace(line, key=new) if line.key == old else line for line in self.lines)
        return replace(self, lines=tuple(lines))
