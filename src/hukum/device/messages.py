"""What the page asks of the worker, and gets back. The client's types are generated from this."""

from typing import Literal, TypeAlias, TypedDict

from hukum.table.messages import Command, HostMessage, Update


class NewRequest(TypedDict):
    op: Literal["new"]
    id: str
    rules: str
    name: str
    level: str


class OpenRequest(TypedDict):
    op: Literal["open"]
    save: str


class CommandRequest(TypedDict):
    op: Literal["command"]
    command: Command


class BotRequest(TypedDict):
    """Make the one bot move that is awaited, with the small search if the device is slow."""

    op: Literal["bot"]
    small: bool


DeviceRequest: TypeAlias = NewRequest | OpenRequest | CommandRequest | BotRequest


class Change(TypedDict):
    """What the page must store before it passes the messages on."""

    save: str
    record: str | None
    """Present once the match is over."""
    update: Update


class Outcome(TypedDict):
    type: Literal["outcome"]
    change: Change | None
    messages: list[HostMessage]
    bot_to_move: bool


class Rejection(TypedDict):
    """The rules or the save could not be read. The table in hand stays as it was."""

    type: Literal["rejection"]
    cause: str


DeviceReply: TypeAlias = Outcome | Rejection
