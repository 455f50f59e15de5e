"""What can go wrong, each with its own type. All are ValueErrors."""


class HukumError(ValueError):
    """Input that Hukum refuses. The message names the cause."""


class CardError(HukumError):
    """Something that is not a card."""


class DealError(HukumError):
    """Hands that are not 52 distinct cards, 13 to a seat, or a seed that cannot deal them."""


class RulesError(HukumError):
    """An unknown game or house rule, or a value out of range."""


class SeatError(HukumError):
    """A seat other than 0, 1, 2 or 3."""


class IllegalMoveError(HukumError):
    """A bid or card that the rules do not allow now."""


class MatchOverError(IllegalMoveError):
    """A move after the end of the match."""


class PositionError(HukumError):
    """A position of the line protocol that is malformed, or that no legal play could reach."""


class RecordError(HukumError):
    """A record that does not describe a match."""


def quoted(value: object, limit: int = 40) -> str:
    """Someone's input, made short and printable enough for a one-line message."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"  # repr() itself refuses very long ints
    text = repr(value)
    return text if len(text) <= limit else text[: limit - 1] + "…"
