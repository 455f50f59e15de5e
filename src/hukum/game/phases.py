"""What a deal asks of its players, and in what order."""

from enum import StrEnum


class Phase(StrEnum):
    """What is being decided now."""

    BIDDING = "bidding"
    PLAYING = "playing"
    OVER = "over"
