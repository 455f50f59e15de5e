"""Reading a client's command, and refusing one."""

from typing import cast

from hukum.game import BlindChoice, Card, CardError, HukumError, Move, Phrase
from hukum.table.messages import Command, Refusal, text

MAX_ID_LENGTH = 64

_NUMBERS = {
    "move": ("deal", "turn"),
    "undo": ("deal",),
    "hint": ("deal", "turn"),
    "ready": ("deal",),
}


class RefusedError(HukumError):
    """A command that changed nothing, with the reason as the client will word it."""

    def __init__(self, reason: Phrase | str) -> None:
        self.reason = Phrase(reason) if isinstance(reason, str) else reason
        super().__init__(self.reason.code)

    def message(self, command_id: str | None) -> Refusal:
        return {"type": "refusal", "id": command_id, "reason": text(self.reason)}


def read_move(move: object) -> Move:
    if type(move) is int:
        return move
    return BlindChoice(str(move)) if move in tuple(BlindChoice) else Card(move)


def read_command(data: object) -> Command:
    """The command in decoded JSON, with the right types and no other keys."""
    malformed = RefusedError("refused-malformed")
    if not isinstance(data, dict):
        raise malformed
    kind, name = data.get("type"), data.get("id")
    if not isinstance(kind, str) or kind not in _NUMBERS:
        raise malformed
    if not (isinstance(name, str) and name.isascii() and 0 < len(name) <= MAX_ID_LENGTH):
        raise malformed
    numbers = {key: data.get(key) for key in _NUMBERS[kind]}
    if any(type(number) is not int for number in numbers.values()):
        raise malformed
    command = {"type": kind, "id": name, **numbers}
    try:
        if kind == "move":
            command["move"] = read_move(data.get("move"))
        if kind == "hint" and "about" in data:
            command["about"] = read_move(data["about"])
    except CardError:
        raise malformed from None
    return cast(Command, command)
