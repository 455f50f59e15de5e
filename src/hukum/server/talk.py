"""Free text, which is passed on and never stored or logged."""

from hukum.server.messages import MAX_TEXT_LENGTH
from hukum.table import RefusedError
from hukum.table.seats import tidy_name


def tidy_text(text: str) -> str:
    """One line with something to see in it, and no character that could disturb the next."""
    if len(text) > MAX_TEXT_LENGTH:
        raise RefusedError("refused-too-large")
    if not (line := tidy_name(text, MAX_TEXT_LENGTH)):
        raise RefusedError("refused-malformed")
    return line
